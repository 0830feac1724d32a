"""What the referee has to say about a line."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from sirag.language import _
from sirag.notation import Record
from sirag.notation.claim import Claim
from sirag.rules import Game, Player
from sirag.rules.turn import turn_index

Expected = int | str | Sequence[str | None] | None


class Kind(StrEnum):
    SCORE = "score"
    LETTERS = "letters"
    POSITION = "position"
    WORD = "word"
    ILLEGAL = "illegal"
    MISSING = "missing"
    UNREADABLE = "unreadable"
    AMBIGUOUS = "ambiguous"
    UNSURE = "unsure"
    # These are only ever notes.
    REPEAT = "repeat"
    CORRECTION = "correction"
    NUMBER = "number"
    IGNORED = "ignored"
    GAMES = "games"
    LEFT_OUT = "left_out"


@dataclass(frozen=True)
class Finding:
    line: int
    turn: int
    player: Player
    kind: Kind
    message: str
    expected: Expected = None
    found: int | str | None = None
    sum: str = ""
    """How the true score adds up. A page shows it on request."""

    @classmethod
    def at(
        cls,
        game: Game,
        claim: Claim,
        kind: Kind,
        message: str,
        expected: Expected = None,
        found: int | str | None = None,
    ) -> "Finding":
        """About a claim to the next turn of `game`."""
        player = Player.B if len(game.turns) % 2 else Player.A
        return cls(claim.line, game.turn_number, player, kind, message, expected, found)

    @property
    def index(self) -> int:
        return turn_index(self.turn, self.player)

    @property
    def in_full(self) -> str:
        return f"{self.message} ({self.sum})" if self.sum else self.message

    @property
    def is_of_the_whole_file(self) -> bool:
        """What a file's reader left out has no place among the moves, and stands at the first."""
        return self.kind is Kind.LEFT_OUT and self.index == 0 and self.line <= 1

    def located(self, record: Record, has_lines: bool = True) -> str:
        """A source without lines counts its messages."""
        if self.is_of_the_whole_file:
            return self.in_full
        facts = {"line": self.line, "turn": self.turn, "name": record.name(self.player)}
        if has_lines:
            where = _("Line %(line)d, turn %(turn)d, %(name)s", **facts)
        else:
            where = _("Message %(line)d, turn %(turn)d, %(name)s", **facts)
        return f"{where}: {self.in_full}"

    def in_its_turn(self, record: Record) -> str:
        """A photo has neither lines nor messages."""
        if self.is_of_the_whole_file:
            return self.in_full
        where = _("Turn %(number)d, %(name)s", number=self.turn, name=record.name(self.player))
        return f"{where}: {self.in_full}"

    def as_json(self) -> dict[str, Any]:
        return {
            "line": self.line,
            "turn": self.turn,
            "player": self.player,
            "kind": self.kind,
            "message": self.in_full,
            "expected": self.expected,
            "found": self.found,
        }
