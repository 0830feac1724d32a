"""A document as its reader sees it: paragraphs and tables."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple
from xml.etree.ElementTree import Element

from sirag.grids import Cell, Grid

UNSEEN = "unseen"
"""The tag for what is no part of the text, such as a comment in Word."""
CONTINUES = "continues"
"""The attribute of a cell that is merged with the one above it. HTML leaves such cells out."""

_COMMENT = "comment"
"""LibreOffice's tag for one on a cell."""
_WIDEST_SPAN = 1000
_LONGEST_STRUCK = 300

_BLOCKS = {
    *("article", "blockquote", "caption", "dd", "div", "dt", "footer", "header", "hr", "li"),
    *("h1", "h2", "h3", "h4", "h5", "h6", "ol", "p", "pre", "section", "table", "td", "th", "tr"),
}
_STRUCK = {"s", "del", "strike"}
_CROSSED = re.compile(r"line-through", re.IGNORECASE)
_HIDDEN = re.compile(r"display: ?none", re.IGNORECASE)
_SPACES = re.compile(r"[ \t\n\r]+")


class Paragraph(NamedTuple):
    text: str
    """One line. It is empty where the writer left a line blank."""
    depth: int = 0
    """How many quotations it stands in."""
    struck: str = ""
    """What is struck out in it, which `text` does not hold."""

    @property
    def is_all_struck(self) -> bool:
        return bool(self.struck) and not self.text


Block = Paragraph | Grid


def blocks_of(root: Element, verbatim: bool = False) -> list[Block]:
    """What is hidden is left out. With `verbatim`, line ends in the text count."""
    return _Page(verbatim, with_tables=True).read(root)


def text_in(root: Element, verbatim: bool = False) -> str:
    return _texts_in(root, verbatim)[0]


def _texts_in(root: Element, verbatim: bool) -> tuple[str, str]:
    """What stands, and what is struck out."""
    if not len(root):
        return (root.text or "" if verbatim else _collapsed(root.text or "")).strip(), ""
    blocks = _Page(verbatim, with_tables=False).read(root)
    lines = [line for line in blocks if isinstance(line, Paragraph)]
    text = "\n".join(line.text for line in lines if not line.is_all_struck)
    return text.strip(), " ".join(line.struck for line in lines).strip()


def _collapsed(text: str) -> str:
    return text if text.isprintable() and "  " not in text else _SPACES.sub(" ", text)


class _Page:
    def __init__(self, verbatim: bool, with_tables: bool) -> None:
        self._blocks: list[Block] = []
        self._line: list[str] = []
        self._struck = ""
        self._depth = 0
        self._verbatim = int(verbatim)
        self._with_tables = with_tables

    def read(self, root: Element) -> list[Block]:
        # A stack of our own, because a long mail thread nests deeper than Python recurses.
        stack = [(root, iter(root))]
        self._add(root.text)
        while stack:
            for element in stack[-1][1]:
                if self._enter(element):
                    stack.append((element, iter(element)))
                    break
            else:
                element, _children = stack.pop()
                if stack:
                    self._leave(element)
        self._end_line()
        return self._blocks

    def _enter(self, element: Element) -> bool:
        """Whether there is more to read inside it. If there is not, it is also left."""
        tag = element.tag
        if tag in (UNSEEN, _COMMENT) or _is_styled(element, _HIDDEN):
            self._add(element.tail)
        elif tag in _STRUCK or _is_styled(element, _CROSSED):
            self._struck = (self._struck + "".join(element.itertext()))[:_LONGEST_STRUCK]
            self._add(element.tail)
        elif tag == "table" and self._with_tables and not _is_layout(element):
            self._end_line()
            self._blocks.append(_grid(element, bool(self._verbatim)))
            self._add(element.tail)
        else:
            if tag in _BLOCKS:
                self._cross(tag, 1)
            elif tag == "br":
                self._end_line(even_blank=True)
            if element.text:
                self._add(element.text)
            if len(element):
                return True
            self._leave(element)
        return False

    def _leave(self, element: Element) -> None:
        if element.tag in _BLOCKS:
            self._cross(element.tag, -1)
        if element.tail:
            self._add(element.tail)

    def _cross(self, tag: str, inwards: int) -> None:
        if self._line or self._struck:
            self._end_line()
        if tag == "blockquote":
            self._depth += inwards
        elif tag == "pre":
            self._verbatim += inwards

    def _add(self, text: str | None) -> None:
        if text and self._verbatim and "\n" in text:
            *lines, last = text.split("\n")
            for line in lines:
                self._line.append(line)
                self._end_line(even_blank=True)
            self._line.append(last)
        elif text:
            self._line.append(text if self._verbatim else _collapsed(text))

    def _end_line(self, even_blank: bool = False) -> None:
        line, struck, self._struck = "".join(self._line), self._struck.strip(), ""
        if even_blank or struck or line.strip(" "):
            self._blocks.append(Paragraph(line.strip(), self._depth, struck))
        self._line.clear()


def _grid(table: Element, verbatim: bool) -> Grid:
    cells: list[Cell] = []
    hidden_rows: set[int] = set()
    heights: dict[tuple[int, int], int] = {}
    covered_until: dict[int, int] = {}
    tops: dict[int, int] = {}
    comments: list[tuple[int, str]] = []
    for number, row in enumerate(_outermost(table, ("tr",))):
        comments += ((number, " ".join(one.itertext())) for one in row.iter(_COMMENT))
        column = 0
        if _is_styled(row, _HIDDEN):
            hidden_rows.add(number)
        for cell in _outermost(row, ("td", "th")):
            while covered_until.get(column, 0) > number:
                column += 1
            end = column + _span(cell, "colspan")
            if (height := _span(cell, "rowspan")) > 1:
                covered_until |= dict.fromkeys(range(column, end), number + height)
                heights[number, column] = height
            if cell.get(CONTINUES) and column in tops:
                heights[tops[column], column] = number + 1 - tops[column]
            else:
                tops[column] = number
            text, struck = _texts_in(cell, verbatim)
            if _is_styled(row, _CROSSED) or _is_styled(cell, _CROSSED):
                text, struck = "", text + struck
            if text or struck:
                cells.append(Cell(number, column, text, struck))
            column = end
    return Grid(cells, hidden_rows=hidden_rows, heights=heights, comments=comments)


def _is_styled(element: Element, looks: re.Pattern[str]) -> bool:
    return bool((style := element.get("style")) and looks.search(style))


def _outermost(root: Element, tags: tuple[str, ...]) -> Iterator[Element]:
    waiting = list(reversed(root))
    while waiting:
        if (element := waiting.pop()).tag in tags:
            yield element
        elif element.tag not in (UNSEEN, *_STRUCK):
            waiting += reversed(element)


def _is_layout(table: Element) -> bool:
    """A table that only places other things on the page."""
    return any(inner.tag in ("table", "blockquote") for inner in islice(table.iter(), 1, None))


def _span(cell: Element, way: str) -> int:
    written = cell.get(way, "")[:4]
    return min(max(int(written), 1), _WIDEST_SPAN) if written.isdecimal() else 1
