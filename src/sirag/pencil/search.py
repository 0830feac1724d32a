"""Finds the game that best explains the sheet, keeping a few games from turn to turn.

One wrong move spoils every later rack, so the later rows are witnesses of the earlier ones.
"""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import product
from math import log
from typing import NamedTuple

from sirag.pencil.plays import Evidence, plays
from sirag.pencil.row import Row, empty_row
from sirag.pencil.writing import Writing
from sirag.referee.vocabulary import Vocabulary
from sirag.rules import Game, Player

_MOST_SKIPPED_ROWS = 3


class Effort(NamedTuple):
    width: int
    """How many games are kept."""
    margin: float
    """How far behind the best a game may fall, as a log-likelihood."""
    most_tried: int
    """After so many positions only the best game is followed, which bounds the time."""


GLANCE, THOROUGH = Effort(3, 8, 90), Effort(8, 14, 160)

Cursor = tuple[int, int]
"""The next rows of A and of B on one copy."""


@dataclass(eq=False)
class Step:
    """A game as far as some turn."""

    likelihood: float
    game: Game
    cursors: tuple[Cursor, ...]
    before: "Step | None" = None
    rows: tuple[Row | None, ...] = ()
    """The row of each copy that holds the last turn."""
    rivals: "list[Step]" = field(default_factory=list)
    """Less likely ways to the same position, which nothing later can tell from this one."""

    @property
    def path(self) -> "list[Step]":
        """From the first turn that was read."""
        return [*self.before.path, self] if self.before else []

    @property
    def state(self) -> Hashable:
        game = self.game
        return game.board, game.held, game.remaining, game.passes_in_a_row, self.cursors


class End(NamedTuple):
    """A reading of the whole sheet."""

    likelihood: float
    last: Step


def search(
    start: Game, copies: Sequence[Writing], vocabulary: Vocabulary, effort: Effort
) -> list[End]:
    """The likeliest first."""
    turns = len(start.turns)
    steps = [Step(0, start, (((turns + 1) // 2, turns // 2),) * len(copies))]
    ends: list[End] = []
    tried, margin = 0, effort.margin
    while steps:
        ends += [End(step.likelihood + _for_the_rest(step, copies), step) for step in steps]
        floor = max(end.likelihood for end in ends) - margin
        following: list[Step] = []
        for step in steps:
            for later in _following(step, copies, vocabulary, floor, margin):
                following.append(later)
                floor = max(floor, later.likelihood - margin)
        tried += len(steps)
        width = effort.width if tried < effort.most_tried else 1
        steps = _merged([step for step in following if step.likelihood >= floor])[:width]
    return sorted(ends, key=lambda end: -end.likelihood)


def _for_the_rest(step: Step, copies: Sequence[Writing]) -> float:
    """The log-likelihood that what is left on the sheet is no move."""
    left = 0.0
    for copy, cursor in zip(copies, step.cursors, strict=True):
        left += sum(_skipping(row) for player in Player for row in copy.rows_from(cursor, player))
        left += copy.grid.for_empty_squares(step.game.board).sum() if copy.grid else 0
    return left


def _skipping(row: Row) -> float:
    """A row that is well written costs more to leave out than a poor reading of it does."""
    return log(row.void) * 2


def _following(
    step: Step, copies: Sequence[Writing], vocabulary: Vocabulary, floor: float, margin: float
) -> Iterator[Step]:
    if not (player := step.game.next):
        return
    choices = [_next_rows(*one, player) for one in zip(copies, step.cursors, strict=True)]
    for choice in sorted(product(*choices), key=lambda choice: -sum(one[0] for one in choice)):
        costs, rows, cursors = zip(*choice, strict=True)
        so_far = step.likelihood + sum(costs)
        if so_far < floor:
            break
        # A copy that was photographed earlier says nothing of the later turns.
        present = [copy for copy, row in zip(copies, rows, strict=True) if row] or copies
        evidence = Evidence(
            [row for row in rows if row] or [empty_row()],
            [copy.grid for copy in present if copy.grid],
        )
        for play in plays(step.game, evidence, vocabulary, floor - so_far, margin):
            floor = max(floor, so_far + play.likelihood - margin)
            yield Step(so_far + play.likelihood, play.game, cursors, step, rows)


def _next_rows(
    copy: Writing, cursor: Cursor, player: Player
) -> list[tuple[float, Row | None, Cursor]]:
    """The rows that may hold the player's next turn, each with the cost of those above it."""
    found: list[tuple[float, Row | None, Cursor]] = []
    cost, (a, b) = 0.0, cursor
    for row in copy.rows_from(cursor, player)[: _MOST_SKIPPED_ROWS + 1]:
        a, b = a + (player is Player.A), b + (player is Player.B)
        found.append((cost, None if row.is_hidden else row, (a, b)))
        cost += _skipping(row)
    return found or [(0.0, None, cursor)]


def _merged(steps: list[Step]) -> list[Step]:
    best: dict[Hashable, Step] = {}
    for step in sorted(steps, key=lambda step: -step.likelihood):
        if (kept := best.setdefault(step.state, step)) is not step:
            kept.rivals.append(step)
    return list(best.values())


def rival_turns(ends: list[End], within: float) -> dict[int, list[tuple[float, Step | None]]]:
    """For each place in the best reading, the others that part from it there, and their lag.

    None is a reading that ends before that place.
    """
    path = ends[0].last.path
    others = [(ends[0].likelihood - end.likelihood, end.last) for end in ends[1:]]
    others += [(step.likelihood - one.likelihood, one) for step in path for one in step.rivals]
    found: dict[int, list[tuple[float, Step | None]]] = {}
    for lag, other in sorted(others, key=lambda other: other[0]):
        if lag < within:
            theirs = other.path
            for at in range(max(len(path), len(theirs))):
                turn = theirs[at] if at < len(theirs) else None
                if not turn or at == len(path) or turn.game.last_turn != path[at].game.last_turn:
                    found.setdefault(at, []).append((lag, turn))
                    break
    return found
