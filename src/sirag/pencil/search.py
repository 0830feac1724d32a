"""Finds the game that best explains the sheet, keeping a few games from turn to turn.

One wrong move spoils every later rack, so the later rows are witnesses of the earlier ones.
"""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from math import log
from typing import NamedTuple

from sirag.pencil.plays import plays
from sirag.pencil.row import Row, empty_row
from sirag.pencil.writing import Cursor, Writing
from sirag.referee.vocabulary import Vocabulary
from sirag.rules import Game, Player

_MOST_SKIPPED_ROWS = 3
_CLOSE_MARGIN = 4.0
"""A log-likelihood."""


class Effort(NamedTuple):
    width: int
    """How many games are kept."""
    margin: float
    """How far behind the best a game may fall, as a log-likelihood."""
    most_tried: int
    """After so many positions only close rivals are followed, which bounds the time."""


GLANCE, THOROUGH = Effort(3, 8, 90), Effort(8, 14, 160)


@dataclass(eq=False)
class Step:
    """A game as far as some turn."""

    likelihood: float
    game: Game
    cursor: Cursor
    before: "Step | None" = None
    row: Row | None = None
    """The one that holds the last turn."""
    own_likelihood: float = 0
    """Of that turn alone, by the row, the grid and the word list."""
    rivals: "list[Step]" = field(default_factory=list)
    """Less likely ways to the same position, and games that there was no room to follow."""

    @classmethod
    def below(cls, printed: Game) -> "Step":
        """Where the handwriting starts."""
        turns = len(printed.turns)
        return cls(0, printed, ((turns + 1) // 2, turns // 2))

    @property
    def path(self) -> "list[Step]":
        """From the first turn that was read."""
        return [*self.before.path, self] if self.before else []

    @property
    def state(self) -> Hashable:
        game = self.game
        return game.board, game.held, game.remaining, game.passes_in_a_row, self.cursor


class End(NamedTuple):
    """A reading of the whole sheet."""

    likelihood: float
    last: Step


def search(start: Step, copy: Writing, vocabulary: Vocabulary, effort: Effort) -> list[End]:
    """The likeliest first."""
    steps = [start]
    ends: list[End] = []
    tried, width, margin = 0, effort.width, effort.margin
    while steps:
        ends += [End(step.likelihood + _for_the_rest(step, copy), step) for step in steps]
        floor = max(end.likelihood for end in ends) - margin
        following: list[Step] = []
        for step in steps:
            for later in _following(step, copy, vocabulary, floor, margin):
                following.append(later)
                floor = max(floor, later.likelihood - margin)
        tried += len(steps)
        steps = _merged([step for step in following if step.likelihood >= floor])
        if steps and tried >= effort.most_tried:
            close = sum(step.likelihood > steps[0].likelihood - _CLOSE_MARGIN for step in steps)
            width = min(close, effort.width // 3)
        steps = _narrowed(steps, width)
    return sorted(ends, key=lambda end: -end.likelihood)


def _for_the_rest(step: Step, copy: Writing) -> float:
    """The log-likelihood that what is left on the sheet is no move."""
    rows = sum(map(_skipping, copy.rows_left(step.cursor)))
    return rows + (float(copy.grid.for_empty_squares(step.game.board).sum()) if copy.grid else 0)


def _skipping(row: Row) -> float:
    """A row that is well written costs more to leave out than a poor reading of it does."""
    return log(row.void) * 2


def _following(
    step: Step, copy: Writing, vocabulary: Vocabulary, floor: float, margin: float
) -> Iterator[Step]:
    if not (player := step.game.next):
        return
    for cost, row, cursor in next_rows(copy, step.cursor, player):
        so_far = step.likelihood + cost
        if so_far < floor:
            break
        cells = row or empty_row()
        for play in plays(step.game, cells, copy.grid, vocabulary, floor - so_far, margin):
            floor = max(floor, so_far + play.likelihood - margin)
            yield Step(so_far + play.likelihood, play.game, cursor, step, row, play.likelihood)


def next_rows(
    copy: Writing, cursor: Cursor, player: Player
) -> list[tuple[float, Row | None, Cursor]]:
    """The rows that may hold the player's next turn, each with its cost, the cheapest first."""
    found: list[tuple[float, Row | None, Cursor]] = []
    cost, (a, b), half = 0.0, cursor, copy.half_of(player)
    for row in copy.rows_from(cursor, player)[: _MOST_SKIPPED_ROWS + 1]:
        a, b = a + (half is Player.A), b + (half is Player.B)
        found.append((cost, None if row.is_hidden else row, (a, b)))
        cost += _skipping(row)
    return found or [(0.0, None, cursor)]


def _merged(steps: list[Step]) -> list[Step]:
    best: dict[Hashable, Step] = {}
    for step in sorted(steps, key=lambda step: -step.likelihood):
        if (kept := best.setdefault(step.state, step)) is not step:
            kept.rivals.append(step)
    return list(best.values())


def _narrowed(steps: list[Step], width: int) -> list[Step]:
    """A row that is no move has many poor readings, which must not crowd out the row below it."""
    leaders = list({step.cursor: step for step in reversed(steps)}.values())
    leaders = sorted(leaders, key=steps.index)[: (width + 1) // 2]
    ranked = sorted(steps, key=lambda step: step not in leaders)
    for dropped in ranked[width:]:
        steps[0].rivals.append(dropped)
    return sorted(ranked[:width], key=steps.index)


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
