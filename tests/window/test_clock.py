"""Beat the Clock, pausing, hints and sound."""

import array

import reader
from app import GOLD, START_GREEN, middle
from case import WindowCase, main


class ClockTest(WindowCase):
    def test_time_runs_out(self):
        self.app.store(time_limit=5)
        board = self.play()
        self.app.tap("Beat the Clock")
        self.app.wait_for_figures(**{"Time Left": "0:05"})
        self.pen.stroke(board.route[:4])
        self.app.wait_for("Show the Way")
        self.app.wait_for_figures(**{"Time Left": "0:00"})

        self.pen.stroke(board.route[:6])
        self.pen.stroke(board.route[3:6])
        self.app.resting_point("Show the Way")
        self.app.wait_for_figures(Cells=4)
        self.app.tap("Show the Way")
        self.app.wait_for_figures(Shortest=25)

        self.pen.stroke(board.route)
        self.app.wait_for("You had just seen the answer")
        self.app.wait_for("2 stars")

    def test_pause_hint_and_finish_in_time(self):
        self.app.store(beat_the_clock=True)
        board = self.play()
        self.app.wait_for_figures(**{"Time Left": "2:00"})
        self.pen.stroke(board.route[:4])

        self.app.tap("Pause")
        self.app.wait(lambda: not self.app.find_on_board(START_GREEN), "the maze to hide")
        self.pen.stroke(board.route[3:6])
        self.desktop.keys(*board.keys()[3:5])
        over_the_board, _ = (w for w in self.app.widgets(reader.BUTTON) if w.name == "Resume")
        self.mouse.tap(middle(self.app.box(over_the_board)))
        self.app.wait_for("Find your way")
        self.app.wait_for_figures(Cells=4)

        self.desktop.keys("F1")
        self.app.wait_for("Going back")
        self.desktop.keys("Escape")
        self.app.tap("Resume")

        self.app.tap("Hint")
        self.app.wait(lambda: self.app.find_on_board(GOLD), "the hint")
        self.app.wait(lambda: not self.app.find_on_board(GOLD), "the hint to go")
        self.pen.stroke(board.route[3:])
        self.wait_for_sheet(stars="2 stars")
        self.app.wait_for("You used a hint")
        self.app.wait_for("You beat the clock with 1:")

    def test_sound_and_mute(self):
        heard = self.app.home / "heard"
        self.app.environment["MAZE_AUDIO_SINK"] = f"filesink buffer-mode=2 location={heard}"

        def bump():
            self.desktop.keys("Up")
            self.desktop.run("sleep", 0.4)
            data = heard.read_bytes() if heard.exists() else b""
            return max(array.array("f", data[: len(data) // 4 * 4]), default=0) > 0.1

        self.play()
        self.app.wait(bump, "a bump")
        self.desktop.keys("ctrl+comma")
        self.app.tap("Mute")
        self.app.wait(lambda: self.app.stored().get("muted") == "true", "the setting")
        self.app.stop()

        heard.unlink()
        self.desktop.keys(*self.play(animated=True).keys())
        self.wait_for_sheet()
        self.assertFalse(heard.exists())


if __name__ == "__main__":
    main()
