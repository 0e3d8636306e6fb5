"""The running app, seen as a user sees it: through the screen and through a screen reader."""

import configparser
import contextlib
import datetime
import itertools
import json
import math
import os
import re
import select
import shutil
import signal
import subprocess
import tempfile
import time
from pathlib import Path

import grids
import reader
import stored
import toolkit
from desktop import PATIENCE_SECONDS, wait_until
from gi.repository import GLib

FIXTURES = Path(__file__).parent.parent / "fixtures"

FONT = "Cantarell 11"

# For its first seconds, S is under rings that tint it.
START_GREEN = (range(0x0B, 0x10), range(0x87, 0x93), range(0x55, 0x5B))
FINISH_RED = (0xD4, 0x14, 0x14)
GOLD = (0xF7, 0xB5, 0x00)


def solve(*arguments):
    """What maze-builder-cli says of a maze."""
    return json.loads(
        subprocess.check_output([os.environ["MAZE_CLI"], "solve", "--json", *arguments])
    )


def find_colour(image, colour):
    """The box around all the pixels of exactly this colour, or None. A channel may be a range."""
    channels = [part if isinstance(part, range) else [part] for part in colour]
    matches = image.point([255 * (value in each) for each in channels for value in range(256)])
    return matches.convert("L").point([0] * 255 + [255]).getbbox()


def to_variant(value):
    return json.dumps(value) if isinstance(value, bool) else repr(value)


def middle(box):
    return (box[0] + box[2]) / 2, (box[1] + box[3]) / 2


def patiently(look):
    """Widgets may vanish while they are being read. That counts as not having found them yet."""

    def attempt():
        try:
            return look()
        except GLib.Error:
            return None

    return attempt


def comes_true(condition, seconds=3):
    """Gives one try of something the time to take effect."""
    return any(condition() or time.sleep(0.05) for _ in range(seconds * 20))


class Board:
    """Where a maze's cells are on screen, worked out from where S and F are painted."""

    def __init__(self, maze, start, finish):
        self.maze = maze
        first, last = self.locate(maze["start"]), self.locate(maze["finish"])
        axis = max((0, 1), key=lambda axis: abs(last[axis] - first[axis]))
        self.cell_size = (finish[axis] - start[axis]) / (last[axis] - first[axis])
        self.origin = [start[axis] - first[axis] * self.cell_size for axis in (0, 1)]
        self.route = [self.point(cell) for cell in maze["route"]]

    def locate(self, cell):
        return grids.locate(self.maze, cell)

    def point(self, cell):
        place = self.locate(cell)
        return tuple(round(self.origin[axis] + place[axis] * self.cell_size) for axis in (0, 1))

    def at(self, x, y):
        """A point given in cells, from the grid's top left corner."""
        return tuple(
            round(self.origin[axis] + (place - 0.5) * self.cell_size)
            for axis, place in enumerate((x, y))
        )

    def straights(self):
        """The route's points that aren't on a bend, where a line cuts the corner."""
        keys = self.keys()
        return [self.route[i] for i in range(1, len(keys)) if keys[i - 1] == keys[i]]

    def keys(self, names=("Up", "Left", "Down", "Right")):
        columns, route = self.maze["columns"], self.maze["route"]
        by_step = dict(zip((-columns, -1, columns, 1), names, strict=True))
        return [by_step[route[i + 1] - route[i]] for i in range(len(route) - 1)]


class App:
    """One user's copy of the app. Its settings last from one start() to the next."""

    def __init__(self, desktop):
        self.desktop = desktop
        self.home = Path(tempfile.mkdtemp(dir=desktop.folder))
        self.keyfile = self.home / "glib-2.0/settings/keyfile"
        self.data = self.home / "maze-builder"
        self.log = self.home / "stderr"
        self.process = self.frame = None
        self.expected_messages = []
        self.environment = {
            "GDK_BACKEND": "x11",
            "GDK_SCALE": "1",
            "GVFS_REMOTE_VOLUME_MONITOR_IGNORE": "yes",  # They are not on the private bus.
            "GSK_RENDERER": os.environ.get("GSK_RENDERER", "cairo"),
            "GDK_DISABLE": "vulkan" if "GSK_RENDERER" in os.environ else "gl,vulkan",
            "GSETTINGS_BACKEND": "keyfile",
            "GTK_A11Y": "atspi",
            "G_DEBUG": "fatal-warnings",
            "ADW_DEBUG_COLOR_SCHEME": "prefer-light",
            "MAZE_AUDIO_SINK": "fakesink",
            "LC_ALL": "C.UTF-8",
            "LANGUAGE": "",
            # GTK keeps its caches to the end, so leaks are left to the unit tests.
            "ASAN_OPTIONS": "detect_leaks=0",
            **{f"XDG_{kind}_HOME": str(self.home) for kind in ("CONFIG", "DATA", "CACHE", "STATE")},
        }
        if os.environ.get("MAZE_ADWAITA_VERSION", "").startswith("1.7."):
            self.expect_warning(toolkit.LONG_HEADING)

        self.keep_cells_plain()

    def keep_cells_plain(self):
        """A Board knows only where plain cells lie."""
        self.store(shape="square", square_corners=True)

    # Settings

    def _read_settings(self, schema=None):
        parser = configparser.ConfigParser(interpolation=None)
        parser.read(self.keyfile)
        group = (schema or os.environ["MAZE_APP_ID"]).replace(".", "/")
        parser.read_dict({group: {}})
        return parser, parser[group]

    def store(self, schema=None, /, **values):
        parser, group = self._read_settings(schema)
        group.update({key.replace("_", "-"): to_variant(value) for key, value in values.items()})
        self.keyfile.parent.mkdir(parents=True, exist_ok=True)

        # A running app would take a half-written file for one in which every key was reset.
        draft = self.home / "keyfile-draft"
        with draft.open("w") as file:
            parser.write(file)
        draft.replace(self.keyfile)

    def stored(self):
        return dict(self._read_settings()[1])

    def records(self, what):
        """See stored.py. The game is that of the present mode."""
        is_kids = what == "game" and self.stored().get("kid-mode") == "true"
        return stored.read(self.data, "kid-game" if is_kids else what)

    def install_fixture(self, store):
        self.data.mkdir(exist_ok=True)
        return Path(shutil.copy(FIXTURES / f"{store}-v1.jsonl", self.data / f"{store}.jsonl"))

    def set_up_desktop(self, animated):
        path = self.home / "gtk-4.0/settings.ini"
        path.parent.mkdir(exist_ok=True)
        path.write_text(
            f"[Settings]\ngtk-enable-animations={int(animated)}\ngtk-font-name={FONT}\n"
            "gtk-decoration-layout=:close\ngtk-print-backends=file\n"
        )

    def install_mail_app(self):
        """Returns the file in which it writes the address that it is asked to open."""
        folder, mailbox = self.home / "applications", self.home / "mailbox"
        folder.mkdir()
        (folder / "mail.sh").write_text(f'echo "$1" > {mailbox}')
        (folder / "mail.desktop").write_text(
            f"[Desktop Entry]\nType=Application\nName=Mail\nExec=sh {folder}/mail.sh %u\n"
        )
        (self.home / "mimeapps.list").write_text(
            "[Default Applications]\nx-scheme-handler/mailto=mail.desktop\n"
        )
        return mailbox

    def make_it_noon(self):
        """Moves the app to a time zone in which it is far from midnight, and returns the date."""
        now = datetime.datetime.now(datetime.UTC)
        self.environment["TZ"] = f"NOON{now.hour - 12:+d}"
        return now.date().isoformat()

    # Starting and stopping

    def launch(self, *arguments):
        with self.log.open("a") as log:
            command = [os.environ["MAZE_APP"], *arguments]
            return subprocess.Popen(command, env=os.environ | self.environment, stderr=log)

    def start(self, *arguments):
        self.process = self.launch(*arguments)
        self.bus_name = self.wait(self._find_on_bus, "the window")
        self._meet_window()

    def _meet_window(self):
        self.window_id = self.desktop.run("xdotool", "getactivewindow").strip()
        self.desktop.show_pen_tools()

    def _find_on_bus(self):
        for name in reader.list_applications():
            if any(widget.states & reader.ACTIVE for widget in reader.read_widgets(name)[:1]):
                return name
        return None

    def stop(self):
        """Quits as a user would. Any warning, or anything else on standard error, is a failure."""
        if self.process is not None:
            if self.process.poll() is None and self.stored().get("kid-mode") == "true":
                self.process.terminate()
            elif self.process.poll() is None:
                self.desktop.keys("ctrl+q")
            self.wait_for_exit()

    def wait_for_exit(self):
        process, self.process = self.process, None
        try:
            status = process.wait(4 * PATIENCE_SECONDS)  # It may be finishing a long job.
        finally:
            process.kill()
            process.wait()
        log = self.complaints()
        assert (status, log) == (0, ""), f"Status {status}:\n{log}"

    def complaints(self):
        return re.sub("|".join(self.expected_messages), "", self.log.read_text())

    def expect_warning(self, *texts):
        """For harmless ones of the toolkit's own, with % for a number and @ for a type's name.

        Call it before start(). Any other warning still fails the test, at its end.
        """
        for text in texts:
            self.environment["G_DEBUG"] = ""
            pattern = re.escape(text).replace("%", r"-?(0x)?[\da-f]+").replace("@", r"\w+")
            self.expected_messages.append(rf"\n\(.*\): \w+-\w+ \*\*: [\d:.]+: {pattern}\n")

    def kill(self):
        process, self.process = self.process, None
        process.kill()
        process.wait()

    @contextlib.contextmanager
    def frozen(self):
        self.process.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self.process.send_signal(signal.SIGCONT)

    def wait(self, condition, what):
        def while_running():
            assert self.process.poll() is None, f"The app died:\n{self.log.read_text()}"
            return condition()

        return wait_until(patiently(while_running), what)

    # Reading

    def widgets(self, role=None):
        widgets = reader.read_widgets(self.bus_name)
        self.frame = next((each for each in widgets if each.role == reader.FRAME), self.frame)
        return [widget for widget in widgets if role in (None, widget.role)]

    def texts(self):
        return [widget.name for widget in self.widgets() if widget.name]

    def contents(self):
        """What labels and entries hold, which may differ from their names."""
        return [widget.text() for widget in self.widgets() if widget.has_text]

    def focus(self):
        return [widget.name for widget in self.widgets() if widget.states & reader.FOCUSED]

    def shows(self, text):
        return any(text in shown for shown in self.texts())

    def wait_for(self, text):
        self.wait(lambda: self.shows(text), lambda: f"“{text}” among {self.texts()}")

    def wait_for_no(self, text):
        self.wait(lambda: not self.shows(text), f"“{text}” to go")

    def figures(self):
        """Each caption's value. When the finish sheet is up, its own are read last, and win."""
        pairs = itertools.pairwise(label.name for label in self.widgets(reader.LABEL))
        return {caption: value for caption, value in pairs if not value[:1].isalpha()}

    def figure(self, caption):
        """Waits for it, since a new row of figures can show later than the words beside it."""
        return self.wait(lambda: self.figures().get(caption), f"the figure “{caption}”")

    def wait_for_figures(self, **wanted):
        expected = {caption: str(value) for caption, value in wanted.items()}
        self.wait(
            lambda: expected.items() <= self.figures().items(),
            lambda: f"{expected}, but saw { {key: self.figures().get(key) for key in expected} }",
        )

    def find(self, name, role=None):
        """The last widget of that name, since sheets and dialogs come last. Labels give way."""

        def look():
            found = [widget for widget in self.widgets(role) if widget.name == name]
            return ([widget for widget in found if widget.role != reader.LABEL] or found)[-1:]

        return self.wait(look, lambda: f"“{name}” among {self.texts()}")[0]

    def code(self):
        return next(text for text in self.texts() if re.fullmatch(r"\w{5}(-\w{5})+", text))

    def saved_code(self):
        return "".join(moment.get("code", "") for moment in self.records("game")[-1:])

    def words_on_screen(self):
        """Widgets that show text, as against those that merely have a name."""
        return [widget.name for widget in self.widgets() if widget.has_text]

    def read_entry(self, name):
        return self.find(name).text()

    # Acting as a screen reader does

    def press(self, name):
        """A button stays down for a quarter of a second, and only then acts."""
        button = self.find(name)
        button.activate()
        time.sleep(0.25)
        patiently(button.extents)()

    def set_slider(self, name, value):
        self.find(name, reader.SLIDER).set_value(value)

    def choose_from_menu(self, name):
        self.desktop.keys("F10")
        self.find(name, reader.MENU_ITEM).activate()

    def active_title(self):
        return self.desktop.run("sh", "-c", "xdotool getactivewindow getwindowname 2>&1 || true")

    def choose_file(self, shortcut, title, path, replace=False):
        if shortcut is not None:
            self.desktop.keys(shortcut)
        self.wait(lambda: title in self.active_title(), "the file dialog")
        if shortcut == "ctrl+o":
            self.desktop.keys("ctrl+l")
        self.desktop.copy(str(path))
        self.desktop.keys("ctrl+a", "ctrl+v")

        # Return does nothing until the name is taken in, so it is tried again, but not at once: one
        # that came as the dialog closed would press a button in the window behind.
        def accept():
            active = self.active_title()
            if title in active:
                self.desktop.keys("Return")
            elif replace and active == "\n":  # The question has no title.
                self.desktop.keys("alt+r")
            return comes_true(lambda: "Maze Builder" in self.active_title())

        self.wait(accept, "the file dialog to close")

    # Looking and pointing

    def window_box(self):
        lines = self.desktop.run("xdotool", "getwindowgeometry", "--shell", self.window_id).split()
        facts = {key: int(value) for key, value in (line.split("=") for line in lines)}
        return facts["X"], facts["Y"], facts["X"] + facts["WIDTH"], facts["Y"] + facts["HEIGHT"]

    @property
    def scale(self):
        return int(self.environment["GDK_SCALE"])

    def box(self, widget):
        scale = self.scale
        frame_x, frame_y, frame_width, frame_height = self.frame.extents()
        x, y, width, height = widget.extents()
        middle_x, middle_y = middle(self.window_box())
        left = round(middle_x + (x - frame_x - frame_width / 2) * scale)
        top = round(middle_y + (y - frame_y - frame_height / 2) * scale)
        return left, top, left + round(width * scale), top + round(height * scale)

    def resting_point(self, name):
        """The middle of a widget, once it has stopped sliding."""
        widget, boxes = self.find(name), []

        def is_still():
            boxes.append(self.box(widget))
            return boxes[-5:] == [boxes[-1]] * 5 and middle(boxes[-1])[1] < self.window_box()[3]

        self.wait(is_still, f"“{name}” to come to rest")
        return middle(boxes[-1])

    def tap(self, name, device=None):
        (device or self.desktop.mouse).tap(self.resting_point(name))

    def drop(self, arguments, expected):
        """Drags from drag-source.c to the board, until the window shows the expected text."""
        x, y = self.resting_point("Maze")
        command = [os.environ["MAZE_DRAG_SOURCE"], *arguments]
        environment = os.environ | self.environment | {"GTK_A11Y": "none"}
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as source:
            try:
                search = ("search", "--sync", "--onlyvisible", "--name", "Drag Source")
                self.desktop.run("xdotool", *search, "windowmove", "--sync", 0, 0)

                def is_accepted():
                    self.desktop.mouse.move((x + 2, y))
                    self.desktop.mouse.move((x, y))
                    return select.select([source.stdout], [], [], 0)[0]

                # GTK starts no drag for 100 ms, and cancels one that ends before it is accepted.
                self.desktop.mouse.press((30, 30))
                try:
                    self.wait(is_accepted, "the window to accept the drag")
                finally:
                    self.desktop.mouse.release()
                self.wait_for(expected)
            finally:
                source.terminate()
        self.desktop.run("xdotool", "windowactivate", "--sync", self.window_id)

    def find_on_board(self, colour, name="Maze"):
        """The box on screen around the board's pixels of this colour, or None."""
        return self._find_colours(name, colour)[0]

    def wait_for_colour_at(self, point, colour, name="Maze", within=4):
        """Until this colour is centred on the point. Words change a frame before pixels do."""

        def is_there():
            box = self.find_on_board(colour, name)
            return box and math.dist(middle(box), point) < within

        self.wait(is_there, f"{colour} at {point}")

    def _find_colours(self, name, *colours):
        area = self.box(self.find(name))
        picture = self.desktop.screenshot().crop(area)
        boxes = [find_colour(picture, colour) for colour in colours]
        return [box and tuple(side + area[i % 2] for i, side in enumerate(box)) for box in boxes]

    def board(self, maze, name="Maze"):
        sights = []

        def is_still():
            sights.append(self._find_colours(name, START_GREEN, FINISH_RED))
            return all(sights[-1]) and sights[-3:] == [sights[-1]] * 3

        self.wait(is_still, "S and F")
        return Board(maze, *map(middle, sights[-1]))

    def wait_for_whole_board(self, board):
        """Until the frame after a sheet closes, the board is small and a stroke would miss S."""
        self.wait_for_no("Try Again")
        self.wait_for_colour_at(board.route[0], START_GREEN)

    def wait_for_pixel(self, point, colour):
        def pixel():
            return self.desktop.screenshot().getpixel(point)

        self.wait(lambda: pixel() == colour, lambda: f"{colour} at {point}, but saw {pixel()}")

    def ask_for_size(self, width, height):
        """Doesn't wait for the app to lay itself out."""
        self.desktop.run("xdotool", "windowsize", "--sync", self.window_id, width, height)

    def resize(self, width, height):
        def frame_size():
            return self.widgets(reader.FRAME)[0].extents()[2:]

        before, focus = frame_size(), self.focus()
        self.ask_for_size(width, height)
        self.wait(lambda: frame_size() != before, "the new size")
        self.wait(lambda: self.focus() == focus, "the focus to come back")
