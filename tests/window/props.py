"""What the monkey has to hand: keys, text, settings and files, both good and bad."""

import shutil
import string

from app import FIXTURES, solve
from case import EASY, HARD, MEDIUM
from drawings import draw_grid, draw_rings
from PIL import Image, ImageDraw

WEB_HEART = "6HB7H-2S84Q"
SLOWEST = "R0000-FT7X2-00130-0000Y"

# Not Ctrl+Shift+I or D, which open GTK's inspector. Quitting is a move of its own.
SHORTCUTS = [
    *(f"ctrl+{letter}" for letter in "abceefgjklmnoprstvxyz"),
    *("ctrl+shift+f", "ctrl+shift+z", "ctrl+Return", "ctrl+comma", "ctrl+question"),
    *("ctrl+plus", "ctrl+plus", "ctrl+minus", "ctrl+0", "F1", "F9", "F10", "F11"),
]
ARROWS = ["Up", "Down", "Left", "Right"]
KEYS = [
    *ARROWS * 5,
    *(f"{modifier}+{arrow}" for modifier in ("shift", "ctrl") for arrow in ARROWS),
    *("Tab", "shift+Tab", "Return", "space") * 5,
    *("BackSpace", "Delete", "Home", "End", "Prior", "Next", "Escape", "question", "F6"),
    *string.ascii_lowercase,
    *(f"alt+{letter}" for letter in "acegnpst"),
]

CODES = [EASY, MEDIUM, HARD, WEB_HEART, f"Can you solve my maze? {EASY.lower()}"]
TEXTS = [
    *("Ada", "Zoë", "i", "W" * 40, "日本", "مرحبا", "🐇", "a\u0301\u200d", " ", "one\ntwo"),
    *("<b>&amp", "%s%n", "../up", "0", "-1", "7", "25", "1e9", "9" * 30, "6HB7H-0AG09"),
]

SETTINGS = {
    "algorithm": ["backtracker", "kruskal", "wilson", "none such"],
    "beat_the_clock": [True, False],
    "columns": [-1, 5, 12, 40],
    "grid": ["square", "hex", "triangle", "circle", ""],
    "kid_mode_fullscreen": [True, False],
    "kid_mode_hop": [True, True, False],
    "kid_mode_explained": [False],
    "pack_count": [0, 3, 12],
    "route_colour": ["#ff00ff", "", "plaid"],
    "shape": ["cat", "square", "yeti"],
    "speed": ["super-fast", "slow", "warp"],
    "time_limit": [0, 5, 60],
}

SIZES = [(360, 400), (360, 640), (500, 420), (700, 600), (760, 560), (900, 500), (1020, 700)]
SAVED_NAMES = ["a.maze", "b.pdf", "c.png", "d.svg", "no suffix", "<b>&.maze", "nowhere/e.pdf"]
STORES = ["my-mazes", "own-shapes", "saved-game", "hop-scores"]


def make_codes():
    """Some for every grid."""
    grids = [("--grid", grid, "--size", "7") for grid in ("square", "hex", "triangle", "circle")]
    others = [("--shape", "cat", "--grid", "hex"), ("--algorithm", "kruskal", "--size", "9x30")]
    return CODES + [solve(*options, "--seed", "1")["code"] for options in grids + others]


def make_pictures(folder):
    blob = Image.new("RGB", (200, 160), "white")
    ImageDraw.Draw(blob).ellipse((20, 20, 180, 140), "black")
    pictures = {
        "grid.png": draw_grid(solve(EASY)),
        "closed.jpg": draw_grid(solve(EASY), has_gaps=False),
        "rings.png": draw_rings(),
        "blob.png": blob,
        "dot.png": Image.new("RGB", (1, 1)),
    }
    for name, picture in pictures.items():
        picture.save(folder / name)
    (folder / "torn.png").write_bytes((folder / "grid.png").read_bytes()[:300])
    return [folder / name for name in (*pictures, "torn.png")]


def make_other_files(folder):
    fixtures = [*sorted(FIXTURES.glob("*.maze")), FIXTURES / "shape-v1.json", FIXTURES / "days.txt"]
    (folder / "empty.maze").touch()
    copies = [folder / shutil.copy(fixture, folder) for fixture in fixtures]
    return [*copies, folder / "empty.maze", folder / "missing.maze", folder]
