"""What a pen must do on any desktop."""

from app import FINISH_RED, START_GREEN, solve
from case import EASY, HARD, MEDIUM, READY
from devices import LOWER_BARREL, UPPER_BARREL

LINE_BLUE = (0x1F, 0x74, 0xF0)
LINE_GREEN = (0x23, 0xB5, 0x66)
POINTER_ORANGE = (0xFF, 0x6A, 0x1F)
CONFETTI_PINK = (255, 115, 184)


def find_branch(maze):
    """The place on the route of the first fork with a way off that is three cells deep."""
    route = maze["route"]

    def lengthen(way):
        pairs = [pair for pair in maze["passages"] if way[-1] in pair]
        onward = {cell for pair in pairs for cell in pair} - {*way, *route}
        return [[*way, cell] for cell in sorted(onward)]

    for place, cell in enumerate(route):
        ways = [[cell]]
        for _ in range(3):
            ways = [longer for way in ways for longer in lengthen(way)]
        if ways:
            return place, ways[0][1:]
    raise AssertionError("The maze has no such fork")


class PenCases:
    def test_pen_gets_confetti_and_can_tap_the_sheet(self):
        board = self.play(animated=True)
        self.pen.approach(board.route[0])
        self.pen.stroke(board.route[:10])
        self.app.wait_for_pixel(board.route[4], LINE_BLUE)

        self.pen.stroke(board.route[9:])
        self.app.wait(lambda: self.app.find_on_board(CONFETTI_PINK), "confetti")
        self.wait_for_sheet()
        self.app.wait_for("Perfect!")
        self.app.wait(lambda: self.app.find_on_board(LINE_GREEN), "the line to turn green")

        self.app.tap("Try Again", self.pen)
        self.app.wait_for_no("Try Again")
        self.app.wait_for_figures(Cells=1, Time="0:00")
        self.assertEqual(self.app.code(), EASY)

    def test_palm_beside_pen(self):
        board = self.play()
        palm = board.point(60)

        # The hand lands first, on S, and drags a little.
        self.touch.press(board.route[0])
        self.touch.trace(board.route[1:3])
        self.touch.trace(board.route[1::-1])
        self.pen.approach(board.route[0])
        self.pen.press(board.route[0])
        for number, point in enumerate(board.route[1:]):
            self.pen.move(point)
            self.touch.move((palm[0] + 9 * number, palm[1]))
            if number == 5:
                self.touch.press(palm, finger=2)
        self.pen.release()
        self.touch.release(finger=2)
        self.touch.release()

        self.wait_for_sheet()

    def test_palm_presses_no_button_until_the_pen_has_gone(self):
        board = self.play()
        button = self.app.resting_point("Cat")
        self.pen.press(board.route[0])
        self.touch.press(button)
        self.pen.trace(board.route[1:5])
        self.pen.release()
        self.touch.release()
        self.app.wait_for_figures(Cells=5)

        # X11 never says that a pen has left.
        def touch_works():
            self.touch.tap(button)
            return self.app.shows("· Cat")

        self.app.wait(touch_works, "touch to come back")

    def test_mouse_twitches_in_mid_stroke(self):
        board = self.play()
        self.pen.press(board.route[0])
        with self.app.frozen():
            for number, point in enumerate(board.route[1:]):
                self.mouse.move(board.route[max(number - 3, 0)])
                self.pen.move(point)
                if number == 12:
                    # A key splits the merged events, so that one lot ends with the mouse's.
                    self.mouse.move(board.route[0])
                    self.desktop.keys("shift")
        self.pen.release()
        self.wait_for_sheet()

    def test_no_sample_is_lost_in_a_flick(self):
        """The app is frozen meanwhile, so that GTK merges the whole stroke into one event."""
        board = self.play(HARD)
        for device in (self.pen, self.mouse):
            with self.app.frozen():
                device.stroke(board.route)
            self.wait_for_sheet()
            self.desktop.keys("ctrl+r")
            self.app.wait_for(READY)
            self.app.wait_for_whole_board(board)

    def test_hovering_pen_shows_and_draws_nothing(self):
        board = self.play()
        self.pen.approach(board.route[0])
        self.pen.trace(board.route[1:6])
        self.app.wait_for_pixel(board.route[5], POINTER_ORANGE)
        self.app.wait_for_figures(Cells=1)

    def test_wrong_starts_are_explained_and_move_nothing(self):
        board = self.play()
        area = self.app.box(self.app.find("Maze"))

        self.pen.stroke(board.route[5:9])
        self.app.wait_for("Start at the green S.")
        self.pen.stroke(board.route[:4])
        self.pen.stroke(board.route[9:12])
        self.app.wait_for("Carry on from the end")

        self.app.wait_for_figures(Cells=4)
        self.assertEqual(self.app.box(self.app.find("Maze")), area)

    def test_a_line_is_retraced_and_rested_on(self):
        board = self.play()
        self.pen.stroke(board.route[:12])

        self.pen.press(board.route[1])
        self.app.wait(lambda: self.app.figure("Time") >= "0:02", "a long rest")
        self.pen.release()
        self.pen.tap(board.route[5])
        self.pen.stroke(board.route[:8])
        self.pen.stroke(board.route[10:16])
        self.app.wait_for_figures(Cells=16, Backtracks=0)

        self.pen.stroke(board.route)
        self.wait_for_sheet()

    def test_what_is_cut_erased_or_cleared_comes_back(self):
        board = self.play(MEDIUM)
        fork, branch = find_branch(self.maze)
        self.pen.stroke(board.route[: fork + 9])
        self.app.wait_for_figures(Cells=fork + 9)
        self.assertFalse(self.app.shows("Bring the Line Back"))

        def bring_back():
            self.app.tap("Bring the Line Back", self.pen)
            self.app.wait_for_figures(Cells=fork + 9, Backtracks=0)

        self.pen.stroke([board.route[fork], *map(board.point, branch)])
        self.app.wait_for_figures(Backtracks=8)
        bring_back()

        self.eraser.tap(board.route[fork + 5])
        self.app.wait_for_figures(Backtracks=3)
        bring_back()

        self.app.tap("Clear", self.pen)
        self.app.wait_for_figures(Cells=1)
        self.desktop.keys("ctrl+z")
        self.app.wait_for_figures(Cells=fork + 9, Backtracks=0)

        self.pen.stroke(board.route[fork + 8 :])
        self.wait_for_sheet()

    def test_a_wrong_turn_is_not_given_away(self):
        board = self.play(MEDIUM)
        fork, branch = find_branch(self.maze)
        self.pen.stroke([*board.route[: fork + 1], *map(board.point, branch)])
        self.app.wait_for_figures(Cells=fork + 4, Efficiency="100%")

    def has_ink(self, point):
        red, _, blue = self.desktop.screenshot().getpixel(tuple(map(round, point)))
        return blue - red > 120

    def test_the_editor(self):
        board = self.play()
        self.desktop.keys("ctrl+b")
        self.app.wait_for("Home-Made")
        self.pen.stroke([board.at(x / 2, 3 + (0.3 if x % 2 else -0.3)) for x in range(23)])
        self.app.wait_for("No Path")
        self.eraser.stroke([board.at(5.5, 2.5), board.at(5.5, 3.5)])
        self.app.wait_for_no("No Path")

    def test_a_tight_grip_does_no_harm_in_kid_mode(self):
        self.app.store(kid_mode=True)
        self.app.start(EASY)
        clear = self.app.resting_point("Clear")
        board = self.app.board(solve(EASY))

        def wait_for_steps(count):
            self.app.wait(
                lambda: [len(line["sides"]) for line in self.app.records("lines")] == count,
                f"a line of {count}",
            )

        self.pen.press(clear, LOWER_BARREL)
        self.pen.stroke(board.route[:9])
        wait_for_steps([8])
        self.pen.tap(clear)
        wait_for_steps([])

        self.pen.press(board.route[0])
        self.pen.trace(board.route[:5])
        self.pen.release(LOWER_BARREL)
        self.pen.press(board.route[5], UPPER_BARREL)
        self.pen.trace(board.route[5:])
        self.pen.release()
        self.app.tap("Try Again", self.pen)
        self.app.wait_for_no("3 stars")
        self.pen.release(UPPER_BARREL)

    def test_a_barrel_button_pans_only_what_can_pan(self):
        board = self.play(HARD)
        self.pen.press(board.point(220), LOWER_BARREL)
        self.pen.stroke(board.route[:6])
        self.app.wait_for_figures(Cells=6)
        for _ in range(2):
            width = self.app.find_on_board(START_GREEN)
            self.app.tap("Zoom In", self.pen)
            self.app.wait(lambda w=width: self.app.find_on_board(START_GREEN) != w, "the zoom")
        self.pen.release(LOWER_BARREL)

        x, y = board.point(220)
        for _ in range(2):
            self.pen.press((x + 230, y + 230), LOWER_BARREL)
            self.pen.move((x - 230, y - 230))
            self.pen.release(LOWER_BARREL)
        self.app.wait(lambda: self.app.find_on_board(FINISH_RED), "the far corner")
        self.app.wait_for_figures(Cells=6)

    def test_a_palm_that_lands_first_presses_nothing(self):
        board = self.play()
        self.touch.press(self.app.resting_point("Cat"))
        self.app.texts()
        self.pen.stroke(board.route[:5])
        self.touch.release()

        self.pen.stroke(board.route[4:7])
        self.app.wait_for_figures(Cells=7)
        self.assertEqual(self.app.code(), EASY)

    def test_the_pen_scrolls_beside_a_palm(self):
        self.app.store(window_height=480)
        self.play()
        x, y = self.app.resting_point("Cat")
        self.touch.press(self.app.resting_point("Heart"))
        self.app.texts()
        self.pen.stroke([(x, y - pull) for pull in range(0, 110, 10)])
        self.touch.release()

        self.app.wait(lambda: self.app.resting_point("Cat") == (x, y - 100), "the list to follow")
        self.assertEqual(self.app.code(), EASY)

    def test_the_pad_takes_the_pen_and_the_eraser_but_no_palm(self):
        self.play()
        self.app.press("Your Own")
        self.app.press("Draw")
        x, y = self.app.resting_point("Drawing Pad")

        self.touch.press((x + 40, y + 60))
        self.touch.move((x + 60, y + 60))
        self.app.wait(lambda: self.has_ink((x + 50, y + 60)), "the palm’s mark")
        self.pen.stroke([(x - 80, y - 40), (x + 80, y - 40)])
        self.touch.move((x + 60, y + 90))
        self.touch.release()
        self.app.wait(lambda: self.has_ink((x, y - 40)), "the pen’s ink")
        self.assertFalse(self.has_ink((x + 60, y + 80)))

        self.eraser.stroke([(x, y - 80), (x, y)])
        self.app.wait(lambda: not self.has_ink((x, y - 40)), "the eraser")
        self.assertEqual(
            [self.has_ink(at) for at in ((x, y - 10), (x + 60, y - 40))], [False, True]
        )
        self.app.press("Undo")
        self.app.wait(lambda: self.has_ink((x, y - 40)), "the ink to be back")
