"""Passing codes around, and Today's Maze."""

from urllib.parse import parse_qs, urlsplit

from app import solve
from case import EASY, HARD, MEDIUM, WindowCase, main

WEB_HEART = "6HB7H-2S84Q"


class CodesTest(WindowCase):
    def wait_for_code(self, code):
        self.app.wait(lambda: self.app.code() == code, code)

    def test_paste_and_copy(self):
        board = self.play()
        self.desktop.keys(*board.keys()[:3])

        self.desktop.copy("<b>Try</b> 6HB7H-1CG04 & enjoy")
        self.desktop.keys("ctrl+v")
        self.app.wait_for("That code has a typo")
        self.app.wait_for_figures(Cells=4)
        self.assertEqual(self.app.code(), EASY)

        self.desktop.copy(f"Happy-hours! Here’s mine:\n“{HARD.lower()}”.")
        self.desktop.keys("ctrl+v")
        self.wait_for_code(HARD)

        self.desktop.keys("ctrl+c")
        self.app.wait(lambda: self.desktop.paste() == HARD, "the code to be copied")

    def test_box_shrinks_a_link_to_its_code(self):
        self.app.store(window_height=880)
        self.play()
        self.app.tap("Maze Code")
        self.app.tap("Code or Link")
        self.desktop.copy(f"Look! https://example.org/#maze={MEDIUM}.")
        self.desktop.keys("ctrl+a", "ctrl+v")

        self.app.wait(lambda: self.app.read_entry("Code or Link") == MEDIUM, "the link to shrink")
        self.assertEqual(self.app.code(), EASY)
        self.app.tap("Grow")
        self.wait_for_code(MEDIUM)

    def test_second_launch_hands_over(self):
        self.play()
        cat = solve("--shape", "cat", "--seed", "1")["code"]
        self.assertEqual(self.app.launch(f"maze-builder:{cat}").wait(), 0)
        self.wait_for_code(cat)

        self.app.launch("nonsense").wait()
        self.app.wait_for("There is no whole maze code")
        self.assertEqual(self.app.code(), cat)

    def test_web_shape_is_offered_not_grown(self):
        self.app.start(WEB_HEART)
        self.app.wait_for("This is a heart maze from the web edition")
        self.assertFalse(self.app.shows("· Heart"))

        self.app.tap("Grow Ours")
        self.app.wait_for("Hard · Heart")
        self.assertEqual(solve(self.app.code())["shape"], "heart")

    def test_share(self):
        mailbox = self.app.install_mail_app()
        self.play()
        self.desktop.keys("ctrl+l")
        self.app.wait_for("opens in any browser")
        self.app.tap("Copy Message")
        link = f"https://thecitizensnips.github.io/maze-builder/#maze={EASY}"
        self.app.wait(lambda: self.desktop.paste().endswith(f"\n{link}"), "the message")

        self.app.wait_for_no("Share This Maze")
        self.app.tap("Cat")
        self.app.wait_for("· Cat")
        self.desktop.keys("ctrl+l")
        self.app.wait_for("Your friend needs Maze Builder")
        self.app.tap("Send by Email")
        address = self.app.wait(lambda: mailbox.exists() and mailbox.read_text(), "the mail app")
        body = parse_qs(urlsplit(address.strip()).query)["body"][0]
        self.assertTrue(body.endswith(f"\r\nmaze-builder:{self.app.code()}"), body)

    def test_today(self):
        maze = solve("--date", self.app.make_it_noon())

        self.app.start("--today")
        self.app.wait_for("Today’s Maze ·")
        self.assertEqual(self.app.code(), maze["code"])
        self.assertFalse(self.app.shows("Solved"))

        self.pen.stroke(self.app.board(maze).route)
        self.app.wait_for("Solved")
        self.app.stop()

        self.app.start()
        self.app.wait_for("Solved")
        self.app.tap("Today’s Maze")
        self.wait_for_code(maze["code"])


if __name__ == "__main__":
    main()
