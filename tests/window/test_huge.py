"""Mazes that take a while to work out."""

from app import solve
from case import EASY, WindowCase, main

# Wilson's walks on 2001 × 2001 triangles, which take many seconds.
SLOWEST = "R0000-FT7X2-00130-0000Y"
BUSY = "Working out the maze…"


class HugeTest(WindowCase):
    def ask_for(self, code):
        self.desktop.copy(code)
        self.desktop.keys("ctrl+v")

    def test_cancel_keeps_the_maze_and_a_newer_request_wins(self):
        board = self.play(EASY)
        self.ask_for(SLOWEST)
        self.app.wait_for(BUSY)
        self.desktop.keys(*board.keys()[:2])
        self.app.wait_for_figures(Cells=3)
        self.app.press("Cancel")
        self.app.wait_for_no(BUSY)
        self.assertEqual(self.app.code(), EASY)

        code = solve("--size", "301", "--seed", "1")["code"]
        self.ask_for(SLOWEST)
        self.app.wait_for(BUSY)
        self.ask_for(code)
        self.app.wait_for(code)
        self.app.wait_for_no(BUSY)

    def test_quitting_in_mid_growth_keeps_the_options_of_the_maze_on_show(self):
        self.app.store(columns=2001, rows=2001, grid="triangle", algorithm="wilson")
        self.app.start()
        self.app.wait_for(BUSY)
        code = self.app.code()
        self.app.stop()
        self.assertEqual((self.app.stored()["columns"], self.app.saved_code()), ("15", code))


if __name__ == "__main__":
    main()
