"""Playing on the picture of a round maze."""

import itertools
import math
import random

from app import FINISH_RED, FIXTURES, START_GREEN, middle
from case import READY, WindowCase, main
from PIL import Image, ImageDraw

LINE_BLUE = (0x1F, 0x74, 0xF0)

SECTORS, RINGS = 14, 4
RING_WIDTH, HUB, SIDE = 60, 130, 860
START, FINISH = (0, 0), (RINGS - 1, SECTORS // 2)


def locate(ring, sector):
    radius, angle = HUB + ring * RING_WIDTH, sector * math.tau / SECTORS
    return SIDE / 2 + radius * math.cos(angle), SIDE / 2 + radius * math.sin(angle)


def locate_middle(cell):
    return locate(cell[0] + 0.5, cell[1] + 0.5)


def grow():
    """For each cell, the one before it on the way from the start."""
    chance, parents, trail = random.Random(5), {START: None}, [START]
    while trail:
        ring, sector = trail[-1]
        beside = [(ring + step, sector) for step in (-1, 1) if 0 <= ring + step < RINGS]
        beside += [(ring, (sector + step) % SECTORS) for step in (-1, 1)]
        if fresh := [cell for cell in beside if cell not in parents]:
            cell = fresh[int(chance.random() * len(fresh))]
            parents[cell] = trail[-1]
            trail.append(cell)
        else:
            trail.pop()
    return parents


def draw(parents, path):
    def is_wall(a, b):
        return parents.get(a) != b and parents.get(b) != a

    image = Image.new("RGB", (SIDE, SIDE), "white")
    pen = ImageDraw.Draw(image)
    for ring, sector in itertools.product(range(RINGS + 1), range(SECTORS)):
        if is_wall((ring, sector), (ring - 1, sector)):
            arc = [locate(ring, sector + i / 12) for i in range(13)]
            pen.line(arc, "black", 6, joint="curve")
        if ring < RINGS and is_wall((ring, sector), (ring, (sector - 1) % SECTORS)):
            pen.line([locate(ring, sector), locate(ring + 1, sector)], "black", 6)

    for cell, colour in ((START, "#00c000"), (FINISH, "#e00000")):
        x, y = locate_middle(cell)
        pen.ellipse((x - 10, y - 10, x + 10, y + 10), colour)
    image.save(path)


def find_route(parents):
    """Pixels along the middle of the corridors, which owe nothing to how the app reads them."""
    cells = [FINISH]
    while parents[cells[-1]] is not None:
        cells.append(parents[cells[-1]])

    route = [locate_middle(START)]
    for (ring, sector), (next_ring, next_sector) in itertools.pairwise(reversed(cells)):
        turn = (next_sector - sector + 1) % SECTORS - 1
        for share in (0.25, 0.5, 0.75, 1):
            route.append(locate_middle((ring + (next_ring - ring) * share, sector + turn * share)))
    return route


class Picture:
    """Where the picture of the maze in play is on screen, worked out from where S and F are."""

    def __init__(self, app):
        def find_badges():
            boxes = [app.find_on_board(colour) for colour in (START_GREEN, FINISH_RED)]
            return all(boxes) and [middle(box) for box in boxes]

        def find_saved():
            return next((each for each in app.records("game")[-1:] if "picture" in each), None)

        saved = app.wait(find_saved, "the picture to be saved")
        plan = saved["picture"]
        cells = [[int(word) for word in cell.split()] for cell in plan["cells"].split(",")]
        self.first, self.last = (
            (cells[saved[end]][0] + plan["left"], cells[saved[end]][1] + plan["top"])
            for end in ("start", "finish")
        )
        self.start, self.finish = app.wait(find_badges, "S and F")
        self.scale = math.dist(self.start, self.finish) / math.dist(self.first, self.last)

    def point(self, pixel):
        return tuple(
            round(self.start[axis] + (pixel[axis] - self.first[axis]) * self.scale)
            for axis in (0, 1)
        )


class PicturePlayTest(WindowCase):
    def open_round_maze(self, device=None):
        """Returns the way from S to F on screen."""
        parents, path = grow(), self.app.home / "round.png"
        draw(parents, path)
        self.app.start(str(path))
        self.app.tap("Play", device or self.pen)
        self.app.wait_for("Picture Maze")
        self.app.wait_for(READY)
        self.picture = Picture(self.app)
        return [
            self.picture.start,
            *map(self.picture.point, find_route(parents)[2:]),
            self.picture.finish,
        ]

    def test_pen_traces_a_round_maze_and_races_its_ghost(self):
        route = self.open_round_maze()
        half = len(route) // 2

        # The straight way to F is walled off.
        self.pen.approach(route[0])
        self.pen.stroke([route[0], route[-1]])
        self.desktop.keys("Delete")
        self.app.wait_for_figures(Cells=1)
        self.assertEqual(self.app.records("records"), [])

        self.pen.stroke(route[:half])
        self.app.wait(lambda: self.app.find_on_board(LINE_BLUE), "the line")
        self.pen.stroke(route[half - 1 :])
        self.wait_for_sheet()

        # The ghost needs nothing from the picture's file.
        self.app.stop()
        (self.app.home / "round.png").unlink()
        self.app.start()
        self.app.wait_for("race your ghost")
        self.assertEqual(self.app.records("records")[0]["grid"], "picture")

    def test_a_finger_beats_the_clock(self):
        self.app.store(beat_the_clock=True, time_limit=300)
        route = self.open_round_maze(self.touch)
        self.assertIn("5:00", self.app.texts())
        self.touch.stroke(route)
        self.wait_for_sheet()

    def test_only_the_ends_can_be_moved(self):
        route = self.open_round_maze()
        best = int(self.app.figure("Shortest"))

        self.desktop.keys("ctrl+e")
        self.app.wait_for("A picture’s walls can’t be changed")
        self.pen.tap(route[len(route) // 2])
        self.app.tap("Done", self.pen)
        self.app.wait(lambda: 1 < int(self.app.figure("Shortest")) < best * 0.7, "a shorter way")

    def test_kid_mode_plays_it_and_grows_another(self):
        self.app.store(kid_mode_explained=True)
        self.app.start("--kid-mode", str(FIXTURES / "maze-v2.maze"))
        picture = Picture(self.app)
        self.pen.tap(picture.start)
        self.desktop.keys("shift+Right", "shift+Down")
        self.app.wait(lambda: self.app.find_on_board(LINE_BLUE), "the line")

        self.app.tap("New Maze", self.pen)
        self.app.wait(self.app.saved_code, "a grown maze")


if __name__ == "__main__":
    main()
