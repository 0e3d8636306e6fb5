"""Opening, dropping and pasting pictures, and correcting what was read."""

import itertools
import subprocess

from app import FINISH_RED, START_GREEN, middle, solve
from case import EASY, MEDIUM, READY, WindowCase, main
from devices import LOWER_BARREL
from drawings import centre, draw_grid, draw_rings
from PIL import Image, ImageDraw

PREVIEW = "Walls That Were Read"
CROPPER = "Corners to Crop At"
DOUBT_ORANGE = (245, 140, 0)


def find_short_cut(maze):
    """The two cells on either side of the wall that the route goes farthest round."""
    route = maze["route"]
    pairs = [
        (j - i, a, b)
        for i, a in enumerate(route)
        for j, b in enumerate(route)
        if j > i and abs(a - b) == maze["columns"]
    ]
    return sorted(max(pairs)[1:])


def along_wall(board, above, below):
    """Points from one end to the other of the level wall between two cells."""
    (x, top), (_, bottom) = board.point(above), board.point(below)
    return [(round(x + (bottom - top) * i / 8), (top + bottom) // 2) for i in range(-4, 5)]


class PicturesTest(WindowCase):
    def save(self, image, name="maze.png"):
        image.save(self.app.home / name)
        return self.app.home / name

    def copy_as(self, kind, contents):
        command = ["xclip", "-selection", "clipboard", "-target"]
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        subprocess.run([*command, kind], input=contents, check=True, **quiet)
        self.app.wait(lambda: kind in self.desktop.run(*command, "TARGETS", "-out"), kind)

    def accept(self):
        self.app.tap("Play")
        self.app.wait_for_no(PREVIEW)
        self.app.wait_for(READY)

    def test_open_and_beat_the_clock_with_the_arrows(self):
        maze = solve(EASY)
        path = self.save(draw_grid(maze), "<b>Mine & yours.jpg")
        self.app.store(beat_the_clock=True, time_limit=300)
        self.play(MEDIUM)
        self.app.choose_file("ctrl+o", "Open a Maze", path)
        self.app.wait_for("Found a maze of 11 × 11 cells.")
        self.accept()
        self.assertIn("5:00", self.app.texts())

        self.desktop.keys(*self.app.board(maze).keys())
        self.wait_for_sheet()

    def test_placing_the_ends(self):
        maze = solve(EASY)
        self.app.store(window_width=360, window_height=640)
        path = self.save(draw_grid(maze, has_gaps=False))
        self.app.start(path)
        self.app.wait_for("No start or finish was found")
        self.app.resting_point("Play")
        preview = self.app.board(maze, PREVIEW)

        self.pen.tap(preview.point(17))
        self.app.wait_for("No finish was found")
        self.mouse.tap(preview.point(17))
        self.app.wait_for("can’t share a cell")
        self.pen.stroke([preview.point(cell) for cell in (50, 61, 72, 83, 94)])
        self.app.wait_for("Found a maze")
        for colour, cell in ((START_GREEN, 17), (FINISH_RED, 94)):
            self.app.wait_for_colour_at(preview.point(cell), colour, PREVIEW, within=3)

        self.accept()
        start, finish = ("{},{}".format(*centre(maze, cell)) for cell in (17, 94))
        self.app.wait_for_figures(
            Shortest=solve(path, "--start", start, "--finish", finish)["best"]
        )

    def test_the_slider_decides_what_is_wall(self):
        image = draw_rings()
        draw = ImageDraw.Draw(image)
        draw.ellipse((290, 290, 310, 310), "#00c000")
        draw.ellipse((290, 32, 310, 52), "red")
        draw.ellipse((142, 142, 458, 458), outline="#c4c4c4", width=3)
        draw.arc((140, 140, 460, 460), 280, 260, fill="black", width=5)
        self.app.start(self.save(image))

        self.app.set_slider("How Much Is Wall", 1)
        self.app.wait_for("There is no way from S to F")
        self.app.set_slider("How Much Is Wall", -0.6)
        self.app.wait_for("You will play on the picture itself")

    def test_mending_a_broken_wall_with_the_pen(self):
        maze = solve(EASY)
        wall = find_short_cut(maze)
        path = self.save(draw_grid(maze | {"passages": [*maze["passages"], wall]}))
        self.assertLess(solve(path)["best"], maze["best"])
        self.app.start(path)
        self.app.wait_for("S reaches F.")
        self.app.tap("Pen")
        self.app.wait_for("Draw where a wall is missing.")
        preview = self.app.board(maze, PREVIEW)

        # A line under the top row shuts S in.
        across = [along_wall(preview, cell, cell + 11)[end] for cell, end in ((0, 0), (10, -1))]
        door = next(sorted(pair) for pair in itertools.pairwise(maze["route"]) if pair[1] >= 11)
        self.pen.stroke(along_wall(preview, *wall))
        self.mouse.stroke([across[0], middle((*across[0], *across[1])), across[1]])
        self.app.wait_for("There is no way from S to F")
        self.eraser.stroke(along_wall(preview, *door)[2:-2])
        self.app.wait_for("S reaches F.")
        self.app.tap("Undo")
        self.app.wait_for("There is no way from S to F")
        self.desktop.keys("ctrl+z")
        self.app.wait_for("S reaches F.")

        self.accept()
        self.app.wait_for_figures(Shortest=maze["best"])
        board = self.app.board(maze)
        self.pen.stroke([board.point(cell) for cell in maze["route"]])
        self.wait_for_sheet()

    def test_a_doubtful_wall_is_ringed_and_mended_with_the_keys(self):
        maze = solve(EASY)
        above, below = find_short_cut(maze)
        image = draw_grid(maze)
        x, y = centre(maze, above)
        ImageDraw.Draw(image).rectangle((x - 10, y + 11, x + 10, y + 13), "#909090")
        self.app.start(self.save(image))
        self.app.wait_for("check the walls in the orange rings")
        point = along_wall(self.app.board(maze, PREVIEW), above, below)[4]
        self.app.wait_for_colour_at(point, DOUBT_ORANGE, PREVIEW)

        self.app.tap("Eraser")
        while PREVIEW not in self.app.focus():
            self.desktop.keys("shift+Tab")
        self.desktop.keys("ctrl+plus", "space", "shift+Right")
        self.app.wait_for_no("orange rings")
        self.accept()
        self.app.wait(lambda: int(self.app.figure("Shortest")) < maze["best"], "the short cut")

    def test_cropping_picks_one_of_two_mazes(self):
        large, small = draw_grid(solve(MEDIUM)), draw_grid(solve(EASY))
        page = Image.new("RGB", (large.width * 2, large.height), "white")
        page.paste(large, (0, 0))
        page.paste(small, (large.width + 50, 50))
        self.app.store(window_width=360, window_height=640)
        self.app.start(self.save(page))
        self.app.wait_for("Found a maze of 15 × 15 cells.")
        self.app.tap("Crop")
        self.app.resting_point(CROPPER)

        left, top, right, bottom = self.app.box(self.app.find(CROPPER))
        x, y, half = (left + right) // 2, (top + bottom) // 2, (right - left - 28) // 4
        for start, end in ((x - 10, right - 15), (left + 20, x + 4)):
            for device, level in ((self.pen, y - half + 8), (self.mouse, y + half - 8)):
                device.stroke([(start, level), ((start + end) // 2, level), (end, level)])
        self.app.tap("Done")
        self.app.wait_for("Found a maze of 11 × 11 cells.")
        self.app.tap("Undo")
        self.app.wait_for("Found a maze of 15 × 15 cells.")

    def test_play_it_anyway(self):
        image = Image.new("RGB", (400, 300), "white")
        ImageDraw.Draw(image).rectangle((20, 20, 380, 280), outline="black", width=8)
        ImageDraw.Draw(image).line((200, 20, 200, 190), "black", 8)
        self.app.start(self.save(image))
        self.app.wait_for("no maze was found")
        self.app.tap("Play It Anyway")
        self.app.wait_for("No start or finish was found")

        x, y = self.app.resting_point(PREVIEW)
        self.touch.tap((x - 150, y - 100))
        self.app.wait_for("No finish was found")
        self.touch.tap((x + 150, y - 100))
        self.app.wait_for("S reaches F, but")
        self.accept()

    def test_a_pinch_zooms_and_draws_nothing(self):
        maze = solve(EASY)
        self.app.start(self.save(draw_grid(maze)))
        self.app.wait_for("S reaches F.")
        self.app.tap("Pen")
        x, y = self.app.board(maze, PREVIEW).point(60)
        self.touch.press((x - 30, y), 1)
        self.touch.press((x + 30, y), 2)
        for reach in range(40, 121, 20):
            self.touch.move((x - reach, y), 1)
            self.touch.move((x + reach, y), 2)
        self.touch.release(1)
        self.touch.release(2)
        self.app.wait(lambda: not self.app.find_on_board(START_GREEN, PREVIEW), "S to leave")
        self.accept()
        self.app.wait_for_figures(Shortest=maze["best"])

    def test_a_palm_and_a_barrel_button_mend_nothing(self):
        maze = solve(EASY)
        wall = find_short_cut(maze)
        self.app.start(self.save(draw_grid(maze)))
        self.app.wait_for("S reaches F.")
        self.app.tap("Pen")
        preview = self.app.board(maze, PREVIEW)
        (left, level), *_ = along_wall(preview, 55, 66)
        right, _ = along_wall(preview, 65, 76)[-1]

        # The palm lands first, and would cut the maze in two.
        self.touch.press((left, level))
        self.touch.move((right, level))
        self.app.texts()
        self.pen.press((left, level), LOWER_BARREL)
        self.pen.move((right, level))
        self.pen.release(LOWER_BARREL)
        self.eraser.stroke(along_wall(preview, *wall)[2:-2])
        self.touch.move((left, level))
        self.touch.release()

        opened = self.save(draw_grid(maze | {"passages": [*maze["passages"], wall]}), "open.png")
        best = solve(opened)["best"]
        self.app.wait_for("S reaches F.")
        self.accept()
        self.app.wait_for_figures(Shortest=best)

    def test_paste(self):
        path = self.save(draw_grid(solve(MEDIUM)))
        self.play()
        for kind, contents, title in (
            ("image/png", path.read_bytes(), "Pasted Picture"),
            ("text/uri-list", f"{path.as_uri()}\r\n".encode(), "maze.png"),
        ):
            self.copy_as(kind, contents)
            self.app.wait(
                lambda title=title: self.app.shows(title) or self.desktop.keys("ctrl+v"), title
            )
            self.app.wait_for("Found a maze of 15 × 15 cells.")
            self.accept()
            self.app.wait_for_figures(Shortest=117)

    def test_drops_from_a_browser_and_a_folder(self):
        self.play()
        path = self.save(draw_grid(solve(MEDIUM)))
        from_a_browser = [path, "image/png"], "Dropped Picture"
        for drop in (from_a_browser, ([path], "maze.png"), from_a_browser):
            self.app.drop(*drop)
            self.app.wait_for("Found a maze of 15 × 15 cells.")
            self.accept()

    def test_bad_pictures_leave_the_maze_alone(self):
        whole = self.save(draw_rings()).read_bytes()
        (self.app.home / "<i>half.png").write_bytes(whole[: len(whole) // 2])
        (self.app.home / "empty.png").touch()
        self.save(Image.new("1", (15000, 14100)), "huge.png")
        self.save(Image.new("RGB", (300, 200), "white"), "blank.png")
        self.desktop.keys(*self.play().keys()[:3])

        for name in ("<i>half.png", "empty.png", "huge.png", "blank.png"):
            self.app.launch(self.app.home / name).wait()
            self.app.wait_for(f"Can’t open “{name}”: ")
            self.desktop.keys("Return")
            self.desktop.keys("Escape")
            self.app.wait_for_no(name)
            self.app.wait_for_figures(Cells=4)
            self.assertEqual(self.app.code(), EASY)

    def test_reading_can_be_cancelled(self):
        self.play()
        self.app.launch(self.save(draw_rings().convert("1").resize((7800, 7800)))).wait()
        self.app.wait_for("Reading the picture…")
        self.app.press("Cancel")
        self.app.wait_for_no("maze.png")
        self.assertEqual(self.app.code(), EASY)

    def test_kid_mode_needs_no_preview(self):
        maze = solve(EASY)
        self.app.start("--kid-mode", self.save(draw_grid(maze)))
        self.app.wait(lambda: self.app.records("game")[-1:], "the saved game")
        self.app.wait(lambda: not self.app.saved_code(), "the picture")
        self.assertEqual(self.app.words_on_screen(), [])


if __name__ == "__main__":
    main()
