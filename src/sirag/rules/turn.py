"""Players, what one decides (a move) and what comes of it (a turn)."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from sirag.rules.board import Placement
from sirag.rules.position import Position
from sirag.rules.scoring import Score

PASS = "PAS"


class Player(StrEnum):
    A = "A"
    """Red, and starts."""
    B = "B"
    """Blue."""

    @property
    def partner(self) -> "Player":
        return Player.B if self is Player.A else Player.A


def turn_index(number: int, player: Player) -> int:
    """The place of a player's turn among all the game's turns."""
    return 2 * (number - 1) + (player is Player.B)


class Move(NamedTuple):
    """All that is needed to play a turn again. `Move()` is a pass."""

    position: Position | None = None
    word: str = ""
    """The whole word, with a joker in lower case."""
    drawn: str | None = None
    """Only in a game accepted as played: the tiles taken instead of the string's next ones."""

    def __str__(self) -> str:
        return f"{self.position} {self.word}" if self.position else PASS


@dataclass(frozen=True)
class Turn:
    number: int
    """Each player counts their own turns from 1."""
    player: Player
    move: Move
    placement: Placement | None
    breakdown: Score
    score: int
    total: int
    """The sum of this player's moves so far."""
    kept: str
    drawn: str

    @property
    def position(self) -> Position | None:
        return self.move.position

    @property
    def word(self) -> str | None:
        return self.move.word or None

    @property
    def letters(self) -> str:
        """The letters for the next turn: kept + drawn."""
        return "+".join(part for part in (self.kept, self.drawn) if part)

    def __str__(self) -> str:
        """The message that tells the partner of this turn."""
        return f"Tur {self.number}. {self.move} {self.score}. {self.letters}".rstrip()
