"""Pictures, silhouettes and names on the command line."""

import itertools
import sys
import unittest

from cli import FIXTURES, CliCase, run

try:
    from drawings import centre, draw_grid, draw_rings
    from PIL import Image, ImageDraw
except ImportError:
    Image = None

EASY = "6HB7H-0AG08"


class PicturesTest(CliCase):
    def save(self, image, name="maze.png", **options):
        image.save(self.folder / name, **options)
        return self.folder / name

    def test_contents_decide_the_format(self):
        maze = self.solve(EASY)
        for kind, name in (("PNG", "a.maze"), ("JPEG", "a.png"), ("GIF", "a"), ("BMP", "a.jpg")):
            with self.subTest(kind):
                read = self.solve(self.save(draw_grid(maze), name, format=kind))
                self.assertEqual(read, maze | {"code": None})

        (self.folder / "b.png").write_bytes((FIXTURES / "maze-v1.maze").read_bytes())
        self.assertEqual(self.solve(self.folder / "b.png")["shape"], "cat")

    def test_our_own_pictures_read_back(self):
        for code, name in itertools.product((EASY, "R0001-9CMH1"), ("a.png", "a.svg")):
            with self.subTest(code=code, name=name):
                run("export", code, "-o", self.folder / name)
                read, maze = self.solve(self.folder / name), self.solve(code)
                self.assertEqual(len(read["passages"]), len(maze["passages"]))
                self.assertEqual((read["grid"], read["cells"]), ("square", maze["cells"]))

    def test_a_grid_without_ends(self):
        maze = self.solve(EASY)
        path = self.save(draw_grid(maze, has_gaps=False))
        self.assertEqual(self.solve(path)["route"], maze["route"])

        read = self.solve(path, "--start", "{},{}".format(*centre(maze, 17)))
        self.assertEqual((read["start"], read["finish"]), (17, 120))
        self.assert_refused(run("solve", path, "--finish", "344,0"), "a pixel from 0,0 to 343,343")
        self.assert_refused(run("solve", path, "--finish", "50,50"), "share a cell")
        self.assert_refused(run("solve", path, "--size", "9"), "--size")

    def test_a_round_maze(self):
        image = draw_rings()
        path = self.save(image)
        self.assert_refused(run("solve", path), "--start X,Y and --finish X,Y")
        self.assert_refused(run("solve", path, "--start", "300,300"), "no finish")

        ends = "--start", "300,300", "--finish", "300,42"
        maze = self.solve(path, *ends)
        points = [tuple(point) for point in maze["route_pixels"]]
        self.assertEqual((maze["grid"], maze["code"]), ("picture", None))
        for point, wanted in ((points[0], (300, 300)), (points[-1], (300, 42))):
            self.assertLess(abs(complex(*point) - complex(*wanted)), 30)

        ink = image.convert("L").histogram()[0]
        ImageDraw.Draw(image).line(points, "red")
        self.assertEqual(image.convert("L").histogram()[0], ink)

        for name in ("a.maze", "a.pdf", "a.svg", "a.png"):
            self.assertEqual(run("export", path, *ends, "-o", self.folder / name).returncode, 0)
        self.assertEqual(self.solve(self.folder / "a.maze"), maze)

    def test_bad_pictures(self):
        whole = self.save(draw_rings()).read_bytes()
        blank = self.save(Image.new("RGB", (300, 200), "white"), "blank.png")
        (self.folder / "half.png").write_bytes(whole[: len(whole) // 2])
        (self.folder / "empty.jpg").touch()
        (self.folder / "words.gif").write_text("Not a picture")
        with (self.folder / "huge.png").open("wb") as huge:
            huge.write(whole)
            huge.truncate(100_000_001)

        for name, cause in (
            (blank.name, "maze"),
            ("half.png", "missing"),
            ("empty.jpg", "empty"),
            ("words.gif", "PNG"),
            ("huge.png", "100"),
            (f"{EASY}.png", "no such file"),
        ):
            with self.subTest(name):
                result = run("solve", self.folder / name)
                self.assert_refused(result, f"Can’t open “{name}”: ")
                self.assertIn(cause, result.stderr.split("”: ")[1])

    def test_silhouette(self):
        image = Image.new("RGB", (300, 300), "white")
        ImageDraw.Draw(image).ellipse((10, 10, 290, 290), "black")
        maze = self.solve("--shape", self.save(image, "disc.png"), "--size", "30")
        self.assertEqual((maze["code"], maze["shape"]), (None, "disc.png"))
        self.assertAlmostEqual(maze["cells"] / 30**2, 3.14 / 4, delta=0.06)

    def test_text(self):
        short, long = (self.solve("--text", text, "--seed", "1") for text in ("Zoë", "Zoë Мария"))
        self.assertEqual((short["code"], short["shape"]), (None, "Zoë"))
        self.assertGreater(long["columns"], 2 * short["columns"])
        self.assertEqual(len(long["passages"]), long["cells"] - 1)

        pack = run("pack", "--text", "Mia", "--count", "2", "--ramp", "-o", self.folder / "a.pdf")
        self.assertEqual(pack.returncode, 0, pack.stderr)
        self.assert_refused(run("solve", "--text", "A\U0010fffd"), "font")
        self.assert_refused(run("solve", "--text", "A", "--shape", "cat"), "can’t go with --shape")


if __name__ == "__main__":
    if Image is None:
        print("Skipped, for want of Pillow. build-aux/test installs it.")
        sys.exit(77)
    unittest.main()
