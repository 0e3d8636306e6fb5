"""Kid Mode, from switching it on to leaving it."""

from app import GOLD, middle, solve
from case import EASY, WindowCase, main
from reader import BUTTON

GHOST = (0x8A, 0x5C, 0xE0)
CUFF = (0xFF, 0x8A, 0x1F)
LEAVE = "Leave Kid Mode"


class KidModeTest(WindowCase):
    def tap(self, name):
        point = self.app.resting_point(name)
        left, top, right, bottom = self.app.box(self.app.find(name))
        self.assertGreaterEqual(min(right - left, bottom - top), 64, name)
        self.assertEqual(self.app.words_on_screen(), [])
        nameless = [button for button in self.app.widgets(BUTTON) if not button.name]
        self.assertEqual([button.extents() for button in nameless], [])
        self.pen.tap(point)

    def wait_for_maze(self, **facts):
        def look():
            maze = self.app.saved_code() and solve(self.app.saved_code())
            return maze and facts.items() <= maze.items() and maze

        return self.app.board(self.app.wait(look, f"a maze with {facts}"))

    def test_from_switching_on_to_leaving(self):
        today = solve("--date", self.app.make_it_noon(), "--level", "medium")
        self.app.store(beat_the_clock=True, time_limit=5, show_ghost=False, kid_mode_level="medium")
        self.play()
        self.app.tap("Kid Mode", self.pen)
        self.assertIn("How to Leave Kid Mode", self.app.wait(self.note, "the note"))
        self.assertFalse(self.app.shows("That’s how!"))

        # GTK leaves an alert's padding out of the places that it reports.
        self.app.resting_point(LEAVE)
        self.pen.press((middle(self.app.window_box())[0], self.app.box(self.app.find(LEAVE))[3]))
        self.app.wait_for("That’s how!")
        self.pen.release()
        self.app.tap("Start Kid Mode", self.pen)
        self.app.wait_for_no("How to Leave")
        self.assertFalse({"My Mazes", "Close"} & set(self.app.texts()))

        self.tap("Shapes")
        self.tap("Cat")
        board = self.wait_for_maze(shape="cat", columns=15)
        self.pen.tap(board.route[-1])
        self.app.wait(lambda: self.app.find_on_board(CUFF), "the hand")
        self.pen.stroke(board.route[:9])
        self.tap("Clear")
        self.tap("Bring the Line Back")
        self.app.wait(lambda: self.app.records("lines"), "the line to be back")
        self.tap("Clear")
        self.pen.stroke(board.route)
        self.app.wait_for("3 stars")
        self.tap("Favourite")
        self.tap("Try Again")

        # It outlasts the grown-up's countdown, while the hand comes and goes.
        self.app.wait(lambda: self.app.find_on_board(GHOST), "the ghost")
        self.pen.stroke(board.route[:9])
        self.app.wait(lambda: self.app.find_on_board(CUFF), "a reminder")
        self.pen.stroke(board.route[8:])
        self.app.wait_for("You both found the way!")
        self.tap("New Maze")

        self.tap("Shapes")
        self.tap("Today’s Maze")
        self.pen.stroke(self.wait_for_maze(code=today["code"]).route)
        self.app.wait_for("3 stars")
        self.tap("New Maze")
        self.tap("Shapes")
        self.app.wait_for("Today’s Maze, solved")
        self.tap("Square")
        self.wait_for_maze(shape="square", columns=15)

        self.tap("My Mazes")
        self.app.wait_for("Favourites")
        self.tap(next(text for text in self.app.texts() if "· Cat" in text))
        self.wait_for_maze(code=board.maze["code"])

        self.pen.press(self.app.resting_point(LEAVE))
        self.app.wait_for("Time Left")
        self.pen.release()
        self.app.wait_for(EASY)
        self.assertEqual(
            (self.app.stored()["columns"], self.app.stored().get("shape")), ("11", "'square'")
        )

        self.desktop.keys("ctrl+comma")
        self.app.wait_for("Kid Mode Fills the Screen")
        self.app.tap("Medium", self.pen)
        self.desktop.keys("Escape")
        self.app.wait_for_no("Kid Mode Fills the Screen")

        self.app.tap("Kid Mode", self.pen)
        self.app.wait_for(LEAVE)
        self.wait_for_maze(shape="square", columns=15)

    def test_a_pen_scrolls_and_a_finger_may_slip(self):
        self.app.store(kid_mode=True)
        self.app.start(EASY)
        self.app.tap("Shapes", self.touch)
        x, y = self.app.resting_point("Heart")
        self.touch.stroke([(x, y + slip) for slip in range(0, 30, 3)])
        self.wait_for_maze(shape="heart")

        self.app.resize(360, 640)
        self.tap("Shapes")
        x, y = self.app.resting_point("Dog")
        for _ in range(2):
            self.pen.stroke([(x, y - pull) for pull in range(0, 300, 10)])
            self.app.resting_point("Close")
        self.tap("Snail")
        self.wait_for_maze(shape="snail")

    def note(self):
        return self.app.shows("Start Kid Mode") and self.app.words_on_screen()

    def test_remembered_fullscreen_and_left_with_escape(self):
        self.app.store(kid_mode_fullscreen=True, columns=99, rows=7, twisty=9)
        self.app.start("--kid-mode")
        board = self.wait_for_maze(columns=7, rows=7)
        self.app.wait(lambda: self.app.window_box() == (0, 0, *self.desktop.size), "fullscreen")
        self.desktop.keys(*board.keys()[:5])
        self.app.wait(lambda: len(self.app.records("game")[-1].get("sides", "")) == 5, "a save")
        self.app.stop()

        self.app.store(twisty=9)
        self.app.start()
        self.app.launch("6HB7H-2S84Q").wait()
        self.assertEqual(self.app.words_on_screen(), [])
        self.wait_for_maze(code=board.maze["code"])

        self.desktop.run("xdotool", "keydown", "Escape")
        self.addCleanup(self.desktop.run, "xdotool", "keyup", "Escape")
        self.app.wait_for_figures(Cells=1)
        self.assertEqual([len(line["sides"]) for line in self.app.records("lines")], [5])
        self.app.wait_for("This is a heart maze from the web edition")
        self.app.wait(lambda: self.app.window_box()[2:] != self.desktop.size, "a window again")

    def test_a_finger_draws_as_the_other_hand_lands(self):
        self.app.store(kid_mode_explained=True, columns=7, rows=7)
        self.app.start()
        self.desktop.keys("F10")
        self.app.wait_for("Start Kid Mode")
        self.desktop.keys("i")
        self.app.wait_for(LEAVE)
        self.app.launch(EASY).wait()
        board = self.wait_for_maze(code=EASY)

        self.touch.press(board.at(-1, 5), finger=2)
        self.touch.stroke(board.route)
        self.touch.release(finger=2)
        self.app.wait_for("3 stars")

    def test_a_stuck_child_gets_a_hint(self):
        self.app.store(kid_mode=True)
        self.app.start(EASY)
        board = self.wait_for_maze(code=EASY)
        self.pen.stroke(board.route[:4])

        # Going to and fro over the same cells is being stuck too, so the wait doesn't begin again.
        def fidget():
            self.pen.stroke([board.route[3], board.route[2], board.route[3]])
            return self.app.find_on_board(GOLD)

        self.assertFalse(fidget())
        self.app.wait(fidget, "the hint")

    def test_only_a_lone_hold_leaves(self):
        self.app.store(kid_mode=True)
        self.app.start(EASY)
        padlock, board = self.app.resting_point(LEAVE), self.app.resting_point("Maze")

        def outwait_a_hold():
            self.desktop.run("sleep", 2)
            self.assertFalse(self.app.shows("Efficiency"))

        self.mouse.tap(padlock)
        self.desktop.keys("Escape", "ctrl+q", "ctrl+w", "ctrl+o", "ctrl+e", "F10", "F1", "space")
        self.desktop.keys("ctrl+p", "ctrl+v")
        self.touch.press(board, finger=1)
        self.touch.press(padlock, finger=2)
        outwait_a_hold()
        self.touch.release(finger=2)
        self.touch.release(finger=1)

        self.desktop.run("xdotool", "keydown", "x", "keydown", "Escape")
        outwait_a_hold()
        self.desktop.run("xdotool", "keyup", "x", "keyup", "Escape")
        self.assertEqual(self.app.words_on_screen(), [])

        self.touch.press(padlock)
        self.app.wait_for("Efficiency")
        self.touch.release()


if __name__ == "__main__":
    main()
