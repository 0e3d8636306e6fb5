"""My Mazes, the saved game, and what happens when their files go wrong."""

import json

from app import solve
from case import EASY, MEDIUM, READY, WindowCase, main

KEPT_EASY = "Easy · Square, 3 stars, 100%, 0:05, 0 backtracks"
KEPT_DRAWN = "Home-Made · Own Shape, 1 star, 71%, 0:02, 1 backtrack"
BLANKS = {"mask": ".", "passages": "0"}


class KeepingTest(WindowCase):
    def test_line_and_clock_come_back(self):
        board = self.play(MEDIUM)
        self.pen.stroke(board.route[:20])
        self.app.wait(lambda: self.app.figures()["Time"] >= "0:01", "the clock")
        self.app.process.terminate()
        self.app.wait_for_exit()
        seconds = self.app.records("saved-game")[-1]["time"] // 1000
        self.assertGreaterEqual(seconds, 1)

        self.app.start()
        self.app.wait_for_figures(Cells=20, Time=f"0:{seconds:02}")
        self.pen.stroke(board.route[19:40])
        self.app.wait(lambda: len(self.app.records("saved-game")[-1]["sides"]) == 39, "a save")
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
        self.app.tap("Try Again")
        self.app.wait_for_no(KEPT_EASY)
        self.app.tap("Favourites")
        self.app.wait_for("7 plays")
        self.app.tap(KEPT_DRAWN)
        self.app.wait_for("race your ghost")
        self.app.wait_for_figures(Best=5)

        self.desktop.keys("ctrl+comma")
        self.app.tap("Reset All Options")
        self.app.wait_for("All options were reset")
        self.app.tap("Forget My Mazes…")
        self.app.tap("Cancel")
        self.app.wait_for_no("Forget My Mazes?")
        self.assertEqual([kept["plays"] for kept in self.app.records("my-mazes")], [1, 8])

        self.app.tap("Forget My Mazes…")
        self.app.tap("Forget")
        self.app.wait_for("My Mazes is empty now")
        self.app.wait(lambda: self.app.records("my-mazes") == [], "an empty store")

    def test_eleventh_favourite(self):
        path = self.app.install_fixture("my-mazes")
        drawn = self.app.records("my-mazes")[1]
        header = {"format": "my-mazes", "version": 1, "records": 10}
        wider = [
            drawn
            | {key: [row + blank * i for row in drawn[key]] for key, blank in BLANKS.items()}
            | {"columns": 3 + i, "finish": 8 + 2 * i, "plays": 1 + (i + 3) % 10}
            for i in range(10)
        ]
        path.write_text("\n".join(map(json.dumps, [header, *wider])))

        def others():
            favourites = [kept for kept in self.app.records("my-mazes") if kept["favourite"]]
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
        self.app.wait_for("set aside as “my-mazes-damaged-1.jsonl”")
        self.app.wait_for("race your ghost")

    def test_a_warning_comes_back_after_a_message(self):
        self.app.install_fixture("my-mazes").write_text("{")
        self.app.start(EASY)
        self.app.wait_for("set aside")
        self.desktop.keys("ctrl+c")
        self.app.wait_for("Code copied")
        self.app.wait_for_no("set aside")
        self.app.wait_for("set aside")

    def test_play_goes_on_when_nothing_can_be_saved(self):
        self.app.data.write_text("in the way")
        self.app.start(EASY)
        self.app.wait_for("Can’t save your game")
        self.app.wait_for(READY)
        self.desktop.keys(*self.app.board(solve(EASY)).keys())
        self.wait_for_sheet()


if __name__ == "__main__":
    main()
