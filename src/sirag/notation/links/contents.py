"""What a link holds."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from sirag.notation.record import Record
from sirag.rules import Move, Player


class Correction(NamedTuple):
    """A request that waits for the partner's answer."""

    asker: Player
    turn_index: int
    move: Move | None
    """None takes the turn back."""


class Absence(NamedTuple):
    first: date
    last: date


@dataclass(frozen=True)
class Link:
    record: Record
    """The game as agreed. A link proves nothing, so its confirmations are read as reported."""
    sender: Player | None = None
    receiver: Player | None = None
    """Nobody, on a link for the arbiter and on one for both players."""
    revision: int = 0
    """It rises with each answer to a request. Phones count from 1; 0 is a link with no history."""
    request: Correction | None = None
    first_day: date | None = None
    moved_on: date | None = None
    last_day: date | None = None
    absences: Mapping[Player, Absence] = field(default_factory=dict)
    reference: int = 0
    """The arbiter's own number for the game, which the phones only carry."""

    @property
    def progress(self) -> tuple[int, ...]:
        """Of two links of one game, the newer has more."""
        record = self.record
        is_over = not record.game.next
        turns = len(record.game.turns)
        return len(record.rulings), self.revision, turns, is_over, len(record.confirmed)

    def is_of_the_game_of(self, other: "Link") -> bool:
        """A contest may give one string to many pairs. What a link leaves out can't differ."""
        if self.record.game.string != other.record.game.string:
            return False
        if self.reference and other.reference:
            return self.reference == other.reference
        names = other.record.names
        return all(names.get(player, name) == name for player, name in self.record.names.items())
