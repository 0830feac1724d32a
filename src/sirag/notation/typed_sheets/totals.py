"""A typed sheet's running totals, held against its own points. The referee checks the points."""

from collections.abc import Sequence
from typing import NamedTuple

from sirag.language import _

_MOST_TOLD = 3


class Figures(NamedTuple):
    """The numbers beside one move."""

    row: int
    score: int | None
    totals: list[int]
    """A row may have one for each player."""


def remarks_on_totals(moves: Sequence[Figures]) -> list[str]:
    """Of moves in the order of play. A player's last total may hold the closing adjustment."""
    checked = moves[:-2]
    slips = sorted([*_slips(checked[0::2]), *_slips(checked[1::2])])
    # A column that seldom fits counts something else, such as a move's points with its bonus.
    if 2 * len(slips) >= sum(bool(one.totals) for one in checked):
        return []
    return [
        _(
            "Row %(row)d has the total %(found)d, but the points add up to %(expected)d.",
            row=row + 1,
            found=found,
            expected=expected,
        )
        for row, found, expected in slips[:_MOST_TOLD]
    ]


def _slips(moves: Sequence[Figures]) -> list[tuple[int, int, int]]:
    """One player's. A slip that is carried on is told once."""
    slips, true, carried = [], 0, 0
    for row, score, totals in moves:
        if score is None:
            break
        true, carried = true + score, carried + score
        if true in totals:
            carried = true
        elif totals and carried not in totals:
            carried = min((abs(total - true), total) for total in totals)[1]
            slips.append((row, carried, true))
    return slips
