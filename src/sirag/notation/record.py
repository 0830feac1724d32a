"""A game with all that its file and its sheet say around the moves."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from sirag.rules import Game, Player
from sirag.rules.ruling import Ruling


@dataclass(frozen=True)
class Record:
    game: Game
    names: Mapping[Player, str] = field(default_factory=dict)
    rulings: tuple[Ruling, ...] = ()
    admitted: tuple[str, ...] = ()
    """Words that count in this game, whatever the list says."""
    confirmed: Mapping[Player, bool] = field(default_factory=dict)
    """Who has confirmed the scores; true where the partner reported it."""
    word_list: str = ""
    as_played: bool = False
    """Whether the partners agreed to play on with letters taken wrongly on paper."""

    def name(self, player: Player) -> str:
        return self.names.get(player) or player.value
