"""Opening and saving .maze files."""

import os
import subprocess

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
        target = self.app.resting_point("Maze")
        command = [os.environ["MAZE_DRAG_SOURCE"], CAT]
        environment = os.environ | self.app.environment | {"GTK_A11Y": "none"}
        with subprocess.Popen(command, env=environment) as source:
            try:
                search = ("search", "--sync", "--onlyvisible", "--name", "Drag Source")
                self.desktop.run("xdotool", *search, "windowmove", "--sync", 0, 0)

                def drag():
                    self.mouse.press((30, 30))
                    for share in range(1, 21):
                        self.mouse.move([30 + (side - 30) * share / 20 for side in target])
                        self.app.texts()
                    self.mouse.release()
                    return self.app.shows(CAT_CODE)

                self.app.wait(drag, "the drop")
            finally:
                source.terminate()
        self.desktop.run("xdotool", "windowactivate", "--sync", self.app.window_id)


if __name__ == "__main__":
    main()
