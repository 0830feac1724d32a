"""A game on a page of a notebook, in a manner drawn by lot. Lengths are in millimetres."""

import random
from itertools import accumulate

import numpy as np
from PIL import Image, ImageDraw

from scripts.pencil.forms import NAMES, PIXELS_PER_MM
from scripts.pencil.hands import Stroke, crossing_out
from scripts.pencil.paper_games import PaperGame
from scripts.pencil.scribe import Line, Scribe
from sirag.sheet.layout import Box

QUIRKS = ("no next letters", "as a message", "with dashes")

_WIDTH, _HEIGHT = 210, 297
_ROOMS = (8, 12, 29, 11, 12, 30)
"""For the turn's number, and then a line's five cells."""
_PLAIN = ("{}",) * 6
_PUNCTUATION = {
    "as a message": ("TUR {}.", "{}", "{}", "{}.", "{}", "{}"),
    "with dashes": ("{}.", "{}", "{} -", "{}P", "{}", "- {}"),
}
_SIGNS = {
    ".": [[np.float32([(0, 0.93), (0.05, 1)])]],
    "-": [[np.float32([(0, 0.55), (0.45, 0.52)])]],
}


def notebook_page(
    paper: PaperGame, scribe: Scribe, rng: random.Random, quirk: str = ""
) -> Image.Image:
    """It lies on its side, as the camera takes a landscape page."""
    rows = len(paper.lines) + len(paper.crossed_out)
    is_one_column = rng.random() < 0.35 and rows <= 34
    is_squared = rng.random() < 0.7 and not (is_one_column and rows > 25)
    pitch = 10 if is_squared else min(rng.uniform(7.5, 9), 255 / rows if is_one_column else 9)
    scribe.height = min(pitch * rng.uniform(0.36, 0.52), 4.4)
    has_numbers, has_totals = rng.random() < 0.5, rng.random() < 0.2
    kept = [at for at in range(6) if (at or has_numbers) and (at != 4 or has_totals)]
    is_running_on, left = rng.random() < 0.5, rng.uniform(8, 16)
    is_running_on |= quirk in _PUNCTUATION
    kept = kept[:-1] if quirk == "no next letters" else kept
    top = pitch * rng.randint(3, 4)
    room = 140 if is_one_column else (_WIDTH - left - 8) / 2
    scribe.hand.glyphs = scribe.hand.glyphs | _SIGNS
    inks: list[list[Stroke]] = [[], [], []]
    for seat, half in enumerate(paper.halves()):
        x = left + seat * room * (0.4 if is_one_column else 1)
        inks[seat] += scribe.text(NAMES[seat], Box(x + 20, top - 2.2 * pitch, 40, pitch))
        turn = 0
        for row, line in enumerate(half):
            assert line
            cells = zip(_PUNCTUATION.get(quirk, _PLAIN), (str(turn + 1), *line.texts), strict=True)
            texts = [text and manner.format(text) for manner, text in cells]
            texts = [word for at in kept for word in texts[at].split(" ")]
            if is_one_column:
                at = 2 * turn + seat
                row = at + sum(one < at + (not line.is_crossed_out) for one in paper.crossed_out)
            box = Box(left if is_one_column else x, top + (row - 0.8) * pitch, room - 3, pitch)
            if is_running_on:
                inks[seat] += _running_on(texts, line, box, scribe, rng)
            else:
                boxes = _columns(box, [_ROOMS[at] for at in kept])
                inks[seat] += scribe.row(texts, boxes, line.is_crossed_out)
            turn += not line.is_crossed_out
    if not is_one_column and rng.random() < 0.7:
        x, y = left + room - 2, top - 1.1 * pitch
        inks[2].append(np.float32([(x, y - pitch), (x + rng.gauss(0, 0.7), _HEIGHT - 15)]))
        inks[2].append(np.float32([(left, y), (_WIDTH - 8, y + rng.gauss(0, 0.7))]))
    page = scribe.inked(_paper(5 if is_squared else pitch, is_squared, rng), inks, _WIDTH)
    return page.rotate(90, expand=True)


def _paper(step: float, is_squared: bool, rng: random.Random) -> Image.Image:
    page = Image.new("RGB", (_WIDTH * PIXELS_PER_MM, _HEIGHT * PIXELS_PER_MM), "white")
    drawing, colour = ImageDraw.Draw(page), rng.choice(("#a8b8d8", "#b0b0b8", "#8fa0c8", "#c8d0e0"))
    for at in np.arange(0, page.height, step * PIXELS_PER_MM):
        drawing.line((0, at, page.width, at), colour, 2)
        if is_squared:
            drawing.line((at, 0, at, page.height), colour, 2)
    if rng.random() < 0.3:
        margin = rng.choice((7, 185)) * PIXELS_PER_MM
        drawing.line((margin, 0, margin, page.height), "#e07070", 3)
    return page


def _columns(line: Box, rooms: list[int]) -> list[Box]:
    widths = [room * line.width / sum(rooms) for room in rooms]
    lefts = accumulate(widths, initial=line.left)
    return [
        line._replace(left=left, width=width - 2.5)
        for left, width in zip(lefts, widths, strict=False)
    ]


def _running_on(
    texts: list[str], line: Line, box: Box, scribe: Scribe, rng: random.Random
) -> list[Stroke]:
    strokes, x, middle = [], 0.0, box.top + box.height / 2 + scribe.drift
    for text in filter(None, texts):
        written, width = scribe.hand.write(text, scribe.height * rng.gauss(1, 0.05), box.width)
        y = middle + rng.gauss(0, scribe.stray / 2)
        strokes += [stroke + np.float32((x, y)) for stroke in written]
        x += width + scribe.height * rng.uniform(0.65, 1.3)
    if line.is_crossed_out:
        strokes += crossing_out(-1, x, middle, scribe.height, rng)
    squeeze, start = np.float32((min(1, box.width / x), 1)), box.left + rng.uniform(0, 2)
    return [stroke * squeeze + np.float32((start, 0)) for stroke in strokes]
