"""A whole game in few bytes, for the sheet's QR code, and the check code that children compare.

The bytes are `MARK`, the format's version, two bytes of length, the string and the moves as one
number, and then the game file's other lines, deflated. A `+` after those says that reasons or
names were cut. A supplement is `SUPPLEMENT_MARK`, the first code's CRC, its own number in two
bytes, and a piece of the uncut code.
"""

import zlib
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256

from sirag.language import Unusable, _
from sirag.notation.formats.choices import ChoiceReader, ChoiceWriter
from sirag.notation.formats.game_file import closing_lines, opening_lines
from sirag.notation.formats.typed_turns import source_of_turns
from sirag.notation.headings import label_of
from sirag.notation.record import Record
from sirag.notation.source import Container, Source
from sirag.rules import Game, RuleError

MARK = b"\xb5\x1a"
SUPPLEMENT_MARK = b"\xb5\x1b"
_VERSION = 1
_ABRIDGED = b"+"
_NAME_BYTES = 80
# Up to this size a code 35 mm wide still reads from a poor photo.
_EASY_TO_READ = 350
_MOST_TEXT = 1_000_000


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
    """Where all would not fit, reasons and long names are left to the supplements."""
    code = whole_code(record)
    if len(code) <= _EASY_TO_READ:
        return code
    rulings = tuple(replace(ruling, reason="") for ruling in record.rulings)
    names = {player: _cut(name) for player, name in record.names.items()}
    short = whole_code(replace(record, rulings=rulings, names=names))
    return code if short == code else short + _ABRIDGED


def _cut(name: str) -> str:
    return name.encode()[:_NAME_BYTES].decode(errors="ignore")


def supplements(record: Record) -> list[bytes]:
    """Further codes, printed with the rulings, that together hold what the first could not."""
    # Most sheets are blank, and a round has a thousand.
    if not record.rulings and all(_cut(name) == name for name in record.names.values()):
        return []
    code, whole = sheet_code(record), whole_code(record)
    if code == whole:
        return []
    starts = range(0, len(whole), _EASY_TO_READ)
    return [
        _supplement_mark(code) + number.to_bytes(2) + whole[start : start + _EASY_TO_READ]
        for number, start in enumerate(starts)
    ]


def _supplement_mark(code: bytes) -> bytes:
    return SUPPLEMENT_MARK + zlib.crc32(code).to_bytes(4)


def whole_code(record: Record) -> bytes:
    choices = ChoiceWriter()
    choices.game(record.game)
    moves = choices.number.to_bytes((choices.number.bit_length() + 7) // 8)
    text = "\n\n".join("\n".join(lines(record)) for lines in (opening_lines, closing_lines))
    deflated = zlib.compress(text.encode(), 9, wbits=-15)
    return MARK + bytes([_VERSION]) + len(moves).to_bytes(2) + moves + deflated


def read_code(code: bytes, others: Iterable[bytes] = ()) -> Source:
    """`others` are any further codes on the sheet, and are looked at only if they are needed."""
    source, is_abridged = _read(code)
    if not is_abridged:
        return source
    mark, pieces = _supplement_mark(code), dict[bytes, bytes]()
    for piece in (one.removeprefix(mark) for one in others if one.startswith(mark)):
        if piece[:2] not in pieces:
            pieces[piece[:2]] = piece[2:]
            numbers = (number.to_bytes(2) for number in range(len(pieces)))
            # Until all are here, one is missing or the text is cut short.
            with suppress(KeyError, Unusable):
                return _read(b"".join([pieces[number] for number in numbers]))[0]
    remark = _("The reasons of the rulings, or the whole names, are in the sheet's other codes.")
    return replace(source, remarks=[remark])


def _read(code: bytes) -> tuple[Source, bool]:
    if code[2:3] > bytes([_VERSION]):
        raise Unusable(_("This sheet was made by a newer Sirag; update yours to read it."))
    end, inflater = 5 + int.from_bytes(code[3:5]), zlib.decompressobj(wbits=-15)
    try:
        text = inflater.decompress(code[end:], _MOST_TEXT).decode()
        if not inflater.eof:
            raise zlib.error
        game = ChoiceReader(int.from_bytes(code[5:end])).game()
    except (RuleError, ZeroDivisionError, UnicodeError, zlib.error):
        raise Unusable(_("The code on this sheet is damaged.")) from None
    opening, closing = (part.split("\n") if part else [] for part in text.partition("\n\n")[::2])
    first = 2 + len(opening)
    source = source_of_turns(game, Container.SHEET, first)
    for line, written in (*enumerate(opening, 2), *enumerate(closing, first + len(game.turns))):
        label, _colon, value = written.partition(":")
        source.headings.note(label_of(label), value, line)
    return source, inflater.unused_data == _ABRIDGED
