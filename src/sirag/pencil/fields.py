"""Parts a line's marks into the fields of a move, by what each field may hold.

A matrix here gives, for each i and j, the likelihood that the marks from i up to j are some thing.
"""

from collections.abc import Iterable, Sequence
from enum import Enum
from functools import cache, reduce
from itertools import zip_longest
from string import ascii_uppercase, digits

import numpy as np

from sirag.pencil.cell import Cell, Mark
from sirag.pencil.cutouts import ALPHABET, COLUMNS, CROSSED_OUT, GAP, NOTHING
from sirag.pencil.photo import Floats


class Field(Enum):
    """The first five are a row's cells."""

    POSITION, WORD, SCORE, TOTAL, LETTERS, TURN, LABEL, UNIT = range(8)


CELLS = tuple(Field)[: len(COLUMNS)]
LIKE_A_MOVE = 3e-3
"""A line that fits at least so well is one."""

Style = tuple[Field, ...]
"""The fields of a line, from left to right."""

_SIGNS = ALPHABET + GAP
_CLASSES = {
    "r": ascii_uppercase[:15],
    "n": digits[1:],
    "d": digits,
    "f": digits[:6],
    "w": ascii_uppercase,
    "t": ascii_uppercase + "?",
}
# Each shape is a text of classes and of characters, with its weight.
_SHAPES: dict[Field, dict[str, float]] = {
    Field.POSITION: dict.fromkeys(("rn", "r1f", "nr", "1fr"), 1.0),
    Field.WORD: {"w" * length: 1 if length < 10 else 0.2 for length in range(2, 16)},
    Field.SCORE: {"d": 0.7, "nd": 1, "1dd": 0.3, "2dd": 0.02},
    Field.TOTAL: {"d": 0.1, "nd": 0.6, "ndd": 1},
    Field.LETTERS: {"t" * length: 0.7 if length == 7 else 0.3 for length in range(1, 8)}
    | {
        "t" * kept + "+" + "t" * drawn: 1 if kept + drawn == 7 else 0.2
        for kept in range(7)
        for drawn in range(1, 8 - kept)
    },
    Field.TURN: {"n": 1, "nd": 1},
    Field.LABEL: {"w" * length: 0.3 for length in range(1, 10)} | {"TUR": 1, "A": 1, "B": 1},
    Field.UNIT: {"P": 1, "PCT": 1, "PUNCTE": 1},
}
_LEFT_OUT = {
    Field.POSITION: 3e-4,
    Field.WORD: 1e-4,
    Field.SCORE: 0.01,
    Field.TOTAL: 0.05,
    Field.LETTERS: 0.1,
    Field.TURN: 0.02,
    Field.LABEL: 0.01,
    Field.UNIT: 0.1,
}
_LEFT_OUT_OF_A_PASS = {Field.POSITION: 0.1, Field.SCORE: 0.3}
_SMUDGE, _MISTAKEN = 4e-3, 2e-3
_GAP_INSIDE, _NO_GAP_BETWEEN = 0.2, 0.03
_TWINS = {"O0": 0.8, "I1": 0.8} | dict.fromkeys(("S5", "B8", "Z2", "G6", "G9", "L1", "D0"), 0.05)


@cache
def _of_class(name: str) -> Floats:
    members = _CLASSES.get(name, name)
    return np.array([one in members for one in _SIGNS], float)


@cache
def _twins() -> Floats:
    """A whole line is read with no word of which are letters and which are digits."""
    taken_for = np.eye(len(_SIGNS))
    for pair, weight in _TWINS.items():
        letter, digit = map(_SIGNS.index, pair)
        taken_for[letter, digit] = taken_for[digit, letter] = weight
    return taken_for


class Line:
    def __init__(self, marks: Sequence[Mark]) -> None:
        self.marks = marks
        chances = np.array([mark.chances for mark in marks]).reshape(-1, len(_SIGNS))
        nothing, gaps = chances[:, _SIGNS.index(NOTHING)], chances[:, _SIGNS.index(GAP)]
        self._inked = (1 - nothing - gaps).clip(0)
        self._chances = chances @ _twins()
        idle = nothing + _SMUDGE
        self._inside, self._edge = _passing(idle + _GAP_INSIDE * gaps), _passing(idle + gaps)
        self._between = self._edge - (1 - _NO_GAP_BETWEEN) * _passing(idle)
        self._nothing = np.eye(len(marks) + 1)
        self._shapes: dict[str, Floats] = {}
        self._fields: dict[Field, Floats] = {}
        self._with_gaps: dict[tuple[Field, bool], Floats] = {}

    @property
    def is_empty(self) -> bool:
        return bool(self._inked.sum() < 0.5)

    def holds(self, field: Field) -> float:
        """The likelihood that it is that field and no more."""
        return float(self._edge[0] @ self._field(field) @ self._edge[:, -1])

    def says(self, text: str) -> float:
        return float(self._edge[0] @ self._shape(text) @ self._edge[:, -1])

    def fits(self, style: Style) -> Floats:
        """For each i and j, the likelihood that those marks are a move."""
        return reduce(np.matmul, self._steps(style))

    def fit(self, style: Style) -> float:
        return float(reduce(np.matmul, self._steps(style), self._start)[-1])

    def cells(self, style: Style) -> list[Cell]:
        """A mark that may belong to either of two fields is a faint one in both."""
        steps, count = self._steps(style), len(self.marks)
        found = dict.fromkeys(CELLS, np.zeros(count))
        for at, field in enumerate(style, 1):
            before = reduce(np.matmul, steps[:at], self._start)
            after = reduce(np.matmul, steps[at + 1 :], self._nothing)[:, -1]
            gap = self._gap(Field.UNIT in style[at : at + 1])
            ways = before[:, None] * self._field(field) * (gap @ after)
            ways /= self.fit(style) + 1e-300
            found[field] = np.array([ways[: k + 1, k + 1 :].sum() for k in range(count)])
        return [
            Cell(self.marks_of(field, found[field]), kind)
            for field, kind in zip(CELLS, COLUMNS, strict=True)
        ]

    def marks_of(self, field: Field, shares: Floats | float = 1) -> list[Mark]:
        """With only the characters that the field may have."""
        allowed = np.max([_of_class(one) for one in {*"".join(_SHAPES[field]), CROSSED_OUT}], 0)
        weights = ((self._chances + 1e-5) * allowed)[:, : len(ALPHABET)]
        inked = self._inked * np.clip(shares, 0, 1)
        chances = weights / weights.sum(1, keepdims=True) * inked[:, None]
        chances[:, ALPHABET.index(NOTHING)] = 1 - inked
        kept = np.flatnonzero(inked > 0.003).tolist()
        return [self.marks[at]._replace(chances=chances[at]) for at in kept]

    @property
    def _start(self) -> Floats:
        return np.eye(1, len(self.marks) + 1).ravel()

    def _gap(self, is_optional: bool) -> Floats:
        """After a field. None is needed at the line's end."""
        return self._edge if is_optional else np.c_[self._between[:, :-1], self._edge[:, -1]]

    def _steps(self, style: Style) -> list[Floats]:
        """What comes before the first field, and then each field with the gap after it."""
        pairs = zip_longest(style, style[1:])
        return [self._edge, *(self._with_gap(one, after is Field.UNIT) for one, after in pairs)]

    def _with_gap(self, field: Field, is_optional: bool) -> Floats:
        if (field, is_optional) not in self._with_gaps:
            is_pass = min(1.0, float(self._shape("PAS").max()) * (self._inked.sum() < 16))
            left_out = _LEFT_OUT[field] + is_pass * _LEFT_OUT_OF_A_PASS.get(field, 0)
            written = self._field(field) @ self._gap(is_optional)
            self._with_gaps[field, is_optional] = written + left_out * self._nothing
        return self._with_gaps[field, is_optional]

    def _field(self, field: Field) -> Floats:
        if field not in self._fields:
            shapes = _SHAPES[field] | dict.fromkeys((CROSSED_OUT, 2 * CROSSED_OUT), 0.5)
            plain = reduce(np.add, (weight * self._shape(one) for one, weight in shapes.items()))
            mended = self._shape(CROSSED_OUT) @ self._edge @ plain
            self._fields[field] = plain + 0.1 * mended
            # For a page of long lines they would take hundreds of megabytes.
            self._shapes.clear()
        return self._fields[field]

    def _shape(self, shape: str) -> Floats:
        if shape not in self._shapes:
            weights = np.minimum(self._chances @ _of_class(shape[-1]), self._inked)
            before = self._shape(shape[:-1]) @ self._inside if shape[:-1] else self._nothing
            self._shapes[shape] = np.zeros_like(before)
            self._shapes[shape][:, 1:] = before[:, :-1] * (weights + _MISTAKEN * self._inked)
        return self._shapes[shape]


def _passing(weights: Floats) -> Floats:
    passed = np.r_[0, np.log(weights).cumsum()]
    matrix: Floats = np.triu(np.exp(np.minimum(passed - passed[:, None], 0)))
    return matrix


def merit(fits: Iterable[float], least: float = 1e-6) -> float:
    """Of a way to read some lines. One that is no move counts for nothing, however unlike it is."""
    return float(sum(np.log1p(fit / least) for fit in fits))


def with_gaps(cells: Iterable[Sequence[Mark]]) -> list[Mark]:
    gap = Mark(_of_class(GAP), np.zeros(0, np.float32))
    return [mark for cell in cells for mark in (*cell, gap)]
