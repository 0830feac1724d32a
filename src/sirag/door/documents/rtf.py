"""Rich Text, which WordPad and TextEdit save, and older Words also under the name `.doc`.

striprtf gives struck-out text as any other, so a move that was taken back would be read as played.
"""

import re
from typing import NamedTuple

from sirag.door.addresses import address_in_field, with_link
from sirag.door.documents.blocks import Block, Paragraph, Table

_TOKEN = re.compile(
    r"\\([a-z]{1,32})(-?\d{1,9})? ?|((?:\\'[0-9a-fA-F]{2})++|[^\\{}\r\n]++)|\\(.)|([{}])", re.DOTALL
)
_LINK = re.compile(r"\{\\\*\\fldinst[^\"]{0,200}HYPERLINK ([^{}]{1,5000})")
_ASIDES = {"fonttbl", "colortbl", "stylesheet", "info", "pict", "header", "footer", "footnote", "*"}
_STRIKES = {"strike", "striked", "deleted", "v"}
_SIGNS = (
    {"tab": "\t", "~": " ", "_": "-", "endash": "–", "emdash": "—", "line": "\n"}
    | {"lquote": "‘", "rquote": "’", "ldblquote": "“", "rdblquote": "”"}
    | {sign: sign for sign in "\\{}"}
)
_ENDS_OF_LINE = {"par", "\n", "\r", "sect", "page"}


class _Group(NamedTuple):
    is_aside: bool = False
    is_struck: bool = False
    stand_ins: int = 1
    """How many characters follow a Unicode one, for programs that can't show it."""


def rtf_blocks(rtf: str) -> list[Block]:
    reader = _Reader()
    for token in _TOKEN.finditer(_LINK.sub(_shown, rtf)):
        word, number, text, sign, brace = token.groups()
        if brace:
            reader.brace(opens=brace == "{")
        elif text:
            reader.text(text)
        else:
            reader.command(word or sign, int(number) if number else None)
    return reader.finished()


def _shown(field: re.Match[str]) -> str:
    return with_link("", address_in_field(field[1])) + field[0]


class _Reader:
    def __init__(self) -> None:
        self._blocks: list[Block] = []
        self._groups = [_Group()]
        self._encoding = "cp1252"
        self._to_skip = 0
        self._written: list[str] = []
        self._row: list[str] = []
        self._in_table = False

    def brace(self, opens: bool) -> None:
        self._to_skip = 0
        if opens:
            self._groups.append(self._groups[-1])
        elif len(self._groups) > 1:
            self._groups.pop()

    def text(self, written: str) -> None:
        if written.startswith("\\'"):
            written = bytes.fromhex(written.replace("\\'", "")).decode(self._encoding, "replace")
        self._write(written[self._to_skip :])
        self._to_skip = max(0, self._to_skip - len(written))

    def command(self, word: str, number: int | None) -> None:
        group = self._groups[-1]
        if word in _ASIDES:
            self._groups[-1] = group._replace(is_aside=True)
        elif word in _STRIKES or word == "plain":
            self._groups[-1] = group._replace(is_struck=word != "plain" and number != 0)
        elif word == "uc":
            self._groups[-1] = group._replace(stand_ins=max(0, number or 0))
        elif word == "u" and number is not None:
            self._write(chr(number % 0x10000))
            self._to_skip = group.stand_ins
        elif word == "ansicpg" and number in range(1250, 1259):
            self._encoding = f"cp{number}"
        elif word in _SIGNS:
            self._write(_SIGNS[word])
        elif not group.is_aside:
            self._lay_out(word)

    def finished(self) -> list[Block]:
        self._blocks += map(Paragraph, self._taken().splitlines())
        return self._blocks

    def _lay_out(self, word: str) -> None:
        if word in ("intbl", "trowd", "pard"):
            self._in_table = word != "pard"
        elif word == "cell":
            self._row.append(self._taken())
        elif word == "row":
            table: Table = []
            if self._blocks and isinstance(self._blocks[-1], list):
                table = self._blocks[-1]
            else:
                self._blocks.append(table)
            table.append(self._row)
            self._row, self._in_table = [], False
        elif word in _ENDS_OF_LINE and self._in_table:
            self._write("\n")
        elif word in _ENDS_OF_LINE:
            self._blocks += map(Paragraph, self._taken().split("\n"))

    def _write(self, text: str) -> None:
        if not (self._groups[-1].is_aside or self._groups[-1].is_struck):
            self._written.append(text)

    def _taken(self) -> str:
        # An emoji comes as two halves.
        halves, self._written = "".join(self._written).encode("utf-16", "surrogatepass"), []
        return halves.decode("utf-16", "replace").strip()
