"""Standings: by wins, then spread, then points."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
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


@dataclass
class Standing:
    player: int
    place: int = 0
    wins: float = 0
    spread: int = 0
    points: int = 0
    meetings: list[Meeting] = field(default_factory=list)

    @property
    def merit(self) -> tuple[float, int, int]:
        return self.wins, self.spread, self.points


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
                row.meetings.append(Meeting(outcome.round, partner, wins))
    ranked = sorted(rows.values(), key=lambda row: row.merit, reverse=True)
    for at, row in enumerate(ranked):
        row.place = ranked[at - 1].place if at and row.merit == ranked[at - 1].merit else at + 1
    return ranked
