"""What a cell holds, as text."""

from collections.abc import Iterable
from datetime import date, datetime, timedelta

from sirag.grids import Cell

_DAY_0, _OLD_MACS_DAY_0 = date(1899, 12, 30), date(1904, 1, 1)
_LAST_DAY = 100_000

Run = tuple[str, bool]
"""A stretch of a cell's text, and whether it is struck out."""


def cell_of(row: int, column: int, runs: Iterable[Run]) -> Cell:
    kept = struck = ""
    for text, is_struck in runs:
        if is_struck:
            struck += text
        else:
            kept += text
    return Cell(row, column, kept.strip(), struck.strip())


def text_of(value: object) -> str:
    match value:
        case float() if value.is_integer():
            return str(int(value))
        case datetime():
            return value.date().isoformat()
    return str(value)


def date_text(days: float, counts_from_1904: bool) -> str:
    """The libraries would also make a date of a year or a phone in a cell formatted for dates."""
    if not 1 <= days < _LAST_DAY or 1900 <= days <= 2100:
        return text_of(days)
    return ((_OLD_MACS_DAY_0 if counts_from_1904 else _DAY_0) + timedelta(int(days))).isoformat()
