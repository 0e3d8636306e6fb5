"""The app with a spy inside. spy.c and its neighbours say what each answer holds."""

import json
import os
import select
import subprocess
from typing import NamedTuple

from app import App
from desktop import PATIENCE_SECONDS

RIGHT, WHEEL_DOWN = 3, 5

# The largest mazes are slow under ASan.
ANSWER_SECONDS = 4 * PATIENCE_SECONDS


class Quit(Exception):
    """The app has ended, with status 0 and nothing on standard error."""


class Target(NamedTuple):
    kind: str
    type: str
    action: str
    label: str
    x: int
    y: int
    width: int
    height: int

    def __str__(self):
        return f"{self.type} “{self.label[:40]}” {self.action}".strip()

    def at(self, across=0.5, down=0.5):
        return self.x + self.width * across, self.y + self.height * down


class Spy(App):
    """Its window is kept in the screen's corner, so that points in it are points on the screen."""

    def __init__(self, desktop, seed=0):
        super().__init__(desktop)
        self.environment |= {
            "GTK_A11Y": "none",
            "HOME": str(self.home),
            "TMPDIR": str(self.home),
            "MAZE_SPY_SEED": str(seed),
            # GTK isn't built with ASan, but stumbles on freed memory once that is overwritten.
            "ASAN_OPTIONS": "detect_leaks=0:max_free_fill_size=4096:handle_abort=1",
            "UBSAN_OPTIONS": "halt_on_error=1:print_stacktrace=1",
        }

    def start(self, *arguments):
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [os.environ["MAZE_SPY"], *map(str, arguments)],
                cwd=self.home,
                env=os.environ | self.environment,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=log,
            )
        self.look()
        search = ("search", "--sync", "--onlyvisible", "--name", "^Maze Builder$")
        self.window_id = self.desktop.run("xdotool", *search).split()[-1]
        self.desktop.run("xdotool", "windowmove", self.window_id, 0, 0)
        self.desktop.run("xdotool", "windowactivate", "--sync", self.window_id)
        self.desktop.show_pen_tools()
        self.look()

    def hand_over(self, *arguments):
        """Launches it again, which passes the arguments to the copy that is running."""
        with self.launch(*arguments) as second:
            try:
                assert second.wait(ANSWER_SECONDS) == 0, self.log.read_text()
            finally:
                second.kill()

    def copy_as(self, kind, contents):
        command = ["xclip", "-selection", "clipboard", "-target"]
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        subprocess.run([*command, kind], input=contents, check=True, **quiet)
        self.wait(lambda: kind in self.desktop.run(*command, "TARGETS", "-out"), kind)

    def stop(self):
        if self.process is not None:
            self.process.terminate()
            self.wait_for_exit()

    def abandon(self):
        """Ends a copy that has hung or complained, so that another can start."""
        if self.process is not None:
            with self.process:
                self.process.kill()
            self.process = None
        self.log.write_text("")

    def wait_for_exit(self):
        with self.process.stdin, self.process.stdout:
            super().wait_for_exit()

    def ask(self, request):
        try:
            os.write(self.process.stdin.fileno(), f"{request}\n".encode())
        except BrokenPipeError:
            line = None
        else:
            has_answer = select.select([self.process.stdout], [], [], ANSWER_SECONDS)[0]
            assert has_answer, f"The app hangs:\n{self.log.read_text()}"
            line = self.process.stdout.readline()

        if not line:
            self.wait_for_exit()
            raise Quit
        assert self.log.stat().st_size == 0, f"The app complained:\n{self.log.read_text()}"
        return json.loads(line)

    def glance(self, request="look"):
        """The next frame. Between two layouts, that lacks widgets which haven't gone."""
        self.seen = self.ask(request)
        self.showing = set(self.seen["showing"])
        self.targets = [Target(*target) for target in self.seen["targets"]]
        return self.showing

    def look(self, request="look"):
        if "between-layouts" in self.glance(request):
            self.wait(lambda: "between-layouts" not in self.glance(), "the new layout")
        return self.showing

    def way_on(self):
        numbers = self.ask("way")["way"]
        return list(zip(numbers[::2], numbers[1::2], strict=True))

    def solve_with(self, device):
        def draw():
            device.stroke(self.way_on())
            return "finished" in self.look()

        self.wait(draw, lambda: f"the finish of {self.seen['code']}")

    def target(self, name):
        """The last one in reach with this action, label or type, or None."""
        found = [each for each in self.targets if name in (each.action, each.label, each.type)]
        return found[-1] if found else None

    def wait_for(self, part):
        self.wait(lambda: part in self.look(), lambda: f"{part} among {self.showing}")

    def wait_for_no(self, part):
        self.wait(lambda: part not in self.look(), f"{part} to go")

    def resting_point(self, name, across=0.5):
        def is_still():
            before = self.target(name)
            self.look()
            return before == self.target(name) and before

        found = self.wait(is_still, lambda: f"“{name}” among {list(map(str, self.targets))}")
        return found.at(across)

    def turn_wheel(self, point, button, n_notches):
        for _ in range(n_notches):
            self.desktop.mouse.press(point, button)
            self.desktop.mouse.release(button)
