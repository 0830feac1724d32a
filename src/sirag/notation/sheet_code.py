"""A whole game in few bytes, for the sheet's QR code, and the check code that children compare.

The bytes are `MARK`, the format's version, two bytes of length, the string and the moves as one
number, and then the game file's other lines, deflated.
"""

import zlib
from dataclasses import replace
from hashlib import sha256

from sirag.language import Unusable, _
from sirag.notation.choices import ChoiceReader, ChoiceWriter
from sirag.notation.containers.source import Container, Source
from sirag.notation.containers.typed_turns import source_of_turns
from sirag.notation.game_file import closing_lines, opening_lines
from sirag.notation.headings import label_of
from sirag.notation.record import Record
from sirag.rules import Game, RuleError

MARK = b"\xb5\x1a"
_VERSION = 1
# Up to this size a code 35 mm wide still reads from a poor photo.
_EASY_TO_READ = 350
_MOST_TEXT = 100_000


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
    choices = ChoiceWriter()
    choices.game(record.game)
    moves = choices.number.to_bytes((choices.number.bit_length() + 7) // 8)
    text = "\n\n".join("\n".join(lines(record)) for lines in (opening_lines, closing_lines))
    deflated = zlib.compress(text.encode(), 9, wbits=-15)
    return MARK + bytes([_VERSION]) + len(moves).to_bytes(2) + moves + deflated


def read_code(code: bytes) -> Source:
    if code[2:3] > bytes([_VERSION]):
        raise Unusable(_("This sheet was made by a newer Sirag; update yours to read it."))
    end = 5 + int.from_bytes(code[3:5])
    try:
        game = ChoiceReader(int.from_bytes(code[5:end])).game()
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
