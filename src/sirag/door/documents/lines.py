"""A Word document or a web page as lines of text, with a table's moves in the order of play."""

import re
from collections.abc import Iterable

from sirag.door.documents import Block, Paragraph
from sirag.notation.typed_sheets import lines_in

_NOTHING = {"", "-", "–", "—"}
_MARKDOWN_ROW = re.compile(r"^ {0,3}\|([^\n]*)\| *$", re.MULTILINE)


def text_of(blocks: Iterable[Block]) -> str:
    """A quotation gets the `>` marks of plain mail."""
    lines: list[str] = []
    for block in blocks:
        if not isinstance(block, Paragraph):
            lines += (line.text for line in lines_in(block))
        elif not block.is_all_struck:
            lines.append(
                f"{'>' * min(block.depth, 200)} {block.text}" if block.depth else block.text
            )
    return "\n".join(lines)


def without_bars(text: str) -> str:
    """The rows of a Markdown table, with their cells set apart as a spreadsheet's are."""
    if "|" not in text:
        return text
    return _MARKDOWN_ROW.sub(lambda row: _line(row[1].split("|")), text)


def _line(cells: list[str]) -> str:
    """A turn's number with nothing beside it is an empty row."""
    filled = [text for cell in cells if (text := cell.strip()) not in _NOTHING]
    is_empty = len(cells) > 1 and len(filled) == 1 and filled[0].rstrip(".").isdigit()
    return "" if is_empty else "\t".join(filled)
