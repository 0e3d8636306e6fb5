"""The window's rows of the table in docs/speed.md, each beside its baseline.

Name rows as arguments to run only those: frames, pen, smooth, view, stall, launch.
"""

import os
import re
import statistics
import subprocess
import sys
import time
from pathlib import Path

from case import MISSING, SKIPPED

if MISSING:
    print(f"Skipped, for want of {MISSING}.")
    sys.exit(SKIPPED)

from app import solve
from desktop import Desktop
from devices import MIDDLE, WHEEL_UP
from spy import MeteredSpy

SCREEN = (1920, 1080)
LAUNCH_SIZE = (1080, 760)
N_LAUNCHES = 21
GRIDS = ("square", "hex", "triangle", "circle")
N_PEN_ROUNDS = 3
FRAME_AT_60_HZ = 1000 / 60


def report(what, figures, value, target, unit="×"):
    """`target` is such as "≤ 1.5"."""
    limit = float(target[2:])
    verdict = "met" if (value <= limit if target[0] == "≤" else value >= limit) else "MISSED"
    print(f"{what}\n    {figures}: {value:.2f} {unit}, target {target}, {verdict}", flush=True)


def p95(frames):
    return statistics.quantiles([frame["cost"] for frame in frames], n=20)[-1]


def open_maze(desktop, size, *options, animated=False):
    maze = solve("--size", str(size), "--seed", "1", *options)
    app = MeteredSpy(desktop)
    app.set_up_desktop(animated)
    app.store(window_maximized=True, speed="fast")
    app.start(maze["code"])
    app.wait_for_frame("the maze", lambda frame: frame["cells"] == maze["cells"])
    if animated:
        desktop.keys("ctrl+Return")
    app.wait_for_sleep(with_timers=True)
    return app, maze


def draw_to_and_fro(app, maze, n_steps, way=None):
    """Three seconds of pen, out along the route and back. Gives its frames and its samples."""
    points = way or app.board(maze).route[: n_steps + 1]
    path = ((points + points[-2:0:-1]) * 300)[:301]
    pen, n_sent = app.desktop.pen, []
    pen.approach(points[0])
    pen.press(points[0])
    app.wait_for_sleep(with_timers=True)

    before = app.frames()[-1]["samples"]
    frames = app.frames_of(lambda: n_sent.append(app.draw(path, 10)))
    pen.release()
    assert max(frame["line"] for frame in frames) > n_steps * 0.8, "The pen lost its line"
    drawing = [frame for frame in frames if frame["pixels"] > 0]
    return drawing, n_sent[0], frames[-1]["samples"] - before, frames


def repaint_every_wall(app):
    return statistics.median(app.ask("time-every-wall")["cost"] for _ in range(5))


def measure_frames(desktop):
    app, maze = open_maze(desktop, 201, "--shape", "cat")
    drawing = draw_to_and_fro(app, maze, 150, app.way_on()[::2][:301])[0]
    walls = repaint_every_wall(app)
    figures = f"{p95(drawing):.2f} ms against {walls:.1f} ms for every wall"
    report("A frame of drawing in a cat of 201", figures, walls / p95(drawing), "≥ 20")
    app.stop()

    app, maze = open_maze(desktop, 201, animated=True)
    drawing = draw_to_and_fro(app, maze, 300)[0]
    walls = repaint_every_wall(app)
    figures = f"{p95(drawing):.2f} ms against {walls:.1f} ms for every wall"
    report("A frame of drawing at 201 × 201", figures, walls / p95(drawing), "≥ 20")

    def search():
        desktop.keys("ctrl+f")
        app.wait_for_frame("the search", lambda frame: frame["playing"])
        app.wait_for_frame("its end", lambda frame: not frame["playing"])

    searching = [frame for frame in app.frames_of(search) if frame["playing"]]
    walls = repaint_every_wall(app)
    figures = f"{p95(searching):.2f} ms against {walls:.1f} ms for every wall"
    report("A frame of the search at 201 × 201", figures, walls / p95(searching), "≥ 10")
    app.stop()


def measure_pen(desktop):
    costs, n_sent, n_taken, n_late = {21: [], 1001: []}, 0, 0, 0
    for size in [*costs] * N_PEN_ROUNDS:
        app, maze = open_maze(desktop, size)
        while app.frames()[-1]["scale"] < 30:
            app.frames_of(lambda: desktop.keys("ctrl+plus"))

        # The view glides away from the edge when the pen lifts.
        app.frames_of(lambda app=app, maze=maze: desktop.pen.tap(app.board(maze).route[0]))
        drawing, sent, taken, frames = draw_to_and_fro(app, maze, 20)
        app.stop()
        costs[size].append(p95(drawing))
        n_sent, n_taken = n_sent + sent, n_taken + taken
        n_late += sum(frame["inked"] != frame["samples"] for frame in frames)

    small, large = (statistics.median(each) for each in costs.values())
    figures = f"{large:.2f} ms against {small:.2f} ms at 21 × 21"
    report("A frame of drawing at 1001 × 1001", figures, large / small, "≤ 1.5")
    report("Pen samples dropped", f"of {n_sent}", n_sent - n_taken, "≤ 0", "samples")
    report("Frames that left a sample uninked", "of all", n_late, "≤ 0", "frames")


def measure_smooth(desktop):
    for size in (21, 51):
        costs = {"square": [], "cat": []}
        for shape in [*costs] * N_PEN_ROUNDS:
            app, maze = open_maze(desktop, size, "--shape", shape)
            way = app.way_on()[:: 2 if shape == "cat" else 1][:21]
            costs[shape].append(p95(draw_to_and_fro(app, maze, 20, way)[0]))
            app.stop()

        plain, smooth = (statistics.median(each) for each in costs.values())
        figures = f"{smooth:.2f} ms against {plain:.2f} ms on a plain board"
        report(f"A frame of drawing in a smooth cat of {size}", figures, smooth / plain, "≤ 1.3")


def measure_view(desktop, grid):
    app, _ = open_maze(desktop, 1001, "--grid", grid)
    mouse, centre = desktop.mouse, (1100, 540)

    def turn_wheel(button):
        desktop.run("xdotool", "keydown", "ctrl")
        for _ in range(4):
            mouse.press(centre, button)
            mouse.release(button)
            time.sleep(0.04)
        desktop.run("xdotool", "keyup", "ctrl")

    def pan():
        mouse.press(centre, MIDDLE)
        for step in [*range(20), *range(20, -1, -1)]:
            mouse.move((centre[0] - 20 * step, centre[1] - 10 * step))
            time.sleep(1 / 60)
        mouse.release(MIDDLE)

    zooming, panning = [], []
    for button in [WHEEL_UP] * 4 + [WHEEL_UP + 1] * 4:
        zooming += app.frames_of(lambda button=button: turn_wheel(button))
        panning += app.frames_of(pan) if button == WHEEL_UP else []
    app.stop()

    for what, frames in (("zooming", zooming), ("panning", panning)):
        what = f"A frame of {what} at 1001 × 1001, on the {grid} grid"
        report(what, "95th percentile", p95(frames), f"≤ {FRAME_AT_60_HZ:.1f}", "ms")


def measure_stall(desktop):
    app, _ = open_maze(desktop, 15, animated=True)
    app.store(speed="super-fast")
    code, n_cells = solve("--size", "2001", "--seed", "1")["code"], 2001 * 2001

    def grow():
        app.ask(f"do win.open-code::{code}")
        app.wait_for_frame("the maze", lambda frame: frame["cells"] == n_cells)

    def search(action):
        app.ask("do win.solve")
        app.ask(f"do win.{action}")
        time.sleep(3)

    def draw():
        app.ask("do win.solve")
        desktop.keys(*["Right", "Down"] * 5, "h")
        time.sleep(1)

    steps = {
        "growing": grow,
        "watching the search": lambda: search("search"),
        "an instant solve": lambda: search("instant-solve"),
        "the first steps and a hint": draw,
        "opening the editor": lambda: app.ask("do win.edit"),
    }
    for what, step in steps.items():
        longest = max(frame["cost"] for frame in app.frames_of(step))
        report(f"The longest stall at 2001 × 2001, in {what}", "one frame", longest, "≤ 50", "ms")
    app.stop()


def launch(app, *arguments, seconds=0.3):
    """Milliseconds and processor milliseconds to the first frame, and the peak memory in MB."""
    app.begin(*arguments)
    frame = app.wait(app.frames, "the first frame")[0]
    time.sleep(seconds)
    status = Path(f"/proc/{app.process.pid}/status").read_text()
    app.kill()
    peak = int(re.search(r"VmHWM:\s*(\d+)", status)[1]) * 1024 / 1e6
    return frame["time"] - app.launch_time, frame["process"], peak


def measure_launch(desktop):
    for is_full in (False, True):
        print(f"With {'a full' if is_full else 'an empty'} library:")
        compare_launches(desktop, is_full)
        measure_settled_memory(desktop, is_full)


def prepare_launches(desktop, is_full):
    app, empty = MeteredSpy(desktop), MeteredSpy(desktop)
    empty.program = os.environ["MAZE_EMPTY_WINDOW"]
    if is_full:
        subprocess.run([os.environ["MAZE_FILL_LIBRARY"], app.data], check=True)
    app.store(window_width=LAUNCH_SIZE[0], window_height=LAUNCH_SIZE[1])
    for each in (app, empty):
        each.set_up_desktop(animated=True)
    return app, empty


def measure_settled_memory(desktop, is_full):
    """Each app is new, or it would open its saved game and not grow a maze."""
    extras = []
    for _ in range(3):
        app, empty = prepare_launches(desktop, is_full)
        extras.append(launch(app, seconds=6)[2] - launch(empty, *LAUNCH_SIZE)[2])
    print(f"    Once the maze has grown, with its sounds: {statistics.median(extras):.1f} MB more")


def compare_launches(desktop, is_full):
    app, empty = prepare_launches(desktop, is_full)

    # The first pair fills the caches.
    pairs = [(launch(app), launch(empty, *LAUNCH_SIZE)) for _ in range(N_LAUNCHES + 1)][1:]

    def compare(index, unit):
        ours, theirs = (statistics.median(pair[i][index] for pair in pairs) for i in (0, 1))
        return f"{ours:.0f} {unit} against {theirs:.0f} {unit} for an empty window"

    ratio = statistics.median(ours[0] / theirs[0] for ours, theirs in pairs)
    report("Launch to the first frame", compare(0, "ms"), ratio, "≤ 1.3")
    print(f"    Processor time in all threads: {compare(1, 'ms')}")
    extra = statistics.median(ours[2] - theirs[2] for ours, theirs in pairs)
    report("Memory after launch", compare(2, "MB"), extra, "≤ 20", "MB more")


ROWS = {
    "frames": measure_frames,
    "pen": measure_pen,
    "smooth": measure_smooth,
    "view": lambda desktop: [measure_view(desktop, grid) for grid in GRIDS],
    "stall": measure_stall,
    "launch": measure_launch,
}

if __name__ == "__main__":
    with Desktop(SCREEN) as screen:
        for row in sys.argv[1:] or ROWS:
            ROWS[row](screen)
