"""Solving a maze with a finger, the mouse and the keys."""

from case import EASY, WindowCase, main


class DrawingTest(WindowCase):
    def test_touch(self):
        board = self.play()
        self.touch.stroke(board.route)
        self.wait_for_sheet()

        self.app.tap("New Maze", self.touch)
        self.app.wait(lambda: self.app.code() != EASY, "a new maze")

    def test_mouse(self):
        board = self.play()
        self.mouse.stroke(board.route)
        self.wait_for_sheet()

    def test_keys(self):
        board = self.play()
        self.desktop.keys(*board.keys())
        self.wait_for_sheet()

        # Once the sheet is closed, the keys are the board's again.
        self.desktop.keys("Escape")
        self.app.wait_for_no("Try Again")
        letters = board.keys("wasd")
        self.desktop.keys("Delete", *letters[:3], "BackSpace", *letters[2:])
        self.wait_for_sheet(efficiency=93, stars="2 stars")
        self.app.wait_for_figures(Cells=27, Shortest=25, Backtracks=1)

    def test_leaving_at_the_finish_cancels_the_sheet(self):
        board = self.play(animated=True)
        keys = board.keys()
        self.desktop.keys(*keys, "ctrl+r", keys[0])

        self.app.wait_for_figures(Cells=2)
        self.app.wait(lambda: self.app.figure("Time") >= "0:02", "the sheet's time to pass")
        self.assertFalse(self.app.shows("Try Again"))


if __name__ == "__main__":
    main()
