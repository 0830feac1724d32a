"""What a row says where that may not be what was played: a score, a position, the next letters.

Each answer lists what may be written, the likeliest first, with its odds beside that one.
"""

from collections.abc import Sequence
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from sirag.pencil.cell import Cell
from sirag.pencil.photo import Floats
from sirag.pencil.plays import WRONG_DRAW, wrong_draws
from sirag.pencil.row import (
    MISCOUNTS,
    MOST_MISCOUNTED,
    NO_SCORE,
    POSITIONS,
    Row,
    around,
    miscount_chances,
    misplacement_chances,
)
from sirag.rules import Game, Position, Turn

_Value = TypeVar("_Value")

_LEFT_OUT_OF_THE_TOTAL = 0.1
_WRONG_SUM = 0.5
"""As often as a wrong score."""
_SUM_ON_ITS_OWN = 1e-5
_A_SQUARE_OFF = 1e-4
_RAREST_POSITION = 1e-3
"""In choosing what to ask about, on any paper: no total bears a position out."""
_SMALL_MISCOUNT = 10
_PLAIN_YET_MISREAD, _NOTHING_LIKE = 0.03, 2e-3
_LENGTHS = np.array([len(str(position)) for position in POSITIONS])


def written_positions(turn: Turn, row: Row, rarest: float) -> list[tuple[Position, float]]:
    assert turn.position
    chances = misplacement_chances()[POSITIONS.index(turn.position)]
    seen = row.written_positions
    if row.position.is_plain:
        # A thin 1 may still have gone unseen, so only a position as long is ruled out.
        is_rival = (len(row.position.text) == _LENGTHS) & (seen < _NOTHING_LIKE)
        seen = seen * np.where(is_rival & (seen.max() > 0.5), _PLAIN_YET_MISREAD, 1)
    return _ranked(
        POSITIONS, chances, seen, max(rarest, _RAREST_POSITION) * (chances > _A_SQUARE_OFF)
    )


def written_draws(before: Game, turn: Turn, row: Row) -> list[tuple[str, float]]:
    # A tile that was taken and not written down can't be told from one too faint to see.
    draws = [turn.drawn, *(one for one in wrong_draws(before, turn) if one != turn.drawn[:-1])]
    seen = np.array([row.for_letters(turn.kept, drawn) for drawn in draws])
    # Had they been taken as written, the search would have followed them.
    chances = np.array([1, *[WRONG_DRAW**1.3] * len(draws[1:])])
    return _ranked(draws, chances, seen)


def written_scores(turn: Turn, seen: Floats, rarest: float) -> list[tuple[int, float]]:
    """`seen` is what `miscounts` found for this turn."""
    scores = turn.score + MISCOUNTS
    # A digit too many or too few is far more often the reader's doing than the writer's.
    is_as_long = _as_long(scores, str(turn.score))
    rarest_of_each = np.where(is_as_long | (abs(MISCOUNTS) <= _SMALL_MISCOUNT), rarest, 0.0)
    return _ranked(scores.tolist(), miscount_chances(), seen, rarest_of_each)


def miscounts(
    turns: Sequence[tuple[Turn, Row]], closing: Sequence[tuple[int, Cell]]
) -> list[Floats]:
    """For one player's turns, the likelihood of each of `MISCOUNTS` in each score.

    A wrong score carries into every later total, so those and the closing sums are its witnesses.
    This is the forward-backward algorithm, over how far the written total is from the true one.
    """
    wrong_sum = miscount_chances() * np.where(MISCOUNTS, _WRONG_SUM, 1)
    scores = [around(row.score, turn.score, NO_SCORE) for turn, row in turns]
    witnesses = [row.total for _turn, row in turns] + [cell for _true, cell in closing]
    if all(cell.blank > 0.5 for cell in witnesses):
        for score, (turn, row) in zip(scores, turns, strict=True):
            score *= _taken_at_its_word(turn, row.score)
    totals = [around(row.total, turn.total, 1) + _SUM_ON_ITS_OWN for turn, row in turns]
    shifts = []
    for score in scores:
        shift = score * miscount_chances()
        shift[MOST_MISCOUNTED] += _LEFT_OUT_OF_THE_TOTAL * shift[MISCOUNTS != 0].sum()
        shifts.append(shift)
    # Without running totals, the one sum at the end is the only place for a wrong sum.
    sums = [wrong_sum if row.total.blank < 0.5 else 1.0 * (MISCOUNTS == 0) for _turn, row in turns]

    befores = [1.0 * (MISCOUNTS == 0)]
    for shift, summing, total in zip(shifts, sums, totals, strict=True):
        after = np.convolve(np.convolve(befores[-1], shift, "same"), summing, "same") * total
        befores.append(after / after.sum())

    later: NDArray[np.floating] = np.ones(len(MISCOUNTS))
    for true, cell in closing:
        later *= around(cell, true, 1) + 1e-3
    later = np.correlate(later, wrong_sum, "same")
    found = []
    for at in reversed(range(len(turns))):
        later = np.correlate(later * totals[at], sums[at], "same")
        carried = np.correlate(later, befores[at], "same")
        carried += _LEFT_OUT_OF_THE_TOTAL * carried[MOST_MISCOUNTED] * (MISCOUNTS != 0)
        found.append(scores[at] * carried)
        later = np.correlate(later, shifts[at], "same")
        later /= later.sum()
    return found[::-1]


def _taken_at_its_word(turn: Turn, cell: Cell) -> Floats:
    """A plain digit is seldom another, though a thin 1 may still have gone unseen beside it."""
    if not (cell.is_plain and cell.text.isdigit()):
        return np.ones(len(MISCOUNTS))
    scores = turn.score + MISCOUNTS
    is_rival = _as_long(scores, cell.text) & (scores.astype(str) != cell.text)
    return np.where(is_rival, _PLAIN_YET_MISREAD, 1)


def _as_long(scores: NDArray[np.integer], text: str) -> NDArray[np.bool_]:
    alike: NDArray[np.bool_] = np.char.str_len(scores.astype(str)) == len(text)
    return alike


def _ranked(
    values: Sequence[_Value], chances: Floats, seen: Floats, rarest: Floats | float = 0
) -> list[tuple[_Value, float]]:
    best = int((chances * seen).argmax())
    weights = np.maximum(chances, rarest) * seen
    odds = weights / weights[best]
    others = [at for at in np.argsort(-odds)[:4] if at != best]
    return [(values[at], float(odds[at])) for at in (best, *others[:3])]
