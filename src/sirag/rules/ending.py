"""How a game ends, and who has won it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from sirag.rules.turn import Player

PASSES_TO_END = 6


class Ending(StrEnum):
    OUT = "out"
    PASSES = "passes"
    RESIGNED = "resigned"
    RULED = "ruled"


@dataclass(frozen=True)
class Result:
    ending: Ending
    final: Mapping[Player, int] = field(hash=False)
    awarded_to: Player | None = None
    """The winner whatever the scores, after a resignation or by the arbiter's word."""

    @property
    def winner(self) -> Player | None:
        """None is a draw."""
        if self.awarded_to or self.final[Player.A] == self.final[Player.B]:
            return self.awarded_to
        return max(Player, key=self.final.__getitem__)
