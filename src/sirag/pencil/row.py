"""One player's cells for one turn, as evidence for what was played."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np

from sirag.notation.claim import Claim
from sirag.pencil.cell import DIGITS, LETTERS, Cell
from sirag.pencil.cutouts import COLUMNS
from sirag.pencil.photo import Floats, Pixels
from sirag.rules import Position
from sirag.rules.position import SIZE, SQUARES
from sirag.rules.turn import PASS

POSITIONS = [Position(square, across) for across in (True, False) for square in SQUARES]

# How often a cell of a row that counts is left empty.
NO_POSITION, NO_WORD, NO_SCORE, NO_LETTERS = 0.01, 0.001, 0.02, 0.1
_OUT_OF_ORDER = 0.01
_GARBLED = 1e-7
"""So that one cell that is read all wrong can't outvote the others."""
_NOT_A_ROW = 1e-9
_STRUCK = 0.01
_NEARLY_A_RACK = 5

MOST_MISCOUNTED = 100
MISCOUNTS = np.arange(-MOST_MISCOUNTED, MOST_MISCOUNTED + 1)


@cache
def miscount_chances() -> Floats:
    """How often a score is written too high by each of `MISCOUNTS`; 0 stands for a right one."""
    shares: Floats = 0.012 * np.exp(-abs(MISCOUNTS) / 12) + 0.001
    for miscount, share in {10: 0.1, 1: 0.05, 2: 0.04, 50: 0.03, 20: 0.01}.items():
        shares[abs(MISCOUNTS) == miscount] += share
    chances = 0.015 * shares
    chances[MOST_MISCOUNTED] = 1
    return chances


@cache
def misplacement_chances() -> Floats:
    """How often each position (a column) is written for each true one (a row)."""
    row, column, across = np.array([(*one.square, one.across) for one in POSITIONS]).T
    apart = abs(row - row[:, None]) + abs(column - column[:, None])
    same_way = across == across[:, None]
    mirrored = (row == column[:, None]) & (column == row[:, None])
    cases = [same_way & (apart == 0), apart == 0, same_way & (apart == 1), mirrored]
    return np.select(cases, [1, 2e-3, 4e-4, 2e-5], 1e-6)


def around(cell: Cell, number: int, omitted: float) -> Floats:
    """The likelihood that a cell holds the number, miscounted by each of `MISCOUNTS`."""
    written = number + MISCOUNTS
    exists = (written >= 0) & (written < len(cell.numbers))
    seen: Floats = np.where(exists, cell.numbers[written * exists], 0)
    return seen + omitted * cell.blank + 1e-12


@dataclass(frozen=True, eq=False)
class Row:
    position: Cell
    word: Cell
    score: Cell
    total: Cell
    letters: Cell
    picture: Pixels | None = None
    is_hidden: bool = False
    """Outside the photo, or covered."""
    aside: float = 0
    """The likelihood that it is a sum, a date or a remark, on a paper of any design."""

    @property
    def cells(self) -> tuple[Cell, ...]:
        return self.position, self.word, self.score, self.total, self.letters

    def with_cells(self, cells: Sequence[Cell]) -> "Row":
        position, word, score, total, letters = cells
        return Row(position, word, score, total, letters, self.picture, self.is_hidden, self.aside)

    @cached_property
    def void(self) -> float:
        """The likelihood that it holds no move: it is empty, or crossed out."""
        blank = np.prod([cell.blank for cell in self.cells])
        # The line may have missed a cell, or the child may have struck only the word.
        struck = sorted(cell.crossed_out * cell.blank for cell in self.cells)
        word_alone = 0.1 * self.word.crossed_out * self.word.blank
        return min(
            1.0, float(blank + struck[-1] * struck[-2] + word_alone + self.aside + _NOT_A_ROW)
        )

    @property
    def is_written(self) -> bool:
        """With more than a stray mark, and not crossed out."""
        return self.void < 1e-4

    @property
    def may_be_a_move(self) -> bool:
        return self.void < _STRUCK

    @property
    def says_pass(self) -> bool:
        """In a word, or with only its 0."""
        texts = self.position.text, self.word.text
        return PASS in texts or (not any(texts) and self.score.text == "0")

    @property
    def has_word(self) -> bool:
        return self.word.blank < 0.5 or self.says_pass or self.position.likelihood(PASS) > 0.01

    def kept(self, is_string_over: bool) -> str | None:
        """The tiles that the player seems to have kept, if the next letters tell."""
        kept, plus, _drawn = re.sub(r"\d", "", self.letters.text).partition("+")
        if plus or (kept and is_string_over):
            return kept
        return "" if len(kept) >= _NEARLY_A_RACK else None

    def rules_out(self, claim: Claim) -> bool:
        """Whether what can be read of it is plainly another position, word or score."""
        score = "" if claim.score is None else str(claim.score)
        return (
            self.position.rules_out(claim.position or PASS)
            or self.word.rules_out(claim.word or PASS)
            or self.score.rules_out(score)
        )

    @cached_property
    def written_positions(self) -> Floats:
        """The likelihood that each of `POSITIONS` is what the cell says."""
        cell = self.position
        digits, rows = cell.steps[DIGITS], cell.steps[LETTERS][:SIZE]
        columns = np.concatenate([digits[1:], digits[1] @ digits[: SIZE - 9]])
        across = (cell.start @ rows) @ columns[..., -1].T
        down = rows[..., -1] @ (cell.start @ columns).T
        seen: Floats = np.concatenate([across.ravel(), down.ravel()])
        return seen + NO_POSITION * cell.blank

    @cached_property
    def positions(self) -> Floats:
        """The log-likelihood that each of `POSITIONS` was played."""
        likelihoods: Floats = np.log(misplacement_chances() @ self.written_positions)
        return likelihoods

    @property
    def for_any_word(self) -> float:
        return NO_WORD * self.word.blank + _GARBLED

    def for_pass(self) -> float:
        """A pass may be written in either of the first two cells, or as a dash and a 0."""
        position, word = self.position, self.word
        in_word = word.likelihood(PASS) + self.for_any_word
        return (position.blank + 1e-6) * in_word + 0.05 * position.likelihood(PASS) * word.blank

    def for_score(self, score: int) -> float:
        return float(around(self.score, score, NO_SCORE) @ miscount_chances())

    def for_letters(self, kept: str, drawn: str) -> float:
        cell = self.letters
        likelihood = cell.likelihood("+".join(filter(None, (kept, drawn))))
        if likelihood < _OUT_OF_ORDER and kept + drawn:
            likelihood += _OUT_OF_ORDER * cell.in_any_order(kept + drawn)
        return likelihood + NO_LETTERS * cell.blank + _GARBLED


def empty_row() -> Row:
    position, word, score, total, letters = (Cell([], kind) for kind in COLUMNS)
    return Row(position, word, score, total, letters)
