"""Zooming, panning, and windows of every size."""

from app import FINISH_RED, START_GREEN, middle, solve
from case import HARD, READY, WindowCase, main
from devices import LOWER_BARREL, MIDDLE, WHEEL_UP


class ViewTest(WindowCase):
    def wait_until_zoomed_in(self):
        self.app.wait(lambda: not self.app.find_on_board(FINISH_RED), "F to go out of sight")

    def fit(self):
        self.app.tap("Show the Whole Maze")
        self.app.wait(lambda: self.app.find_on_board(FINISH_RED), "F to come back")

    def test_every_way_of_zooming(self):
        x, y = self.play(HARD).point(44)

        self.touch.press((x, y), finger=1)
        self.touch.press((x + 40, y + 40), finger=2)
        for step in range(40, 130, 10):
            self.touch.move((x + step, y + step), finger=2)
        self.touch.release(finger=1)
        self.touch.release(finger=2)
        self.wait_until_zoomed_in()
        self.fit()

        self.desktop.run("xdotool", "keydown", "ctrl")
        for _ in range(4):
            self.mouse.press((x, y), WHEEL_UP)
            self.mouse.release(WHEEL_UP)
        self.desktop.run("xdotool", "keyup", "ctrl")
        self.wait_until_zoomed_in()
        self.fit()

        self.app.tap("Zoom In")
        self.wait_until_zoomed_in()
        self.app.wait_for_figures(Cells=1)

    def test_small_cells(self):
        self.app.start(solve("--size", "151")["code"])
        self.app.wait_for("Zoom in with + first")

        # The ring round S stops short of the edge, though S is near it.
        left, top, right, _ = self.app.box(self.app.find("Maze"))
        self.app.wait(lambda: self.app.find_on_board(START_GREEN), "S")
        self.assertEqual(
            len(self.desktop.screenshot().crop((left + 2, top, right, top + 1)).getcolors()), 1
        )

        for _ in range(2):
            self.app.tap("Zoom In")
        self.app.wait_for("or use the arrow keys")

    def test_panning(self):
        x, y = self.play(HARD).point(220)
        self.desktop.keys("ctrl+plus", "ctrl+plus")
        self.wait_until_zoomed_in()

        for device, button, step, badge in (
            (self.mouse, MIDDLE, -1, FINISH_RED),
            (self.pen, LOWER_BARREL, 1, START_GREEN),
        ):
            for _ in range(2):
                device.press((x - 230 * step, y - 230 * step), button)
                device.move((x + 230 * step, y + 230 * step))
                device.release(button)
            self.app.wait(lambda badge=badge: self.app.find_on_board(badge), "the far corner")

        self.app.wait_for_figures(Cells=1)

    def test_view_follows_the_line(self):
        board = self.play(HARD, animated=True)
        self.desktop.keys("ctrl+plus", "ctrl+plus")
        self.wait_until_zoomed_in()

        self.desktop.keys(*board.keys()[:-1])
        self.app.wait(lambda: self.app.find_on_board(FINISH_RED), "the view to reach F")

    def test_scrolling_under_a_still_pen_takes_no_step(self):
        board = self.play(HARD)
        self.desktop.keys("ctrl+plus", "ctrl+plus")
        self.wait_until_zoomed_in()
        x, y = middle(self.app.find_on_board(START_GREEN))

        self.pen.press((x, y))
        self.desktop.run("xdotool", "click", "--repeat", 3, "--delay", 1, 5)
        self.app.wait(lambda: not self.app.find_on_board(START_GREEN), "S to scroll away")
        self.pen.trace([(x + 1, y), (x, y + 1), (x, y)])
        self.pen.release()

        self.desktop.keys(board.keys()[0])
        self.app.wait_for_figures(Cells=2, Backtracks=0)

    def test_resizing_loses_nothing(self):
        board = self.play()
        self.pen.stroke(board.route[:10])
        self.app.wait_for_figures(Cells=10)

        # Each of these crosses a breakpoint, and the keys must still reach the board.
        for cells, width in enumerate((900, 1100, 500, 900, 360), start=11):
            self.app.resize(width, 600)
            self.desktop.keys(board.keys()[cells - 2])
            self.app.wait_for_figures(Cells=cells)

        self.app.resting_point("More")
        self.pen.stroke(self.app.board(self.maze).route[14:])
        self.wait_for_sheet()

    def test_everything_fits_the_smallest_window(self):
        """libadwaita warns of anything that is too wide, and a warning fails the test."""
        self.app.store(window_width=360, window_height=600)
        self.play()
        left, top, right, bottom = self.app.window_box()
        self.assertEqual((right - left, bottom - top), (360, 600))

        for item, text in (
            ("Share…", "Share This Maze"),
            ("Preferences", "Square Corners"),
            ("Keyboard Shortcuts", "Open a Maze or Picture"),
            ("About Maze Builder", "The Maze Builder developers"),
        ):
            self.app.choose_from_menu(item)
            self.app.resting_point(text)
            self.desktop.keys("Escape")
            self.app.wait_for_no(text)

        self.app.tap("More")
        self.app.resting_point("Cat")
        self.desktop.keys("Escape")
        self.app.wait_for_no("Solve It Yourself")

        self.app.tap("More")
        self.app.tap("Cat")
        self.app.wait_for_no("Solve It Yourself")
        self.app.wait_for("· Cat")
        self.app.wait_for(READY)

    def test_pen_at_double_scale(self):
        self.app.environment["GDK_SCALE"] = "2"
        self.app.store(window_width=600, window_height=430)
        self.pen.stroke(self.play().route)
        self.wait_for_sheet()

    def test_a_short_window_keeps_the_finish_buttons_in_sight(self):
        self.app.store(window_width=360, window_height=400)
        board = self.play()
        self.desktop.keys(*board.keys())
        self.wait_for_sheet()
        self.app.resting_point("How the Score Works")
        link, bar = (self.app.box(self.app.find(name)) for name in ("How the Score Works", "More"))
        self.assertLessEqual(link[3], bar[1])

        # However it was left, it opens at its top.
        stars = self.app.resting_point("3 stars")
        self.mouse.move(stars)
        self.desktop.run("xdotool", "click", "--repeat", 2, 5)
        self.app.wait(lambda: self.app.resting_point("3 stars") != stars, "the stars to scroll")
        self.app.tap("Try Again")
        self.app.wait_for("Draw from S to F, and race your ghost!")
        self.desktop.keys(*board.keys())
        self.app.wait(lambda: self.app.resting_point("3 stars") == stars, "the stars on top")

    def test_a_board_that_made_room_for_the_sheet_asks_for_no_zoom(self):
        self.app.store(window_width=700, window_height=700)
        board = self.play(HARD)
        self.pen.stroke(board.route)
        self.wait_for_sheet()
        self.app.resting_point("Try Again")

        self.desktop.keys("ctrl+r")
        self.app.wait_for_whole_board(board)
        self.assertIn("Draw from S to F, and race your ghost!", self.app.texts())


if __name__ == "__main__":
    main()
