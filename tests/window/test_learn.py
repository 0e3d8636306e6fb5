"""The Learn sheets, and the small mazes in them."""

from case import WindowCase, main

PRACTICE = "Practice Maze"


class LearnTest(WindowCase):
    def close(self):
        self.desktop.keys("Escape")
        self.app.wait_for_no(PRACTICE)

    def open_growing(self):
        self.app.tap("Learn")
        self.app.tap("Growing")

    def unfold(self, title):
        self.app.wait_for(title)
        self.app.wait(lambda: self.desktop.keys("Tab") or self.app.focus() == [title], title)
        self.desktop.keys("Return")

    def test_stepping(self):
        self.play()
        self.open_growing()
        self.app.wait_for("A spark digs into a new cell.")
        self.app.tap("Step")
        self.app.wait(lambda: "Digging into a new cell…" in self.app.contents(), "a step")
        self.app.tap("Play")
        self.app.wait(lambda: "Try it! Draw from S to F." in self.app.contents(), "the end")
        self.close()

        self.desktop.keys("ctrl+f")
        self.app.tap("Learn")
        self.app.wait_for("Why nothing can beat it")
        for words in ("1 step", "2 steps"):
            self.app.tap("Step")
            self.app.wait(lambda w=words: f"The wave is {w} from S." in self.app.contents(), words)

    def test_trying_other_ways(self):
        self.play()
        self.open_growing()
        self.unfold("Joining Islands")
        self.app.wait_for("Islands have no tunnel to steer.")
        self.app.tap("Step")
        self.app.wait(lambda: "Two islands become one." in self.app.contents(), "a join")
        self.close()

        self.desktop.keys("ctrl+f")
        self.app.tap("Learn")
        self.unfold("A*")
        self.app.tap("Step")
        self.app.wait(lambda: "It has explored 2 cells." in self.app.contents(), "a step")

    def test_drawing_downwards_leaves_a_narrow_sheet_open(self):
        self.pen.stroke(self.play().route)
        self.app.resize(360, 700)
        self.app.tap("How the Score Works")
        self.unfold("Stars")
        self.app.wait_for("Reach 75% for 2 stars, and 100% for all 3.")

        for device in (self.touch, self.mouse, self.pen):
            self.app.tap("Another")
            self.app.resting_point(PRACTICE)
            board = self.app.board({"columns": 7, "start": 0, "finish": 48, "route": []}, PRACTICE)

            # One of the two ways out of S is open.
            down = [board.at(0.5, 0.5 + i / 2) for i in range(30)]
            across = [board.at(0.5, 0.5), board.at(1.5, 0.5)]
            self.app.wait(lambda d=device, p=(down, across): self.draw(d, p), "a line")

    def draw(self, device, strokes):
        for stroke in strokes:
            device.stroke(stroke)
        self.app.resting_point(PRACTICE)
        return any("· Shortest" in caption for caption in self.app.contents())


if __name__ == "__main__":
    main()
