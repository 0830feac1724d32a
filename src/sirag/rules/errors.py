"""What the rules refuse. An error carries facts; wording them is left to the caller."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sirag.rules.position import Position, Square


class RuleError(ValueError):
    def __str__(self) -> str:
        facts = (f"{name}={fact}" for name, fact in vars(self).items() if name[0] != "_")
        return ", ".join(facts)

    def __reduce__(self) -> tuple[object, ...]:
        """Errors cross between processes, and their facts are not in `args`."""
        return type(self).__new__, (type(self),), vars(self)


@dataclass(eq=False)
class BadString(RuleError):
    """The string is not exactly the tiles of the set."""

    missing: str
    extra: str
    count: int


class IllegalMove(RuleError):
    """The move can't be played in this game."""


class GameOver(IllegalMove):
    """Nothing can be played after the end."""


@dataclass(eq=False)
class BadPosition(IllegalMove):
    """The text names no square of the board."""

    text: str


@dataclass(eq=False)
class BadWord(IllegalMove):
    """The word holds something other than letters."""

    word: str


@dataclass(eq=False)
class TooShort(IllegalMove):
    """A word has two letters at least."""

    word: str


@dataclass(eq=False)
class OffBoard(IllegalMove):
    """The word runs over the edge."""

    position: "Position"
    word: str


@dataclass(eq=False)
class Clash(IllegalMove):
    """The word needs `letter` on a square that `holds` another."""

    square: "Square"
    letter: str
    holds: str


@dataclass(eq=False)
class WordContinues(IllegalMove):
    """Tiles touch an end of the word, so the whole `word` is longer and starts at `position`."""

    position: "Position"
    word: str


class NothingPlaced(IllegalMove):
    """The move adds no tile to the board."""


class NotInLine(IllegalMove):
    """The tiles are not in one row or one column."""


@dataclass(eq=False)
class Gap(IllegalMove):
    """An empty square lies between the tiles."""

    square: "Square"


@dataclass(eq=False)
class MissesCentre(IllegalMove):
    """The first word must cover H8."""

    position: "Position"
    word: str


@dataclass(eq=False)
class NotConnected(IllegalMove):
    """The word touches no tile on the board."""

    position: "Position"
    word: str


@dataclass(eq=False)
class MissingTiles(IllegalMove):
    """The rack lacks tiles that the word needs."""

    missing: str
    rack: str


@dataclass(eq=False)
class NotInString(IllegalMove):
    """A draw made on paper names tiles that the string no longer has, or too many."""

    drawn: str
