"""Drawing a maze."""

from app import solve
from case import EASY, WindowCase, main

WALL = (0x24, 0x35, 0x6B)
LIT = (0x1F, 0x74, 0xF0)
REACHED = (0xCF, 0xE2, 0xFB)
FLOOR = (0xFF, 0xFD, 0xF7)
GHOST = (0x8A, 0x5C, 0xE0)


class EditorTest(WindowCase):
    def start_blank(self):
        board = self.play()
        self.app.tap("Draw Your Own", self.pen)
        self.app.tap("Blank Grid", self.pen)
        self.app.wait_for("Home-Made · Square")
        return board

    def test_draw_solve_restart_and_race(self):
        board = self.start_blank()
        self.pen.move(board.at(4.3, 3.1))
        self.app.wait_for_pixel(board.at(4.8, 3), LIT)

        self.pen.stroke([board.at(x / 2, 3 + (0.3 if x % 2 else -0.3)) for x in range(23)])
        self.pen.stroke([board.at(11, 7), board.at(1, 7)])
        self.app.wait_for("No Path")
        self.pen.tap(board.at(10.5, 3))
        self.app.wait_for_no("No Path")
        self.app.tap("Done", self.pen)
        self.app.wait_for_figures(Shortest=41)

        corners = [(0, 0), (10, 0), (10, 5), (0, 5), (0, 10), (10, 10)]
        route = [board.at(x + 0.5, y + 0.5) for x, y in corners]
        self.pen.stroke([*route[:1], board.at(0.5, 2.5), *route])
        self.wait_for_sheet(91, "2 stars")
        self.assertFalse(self.app.shows("Ghost"))
        self.app.stop()

        self.app.start()
        self.app.wait_for("race your ghost")
        self.app.wait(lambda: self.ghost_is_near(route[0], board), "the ghost at S")
        self.pen.stroke(route[:2])
        self.app.wait(lambda: self.ghost_is_near(route[-1], board), "the ghost at F")

        self.app.tap("Ghost", self.pen)
        self.app.wait(lambda: not self.app.find_on_board(GHOST), "the ghost to hide")
        self.app.wait(lambda: self.app.figure("Time") >= "0:02", "the ghost to lead")
        self.pen.stroke(route[1:])
        self.wait_for_sheet()
        self.app.wait_for("Your ghost was faster")
        self.app.wait_for("It is your next ghost")
        self.app.stop()

        self.assertEqual(self.app.stored()["show-ghost"], "false")
        self.assertEqual([len(kept["sides"]) for kept in self.app.records("records")], [40])

    def ghost_is_near(self, point, board):
        box = self.app.find_on_board(GHOST)
        return box and all(abs(box[i] - point[i % 2]) < 2 * board.cell_size for i in range(4))

    def test_eraser_undo_and_no_path(self):
        board = self.start_blank()
        self.mouse.stroke([board.at(0, 2), board.at(11, 2)])
        self.app.tap("Watch the Search")
        self.app.wait_for_figures(Explored=22, Shortest="–")
        self.app.wait_for("No Path")
        self.app.tap("Solve It Yourself")
        self.app.wait_for_figures(Shortest="–", Efficiency="–")
        self.app.wait_for("No Path")
        self.app.wait_for_pixel(board.at(5.5, 1.5), REACHED)
        self.app.wait_for_pixel(board.at(5.5, 2.5), FLOOR)

        self.desktop.keys("ctrl+e")
        self.eraser.stroke([board.at(5.5, 1.5), board.at(5.5, 2.5)])
        self.app.wait_for_pixel(board.at(5.5, 1.5), FLOOR)
        self.eraser.tap(board.at(0, 5.5))
        self.app.wait_for("The outside wall has to stay")

        self.app.tap("Undo")
        self.app.wait_for_pixel(board.at(5.5, 2), WALL)
        self.desktop.keys("ctrl+z", "ctrl+z")
        self.app.wait_for(EASY)

    def test_moved_start_and_undone_growth(self):
        board = self.play()
        self.desktop.keys("ctrl+e")
        self.app.tap("Start", self.touch)
        self.touch.tap(board.at(10.5, 10.5))
        self.app.wait_for("can’t share a cell")
        self.touch.tap(board.at(3.5, 2.5))
        self.app.wait_for("No code")
        self.desktop.keys("ctrl+c")
        self.app.wait_for("you can share it as a file")

        self.app.tap("Grow a Maze")
        self.app.wait_for("Your maze is kept in My Mazes")
        self.assertEqual((len(self.app.code()), solve(self.app.code())["start"]), (17, 25))
        self.app.tap("Undo")
        self.app.wait_for("Home-Made")

        self.desktop.keys("ctrl+n")
        self.app.wait_for("Your maze is kept in My Mazes")
        self.desktop.keys("ctrl+z")
        self.app.wait_for("Home-Made")
        self.assertFalse(self.app.shows("Your maze is kept in My Mazes"))


if __name__ == "__main__":
    main()
