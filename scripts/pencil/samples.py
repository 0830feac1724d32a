"""Cut-outs to train on: cells and squares, as the reader sees them on a straightened photo.

Their text is random, so that the recogniser learns shapes and leaves the language to the search.
"""

import random
from collections import defaultdict
from itertools import accumulate, pairwise
from pathlib import Path
from string import ascii_uppercase

import cv2
import numpy as np
from numpy.typing import NDArray

from scripts.pencil.hands import Glyphs, Hand, Stroke, crossing_out, ring
from sirag.pencil.cutouts import (
    COLUMNS,
    CROSSED_OUT,
    HEIGHT,
    LEFT_MARGIN,
    RIGHT_MARGIN,
    ROW_PITCH,
    SQUARE_SIDE,
    WIDTHS,
    Kind,
)
from sirag.rules import FRSC

Darkness = NDArray[np.float32]
Sample = tuple[Darkness, str]

_LETTERS = FRSC.tiles.replace("?", "") + 3 * ascii_uppercase
_FINE = 3
_PAD = 24
_RIGHT = _PAD + sum(WIDTHS[kind] for kind in COLUMNS)
_ORDERS = ((0, 1, 2, 3, 4), (1, 0, 2, 3, 4), (4, 0, 1, 2, 3), (3, 1, 0, 2, 4), (2, 4, 0, 1, 3))
"""Of `COLUMNS`, our own sheet's first. On a form, any cell may be beside any other."""
_BLANK_SHEET = Path(__file__).parents[2] / "tests/data/sheets/blank.png"
_BOARD_IN_BLANK_SHEET = 14.0, 78.72, 7.75


class Samples:
    def __init__(self, glyphs: Glyphs, seed: int) -> None:
        self._glyphs = glyphs
        self._rng = random.Random(seed)
        self._noise = np.random.default_rng(seed).standard_normal((1500, 1500), np.float32)
        sheet = cv2.imread(str(_BLANK_SHEET), cv2.IMREAD_GRAYSCALE)
        left, top, side = (mm * sheet.shape[1] / 297 for mm in _BOARD_IN_BLANK_SHEET)
        scale = SQUARE_SIDE / side
        shift = np.float32([[scale, 0, _PAD - left * scale], [0, scale, _PAD - top * scale]])
        size = (15 * SQUARE_SIDE + 2 * _PAD,) * 2
        smooth = cv2.GaussianBlur(sheet, (0, 0), 0.6)
        self._board = 1 - cv2.warpAffine(smooth, shift, size).astype(np.float32) / 255

    def some(self) -> dict[Kind, list[Sample]]:
        return self.cells() | {Kind.SQUARE: self.squares()}

    def cells(self, rows: int = 6) -> dict[Kind, list[Sample]]:
        """One player's half of a few rows."""
        rng, hand = self._rng, self._hand()
        is_a_form = rng.random() < 0.6
        order = rng.choice(_ORDERS) if is_a_form else _ORDERS[0]
        edges = pairwise(accumulate((WIDTHS[COLUMNS[at]] for at in order), initial=_PAD))
        spans = {column: range(*ends) for column, ends in zip(order, edges, strict=True)}
        # A form's narrow cells are widened more, and its writing fills them.
        hand.stretch *= rng.uniform(1.3, 2.3) if is_a_form else rng.uniform(1.15, 1.6)
        height, stray = rng.uniform(9.5, 18), rng.choice((0.6, 1, 1.5, 2.2))
        drift, indent = rng.gauss(0.5, 1.6), rng.choice((0.1, 0.3, 0.3, 1))
        strokes, texts = [], []
        for row in range(rows):
            middle = _PAD + (row + 0.5) * ROW_PITCH + drift + rng.gauss(0, stray / 2)
            chance = rng.random()
            written, labels = self._row(hand, spans, middle, height, stray, indent, chance < 0.05)
            is_empty = chance > 0.93
            strokes += [] if is_empty else written
            texts.append([""] * len(COLUMNS) if is_empty else labels)
        paper = self._table(rows, spans, is_a_form)
        photo = self._photographed(paper, strokes)
        found = defaultdict(list)
        for row, labels in enumerate(texts):
            top = _PAD + row * ROW_PITCH - (HEIGHT - ROW_PITCH) // 2
            unused = rng.choice((2, 3))
            for (column, span), label in zip(spans.items(), labels, strict=True):
                left, right = span.start - LEFT_MARGIN, span.stop + RIGHT_MARGIN
                if column != unused or rng.random() < 0.5:
                    found[COLUMNS[column]].append((photo[top : top + HEIGHT, left:right], label))
        return found

    def squares(self, side: int = 5) -> list[Sample]:
        """A part of the grid. A circled letter's label is in lower case."""
        rng, hand = self._rng, self._hand()
        hand.joins = False
        size = side * SQUARE_SIDE + 2 * _PAD
        x, y = (rng.randrange(16 - side) * SQUARE_SIDE + rng.randint(-1, 1) for _ in "xy")
        paper = self._board[max(y, 0) :, max(x, 0) :][: size - 2, : size - 2]
        paper = paper ** rng.uniform(0.75, 1.4) * rng.choice((0.35, 0.6, 0.9, 1, 1.1, 1.2))
        height, stray = rng.uniform(10.5, 21), rng.uniform(0.5, 2.2)
        strokes, labels = [], {}
        for row, column in np.ndindex(side, side):
            letter = rng.choice(_LETTERS) if rng.random() < 0.8 else ""
            x, y = (_PAD + (at + 0.5) * SQUARE_SIDE + rng.gauss(0, stray) for at in (column, row))
            if letter:
                written, width = hand.write(letter, height, SQUARE_SIDE * 0.9)
                strokes += [stroke + np.float32((x - width / 2, y)) for stroke in written]
                if rng.random() < 0.1:
                    radius = rng.uniform(9.5, 13.5)
                    strokes.append(ring(x, y, radius, radius * rng.uniform(0.9, 1.1), rng))
                    letter = letter.lower()
            labels[row, column] = letter
        photo = self._photographed(paper, strokes, thinner=0.8)
        corner = _PAD - (HEIGHT - SQUARE_SIDE) // 2
        photo = photo[corner:, corner:]
        return [
            (photo[row * SQUARE_SIDE :, column * SQUARE_SIDE :][:HEIGHT, :HEIGHT], label)
            for (row, column), label in labels.items()
        ]

    def _hand(self) -> Hand:
        rng = self._rng
        small_letters = rng.random() < 0.17
        return Hand(
            self._glyphs,
            rng,
            slant=rng.gauss(0.04, 0.14),
            stretch=rng.uniform(0.7, 1.2),
            gap=rng.uniform(0.02, 0.32),
            shake=rng.uniform(0.03, 0.085),
            small_letters=small_letters,
            joins=rng.random() < (0.4 if small_letters else 0.04),
            romanian=rng.random() < 0.35,
        )

    def _row(
        self,
        hand: Hand,
        spans: dict[int, range],
        middle: float,
        height: float,
        stray: float,
        indent: float,
        crossed: bool,
    ) -> tuple[list[Stroke], list[str]]:
        rng, strokes, labels, free_from = self._rng, [], [], 0.0
        for column, span in spans.items():
            kind = COLUMNS[column]
            text, y = self._text(column), middle + rng.gauss(0, stray * 0.7)
            x = max(span.start + rng.uniform(-3, 7), free_from)
            room = span.stop - x + rng.choice((-6, -3, -1, 2, 5, 12))
            size = height * rng.gauss(1, 0.05)
            if text and not crossed and len(text) < WIDTHS[kind] / 20 and rng.random() < 0.04:
                wrong, width = hand.write(self._text(column) or "A", size, room * 0.45)
                wrong += crossing_out(-1, width + 1, 0, size, rng)
                strokes += [stroke + np.float32((x, y)) for stroke in wrong]
                x, room = x + width + 3, room - width - 3
            written, width = hand.write(text, size, room)
            x += (room - width) * indent * rng.random()
            if kind is Kind.POSITION and not text and rng.random() < 0.5:
                written, width = [np.float32([[5, 0], [rng.uniform(12, 25), rng.gauss(0, 1)]])], 25
            if text and (crossed or rng.random() < 0.005):
                written += crossing_out(-rng.uniform(0, 8), width + rng.uniform(0, 8), 0, size, rng)
                text = CROSSED_OUT
            elif crossed and rng.random() < 0.5:
                written += crossing_out(-5, room, 0, 2, rng)[:1]
            tilt = np.float32([[1, rng.gauss(0, 0.015)], [0, 1]])
            strokes += [stroke @ tilt + np.float32((x, y)) for stroke in written]
            labels.append(text)
            free_from = x + width + rng.uniform(-2, 3)
        return strokes, labels

    def _text(self, column: int) -> str:
        rng, kind = self._rng, COLUMNS[column]
        if rng.random() < (0.25 if column == 3 else 0.05):
            return ""
        if kind is Kind.POSITION:
            parts = [rng.choice("ABCDEFGHIJKLMNO"), str(rng.randint(1, 15))]
            return "".join(rng.sample(parts, 2))
        if kind is Kind.NUMBER:
            return str(rng.randrange(rng.choice((10, 100, 100, 100, 200, 1000, 1000))))
        if kind is Kind.WORD:
            length = rng.choice((2, 3, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 10, 11))
            return "".join(rng.choices(_LETTERS, k=length))
        tiles = rng.choices(_LETTERS + "?" * 7, k=7 if rng.random() < 0.8 else rng.randint(1, 8))
        if len(tiles) > 1 and rng.random() < 0.8:
            tiles.insert(rng.randrange(1, len(tiles)), "+")
        return "".join(tiles)

    def _table(self, rows: int, spans: dict[int, range], is_a_form: bool) -> Darkness:
        rng = self._rng
        paper = np.zeros((rows * ROW_PITCH + 2 * _PAD, _RIGHT + _PAD), np.float32)
        darkness, shift = rng.uniform(0.08, 0.55), rng.choice((-1, 0, 0, 0, 1))
        thickness = 1.0
        if is_a_form:
            darkness, thickness = rng.uniform(0.3, 1), rng.uniform(0.8, 3.6)
            for row in range(1, rows, 2) if rng.random() < 0.08 else ():
                paper[_PAD + row * ROW_PITCH :][:ROW_PITCH] = 0.15
        lefts = [span.start for span in spans.values()]
        for y in range(_PAD + shift, len(paper), ROW_PITCH):
            _rule_at(paper, y, max(1, thickness / 1.8), darkness)
        for x in (*lefts, _RIGHT):
            _rule_at(paper.T, x + rng.uniform(-1.5, 1.5), thickness, darkness)
        # The turns' numbers stand at one side of each half, and the headings above the first row.
        x = rng.choice((_PAD - rng.randint(20, 26), _RIGHT + rng.randint(4, 12)))
        words = [(str(rng.randint(1, 40)), x, row * ROW_PITCH + 14) for row in range(rows)]
        if rng.random() < 0.3:
            words += [("Cuvant"[: WIDTHS[Kind.NUMBER] // 9], x + 6, -5) for x in lefts]
        printed = np.zeros(paper.shape, np.uint8)
        for text, x, y in words:
            cv2.putText(printed, text, (x, _PAD + y), cv2.FONT_HERSHEY_SIMPLEX, 0.36, 180)
        return np.maximum(paper, printed / np.float32(255))

    def _photographed(self, paper: Darkness, strokes: list[Stroke], thinner: float = 1) -> Darkness:
        rng, (height, width) = self._rng, paper.shape
        fine = np.zeros((height * _FINE, width * _FINE), np.uint8)
        lines = [(stroke * (_FINE * 4)).astype(np.int32) for stroke in strokes]
        pen = max(2, round(rng.triangular(0.7, 3.3, 1.7) * _FINE * thinner) - 1)
        cv2.polylines(fine, lines, False, 255, pen, cv2.LINE_8, 2)
        ink = cv2.resize(fine, (width, height), interpolation=cv2.INTER_AREA) / np.float32(255)
        pressure = 1 + rng.uniform(0, 0.25) * self._waves(paper, 9)
        grain = 1 + rng.uniform(0, 0.2) * self._grain(paper)
        ink *= np.clip(rng.triangular(0.22, 1, 0.75) * pressure * grain, 0.08, 0.95)
        light = (1 - ink) * (1 - np.minimum(paper, 0.95))
        if rng.random() < 0.25:
            # What an eraser leaves.
            ghost = np.roll(ink, (ROW_PITCH * 2, rng.randint(-30, 30)), (0, 1))
            light *= 1 - cv2.GaussianBlur(ghost, (0, 0), 1) * rng.uniform(0.05, 0.22)
        if rng.random() < 0.1:
            fold = rng.randrange(min(height, width) - 3)
            (light if rng.random() < 0.5 else light.T)[fold : fold + rng.randint(1, 3)] *= 0.8
        blur = rng.triangular(0.3, 1.45, 0.55)
        light = cv2.GaussianBlur(light, (0, 0), blur * 1.2, sigmaY=blur * rng.uniform(0.7, 1.1))
        if rng.random() < 0.25:
            light += (light - cv2.GaussianBlur(light, (0, 0), 1.5)) * rng.uniform(0.3, 1.2)
        white = rng.uniform(90, 225)
        light = light * white + rng.uniform(0, 5) * self._grain(paper)
        quality = [cv2.IMWRITE_JPEG_QUALITY, rng.randint(40, 92)]
        jpeg = cv2.imencode(".jpg", light.clip(0, 255).astype(np.uint8), quality)[1]
        light = cv2.imdecode(jpeg, cv2.IMREAD_GRAYSCALE) / np.float32(white)
        light = cv2.GaussianBlur(light, (3, 3), rng.uniform(0.2, 0.6))
        return 1 - light * (1 + rng.uniform(0, 0.035) * self._waves(paper, 40) + rng.gauss(0, 0.02))

    def _grain(self, like: Darkness) -> Darkness:
        top, left = self._rng.randrange(900), self._rng.randrange(900)
        return self._noise[top : top + like.shape[0], left : left + like.shape[1]]

    def _waves(self, like: Darkness, length: int) -> Darkness:
        return cv2.resize(self._grain(like[::length, ::length]), like.shape[::-1])


def _rule_at(paper: Darkness, y: float, thickness: float, darkness: float) -> None:
    cover = ((thickness + 1) / 2 - abs(np.arange(len(paper)) - y)).clip(0, 1)
    np.maximum(paper, darkness * cover[:, None], out=paper)
