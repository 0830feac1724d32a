"""Excel's workbooks from before 2007."""

import io
from collections.abc import Iterator
from typing import Any

from sirag.contest.rosters.files.numbers import date_text, number_text
from sirag.contest.rosters.sheets import Cell, Sheet, unreadable

_MOST_BOOKS = 10


def is_xls(data: bytes) -> bool:
    """Old Word documents are stored in the same way, under other names."""
    names = (name.encode("utf-16-le") for name in ("Workbook\0", "WORKBOOK\0", "Book\0"))
    return data.startswith(b"\xd0\xcf\x11\xe0") and any(name in data for name in names)


def xls_sheets(data: bytes) -> Iterator[Sheet]:
    import xlrd

    try:
        _refuse_circles(data)
        book = xlrd.open_workbook(
            file_contents=data, logfile=io.StringIO(), on_demand=True, ragged_rows=True
        )
        for at in range(book.nsheets):
            yield _sheet(book, at)
    # The library lets through whatever error a damaged file leads it to.
    except Exception:
        raise unreadable() from None


def _refuse_circles(data: bytes) -> None:
    """The library follows a small stream's chain of sectors for ever, if it has no end."""
    from xlrd.compdoc import CompDoc

    storage = CompDoc(data, logfile=io.StringIO())
    books = (one for one in storage.dirlist if one.name.lower() in ("workbook", "book"))
    small = [one for one in books if one.tot_size < storage.min_size_std_stream]
    if len(small) > _MOST_BOOKS:
        raise unreadable()
    for stream in small:
        sector = stream.first_SID
        for _step in storage.SSAT:
            sector = storage.SSAT[sector] if sector >= 0 else sector
        if sector >= 0:
            raise unreadable()


def _sheet(book: Any, at: int) -> Sheet:
    sheet = book.sheet_by_index(at)
    book.unload_sheet(at)
    found = Sheet.of(_cells(sheet, bool(book.datemode)), sheet.name, bool(sheet.visibility))
    # It refers to itself, so it would keep its rows until Python next looks for such circles.
    vars(sheet).clear()
    return found


def _cells(sheet: Any, counts_from_1904: bool) -> Iterator[Cell]:
    from xlrd import XL_CELL_DATE, XL_CELL_NUMBER, XL_CELL_TEXT

    for row in range(sheet.nrows):
        values = sheet.row_values(row)
        for column, kind in enumerate(sheet.row_types(row)):
            if kind == XL_CELL_TEXT:
                yield row, column, values[column]
            elif kind == XL_CELL_NUMBER:
                yield row, column, number_text(values[column])
            elif kind == XL_CELL_DATE:
                yield row, column, date_text(values[column], counts_from_1904)
