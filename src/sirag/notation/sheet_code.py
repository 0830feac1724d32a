"""A whole game in few bytes, for the sheet's QR code, and the check code that children compare.

The bytes are `MARK`, the format's version, two bytes of length, the string and the moves as one
number, and then the game file's other lines, deflated. Each choice in the number (a tile out of a
rack, a square) takes only as much room as there were options.
"""

import zlib
from dataclasses import replace
from hashlib import sha256
from string import ascii_lowercase

from sirag.language import Unusable, _
from sirag.notation.containers.source import Container, Source
from sirag.notation.containers.typed_turns import source_of_turns
from sirag.notation.game_file import closing_lines, opening_lines
from sirag.notation.headings import label_of
from sirag.notation.record import Record
from sirag.rules import FRSC, JOKER, Game, Move, Position, RuleError, TileString
from sirag.rules.position import SQUARES
from sirag.rules.tiles import RACK_SIZE, tile_of

MARK = b"\xb5\x1a"
_VERSION = 1
# Up to this size a code 35 mm wide still reads from a poor photo.
_EASY_TO_READ = 350
_MOST_TEXT = 100_000
_END, _PASS, _PLACEMENT, _AS_PLAYED = range(4)
_POSITIONS = [Position(square, across) for square in SQUARES for across in (True, False)]


class NoCode(Unusable):
    """A picture in which no sheet's code can be read."""


def check_code(game: Game) -> str:
    """Six digits that two copies share only if their string, turns and result are the same."""
    final = game.result.final if game.result else game.totals
    facts = [game.string, *game.turns, *final.values(), game.result and game.result.winner]
    number = int.from_bytes(sha256("\n".join(map(str, facts)).encode()).digest())
    digits = f"{number % 10**6:06}"
    return f"{digits[:3]} {digits[3:]}"


def sheet_code(record: Record) -> bytes:
    """Where all would not fit, reasons and long names go: they are printed beside the code."""
    code = _code(record)
    if len(code) <= _EASY_TO_READ:
        return code
    rulings = tuple(replace(ruling, reason="") for ruling in record.rulings)
    names = {player: name[:60] for player, name in record.names.items()}
    return _code(replace(record, rulings=rulings, names=names))


def _code(record: Record) -> bytes:
    number = 0
    for choice, options in reversed(_choices(record.game)):
        number = number * options + choice
    moves = number.to_bytes((number.bit_length() + 7) // 8)
    text = "\n\n".join("\n".join(lines(record)) for lines in (opening_lines, closing_lines))
    deflated = zlib.compress(text.encode(), 9, wbits=-15)
    return MARK + bytes([_VERSION]) + len(moves).to_bytes(2) + moves + deflated


def _choices(game: Game) -> list[tuple[int, int]]:
    choices: list[tuple[int, int]] = []

    def pick(tiles: str, out_of: str) -> None:
        for tile in tiles:
            kinds = sorted(set(out_of))
            choices.append((kinds.index(tile), len(kinds)))
            out_of = out_of.replace(tile, "", 1)

    pick(game.string.tiles, FRSC.tiles)
    before = Game.start(game.string)
    for turn in game.turns:
        if turn.move.drawn is not None:
            choices += [(_AS_PLAYED, 4), (len(turn.drawn), RACK_SIZE + 1)]
            pick(turn.drawn, before.remaining)
        choices.append((_PLACEMENT if turn.placement else _PASS, 4))
        if turn.placement:
            letters = "".join(turn.placement.new.values())
            choices.append((_POSITIONS.index(turn.placement.position), len(_POSITIONS)))
            choices.append((len(letters) - 1, RACK_SIZE))
            pick("".join(map(tile_of, letters)), before.racks[turn.player])
            choices += [(ascii_lowercase.index(one), 26) for one in letters if one.islower()]
        before = before.make(turn.move)
    return choices


class _Choices:
    def __init__(self, packed: bytes) -> None:
        self._number = int.from_bytes(packed)

    def one_of(self, options: int) -> int:
        self._number, choice = divmod(self._number, options)
        return choice

    def tiles(self, count: int, out_of: str) -> str:
        picked = ""
        for _tile in range(count):
            kinds = sorted(set(out_of))
            picked += kinds[self.one_of(len(kinds))]
            out_of = out_of.replace(picked[-1], "", 1)
        return picked


def read_code(code: bytes) -> Source:
    if code[2:3] > bytes([_VERSION]):
        raise Unusable(_("This sheet was made by a newer Sirag; update yours to read it."))
    end = 5 + int.from_bytes(code[3:5])
    try:
        game = _game(_Choices(code[5:end]))
        text = zlib.decompressobj(wbits=-15).decompress(code[end:], _MOST_TEXT).decode()
    except (RuleError, ZeroDivisionError, UnicodeError, zlib.error):
        raise Unusable(_("The code on this sheet is damaged.")) from None
    opening, closing = (part.split("\n") if part else [] for part in text.partition("\n\n")[::2])
    first = 2 + len(opening)
    source = source_of_turns(game, Container.SHEET, first)
    for line, written in (*enumerate(opening, 2), *enumerate(closing, first + len(game.turns))):
        label, _colon, value = written.partition(":")
        source.headings.note(label_of(label), value, line)
    return source


def _game(choices: _Choices) -> Game:
    game = Game.start(TileString(choices.tiles(len(FRSC.tiles), FRSC.tiles)))
    while game.next and (kind := choices.one_of(4)) != _END:
        drawn = None
        if kind == _AS_PLAYED:
            drawn = choices.tiles(choices.one_of(RACK_SIZE + 1), game.remaining)
            kind = choices.one_of(4)
        move = Move() if kind == _PASS else _placement(choices, game, game.racks[game.next])
        game = game.make(move._replace(drawn=drawn))
    return game


def _placement(choices: _Choices, game: Game, rack: str) -> Move:
    position = _POSITIONS[choices.one_of(len(_POSITIONS))]
    tiles = choices.tiles(choices.one_of(RACK_SIZE) + 1, rack)
    letters = [ascii_lowercase[choices.one_of(26)] if one == JOKER else one for one in tiles]
    word, square = "", position.square
    while letters or game.board[square]:
        word += game.board[square] or letters.pop(0)
        square = square.step(position.across)
    return Move(position, word)
