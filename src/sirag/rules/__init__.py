"""The rules of the game, on the standard library alone. Start at `Game`."""

from sirag.rules.board import Board, Placement
from sirag.rules.ending import Ending, Result
from sirag.rules.errors import (
    BadPosition,
    BadString,
    BadWord,
    Clash,
    GameOver,
    Gap,
    IllegalMove,
    MissesCentre,
    MissingTiles,
    NotConnected,
    NothingPlaced,
    NotInLine,
    NotInString,
    OffBoard,
    RuleError,
    TooShort,
    WordContinues,
)
from sirag.rules.game import Game
from sirag.rules.position import Position, Square
from sirag.rules.scoring import Score
from sirag.rules.tile_string import TileString
from sirag.rules.tiles import FRSC, JOKER, TileSet
from sirag.rules.turn import Move, Player, Turn

__all__ = [
    "FRSC",
    "JOKER",
    "BadPosition",
    "BadString",
    "BadWord",
    "Board",
    "Clash",
    "Ending",
    "Game",
    "GameOver",
    "Gap",
    "IllegalMove",
    "MissesCentre",
    "MissingTiles",
    "Move",
    "NotConnected",
    "NotInLine",
    "NotInString",
    "NothingPlaced",
    "OffBoard",
    "Placement",
    "Player",
    "Position",
    "Result",
    "RuleError",
    "Score",
    "Square",
    "TileSet",
    "TileString",
    "TooShort",
    "Turn",
    "WordContinues",
]
