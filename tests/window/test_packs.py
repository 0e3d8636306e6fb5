"""A class, a booklet, a book and a plotter's SVG, each made in the print dialog."""

import reader
import toolkit
from app import comes_true, solve
from case import EASY, MEDIUM, WindowCase, main
from pages import A4, read_pages


class PackTest(WindowCase):
    def open_pack(self, **settings):
        self.app.store(**settings)
        self.play()
        self.app.choose_from_menu("Print Worksheets…")
        self.app.wait_for("Page 1 of")

    def find(self, name):
        """GTK doesn't tell of a row that was hidden, until it is asked."""

        def is_there():
            reader.ask_for_all(self.app.bus_name)
            return name in self.app.texts()

        self.app.wait(is_there, lambda: f"“{name}” among {self.app.texts()}")
        return self.app.find(name)

    def tab_to(self, name):
        """A slow app tells of the focus late, and one more Tab would go past."""

        def has_focus():
            before = self.app.focus()
            self.desktop.keys("Tab")
            comes_true(lambda: self.app.focus() != before, seconds=1)
            return any(each.startswith(name) for each in self.app.focus())

        self.app.wait(has_focus, f"the focus on “{name}”")

    def save(self, name):
        self.app.choose_file(None, "Export", self.app.home / name)
        self.app.wait_for(f"Saved as “{name}”")
        return self.app.home / name

    def export(self, name):
        """A dialog's words can be read a few frames before it takes keys."""

        def opens_menu():
            self.desktop.keys("alt+e")
            return comes_true(lambda: self.app.widgets(reader.MENU_ITEM), seconds=5)

        self.app.wait(opens_menu, "the menu")
        self.app.widgets(reader.MENU_ITEM)[0].activate()
        return read_pages(self.save(name))

    def test_a_class_is_pasted_and_asked_for_its_column(self):
        self.open_pack()
        self.app.tap("A Whole Class", self.touch)
        self.app.wait_for("Type or paste")
        self.desktop.copy("Li\tAva\ttiny\nNg\t<i>Bo\thard\n")
        self.find("Paste Names")
        self.app.tap("Paste Names", self.pen)
        self.app.wait_for("Which column has the names?")

        self.find("Column of Names")
        self.app.tap("Column of Names")
        self.app.wait_for("2 · Ava")
        self.desktop.keys("Down", "Down", "Return")
        self.app.wait_for("Page 1 of 3")

        ava, bo, _ = self.export("class.pdf")
        self.assertEqual(("Ava" in ava.text, "<i>Bo" in bo.text), (True, True))
        self.assertLess(ava.numbers("Difficulty"), bo.numbers("Difficulty"))
        self.assertNotIn("Ava", str(self.app.stored()))

    def test_a_class_is_typed_until_its_box_scrolls(self):
        self.app.expect_warning(toolkit.NEW_SCROLL_BAR)
        self.open_pack()
        self.app.tap("A Whole Class")
        self.app.wait_for("Type or paste")
        self.tab_to("Names, One to a Line")
        self.desktop.keys(*(key for letter in "ABCDEFGHIJ" for key in (letter, "o", "Return")))
        self.find("10 names")

    def test_a_party_booklet(self):
        self.open_pack(print_paper="a4")
        self.app.tap("Party Booklet")
        self.app.wait_for("Page 1 of 6")
        sides = self.export("party.pdf")
        self.assertEqual(sides[0].size(), A4[::-1])
        self.assertIn("9 mazes to solve", sides[0].text)
        self.assertEqual(sorted(sides[2].numbers("Maze")), [1, 8])

    def test_a_book_is_changed_saved_and_opened_again(self):
        self.open_pack(pack_count=2, pack_level="easy", pack_shape="cat", pack_answers=False)
        before = [page.codes for page in self.export("before.pdf")]
        self.find("Replace Maze 1")
        self.app.press("Replace Maze 1")

        self.app.tap("Add Your Own Mazes")
        self.tab_to("Add the Maze on Screen")
        self.desktop.keys("Return")
        self.app.wait_for("Page 3 of 3")
        self.tab_to("Code")
        self.desktop.copy(MEDIUM)
        self.desktop.keys("ctrl+v")
        self.app.wait(lambda: MEDIUM in self.app.contents(), "the pasted code")
        self.desktop.keys("Return")
        self.app.wait_for("Page 4 of 4")
        self.app.tap("Previous Page")
        self.app.press("Remove Maze 3")
        self.app.wait_for("Page 3 of 3")

        after = [page.codes for page in self.export("after.pdf")]
        self.assertEqual(after[1:], [before[1], [MEDIUM]])
        self.assertNotIn(after[0], [before[0], [EASY]])
        self.assertEqual(solve(after[0][0])["shape"], "cat")

        self.tab_to("Save This Pack…")
        self.desktop.keys("Return")
        path = self.save("book.mazepack")
        self.app.stop()
        self.app.store(pack_count=5, pack_shape="dog", pack_answers=True, pack_seed=1)
        self.app.start(path)
        self.app.wait_for("Page 1 of 3")
        self.assertEqual([page.codes for page in self.export("again.pdf")], after)

    def test_a_code_stays_typed_if_the_pack_is_not_ready(self):
        self.app.store(pack_preset="class")
        self.play()
        self.app.choose_from_menu("Print Worksheets…")
        self.app.wait_for("Type or paste")
        self.tab_to("Add Your Own Mazes")
        self.desktop.keys("Return")
        self.find("Add by Code")
        self.tab_to("Code")
        self.desktop.run("xdotool", "type", MEDIUM)
        self.desktop.keys("Return")
        self.app.wait_for("The pack isn’t ready yet.")
        self.assertIn(MEDIUM, self.app.contents())

    def test_shapes_and_my_mazes_are_chosen(self):
        self.app.install_fixture("my-mazes")
        self.open_pack(pack_count=2, pack_level="tiny", pack_answers=False)
        self.app.tap("Add Your Own Mazes")
        self.find("My Mazes")
        self.tab_to("Add by Code")
        self.tab_to("Add ")
        self.desktop.keys("space")
        self.app.wait_for("Page 3 of 3")

        self.app.tap("Shapes, Grids and Extras")
        for name in ("No Shape", "Dog", "Heart"):
            self.find(name)
            self.app.press(name)
        self.app.wait_for("2 shapes")
        self.app.wait_for("Page 3 of 3")
        pages = self.export("a.pdf")
        self.assertEqual({solve(page.codes[0])["shape"] for page in pages[:2]}, {"dog", "heart"})

    def test_for_a_cutter(self):
        self.app.store(plot_width=120.0)
        self.play()
        self.desktop.keys("ctrl+p")
        self.app.tap("For a Cutter")
        self.find("120 × 120 mm")
        self.find("Save as SVG…").activate()
        svg = self.save("a.svg").read_text()
        self.assertIn('width="120mm"', svg)
        self.assertEqual(svg.count("<path"), svg.count(' Z"'))


if __name__ == "__main__":
    main()
