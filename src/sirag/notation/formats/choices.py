"""A game as one number, for the sheet's code and for links.

Each choice in the number (a tile out of a rack, a square) takes only as much room as there were
options. Printed sheets and sent links hold such numbers, so their order can never change.
"""

from string import ascii_lowercase

from sirag.rules import FRSC, JOKER, Game, Move, Position, TileString
from sirag.rules.position import SQUARES
from sirag.rules.tiles import RACK_SIZE, tile_of

_END, _PASS, _PLACEMENT, _AS_PLAYED = range(4)
POSITIONS = [Position(square, across) for square in SQUARES for across in (True, False)]


class ChoiceWriter:
    def __init__(self) -> None:
        self.number = 0
        self._weight = 1

    def one_of(self, options: int, choice: int) -> None:
        if not 0 <= choice < options:
            raise OverflowError(choice)
        self.number += choice * self._weight
        self._weight *= options

    def tiles(self, tiles: str, out_of: str) -> None:
        for tile in tiles:
            kinds = sorted(set(out_of))
            self.one_of(len(kinds), kinds.index(tile))
            out_of = out_of.replace(tile, "", 1)

    def game(self, game: Game) -> None:
        """It comes last: the moves end where the number does."""
        self.tiles(game.string.tiles, FRSC.tiles)
        before = Game.start(game.string)
        for turn in game.turns:
            if turn.move.drawn is not None:
                self.one_of(4, _AS_PLAYED)
                self.one_of(RACK_SIZE + 1, len(turn.drawn))
                self.tiles(turn.drawn, before.remaining)
            self.one_of(4, _PLACEMENT if turn.placement else _PASS)
            if turn.placement:
                letters = "".join(turn.placement.new.values())
                self.one_of(len(POSITIONS), POSITIONS.index(turn.placement.position))
                self.one_of(RACK_SIZE, len(letters) - 1)
                self.tiles("".join(map(tile_of, letters)), before.racks[turn.player])
                for joker in filter(str.islower, letters):
                    self.one_of(26, ascii_lowercase.index(joker))
            before = before.make(turn.move)


class ChoiceReader:
    """A number that no writer made raises `RuleError` or `ZeroDivisionError`."""

    def __init__(self, number: int) -> None:
        self.number = number

    def one_of(self, options: int) -> int:
        self.number, choice = divmod(self.number, options)
        return choice

    def tiles(self, count: int, out_of: str) -> str:
        picked = ""
        for _tile in range(count):
            kinds = sorted(set(out_of))
            picked += kinds[self.one_of(len(kinds))]
            out_of = out_of.replace(picked[-1], "", 1)
        return picked

    def game(self) -> Game:
        game = Game.start(TileString(self.tiles(len(FRSC.tiles), FRSC.tiles)))
        while game.next and (kind := self.one_of(4)) != _END:
            drawn = None
            if kind == _AS_PLAYED:
                drawn = self.tiles(self.one_of(RACK_SIZE + 1), game.remaining)
                kind = self.one_of(4)
            move = Move() if kind == _PASS else self._placement(game, game.racks[game.next])
            game = game.make(move._replace(drawn=drawn))
        return game

    def _placement(self, game: Game, rack: str) -> Move:
        position = POSITIONS[self.one_of(len(POSITIONS))]
        tiles = self.tiles(self.one_of(RACK_SIZE) + 1, rack)
        letters = [ascii_lowercase[self.one_of(26)] if one == JOKER else one for one in tiles]
        word, square = "", position.square
        while letters or game.board[square]:
            word += game.board[square] or letters.pop(0)
            square = square.step(position.across)
        return Move(position, word)
