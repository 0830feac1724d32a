"""Rich Text, which WordPad and TextEdit save, and older Words also under the name `.doc`.

striprtf gives struck-out text as any other, so a move that was taken back would be read as played.
"""

import re
from typing import NamedTuple

from sirag.door.addresses import address_in_field, with_link
from sirag.door.documents.blocks import Block, Paragraph
from sirag.grids import Cell, Grid

_TOKEN = re.compile(
    r"\\([a-z]{1,32})(-?\d{1,9})? ?|((?:\\'[0-9a-fA-F]{2})++|[^\\{}\r\n]++)|\\(.)|([{}])", re.DOTALL
)
_LINK = re.compile(r"HYPERLINK ([^{}]{1,5000}+).{0,2000}?\\fldrslt[^}]*+", re.DOTALL)
_ASIDES = {"fonttbl", "colortbl", "stylesheet", "info", "pict", "*"}
_MARGINS = {
    *("annotation", "footnote", "shptxt"),
    *(part + pages for part in ("header", "footer") for pages in ("", "l", "r", "f")),
}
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
    margin: list[str] | None = None
    """What is written so far in the header, note or text box that this is part of."""
    stand_ins: int = 1
    """How many characters follow a Unicode one, for programs that can't show it."""


def read_rtf(rtf: str) -> tuple[list[Block], list[str]]:
    """Its text, and what stands beside that."""
    reader = _Reader()
    for token in _TOKEN.finditer(_LINK.sub(_shown, rtf)):
        word, number, text, sign, brace = token.groups()
        if brace:
            reader.brace(opens=brace == "{")
        elif text:
            reader.text(text)
        else:
            reader.command(word or sign, int(number) if number else None)
    return reader.finished(), list(map(_taken, reader.margins))


def _shown(field: re.Match[str]) -> str:
    return field[0] + with_link("", address_in_field(field[1]))


class _Reader:
    def __init__(self) -> None:
        self.margins: list[list[str]] = []
        self._blocks: list[Block] = []
        self._groups = [_Group()]
        self._encoding = "cp1252"
        self._to_skip = 0
        self._written: list[str] = []
        self._struck: list[str] = []
        self._table = _Table()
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
            self._groups[-1] = group._replace(is_aside=True, margin=None)
        elif word in _MARGINS:
            self.margins.append([])
            self._groups[-1] = group._replace(is_aside=True, margin=self.margins[-1])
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
        elif word in ("par", "cell"):
            self._write(" ")

    def finished(self) -> list[Block]:
        if self._written or self._struck:
            self._end_paragraph()
        return [*self._blocks, *self._table.taken()]

    def _end_paragraph(self) -> None:
        first, *others = _taken(self._written).split("\n")
        self._blocks += self._table.taken()
        self._blocks += [Paragraph(first, struck=_taken(self._struck)), *map(Paragraph, others)]

    def _lay_out(self, word: str) -> None:
        self._table.define(word)
        if word in ("intbl", "trowd", "pard"):
            self._in_table = word != "pard"
        elif word == "cell":
            self._table.add(_taken(self._written), _taken(self._struck))
        elif word == "row":
            self._table.end_row()
            self._in_table = False
        elif word in _ENDS_OF_LINE and self._in_table:
            self._write("\n")
        elif word in _ENDS_OF_LINE:
            self._end_paragraph()

    def _write(self, text: str) -> None:
        if not (group := self._groups[-1]).is_aside:
            (self._struck if group.is_struck else self._written).append(text)
        elif group.margin is not None:
            group.margin.append(text)


def _taken(written: list[str]) -> str:
    # An emoji comes as two halves.
    halves = "".join(written).encode("utf-16", "surrogatepass")
    written.clear()
    return halves.decode("utf-16", "replace").strip()


class _Table:
    """The one that is being read."""

    def __init__(self) -> None:
        self._cells: list[Cell] = []
        self._heights: dict[tuple[int, int], int] = {}
        self._tops: dict[int, int] = {}
        self._merged_upwards: set[int] = set()
        self._row = self._column = self._defined = 0

    def define(self, word: str) -> None:
        """A row's cells are described apart from their texts, each up to a `cellx`."""
        if word == "trowd":
            self._merged_upwards, self._defined = set(), 0
        elif word == "clvmrg":
            self._merged_upwards.add(self._defined)
        elif word == "cellx":
            self._defined += 1

    def add(self, text: str, struck: str) -> None:
        if text or struck:
            self._cells.append(Cell(self._row, self._column, text, struck))
        self._column += 1

    def end_row(self) -> None:
        for column in range(self._column):
            if column in self._merged_upwards and (top := self._tops.get(column)) is not None:
                self._heights[top, column] = self._row + 1 - top
            else:
                self._tops[column] = self._row
        self._row, self._column = self._row + 1, 0

    def taken(self) -> list[Grid]:
        grids = [Grid(self._cells, heights=self._heights)] if self._cells else []
        self._cells, self._heights, self._tops, self._row = [], {}, {}, 0
        return grids
