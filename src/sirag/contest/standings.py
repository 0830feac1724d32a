"""Standings: by wins, then spread, then points."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from sirag.rules import Player

LEAST_SPREAD = 50


class Outcome(NamedTuple):
    round: int
    a: int
    b: int | None
    """None for a bye."""
    scores: tuple[int, int] = (0, 0)
    awarded_to: Player | None = Player.A
    """The winner of a bye, a resignation, a withdrawal or a ruling."""
    has_moves: bool = True

    @property
    def was_played(self) -> bool:
        return self.b is not None and self.has_moves

    def spread(self, least: int) -> int:
        """What A gains and B loses."""
        lead = self.scores[0] - self.scores[1]
        if self.awarded_to is None:
            return lead
        return max(lead, least) if self.awarded_to is Player.A else min(lead, -least)


class Meeting(NamedTuple):
    round: int
    partner: int | None
    wins: float
    was_played: bool = True


@dataclass
class Standing:
    player: int
    place: int = 0
    """0 for none."""
    wins: float = 0
    spread: int = 0
    points: int = 0
    meetings: list[Meeting] = field(default_factory=list)

    @property
    def merit(self) -> tuple[float, int, int]:
        return self.wins, self.spread, self.points

    @property
    def games_played(self) -> int:
        return sum(meeting.was_played for meeting in self.meetings)


def standings(
    players: Sequence[int], outcomes: Iterable[Outcome], least_spread: int = LEAST_SPREAD
) -> list[Standing]:
    """Equal players share a place, and keep the order in which they were given."""
    rows = {player: Standing(player) for player in players}
    for outcome in outcomes:
        spread = outcome.spread(least_spread)
        won = (spread > 0) + (spread == 0) / 2
        if outcome.awarded_to:
            won = float(outcome.awarded_to is Player.A)
        for player, partner, wins, gain, points in (
            (outcome.a, outcome.b, won, spread, outcome.scores[0]),
            (outcome.b, outcome.a, 1 - won, -spread, outcome.scores[1]),
        ):
            if player is not None and (row := rows.get(player)):
                row.wins, row.spread = row.wins + wins, row.spread + gain
                row.points += points
                row.meetings.append(Meeting(outcome.round, partner, wins, outcome.was_played))
    return _numbered(sorted(rows.values(), key=lambda row: row.merit, reverse=True))


def with_places_for(ranked: Sequence[Standing], remaining: Container[int]) -> list[Standing]:
    """Places go to those who remain and have a result. The others follow, with none."""
    placed = {row.player: row for row in ranked if row.player in remaining and row.meetings}
    others = [replace(row, place=0) for row in ranked if row.player not in placed]
    return [*_numbered([replace(row) for row in placed.values()]), *others]


def _numbered(ranked: list[Standing]) -> list[Standing]:
    for at, row in enumerate(ranked):
        row.place = ranked[at - 1].place if at and row.merit == ranked[at - 1].merit else at + 1
    return ranked
