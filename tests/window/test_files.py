"""Opening and saving .maze files."""

from app import FIXTURES, solve
from case import EASY, WindowCase, main

CAT = FIXTURES / "maze-v1.maze"
CAT_CODE = "R0001-9CMH1"


class FilesTest(WindowCase):
    def test_save_and_open_by_dialog(self):
        path = self.app.home / "<b>Mine & yours.maze"
        self.play()
        self.desktop.keys("ctrl+b")
        self.app.choose_file("ctrl+s", "Save This Maze", path)
        self.app.wait_for("Saved as “<b>Mine & yours.maze”")
        self.assertEqual(len(solve(path)["passages"]), 220)

        self.desktop.keys("ctrl+n")
        self.app.wait_for("Easy · Square")
        self.app.choose_file("ctrl+o", "Open a Maze", path)
        self.app.wait_for("Home-Made · Square")

    def test_command_line(self):
        self.app.start(CAT)
        self.app.wait_for(CAT_CODE)

        broken = self.app.home / f"{EASY}.maze"
        broken.write_text(CAT.read_text()[:200])
        self.app.launch(broken.as_uri()).wait()
        self.app.wait_for(f"Can’t open “{EASY}.maze”: the JSON is broken")
        self.assertEqual(self.app.code(), CAT_CODE)

    def test_drop(self):
        self.play()
        self.app.drop([CAT], CAT_CODE)


if __name__ == "__main__":
    main()
