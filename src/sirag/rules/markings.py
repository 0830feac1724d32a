"""The string as the sheet marks it: who took each tile, and whether it has been placed."""

from typing import NamedTuple

from sirag.rules.game import Game
from sirag.rules.tiles import RACK_SIZE
from sirag.rules.turn import Player


class Marking(NamedTuple):
    tile: str
    taken_by: Player | None = None
    placed: bool = False


def markings(game: Game) -> list[Marking]:
    marks = [Marking(tile) for tile in game.string.tiles]

    def remark(before: Marking, after: Marking) -> None:
        marks[marks.index(before)] = after

    def take(player: Player, tiles: str) -> None:
        for tile in tiles:
            remark(Marking(tile), Marking(tile, player))

    take(Player.A, game.string.tiles[:RACK_SIZE])
    take(Player.B, game.string.tiles[RACK_SIZE : 2 * RACK_SIZE])
    for turn in game.turns:
        for tile in turn.placement.tiles if turn.placement else "":
            remark(Marking(tile, turn.player), Marking(tile, turn.player, placed=True))
        take(turn.player, turn.drawn)
    return marks
