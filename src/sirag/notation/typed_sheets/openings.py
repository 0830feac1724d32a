"""Which of a typed sheet's first two moves began the game. B may keep her own side on the left."""

import re
from collections import Counter
from collections.abc import Sequence

from sirag.grids import Cell
from sirag.notation.conversation.string_finder import find_strings
from sirag.notation.typed_sheets.cells import MOVE, PASS
from sirag.notation.typed_sheets.tile_cells import string_in
from sirag.rules.tiles import plain

_ON_A_MIDDLE_LINE = re.compile(r"\b(?:H[ -]?([1-8])|8[ -]?([A-H]))\W+([^\W\d]+)", re.IGNORECASE)
_MIDDLE, _RACK = 8, 7


def is_opened_by_the_second(first: str, second: str, around: Sequence[Cell]) -> bool:
    """`around` are the cells beside the moves, where the string may be."""
    found = find_strings("\n".join(cell.text for cell in around))
    rack = (found[0][1].tiles if found else string_in(around))[:_RACK]
    if not MOVE.match(first) or _may_open(first, rack):
        return False
    return _may_open(second, rack) or bool(PASS.match(second))


def _may_open(move: str, rack: str) -> bool:
    """It crosses the centre, and is made of the first tiles, if those are known."""
    if not (found := _ON_A_MIDDLE_LINE.search(move)):
        return False
    column, row, word = found.groups()
    start = int(column) if column else "ABCDEFGH".index(row.upper()) + 1
    lacking = (Counter(plain(word).upper()) - Counter(rack)).total() if rack else 0
    return start + len(word) > _MIDDLE and lacking <= rack.count("?")
