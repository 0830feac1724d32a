"""A document as its reader sees it: paragraphs and tables."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple
from xml.etree.ElementTree import Element

_WIDEST_SPAN = 100

_BLOCKS = {
    *("article", "blockquote", "caption", "dd", "div", "dt", "footer", "header", "hr", "li"),
    *("h1", "h2", "h3", "h4", "h5", "h6", "ol", "p", "pre", "section", "table", "td", "th", "tr"),
}
_STRUCK = {"s", "del", "strike"}
_UNSEEN = re.compile(r"line-through|display: ?none", re.IGNORECASE)
_SPACES = re.compile(r"[ \t\n\r]+")


class Paragraph(NamedTuple):
    text: str
    """One line. It is empty where the writer left a line blank."""
    depth: int = 0
    """How many quotations it stands in."""


Table = list[list[str]]
Block = Paragraph | Table


def blocks_of(root: Element, verbatim: bool = False) -> list[Block]:
    """What is struck out or hidden is left out. With `verbatim`, line ends in the text count."""
    return _Page(verbatim, with_tables=True).read(root)


def text_in(root: Element, verbatim: bool = False) -> str:
    if not len(root):
        return (root.text or "" if verbatim else _collapsed(root.text or "")).strip()
    lines = _Page(verbatim, with_tables=False).read(root)
    return "\n".join(line.text for line in lines if isinstance(line, Paragraph)).strip()


def _collapsed(text: str) -> str:
    return text if text.isprintable() and "  " not in text else _SPACES.sub(" ", text)


class _Page:
    def __init__(self, verbatim: bool, with_tables: bool) -> None:
        self._blocks: list[Block] = []
        self._line: list[str] = []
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
        if tag in _STRUCK or ((style := element.get("style")) and _UNSEEN.search(style)):
            self._add(element.tail)
        elif tag == "table" and self._with_tables and not _is_layout(element):
            self._end_line()
            self._blocks.append(self._table(element))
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
        if self._line:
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
        line = "".join(self._line)
        if even_blank or line.strip(" "):
            self._blocks.append(Paragraph(line.strip(), self._depth))
        self._line.clear()

    def _table(self, table: Element) -> Table:
        """A merged cell's text is in its first place, and the rest of its places are empty."""
        rows, covered_until = [], dict[int, int]()
        for number, row in enumerate(_outermost(table, ("tr",))):
            cells: list[str] = []
            for cell in _outermost(row, ("td", "th")):
                while covered_until.get(len(cells), 0) > number:
                    cells.append("")
                start = len(cells)
                cells += [text_in(cell, bool(self._verbatim)), *[""] * (_span(cell, "colspan") - 1)]
                if (height := _span(cell, "rowspan")) > 1:
                    covered_until |= dict.fromkeys(range(start, len(cells)), number + height)
            rows.append(cells)
        return rows


def _outermost(root: Element, tags: tuple[str, ...]) -> Iterator[Element]:
    waiting = list(reversed(root))
    while waiting:
        if (element := waiting.pop()).tag in tags:
            yield element
        elif element.tag not in _STRUCK:
            waiting += reversed(element)


def _is_layout(table: Element) -> bool:
    """A table that only places other things on the page."""
    return any(inner.tag in ("table", "blockquote") for inner in islice(table.iter(), 1, None))


def _span(cell: Element, way: str) -> int:
    written = cell.get(way, "")[:4]
    return min(max(int(written), 1), _WIDEST_SPAN) if written.isdecimal() else 1
