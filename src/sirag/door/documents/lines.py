"""A Word document or a web page as lines of text, with a table's moves in the order of play."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from sirag.door.documents import Block, Paragraph, Table

_POSITION = re.compile(r"[A-O][ -]?\d\d?|\d\d?[ -]?[A-O]", re.IGNORECASE)
_MOVE = re.compile(rf"(?:T\w{{0,4}} ?\d\d?\W{{1,3}})?(?:{_POSITION.pattern})\W{{1,3}}\w\w", re.I)
_NOTHING = {"", "-", "–", "—"}
_MARKDOWN_ROW = re.compile(r"^ {0,3}\|([^\n]*)\| *$", re.MULTILINE)


def text_of(blocks: Iterable[Block]) -> str:
    """A quotation gets the `>` marks of plain mail."""
    lines: list[str] = []
    for block in blocks:
        if isinstance(block, Paragraph):
            lines.append(
                f"{'>' * min(block.depth, 200)} {block.text}" if block.depth else block.text
            )
        else:
            lines += _lines(block)
    return "\n".join(lines)


def without_bars(text: str) -> str:
    """The rows of a Markdown table, with their cells set apart as a spreadsheet's are."""
    if "|" not in text:
        return text
    return _MARKDOWN_ROW.sub(lambda row: _line(row[1].split("|")), text)


def _lines(table: Table) -> Iterator[str]:
    middle = _middle(table)
    for row in table:
        halves = (row[:middle], row[middle:]) if middle else (row,)
        yield from filter(None, map(_line, halves))


def _line(cells: list[str]) -> str:
    """A turn's number with nothing beside it is an empty row."""
    filled = [text for cell in cells if (text := cell.strip()) not in _NOTHING]
    is_empty = len(cells) > 1 and len(filled) == 1 and filled[0].rstrip(".").isdigit()
    return "" if is_empty else "\t".join(filled)


def _middle(table: Table) -> int:
    """Where B's half begins in a table with two sides, as the sheet's is; else 0."""
    counts = Counter(
        at
        for row in table
        for at, cell in enumerate(row)
        if _POSITION.fullmatch(cell) or _MOVE.match(cell)
    )
    if len(counts) < 2:
        return 0
    first, second = sorted(at for at, _count in counts.most_common(2))
    width = max(map(len, table))
    return min(second, first + width - second)
