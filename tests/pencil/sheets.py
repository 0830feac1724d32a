"""Photos of sheets filled in with plain capitals of our own, so that they need no outside data."""

import io
import random
from functools import cache

import numpy as np

from scripts.pencil.camera import Camera
from scripts.pencil.forms import Form
from scripts.pencil.hands import Hand
from scripts.pencil.notebooks import notebook_page
from scripts.pencil.paper_games import PaperGame
from scripts.pencil.scribe import Line, Scribe
from sirag.notation import Record
from sirag.rules import Player
from sirag.sheet import draw_sheet
from sirag.sheet.layout import CURRENT

# Strokes, as points on a grid 6 wide and 9 high.
_ROUND = "30 11 03 06 18 39 58 66 63 51 30"
_STROKES = {
    "A": "09 30 69, 16 56",
    "B": "00 09, 00 40 51 53 34 04, 34 65 68 49 09",
    "C": "61 40 20 03 06 29 49 68",
    "D": "00 09, 00 30 62 67 39 09",
    "E": "50 00 09 59, 04 44",
    "F": "50 00 09, 04 44",
    "G": "61 40 20 03 06 29 49 68 65 35",
    "H": "00 09, 60 69, 04 64",
    "I": "00 09",
    "J": "40 47 39 19 07",
    "K": "00 09, 50 05 59",
    "L": "00 09 59",
    "M": "09 10 46 70 89",
    "N": "09 00 69 60",
    "O": _ROUND,
    "P": "09 00 40 51 54 35 05",
    "R": "09 00 40 51 53 35 05, 25 59",
    "S": "51 30 10 02 14 45 57 49 19 08",
    "T": "00 60, 30 39",
    "U": "00 07 29 49 67 60",
    "V": "00 39 60",
    "X": "00 69, 60 09",
    "Z": "00 60 09 69",
    "0": "20 11 03 06 18 29 48 56 53 41 20",
    "1": "03 30 39",
    "2": "02 10 40 52 44 09 59",
    "3": "01 20 40 52 24 56 58 39 08",
    "4": "30 06 66, 43 49",
    "5": "50 10 04 33 55 58 39 08",
    "6": "40 12 06 19 49 57 45 25 06",
    "7": "00 50 29",
    "8": "30 01 13 56 58 39 08 06 43 51 30",
    "9": "51 30 10 02 14 34 52 50 57 39 18",
    "+": "05 65, 31 39",
    "?": "02 10 40 52 24 26, 28 29",
}


def _stroke(points):
    return np.float32([[int(point[0]), int(point[1])] for point in points.split()]) / 9


GLYPHS = {one: [list(map(_stroke, strokes.split(",")))] for one, strokes in _STROKES.items()}
NAMES = {Player.A: "Ana", Player.B: "Bogdan"}


def halves(game, printed=0):
    lines = [None] * printed + [Line.of(turn) for turn in game.turns[printed:]]
    return [lines[0::2], lines[1::2]]


@cache
def blank(game):
    return draw_sheet(Record(game, NAMES), "png")


def filled(game, lines=None, printed=0, sheet=None, layout=CURRENT, seed=0, **manner):
    scribe = Scribe(Hand(GLYPHS, random.Random(seed), gap=0.25, shake=0.03), **manner)
    start = game.rewound(printed)
    return scribe.fill(sheet or blank(start), layout, lines or halves(game, printed), game, start)


def _by_hand(game, lines, seed):
    paper = PaperGame(game, lines or list(map(Line.of, game.turns)), {}, None)
    return paper, Scribe(Hand(GLYPHS, random.Random(seed), gap=0.25, shake=0.03), height=3.8)


def form_page(game, seed=0, lines=None):
    """A form that Sirag didn't print, drawn by lot. `lines` has one for each turn."""
    form = Form(random.Random(seed), rows=(len(game.turns) + 1) // 2)
    return form.filled(*_by_hand(game, lines, seed))


def on_a_form(game, seed=0, lines=None):
    return photo(form_page(game, seed, lines), seed)


def in_a_notebook(game, seed=0, lines=None):
    return photo(notebook_page(*_by_hand(game, lines, seed), random.Random(seed)), seed)


def as_png(page):
    png = io.BytesIO()
    page.save(png, "PNG", compress_level=1)
    return png.getvalue()


def photo(page, seed=0, **camera):
    return Camera(random.Random(seed), **camera).photo(page)
