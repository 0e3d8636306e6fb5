"""The bundle, installed and used in its sandbox. Run it with “build-aux/flatpak test”."""

import configparser
import json
import os
import shutil
import tempfile
from pathlib import Path

from app import FIXTURES
from case import EASY, MEDIUM, READY, WindowCase, main
from gi.repository import Gio
from sandbox import APP_ID, PortalDesktop, SandboxedApp

CAT_CODE = "R0001-9CMH1"


class SandboxTest(WindowCase):
    @classmethod
    def setUpClass(cls):
        cls.desktop = cls.enterClassContext(PortalDesktop())
        cls.pen = cls.desktop.pen

    def setUp(self):
        self.app = SandboxedApp(self.desktop)
        self.addCleanup(self.app.stop)
        self.app.set_up_desktop(animated=False)
        self.documents = Path(tempfile.mkdtemp(prefix="My Documents ", dir=self.desktop.home))

    def solve(self, *arguments):
        result = self.desktop.run_cli("solve", "--json", *arguments, shared=self.documents)
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        return json.loads(result.stdout)

    def play(self, code=EASY):
        self.app.start(code)
        self.app.wait_for(READY)
        return self.app.board(self.solve(code))

    def test_permissions(self):
        granted = configparser.ConfigParser()
        granted.read_string(self.desktop.run("flatpak", "info", "--show-permissions", APP_ID))
        self.assertEqual(granted.sections(), ["Context"])

        context = {key: set(value.split(";")) - {""} for key, value in granted["Context"].items()}
        context["sockets"].discard("x11")  # Flatpak's way of storing fallback-x11.
        sockets = {"wayland", "fallback-x11", "pulseaudio"}
        self.assertEqual(context, {"shared": {"ipc"}, "sockets": sockets, "devices": {"dri"}})

    def test_about_shows_the_commit(self):
        self.play()
        self.app.activate("about")
        self.app.wait_for(f"({os.environ['MAZE_COMMIT']})")

    def test_settings_and_my_mazes_outlast_a_restart(self):
        self.pen.stroke(self.play(MEDIUM).route)
        self.wait_for_sheet()
        self.app.tap("Favourite", self.pen)
        self.desktop.keys("Escape")
        self.app.wait_for_no("Try Again")
        self.app.tap("Rocket", self.pen)
        self.app.wait_for("· Rocket")
        self.app.stop()

        self.app.start()
        self.desktop.keys("ctrl+n")
        self.app.wait_for("Medium · Rocket")
        self.assertEqual(self.app.stored()["shape"], "'rocket'")
        self.app.tap("My Mazes", self.pen)
        self.app.tap("Favourites", self.pen)
        self.app.wait_for("Medium · Square, 3 stars, 100%")

    def test_save_replace_and_reopen(self):
        path = self.documents / "Mine & yours.maze"
        self.play()
        self.desktop.keys("ctrl+b")
        self.app.choose_file("ctrl+s", "Save This Maze", path)
        self.app.wait_for("Saved as “Mine & yours.maze”")
        self.assertEqual(len(self.solve(path)["passages"]), 220)
        self.app.stop()

        self.play(CAT_CODE)
        self.app.choose_file("ctrl+o", "Open a Maze", path)
        self.app.wait_for("Home-Made · Square")

        self.app.launch(CAT_CODE).wait()
        self.app.wait_for(CAT_CODE)
        self.app.choose_file("ctrl+s", "Save This Maze", path)
        self.app.wait_for("Saved as")
        self.assertEqual(self.solve(path)["code"], CAT_CODE)
        self.assertEqual(list(self.documents.iterdir()), [path])

    def test_desktop_reaches_the_running_app(self):
        today = self.solve("--date", self.app.make_it_noon())
        self.play()

        path = shutil.copy(FIXTURES / "maze-v1.maze", self.documents)
        Gio.AppInfo.launch_default_for_uri(Path(path).as_uri())
        self.app.wait_for(CAT_CODE)

        Gio.AppInfo.launch_default_for_uri(f"maze-builder:{MEDIUM}")
        self.app.wait_for(MEDIUM)

        launcher = Gio.DesktopAppInfo.new(f"{APP_ID}.desktop")
        launcher.launch_action("today")
        self.app.wait_for(today["code"])
        launcher.launch_action("kid-mode")
        self.app.wait_for("Leave Kid Mode")

    def test_cli_writes_only_where_the_file_will_last(self):
        result = self.desktop.run_cli("export", EASY, "-o", "easy.maze", shared=self.documents)
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        self.assertEqual(self.solve(self.documents / "easy.maze")["code"], EASY)

        for arguments in (
            ("export", EASY, "-o", "lost.maze"),
            ("export", EASY, "-o", "/lost.maze"),
            ("export", EASY, "-o", "/tmp/lost.maze"),
            ("export", EASY, "-o", self.documents / "lost.maze"),
            ("solve", self.documents / "easy.maze"),
        ):
            with self.subTest(arguments):
                result = self.desktop.run_cli(*arguments)
                self.assertEqual(result.returncode, 2)
                self.assertIn("shared with the Flatpak", result.stderr)


if __name__ == "__main__":
    main()
