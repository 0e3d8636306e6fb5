"""The app with a meter on its frames. probe.c and meter.c say what each record holds."""

import itertools
import json
import os
import subprocess
import time

from app import App, Board
from desktop import wait_until

FOR_EVER = -1


class Probe(App):
    """It has no screen reader, since one would add its own work to every frame."""

    def __init__(self, desktop, program=None):
        super().__init__(desktop)
        self.program = program or os.environ["MAZE_PROBE"]
        self.environment["GTK_A11Y"] = "none"
        self.output = self.home / "records"

    def launch(self, *arguments):
        self.log_of_frames, self.bytes_read = [], 0
        with self.log.open("a") as log, self.output.open("w") as output:
            self.launch_time = time.monotonic() * 1000
            return subprocess.Popen(
                [self.program, *map(str, arguments)],
                env=os.environ | self.environment,
                stdout=output,
                stderr=log,
            )

    def start(self, *arguments):
        self.process = self.launch(*arguments)
        self.wait(self.frames, "the first frame")
        search = ("search", "--sync", "--onlyvisible", "--name", "Maze Builder")
        self.window_id = self.desktop.run("xdotool", *search).split()[-1]
        self.desktop.run("xdotool", "windowactivate", "--sync", self.window_id)
        self.desktop.show_pen_tools()

    def read(self):
        with self.output.open("rb") as output:
            output.seek(self.bytes_read)
            lines = output.read().rpartition(b"\n")
        self.bytes_read += len(lines[0] + lines[1])
        self.log_of_frames += [json.loads(line) for line in lines[0].splitlines()]
        return self.log_of_frames

    def frames(self):
        return [record for record in self.read() if "cost" in record]

    def wait_for_frame(self, what, condition):
        self.wait(lambda: condition(self.frames()[-1]), lambda: f"{what}: {self.frames()[-1]}")

    def wait_for_sleep(self, seconds=0.3, with_timers=False):
        """Until the main loop has slept for so long, with no timer to wake it."""
        since = (0, 0)

        def has_slept():
            nonlocal since
            count = len(self.frames() if with_timers else self.read())
            if count != since[0]:
                since = (count, time.monotonic())
            is_asleep = with_timers or self.log_of_frames[-1].get("sleep") == FOR_EVER
            return is_asleep and time.monotonic() - since[1] > seconds

        wait_until(has_slept, lambda: f"sleep, but saw {self.read()[-3:]}")

    def frames_of(self, action):
        """The frames from the start of the action until they stop coming."""
        first = len(self.frames())
        action()
        self.wait_for_sleep(with_timers=True)
        return self.frames()[first:]

    def board(self, maze, name=None):
        """For a maze of squares."""
        frame, box = self.frames()[-1], self.window_box()

        def point(cell):
            place = cell % maze["columns"], cell // maze["columns"]
            return [box[i] + frame["origin"][i] + (place[i] + 0.5) * frame["scale"] for i in (0, 1)]

        return Board(maze, point(maze["start"]), point(maze["finish"]))

    def draw(self, points, samples_to_a_step):
        """Moves the pen on from the first point, 1000 times a second, and returns how often."""
        start, count = time.monotonic(), 0
        for first, second in itertools.pairwise(points):
            for i in range(1, samples_to_a_step + 1):
                share = i / samples_to_a_step
                self.desktop.pen.move(
                    [a + (b - a) * share for a, b in zip(first, second, strict=True)]
                )
                count += 1
                time.sleep(max(start + count / 1000 - time.monotonic(), 0))
        return count
