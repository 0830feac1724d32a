"""An arbiter's own form, drawn by lot within the rulebook's description, and filled in."""

import random
import re
from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from scripts.pencil.hands import Stroke
from scripts.pencil.paper_games import PaperGame
from scripts.pencil.scribe import Scribe
from sirag.rules import Game
from sirag.rules.position import SIZE, SQUARES
from sirag.rules.scoring import PREMIUMS
from sirag.sheet.layout import PAGE, Box, Table

PIXELS_PER_MM = 7
NAMES = ("ANA", "BOGDAN")

QUIRKS = (
    "dotted lines",
    "no plumb lines",
    "shaded rows",
    "halves apart",
    "no next letters",
    "letters in two columns",
    "no grid",
    "one lattice",
)
"""What the rulebook's description allows, or nearly, though a usual form has none of it."""

# The columns: position, word, score, total and letters; those kept and those drawn; the turn's
# number; and a space.
_CELLS = "pwstlkd"
_ORDERS = (*("pwsl",) * 6, *("pwstl",) * 6, "pwslt", "wpsl", "wpstl", "pwls")
_WIDTHS = {"p": (9, 13), "w": (22, 32), "s": (8, 12), "t": (9, 12), "l": (21, 30), "n": (5, 8)}
_UNUSUAL_WIDTHS = {"k": 18, "d": 17, " ": 6}
_HEADINGS = {
    "p": ("Poz.", "Coord.", "Loc"),
    "w": ("Cuvânt", "Depunerea", "CUVÂNT"),
    "s": ("Scor", "Pct.", "Puncte"),
    "t": ("Total", "Cumul"),
    "l": ("Litere", "Rest + noi", "Litere tur următor"),
    "n": ("Tur", "Nr."),
}
_UNUSUAL_HEADINGS = {"k": "Rest", "d": "Noi", " ": " "}
_OTHER_LETTERS = {"no next letters": "", "letters in two columns": "kd"}
_FILLS = (
    {(1, 3): "#e04848", (1, 2): "#f4b0b0", (3, 1): "#5585d8", (2, 1): "#b4d4f0"},
    {(1, 3): "#909090", (1, 2): "#d8d8d8", (3, 1): "#b0b0b0", (2, 1): "#ececec"},
    {},
)


class Form:
    """Lengths are in millimetres."""

    def __init__(
        self, rng: random.Random, rows: int, face: str | None = None, quirk: str = ""
    ) -> None:
        """It has at least so many rows. With no `face`, it is set in Pillow's own font."""
        self._rng, self._face, self._quirk = rng, face, quirk
        half = rng.choice(_ORDERS).replace("l", _OTHER_LETTERS.get(quirk, "l"))
        self._columns = rng.choice(("{0}n{0}", "n{0}{0}", "n{0}n{0}", "{0}{0}")).format(half)
        if quirk == "halves apart":
            self._columns = f"n{half} n{half}"
        self._line = rng.uniform(0.15, 0.5), rng.choice(("black", "black", "#444", "#888"))
        left, side, top = rng.uniform(12, 18), rng.uniform(6.4, 7.8), rng.uniform(22, 34)
        self._board = Table(left, rng.uniform(192, 200) - SIZE * side, *[(side,) * SIZE] * 2)
        start = left + SIZE * side + rng.uniform(3, 10)
        widths = {column: rng.uniform(*limits) for column, limits in _WIDTHS.items()}
        widths |= _UNUSUAL_WIDTHS
        scale = (rng.uniform(282, 290) - start) / sum(map(widths.__getitem__, self._columns))
        rows = max(rows, rng.randint(16, 26))
        self.row_height = min((rng.uniform(178, 194) - top) / (rows + 1), 9.5)
        heights = self.row_height * rng.choice((1, 1, 0.8, 1.3)), *(self.row_height,) * rows
        if quirk == "one lattice":
            # As a spreadsheet makes it: the table's rows go on from the grid's.
            self.row_height, heights = side, (side,) * (rows + 1)
            top = self._board.top - side * ((self._board.top - 22) // side)
            start = self._board.xs[-1] + 2
        self._turns = Table(
            start, top, tuple(widths[one] * scale for one in self._columns), heights
        )
        lines = rng.choice((4, 4, 5, 5, 10))
        pitch = min(rng.uniform(7, 11), (self._board.top - 33) / lines)
        steps = (SIZE * side / (100 // lines),) * (100 // lines)
        self._string = Table(left, rng.uniform(21, 25), steps, (pitch,) * lines)

    def filled(self, paper: PaperGame, scribe: Scribe) -> Image.Image:
        rng = self._rng
        page = Image.new("RGB", [round(side * PIXELS_PER_MM) for side in PAGE[2:]], "white")
        self._drawing = ImageDraw.Draw(page)
        title = rng.choice(("SCRABBLE PRIN CORESPONDENȚĂ", "Fișa de concurs", "FIȘA DE JOC"))
        self._print(title, Box(self._board.left, 9, SIZE * self._board.widths[0], 9), 5)
        has_grid = self._quirk != "no grid"
        if has_grid:
            self._print_board()
        self._print_table()
        inks = self._print_string(paper.game)
        halfway = self._columns.rindex(self._columns.strip("n")[0])
        for at, (ink, half) in enumerate(zip(inks, paper.halves(), strict=False)):
            find = self._columns.rindex if at else self._columns.index
            places = sorted((find(one), one) for one in _CELLS if one in self._columns)
            for row, line in enumerate(half, 1):
                assert line
                cells = *line.texts, *line.letters.partition("+")[::2]
                texts = [cells[_CELLS.index(column)] for _place, column in places]
                boxes = [self._turns.cell(row, place) for place, _column in places]
                ink += scribe.row(texts, boxes, line.is_crossed_out)
            left = self._turns.xs[halfway * at]
            ink += scribe.text(NAMES[at], Box(left + 32, self._turns.top - 9, 35, 8))
            self._print(f"Jucătorul {'AB'[at]}:", Box(left, self._turns.top - 9, 30, 9), 3)
            self._print("Scor final: .........", Box(left, self._turns.ys[-1] + 3, 40, 6), 3.4)
        if rng.random() < 0.85 and has_grid:
            inks[2] += scribe.grid(paper.game, None, self._board)
        return scribe.inked(page, inks)

    def _print_board(self) -> None:
        rng, board = self._rng, self._board
        fills, side = rng.choice(_FILLS), board.widths[0]
        for at in SQUARES:
            box, premium = board.cell(*at), tuple(PREMIUMS[at])
            if premium in fills:
                self._drawing.rectangle(_pixels(box[:2], (box.right, box.bottom)), fills[premium])
            elif max(premium) > 1:
                label = f"{max(premium)}{'LC'[premium[1] > 1]}"
                self._print(label, Box(box.left, box.top, side / 2, side / 3), 1.8)
        for at in range(SIZE):
            self._print(str(at + 1), board.cell(0, at)._replace(top=board.top - side), 3)
            self._print(chr(65 + at), board.cell(at, 0)._replace(left=board.left - side), 3)
        if rng.random() < 0.2:
            # The coordinates have cells too.
            board = Table(board.left - side, board.top - side, *[(side,) * (SIZE + 1)] * 2)
        self._rule(board)

    def _print_table(self) -> None:
        rng, turns = self._rng, self._turns
        headings = {column: rng.choice(words) for column, words in _HEADINGS.items()}
        headings |= _UNUSUAL_HEADINGS
        for row in range(2, len(turns.heights), 2) if self._quirk == "shaded rows" else ():
            corners = (turns.left, turns.ys[row]), (turns.xs[-1], turns.ys[row + 1])
            self._drawing.rectangle(_pixels(*corners), "#dcdcdc")
        if rng.random() < 0.3:
            corner = turns.xs[-1], turns.ys[1]
            self._drawing.rectangle(_pixels(turns[:2], corner), "#dddddd")
        for place, column in enumerate(self._columns):
            self._print(headings[column], turns.cell(0, place), 2.6)
            for row in range(1, len(turns.heights)) if column == "n" else ():
                self._print(str(row), turns.cell(row, place), 3)
        for part in re.finditer(r"\w+", self._columns):
            left, widths = turns.xs[part.start()], turns.widths[slice(*part.span())]
            self._rule(Table(left, turns.top, widths, turns.heights), self._quirk)
        if rng.random() < 0.6:
            self._rule(Table(turns.left, turns.top - 9, (sum(turns.widths) / 2,) * 2, (9,)))

    def _print_string(self, game: Game) -> list[list[Stroke]]:
        """Gives the strokes over it, in each of the three colours."""
        rng, string = self._rng, self._string
        size = min(string.widths[0], string.heights[0] * 0.8) * rng.uniform(0.75, 1)
        size, inks = min(size, 5), list[list[Stroke]](([], [], []))
        takers = [0] * 7 + [1] * 7
        takers += [at % 2 for at, turn in enumerate(game.turns) for _tile in turn.drawn]
        for at, tile in enumerate(game.string.tiles):
            box = string.cell(*divmod(at, len(string.widths)))
            self._print(tile, box, size)
            middle = np.float32((box.left + box.width / 2, box.top + box.height / 2))
            if at < len(takers):
                under = [(side * box.width / 2, size * rng.gauss(0.6, 0.04)) for side in (-1, 1)]
                inks[takers[at]].append(middle + np.float32(under))
                ends = [(by * rng.gauss(0.4, 0.06), -by * rng.gauss(0.5, 0.06)) for by in (-1, 1)]
                inks[2] += [middle + size * np.float32(ends)] if rng.random() < 0.9 else []
        if rng.random() < 0.4:
            self._rule(string)
        return inks

    def _rule(self, table: Table, quirk: str = "") -> None:
        (thickness, colour), xs, ys = self._line, table.xs, table.ys
        plumb = [] if quirk == "no plumb lines" else [((x, ys[0]), (x, ys[-1])) for x in xs]
        level = [((xs[0], y), (xs[-1], y)) for y in ys]
        if quirk == "dotted lines":
            level = [((x, y), (x + 0.5, y)) for y in ys for x in np.arange(xs[0], xs[-1], 1.1)]
        for ends in plumb + level:
            self._drawing.line(_pixels(*ends), colour, round(thickness * PIXELS_PER_MM))

    def _print(self, text: str, box: Box, size: float) -> None:
        size = min(size, 2 * box.width / len(text)) * PIXELS_PER_MM
        font = ImageFont.truetype(self._face, size) if self._face else ImageFont.load_default(size)
        middle = box.left + box.width / 2, box.top + box.height / 2
        self._drawing.text(_pixels(middle), text, "black", font, "mm")


def _pixels(*points: Sequence[float]) -> list[float]:
    return [length * PIXELS_PER_MM for point in points for length in point]
