"""Fills in a printed sheet as a child would."""

import io
import random
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageChops, ImageDraw

from scripts.pencil.hands import Hand, Stroke, crossing_out, ring
from sirag.rules import Game, Player, Turn
from sirag.rules.position import SQUARES
from sirag.rules.turn import PASS
from sirag.sheet.layout import BOARD, PAGE, Box, Layout, Table

Colour = tuple[int, int, int]
PENCIL: Colour = (85, 85, 92)
_FINE = 2


class Line(NamedTuple):
    """One player's cells in a row."""

    position: str = ""
    word: str = ""
    score: int | None = None
    total: int | None = None
    letters: str = ""
    is_crossed_out: bool = False

    @classmethod
    def of(cls, turn: Turn) -> "Line":
        word = (turn.word or PASS).upper()
        return cls(str(turn.position or ""), word, turn.score, turn.total, turn.letters)

    @property
    def texts(self) -> list[str]:
        return ["" if cell is None else str(cell) for cell in self[:5]]


@dataclass
class Scribe:
    """Lengths are in millimetres."""

    hand: Hand
    height: float = 3.3
    pen: float = 0.4
    stray: float = 0.3
    drift: float = 0.0
    colours: tuple[Colour, Colour, Colour] = (PENCIL, PENCIL, PENCIL)
    """For A's half, for B's, and for the grid."""
    keeps_grid: bool = True

    def fill(
        self,
        sheet: bytes,
        layout: Layout,
        lines: Sequence[Sequence[Line | None]],
        game: Game | None = None,
        printed: Game | None = None,
    ) -> Image.Image:
        """`lines` are A's and B's, with None for a printed row. `game` is for grid and sums."""
        page = Image.open(io.BytesIO(sheet)).convert("RGB")
        page = page.crop((0, 0, page.width, round(page.width * PAGE.height / PAGE.width)))
        inks: list[list[Stroke]] = [[], [], []]
        for ink, player, half in zip(inks, Player, lines, strict=False):
            for row, line in enumerate(half[: layout.rows]):
                if line:
                    ink += self.row(line.texts, layout.cells(row, player), line.is_crossed_out)
        if game:
            inks[2] += self.grid(game, printed) if self.keeps_grid else []
            inks[2] += self._sums(game, layout, lines) if game.result else []
        return self.inked(page, inks)

    def inked(
        self, page: Image.Image, inks: Sequence[list[Stroke]], width: float = PAGE.width
    ) -> Image.Image:
        """The strokes of each of the three colours."""
        fine = Image.new("RGB", (page.width * _FINE, page.height * _FINE), "white")
        drawing, scale = ImageDraw.Draw(fine), fine.width / width
        for strokes, colour in zip(inks, self.colours, strict=True):
            for stroke in strokes:
                pressure = self.hand.rng.uniform(0.8, 1.05)
                shade = tuple(max(0, round(255 - (255 - part) * pressure)) for part in colour)
                points = [(x, y) for x, y in (stroke * scale).tolist()]
                drawing.line(points, shade, round(self.pen * scale), joint="curve")
                for end in (points[0], points[-1]):
                    drawing.circle(end, self.pen * scale / 2 - 0.5, shade)
        return ImageChops.multiply(page, fine.reduce(_FINE))

    def row(self, texts: Sequence[str], boxes: list[Box], is_crossed_out: bool) -> list[Stroke]:
        strokes = [one for cell in zip(texts, boxes, strict=True) for one in self.text(*cell)]
        if is_crossed_out:
            middle = boxes[0].top + boxes[0].height / 2 + self.drift
            right = max(float(stroke[:, 0].max()) for stroke in strokes)
            strokes += crossing_out(boxes[0].left, right + 1, middle, self.height, self._rng)
        return strokes

    def text(self, text: str, box: Box) -> list[Stroke]:
        rng, room = self._rng, box.width + self._rng.uniform(-1.2, 0.6)
        strokes, width = self.hand.write(text, self.height * rng.gauss(1, 0.05), room)
        x = box.left + 0.3 + min(room - width, 3) * rng.random()
        y = box.top + box.height / 2 + self.drift + rng.gauss(0, self.stray)
        return [stroke + np.float32((x, y)) for stroke in strokes]

    def grid(self, game: Game, printed: Game | None, board: Table = BOARD) -> list[Stroke]:
        found, rng = [], self._rng
        for at in SQUARES:
            if (letter := game.board[at]) and not (printed and printed.board[at]):
                box, height = board.cell(*at), min(self.height * 1.3, 5.5)
                x, y = (edge + box.width / 2 + rng.gauss(0, self.stray) for edge in box[:2])
                strokes, width = self.hand.write(letter.upper(), height, box.width - 1)
                found += [stroke + np.float32((x - width / 2, y)) for stroke in strokes]
                found += [ring(x, y, 3.3, 3.3, rng)] if letter.islower() else []
        return found

    def _sums(
        self, game: Game, layout: Layout, lines: Sequence[Sequence[Line | None]]
    ) -> list[Stroke]:
        assert game.result
        strokes = []
        for at, player in enumerate(Player):
            turns = game.turns[at::2]
            counted = [line for line in lines[at] if not (line and line.is_crossed_out)]
            both = zip(turns, counted, strict=False)
            miscount = sum((line.score or turn.score) - turn.score for turn, line in both if line)
            strokes += self.text(str(game.totals[player] + miscount), layout.totals[at])
            strokes += self.text(str(abs(game.result.final[player] + miscount)), layout.finals[at])
        return strokes

    @property
    def _rng(self) -> random.Random:
        return self.hand.rng
