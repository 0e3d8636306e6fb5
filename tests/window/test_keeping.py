"""My Mazes, the saved game, and what happens when their files go wrong."""

import json
import random

from app import solve
from case import EASY, MEDIUM, READY, WindowCase, main
from reader import MENU_ITEM
from spy import WHEEL_DOWN, Spy

KEPT_EASY = "Easy · Square, 3 stars, 100%, 0:05, 0 backtracks"
KEPT_DRAWN = "Home-Made · Own Shape, 1 star, 71%, 0:02, 1 backtrack"
BLANKS = {"mask": ".", "passages": "0"}


def widen(record, extra):
    rows = {key: [row + blank * extra for row in record[key]] for key, blank in BLANKS.items()}
    return record | rows | {"columns": 3 + extra, "finish": 8 + 2 * extra}


def write_store(path, records):
    header = {"format": "my-mazes", "version": 1, "records": len(records)}
    path.write_text("\n".join(map(json.dumps, [header, *records])))


class KeepingTest(WindowCase):
    def test_line_and_clock_come_back(self):
        board = self.play(MEDIUM)
        self.pen.stroke(board.route[:20])
        self.app.wait(lambda: self.app.figure("Time") >= "0:01", "the clock")
        self.app.process.terminate()
        self.app.wait_for_exit()
        seconds = self.app.records("game")[-1]["time"] // 1000
        self.assertGreaterEqual(seconds, 1)

        self.app.start()
        self.app.wait_for_figures(Cells=20, Time=f"0:{seconds:02}")
        self.pen.stroke(board.route[19:40])
        self.app.wait(lambda: len(self.app.records("game")[-1]["sides"]) == 39, "a save")
        self.app.kill()

        self.app.start()
        self.app.wait_for_figures(Cells=40)
        self.pen.stroke(board.route[39:])
        self.wait_for_sheet()

    def test_lists_open_their_mazes_and_are_forgotten(self):
        self.app.install_fixture("my-mazes")
        self.play(MEDIUM)
        self.app.tap("My Mazes")
        self.app.wait_for(KEPT_DRAWN)
        self.app.tap("Made Here")
        self.app.wait_for("Nothing Made Yet")
        self.app.tap("Best 10")
        self.app.wait_for(KEPT_EASY)
        self.app.tap("Try Again")
        self.app.wait_for_no(KEPT_EASY)
        self.app.tap("Favourites")
        self.app.wait_for("7 plays")
        self.app.tap(KEPT_DRAWN)
        self.app.wait_for("race your ghost")
        self.app.wait_for_figures(Shortest=5)

        self.desktop.keys("ctrl+comma")
        heading = self.app.resting_point("Search Colours")
        for _ in range(12):
            self.mouse.press(heading, WHEEL_DOWN)
            self.mouse.release(WHEEL_DOWN)
        self.app.tap("Reset All Options")
        self.app.wait_for("All options were reset")
        self.app.tap("Forget My Mazes…")
        self.app.tap("Cancel")
        self.app.wait_for_no("Forget My Mazes?")
        self.assertEqual([kept["plays"] for kept in self.app.records("records")], [1, 8])

        self.app.tap("Forget My Mazes…")
        self.app.tap("Forget")
        self.app.wait_for("My Mazes is empty now")
        self.app.wait(lambda: self.app.records("records") == [], "an empty library")
        self.assertFalse((self.app.data / "my-mazes.jsonl").exists())

    def test_a_drawn_maze_is_handed_over_half_solved_and_still_there(self):
        self.app.store(kid_mode_explained=True)
        board = self.play()
        self.app.tap("Draw Your Own", self.pen)
        self.app.tap("Blank Grid", self.pen)
        self.app.wait_for("Home-Made")
        for row, (first, last) in zip((1, 2, 10), ((0, 10), (1, 11), (0, 10)), strict=True):
            self.pen.stroke([board.at(first, row), board.at(last, row)])
        self.app.tap("Kid Mode", self.pen)

        def clumsily(cells):
            points = map(board.point, cells)
            return [tuple(side + chance.uniform(-9, 9) for side in point) for point in points]

        # The child starts off the line, rests on it, and goes back over it from S.
        chance = random.Random(1)
        route = [*range(11), *range(21, 10, -1), *range(22, 33), *range(43, 121, 11)]
        self.app.resting_point("Leave Kid Mode")
        board = self.app.board(self.maze)
        self.pen.stroke(clumsily([60, 61, 72]))
        self.pen.stroke(clumsily(route[:12]))
        self.pen.press(board.point(2))
        self.app.wait(lambda: self.app.records("lines"), "a save")
        self.desktop.run("sleep", 1)
        self.pen.release()
        self.pen.stroke(clumsily(route[:20]))
        self.app.wait(lambda: len(self.app.records("game")[-1]["sides"]) == 19, "the line")
        self.app.kill()

        self.app.start()
        self.app.tap("My Mazes", self.pen)
        self.app.wait_for("Made Here")
        self.app.tap("Home-Made · Square, Under way", self.pen)
        self.app.wait_for_no("Made Here")
        self.pen.stroke(clumsily(route[18:]))
        self.app.wait_for("3 stars")

        self.pen.press(self.app.resting_point("Leave Kid Mode"))
        self.app.wait_for("Blank Grid")
        self.pen.release()
        self.assertEqual(len(self.app.records("creations")), 1)

    def test_todays_line_is_carried_on(self):
        maze = solve("--date", self.app.make_it_noon())
        self.app.start("--today")
        self.pen.stroke(self.app.board(maze).route[:12])
        self.app.wait_for_figures(Cells=12)

        self.desktop.keys("ctrl+t", "ctrl+n")
        self.app.wait_for_figures(Cells=1)
        self.app.stop()
        self.app.start("--today")
        self.app.wait_for_figures(Cells=12)

    def test_made_here_is_named_edited_printed_and_removed(self):
        name = "<b>Zoë’s</b> & mine"
        board = self.play()
        self.desktop.keys("ctrl+b")
        self.app.wait_for("Home-Made")
        self.pen.stroke([board.at(0, 3), board.at(9, 3)])
        self.desktop.keys("ctrl+n")

        def choose(item):
            if not self.app.shows("Made Here"):
                self.desktop.keys("ctrl+m")
                self.app.tap("Made Here", self.pen)
            # GTK leaves the padding round the cards out of the places that it reports.
            self.app.resting_point("More")
            self.pen.tap(self.app.box(self.app.find("More"))[2:])
            self.app.find(item, MENU_ITEM).activate()

        choose("Name…")
        self.app.wait(lambda: "Name of the maze" in self.app.focus(), "the box")
        self.desktop.copy(name)
        self.desktop.keys("ctrl+v")
        self.app.wait(lambda: self.app.read_entry("Name of the maze"), "the name")
        self.desktop.keys("Return")
        self.app.wait_for(f"{name}, Not solved yet")

        choose("Remove")
        self.app.wait_for("Nothing Made Yet")
        self.app.tap("Undo", self.pen)
        self.app.wait_for(name)

        before = self.app.records("creations")
        choose("Edit")
        self.app.wait_for_no("Made Here")
        self.app.wait_for("Drag along lines")
        self.pen.stroke([board.at(2, 6), board.at(11, 6)])
        self.app.wait(lambda: self.app.records("creations") != before, "the stroke")
        self.assertEqual([each["name"] for each in self.app.records("creations")], [name])
        self.app.wait_for(name)

        choose("Print…")
        self.app.wait_for("Export")

    def test_recent_goes_back_to_the_first(self):
        path = self.app.install_fixture("my-mazes")
        _, easy, drawn = map(json.loads, path.read_text().splitlines())
        write_store(path, [easy, *(widen(drawn, extra) for extra in range(25))])
        self.play(MEDIUM)

        self.desktop.keys("ctrl+m")
        self.app.wait_for(KEPT_DRAWN)
        self.assertFalse(self.app.shows(KEPT_EASY))
        self.app.press("Show More")
        self.app.wait_for(KEPT_EASY)
        self.assertFalse(self.app.shows("Show More"))

    def test_eleventh_favourite(self):
        path = self.app.install_fixture("my-mazes")
        drawn = json.loads(path.read_text().splitlines()[2])
        write_store(path, [widen(drawn, i) | {"plays": 1 + (i + 3) % 10} for i in range(10)])

        def others():
            favourites = [kept for kept in self.app.records("records") if kept["favourite"]]
            return {kept["columns"] for kept in favourites} ^ set(range(3, 13))

        self.pen.stroke(self.play(MEDIUM).route)
        self.app.wait_for("Try again to race your ghost.")
        self.app.tap("Favourite", self.pen)
        self.app.wait_for("least played favourite")
        self.app.wait(lambda: others() == {10, 15}, "the swap")
        self.app.tap("Undo", self.pen)
        self.app.wait(lambda: not others(), "the swap to be undone")

    def test_damaged_store(self):
        path = self.app.install_fixture("my-mazes")
        path.write_text(path.read_text()[:-20])
        self.app.start(EASY)
        self.app.wait_for("“my-mazes.jsonl” was damaged")
        self.app.wait_for("race your ghost")

    def test_a_warning_comes_back_after_a_message(self):
        self.app.data.mkdir()
        (self.app.data / "library.db").write_text("Not a database at all")
        self.app.start(EASY)
        self.app.wait_for("set aside")
        self.desktop.keys("ctrl+c")
        self.app.wait_for("Code copied")
        self.app.wait_for_no("set aside")
        self.app.wait_for("set aside")

    def test_play_goes_on_when_nothing_can_be_saved(self):
        self.app.data.write_text("in the way")
        self.app.start(EASY)
        self.app.wait_for("Can’t save your mazes")
        self.app.wait_for(READY)
        self.desktop.keys(*self.app.board(solve(EASY)).keys())
        self.wait_for_sheet()


class SessionTest(WindowCase):
    def setUp(self):
        self.app = Spy(self.desktop)
        self.addCleanup(self.app.stop)
        self.app.set_up_desktop(animated=False)

    def test_the_window_follows_another_session_and_leaves_the_first_alone(self):
        spy = self.app
        spy.start(EASY)
        spy.solve_with(self.pen)

        self.assertIn("solving", spy.look(f"switch-session {spy.home / 'second'}", "settle"))
        self.assertNotEqual(spy.seen["code"], EASY)
        spy.look("set MazeLevelPicker/levels active-name tiny", "settle")
        spy.solve_with(self.pen)
        second_code = spy.seen["code"]

        spy.look(f"switch-session {spy.home / 'third'}", "do win.kid-mode", "settle")
        spy.look("activate AdwAlertDialog/GtkButton")
        spy.wait_for("MazeKidView")
        spy.look(f"switch-session {spy.home / 'second'}", "settle")
        self.assertEqual(spy.seen["code"], second_code)
        self.assertNotIn("MazeKidView", spy.showing)

        spy.stop()
        spy.start()
        self.assertEqual(spy.seen["code"], EASY)


if __name__ == "__main__":
    main()
