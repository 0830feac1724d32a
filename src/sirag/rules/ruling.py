"""What an arbiter may decide."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from sirag.rules.ending import Ending
from sirag.rules.game import Game
from sirag.rules.turn import Move, Player, turn_index


class RulingKind(StrEnum):
    KEEP = "keep"
    REPLAY = "replay"
    ZERO = "zero"
    ADJUST = "adjust"
    ADMIT = "admit"
    AS_PLAYED = "as_played"
    AWARD = "award"
    EXTEND = "extend"
    CLOSE = "close"
    FROM_SHEET = "from_sheet"
    """Gives the final scores of a game that was finished on paper."""
    RESUME = "resume"
    """Sets a player's resignation aside."""
    UNDO = "undo"


ENDING_KINDS = (RulingKind.AWARD, RulingKind.CLOSE, RulingKind.FROM_SHEET)


@dataclass(frozen=True)
class Ruling:
    kind: RulingKind
    reason: str = ""
    player: Player | None = None
    number: int | None = None
    """A turn (replay, zero), points (adjust), days (extend), or the ruling undone."""
    word: str = ""
    scores: tuple[int, int] | None = None

    @property
    def is_complete(self) -> bool:
        """Whether it has the facts that its kind needs."""
        match self.kind:
            case RulingKind.REPLAY | RulingKind.ZERO | RulingKind.ADJUST:
                return bool(self.player and self.number)
            case RulingKind.EXTEND | RulingKind.UNDO:
                return bool(self.number)
            case RulingKind.AWARD | RulingKind.RESUME:
                return bool(self.player)
            case RulingKind.ADMIT:
                return bool(self.word)
            case RulingKind.FROM_SHEET:
                return bool(self.scores)
        return True

    def applied_to(self, game: Game) -> Game:
        """The game after this ruling. Some kinds leave the moves and scores as they are."""
        player, number = self.player or Player.A, self.number or 0
        index = turn_index(number, player)
        match self.kind:
            case RulingKind.REPLAY:
                return game.corrected(index, None)
            case RulingKind.ZERO:
                return game.corrected(index, Move())
            case RulingKind.ADJUST:
                return game.adjust(player, number)
            case RulingKind.AWARD:
                return game.award(player)
            case RulingKind.FROM_SHEET if self.scores:
                return game.settle(self.scores)
            case RulingKind.CLOSE if game.next:
                return game.close()
            case RulingKind.RESUME if game.resigner is player:
                return replace(game, stop=None)
        return game


def scored_by(rulings: Iterable[Ruling], game: Game) -> Game:
    """The game with just the adjustments and the ending that these rulings give, in their order."""
    is_ruled = game.stop and game.stop.ending is Ending.RULED
    game = replace(game, adjustments=(), stop=None if is_ruled else game.stop)
    for ruling in rulings:
        if ruling.kind in (RulingKind.ADJUST, *ENDING_KINDS):
            game = ruling.applied_to(game)
    return game


def in_force(rulings: Sequence[Ruling]) -> list[bool]:
    """For each ruling, whether it still holds. Undoing names a ruling by its place, from 1."""
    holds = [True] * len(rulings)
    for index, ruling in reversed(list(enumerate(rulings))):
        if holds[index] and ruling.kind is RulingKind.UNDO and 0 < (ruling.number or 0) <= index:
            holds[(ruling.number or 0) - 1] = False
    return holds
