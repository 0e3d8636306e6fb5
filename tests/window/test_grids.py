"""Round, hexagonal and triangular mazes, and the controls that choose them."""

import itertools

import reader
from app import middle, solve
from case import MEDIUM, READY, WindowCase, main


def grow(*options):
    return solve("--seed", "12", *options)["code"]


class GridsTest(WindowCase):
    def open_style(self):
        self.app.tap("Size and Style")
        self.app.wait_for("Way to Grow")

    def wait_for_maze(self, **facts):
        self.app.wait(lambda: facts.items() <= solve(self.app.code()).items(), f"{facts}")

    def type_width(self, text):
        self.app.tap("Width")
        self.desktop.keys("ctrl+a", *text, "Return")

    def test_pen_solves_a_round_maze_and_races_its_ghost(self):
        board = self.play(grow("--grid", "circle", "--size", "11"))
        self.app.wait_for("Round")
        self.pen.stroke(board.route)
        self.wait_for_sheet()

        self.app.tap("Try Again", self.pen)
        self.app.wait_for("race your ghost")
        self.app.wait_for_whole_board(board)
        self.pen.stroke(board.route[:6])
        self.app.wait_for_figures(Cells=6)
        self.app.stop()

        self.app.start()
        self.app.wait_for_figures(Cells=6)
        self.pen.stroke(board.route[5:])
        self.wait_for_sheet()

    def test_pen_solves_a_cat_of_hexagons(self):
        board = self.play(grow("--grid", "hex", "--shape", "cat"))
        self.pen.stroke(board.route[:8])
        self.app.wait_for_figures(Cells=8)
        self.eraser.tap(board.route[5])
        self.app.wait_for_figures(Backtracks=2)

        self.desktop.keys("ctrl+r")
        self.app.wait_for_figures(Cells=1)
        self.pen.stroke(board.route)
        self.wait_for_sheet()

    def test_keys_solve_triangles(self):
        board = self.play(grow("--grid", "triangle", "--level", "tiny"))
        names = {(0, -1): "w", (0, 1): "s", (-1, -1): "q", (1, -1): "e", (-1, 1): "z", (1, 1): "c"}
        places = [board.locate(cell) for cell in self.maze["route"]]
        self.desktop.keys(
            *(
                names[round(to[0] - at[0]), 1 if to[1] > at[1] else -1]
                for at, to in itertools.pairwise(places)
            )
        )
        self.wait_for_sheet()

    def test_editor_shuts_a_round_maze(self):
        board = self.play(grow("--grid", "circle", "--size", "9"))
        self.desktop.keys("ctrl+e")
        self.app.wait_for("Erase")
        board = self.app.board(self.maze)
        self.pen.tap(middle(board.route[3] + board.route[4]))
        self.app.wait_for("No Path!")

    def test_choosing_a_grid_and_a_size(self):
        self.play(MEDIUM)
        self.app.tap("Cat")
        self.open_style()
        self.app.tap("Triangles")
        self.wait_for_maze(grid="triangle", shape="cat")
        self.type_width("40")
        self.wait_for_maze(grid="triangle", shape="cat", columns=40, rows=15)

        self.app.tap("Round")
        self.wait_for_maze(grid="circle", shape="square", columns=15, rows=15)
        self.type_width("23")
        self.wait_for_maze(grid="circle", columns=23, rows=23)

        code = self.app.code()
        self.type_width("2002")
        self.app.wait_for("from 3 to 2001 cells on each side, not “2002”")
        self.assertEqual(self.app.code(), code)
        self.app.stop()

        self.app.start()
        self.app.wait_for(READY)
        self.app.tap("Easy")
        self.app.wait_for("Easy · Round")
        self.app.tap("Heart")
        self.wait_for_maze(grid="rooms", shape="heart")

    def test_a_dial_that_has_no_use_says_why_and_keeps_its_value(self):
        self.app.store(algorithm="kruskal", twisty=4)
        self.app.start()
        self.app.wait_for(READY)
        self.open_style()
        self.assertFalse(self.app.find("Twisty", reader.SLIDER).states & reader.SENSITIVE)
        self.assertTrue(self.app.find("Shortcuts", reader.SLIDER).states & reader.SENSITIVE)
        self.app.wait_for("Islands have no tunnel to steer.")

        self.app.tap("Way to Grow")
        self.desktop.keys("Home", "Return")
        self.app.wait_for_no("Islands have no tunnel to steer.")
        self.assertEqual(self.app.stored()["twisty"], "4")


if __name__ == "__main__":
    main()
