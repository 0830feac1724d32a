"""What a link holds. docs/links.md says what phones do with its revision, floor and stamps."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from sirag.notation.record import Record
from sirag.rules import Move, Player
from sirag.rules.tiles import plain

NO_GUEST_YET = 1


class Correction(NamedTuple):
    """A request to change a turn."""

    asker: Player
    turn_index: int
    move: Move | None
    """None takes the turn back."""
    asked_at: int = 0
    """The asker's stamp when they asked."""


class Admission(NamedTuple):
    """A request that these words count in this game."""

    asker: Player
    words: tuple[str, ...]
    asked_at: int = 0


Request = Correction | Admission


class Absence(NamedTuple):
    first: date
    last: date


class Contest(NamedTuple):
    round: int | None = None
    may_look_up: bool = True
    shares_string: bool = False
    """Other pairs play the same string."""


@dataclass(frozen=True)
class Link:
    record: Record
    """The game as agreed. A link proves nothing, so its confirmations are read as reported."""
    sender: Player | None = None
    receiver: Player | None = None
    """Nobody, on a link for the arbiter and on one for both players."""
    revision: int = 0
    """It rises with each change to what was played. Phones count from 1; 0 has no history."""
    requests: tuple[Request, ...] = ()
    """Those that wait for an answer: at most one of each player, A's first."""
    first_day: date | None = None
    moved_on: date | None = None
    last_day: date | None = None
    absences: Mapping[Player, tuple[Absence, ...]] = field(default_factory=dict)
    reference: int = 0
    """The arbiter's own number for the game, which the phones only carry."""
    contest: Contest | None = None
    on_paper: frozenset[Player] = frozenset()
    floor: int = 0
    """Links of a lower revision are from before a change."""
    guest: int = 0
    """Of a game that began with an invitation: who took it, as a number, or `NO_GUEST_YET`."""
    stamps: Mapping[Player, int] = field(default_factory=dict)
    """Each rises with everything that its player does on their own phone."""

    @property
    def corrections(self) -> list[Correction]:
        """The requests whose answer may change the moves."""
        return [one for one in self.requests if isinstance(one, Correction)]

    @property
    def progress(self) -> tuple[int, ...]:
        """Of two links of one game, the newer has more."""
        record = self.record
        return (
            len(record.rulings),
            self.revision,
            len(record.game.turns),
            not record.game.next,
            len(record.confirmed),
            sum(self.stamps.values()),
        )

    def is_of_the_game_of(self, other: "Link") -> bool:
        """A contest may give one string to many pairs. What a link leaves out can't differ."""
        if self.record.game.string != other.record.game.string:
            return False
        if self.reference and other.reference:
            return self.reference == other.reference
        if self.guest and other.guest:
            return self.guest == other.guest or NO_GUEST_YET in (self.guest, other.guest)
        pairs = ((self.record.names.get(one), other.record.names.get(one)) for one in Player)
        return all(_is_spelt_alike(name, theirs) for name, theirs in pairs if name and theirs)


def _is_spelt_alike(name: str, other: str) -> bool:
    """Ștefan, stefan, Ștefan P. and Pop Ștefan are one child. Daniel and Daniela are two."""
    words, others = (re.findall(r"[^\W_]+", plain(one).lower()) or [one] for one in (name, other))
    return "".join(words) == "".join(others) or _is_part(words, others) or _is_part(others, words)


def _is_part(words: Sequence[str], fuller: Sequence[str]) -> bool:
    """Either of two words may be the other's initial."""
    return all(any(word in (one, one[0]) or one == word[0] for one in fuller) for word in words)
