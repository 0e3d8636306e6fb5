"""Moves go by a key's place, and shortcuts by its letter, in any keyboard layout."""

import itertools

import grids
from app import GOLD, solve
from bunny import BunnyWatcher
from case import WaylandCase, WindowCase, main

# Each route goes every way that its grid allows.
SQUARES, TRIANGLES = "R0002-VWG17", "R0007-00M0B-J0100-0000R"
SLANTS = {(0, -1): "w", (0, 1): "s", (-1, -1): "q", (1, -1): "e", (-1, 1): "z", (1, 1): "c"}

# Key codes, by what a US keyboard has in each place.
PLACES = {
    letter: str(first + index)
    for first, row in ((24, "qwertyuiop"), (38, "asdfghjkl;"), (52, "zxcvbnm"))
    for index, letter in enumerate(row)
}

# The places of the letters that AZERTY has moved.
AZERTY = {"a": "q", "q": "a", "z": "w", "w": "z", "m": ";"}


class KeyboardTests(BunnyWatcher):
    def press_places(self, places):
        self.desktop.keys(*(PLACES[place] for place in places))

    def press_shortcut(self, shortcut):
        *modifiers, letter = shortcut.split("+")
        self.desktop.keys("+".join([*modifiers, PLACES[self.moved.get(letter, letter)]]))

    def check_squares_and_hint(self):
        places = self.play(SQUARES).keys("wasd")
        self.assertEqual(set(places), set("wasd"))
        self.press_places(places[:3])
        self.press_shortcut("h")
        self.app.wait(lambda: self.app.find_on_board(GOLD), "the hint")

        # On AZERTY, that Z is in the place of W.
        for shortcut in ("ctrl+z", "ctrl+a", "ctrl+d"):
            self.press_shortcut(shortcut)
        self.press_places(places[3:])
        self.wait_for_sheet(stars="2 stars")
        self.desktop.keys("Escape")
        self.app.wait_for_no("Try Again")

    def check_triangles(self):
        maze = solve(TRIANGLES)
        self.app.launch(TRIANGLES).wait()
        self.app.wait_for_figures(Shortest=maze["best"], Cells=1)
        steps = itertools.pairwise(grids.locate(maze, cell) for cell in maze["route"])
        places = [SLANTS[round(to[0] - at[0]), 1 if to[1] > at[1] else -1] for at, to in steps]
        self.assertEqual(set(places), set("wsqezc"))
        self.press_places(places)
        self.wait_for_sheet()
        self.desktop.keys("Escape")
        self.app.wait_for_no("Try Again")

    def check_undo(self):
        self.press_shortcut("ctrl+e")
        self.app.wait_for("Erase")
        for shortcut, text in (
            ("ctrl+b", "Home-Made"),
            ("ctrl+z", TRIANGLES),
            ("ctrl+y", "Home-Made"),
        ):
            self.press_shortcut(shortcut)
            self.app.wait_for(text)

    def check_list_of_shortcuts(self, caps):
        self.desktop.keys("ctrl+question")
        self.app.wait_for("Move at a Slant")
        self.assertIn(caps, "".join(text for text in self.app.texts() if len(text) == 1))
        self.desktop.keys("Escape")
        self.app.wait_for_no("Move at a Slant")

    def check_hop(self):
        self.press_shortcut("ctrl+j")
        self.measure_field()
        self.press_shortcut("m")
        self.app.wait(lambda: self.app.stored().get("muted") == "true", "silence")

        self.desktop.keys("space")
        for key, share in ((PLACES["d"], 0.96), (PLACES["a"], 0.04)):
            self.wait_for_bunny(share, lambda key=key: self.desktop.run("xdotool", "keydown", key))
            self.desktop.run("xdotool", "keyup", key)

    def use_layout(self, layout):
        self.desktop.set_layout(layout)
        self.addCleanup(self.desktop.set_layout, "us")

    def play_with(self, layout, moved, caps):
        self.moved = moved
        self.use_layout(layout)
        self.check_squares_and_hint()
        self.check_triangles()
        self.check_undo()
        self.check_list_of_shortcuts(caps)
        self.check_hop()
        self.press_shortcut("ctrl+q")
        self.app.wait_for_exit()

    def test_azerty(self):
        self.play_with("fr", AZERTY, "ZQSDAEWC")


class X11Test(KeyboardTests, WindowCase):
    def test_russian_beside_english(self):
        self.play_with("ru,us", {}, "WASDQEZC")


class WaylandTest(KeyboardTests, WaylandCase):
    def test_russian_alone(self):
        """GTK's shortcuts need a Latin layout beside it, which GNOME adds. Moves don't."""
        self.use_layout("ru")
        self.press_places(self.play(SQUARES).keys("wasd"))
        self.wait_for_sheet()


if __name__ == "__main__":
    main()
