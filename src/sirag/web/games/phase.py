"""Where a game stands, and what may be done there."""

from enum import Enum, StrEnum, auto


class Deed(Enum):
    MOVE = auto()
    RESIGN = auto()
    CONFIRM = auto()
    ASK = auto()
    """For a correction, or to admit a word."""
    ANSWER = auto()
    CALL = auto()
    KEEP_IN_TOUCH = auto()
    """Phrases, absences, contacts, and the choice of paper or screen."""
    HAND_IN = auto()
    ACCEPT = auto()
    RULE = auto()


class Phase(StrEnum):
    PLAYING = "playing"
    PROPOSAL = "proposal"
    """A player has asked for something, and the partner must answer."""
    MEDIATION = "mediation"
    HANDED_IN = "handed_in"
    """Unfinished here, but a sheet says that it was finished on paper."""
    CONFIRMING = "confirming"
    CONFIRMED = "confirmed"
    RULED = "ruled"
    """The arbiter ended it."""
    ACCEPTED = "accepted"
    ARCHIVED = "archived"
    MOVED = "moved"
    """The players go on by link."""

    def allows(self, deed: Deed) -> bool:
        return deed in _ALLOWED[self]

    @property
    def is_settled(self) -> bool:
        """Only an arbiter can change the result now."""
        return self in SETTLED

    @property
    def stops_the_clock(self) -> bool:
        return self in (Phase.HANDED_IN, Phase.MOVED) or self.is_settled


SETTLED = (Phase.CONFIRMED, Phase.RULED, Phase.ACCEPTED, Phase.ARCHIVED)

_UNTIL_ARCHIVED = {Deed.KEEP_IN_TOUCH, Deed.HAND_IN, Deed.RULE}
_IN_PLAY = {Deed.MOVE, Deed.RESIGN, Deed.CALL, *_UNTIL_ARCHIVED}
_AT_THE_END = {Deed.CONFIRM, Deed.ACCEPT, *_UNTIL_ARCHIVED}
_ALLOWED: dict[Phase, set[Deed]] = {
    Phase.PLAYING: {*_IN_PLAY, Deed.ASK},
    Phase.PROPOSAL: {*_IN_PLAY, Deed.ANSWER, Deed.ACCEPT},
    Phase.MEDIATION: {*_UNTIL_ARCHIVED, Deed.CALL},
    Phase.HANDED_IN: {*_IN_PLAY, Deed.ASK},
    Phase.CONFIRMING: {*_AT_THE_END, Deed.ASK, Deed.CALL},
    Phase.CONFIRMED: _AT_THE_END,
    Phase.RULED: {*_AT_THE_END, Deed.CALL},
    Phase.ACCEPTED: {*_AT_THE_END, Deed.CALL},
    Phase.ARCHIVED: set(),
    Phase.MOVED: _UNTIL_ARCHIVED,
}
