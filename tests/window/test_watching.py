"""Growth and the search."""

from app import GOLD, solve
from case import EASY, MEDIUM, READY, WindowCase, main

FLOOR = (0xFF, 0xFD, 0xF7)
PINK = (0xFF, 0x6E, 0xB4)


class WatchingTest(WindowCase):
    def progress(self):
        return int(self.app.figure("Progress").rstrip("%"))

    def pause_and_resume(self):
        self.app.wait(lambda: self.progress() > 0, "some progress")
        self.desktop.keys("space")
        self.app.wait_for("Resume")
        self.app.resting_point("Resume")
        paused_at = self.progress()

        self.app.resting_point("Resume")
        self.assertEqual(self.progress(), paused_at)
        self.app.tap("Resume")
        self.app.wait(lambda: self.progress() > paused_at, "it to go on")

    def test_opens_on_a_growing_medium_maze(self):
        self.app.set_up_desktop(animated=True)
        self.app.store(speed="slow")
        self.app.start()
        self.app.wait_for("A maze is growing")
        self.app.wait_for("Medium · Square")
        self.app.store(speed="super-fast")
        self.app.wait_for(READY)

    def test_pause_and_instant_solve(self):
        self.app.set_up_desktop(animated=True)
        self.app.store(speed="slow")
        self.app.start(MEDIUM)
        self.pause_and_resume()

        self.app.tap("Watch the Search")
        self.app.wait_for_figures(Shortest="–")
        self.pause_and_resume()

        self.app.tap("Instant Solve")
        self.app.wait_for_figures(Progress="100%", Frontier=0, Distance=117, Shortest=117)

    def test_route_is_shown_recoloured_and_cleared(self):
        board = self.play(MEDIUM, animated=True)
        self.desktop.keys("ctrl+f")
        self.app.wait_for_figures(Progress="100%")
        straights = board.straights()
        for point in straights[::5]:
            self.app.wait_for_pixel(point, GOLD)

        self.app.tap("Route")
        self.app.press("Pink")
        self.app.wait_for_pixel(straights[3], PINK)
        self.app.wait(lambda: self.app.stored().get("route-colour") == "'#ff6eb4'", "the setting")

        self.app.tap("Clear")
        self.app.wait_for(READY)
        self.app.wait_for_pixel(straights[3], FLOOR)

    def test_each_algorithm_counts_its_own_work(self):
        self.app.set_up_desktop(animated=True)
        self.app.store(speed="slow")
        self.app.start()
        for algorithm, figure in (
            ("prim", "Frontier"),
            ("kruskal", "Islands"),
            ("wilson", "Walk"),
            ("hunt-and-kill", "Hunts"),
            ("division", "Doors"),
        ):
            self.app.launch(solve("--algorithm", algorithm, "--seed", "1")["code"]).wait()
            self.app.wait(lambda f=figure: int(self.app.figures().get(f, 0)) > 0, figure)

    def test_other_searches(self):
        self.app.store(search="depth-first")
        self.play(EASY)
        self.app.tap("Size and Style")
        self.app.wait_for("Cells That Each Search Explores")
        self.desktop.keys("ctrl+f")
        self.app.wait_for("It found a way, but not the shortest.")
        self.app.wait_for_figures(Shortest=25, **{"Depth-First": self.app.figure("Explored")})
        self.assertGreater(int(self.app.figure("Distance")), 25)

        self.app.store(search="distance-map")
        self.app.wait(self.searches_every_cell, "the distance map")
        self.app.wait_for(f"{self.app.figure('Distance')} cells")

    def test_the_first_search_leaves_the_board_where_it_is(self):
        self.app.store(search="distance-map")
        self.play(EASY)
        before = self.app.box(self.app.find("Maze"))
        self.desktop.keys("ctrl+f")
        self.app.wait_for_figures(Explored=121)
        self.app.wait_for(f"{self.app.figure('Distance')} cells")
        self.assertEqual(self.app.box(self.app.find("Maze")), before)

    def searches_every_cell(self):
        self.desktop.keys("ctrl+f")
        return self.app.figures().get("Explored") == "121"


if __name__ == "__main__":
    main()
