"""Excel's workbooks from before 2007, by xlrd."""

import io
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

import xlrd

from sirag.door.tables.values import Run, cell_of, date_text, text_of
from sirag.grids import Grid

_FILLED = (xlrd.XL_CELL_TEXT, xlrd.XL_CELL_NUMBER, xlrd.XL_CELL_DATE)


def xls_grids(data: bytes) -> list[Grid]:
    book = xlrd.open_workbook(
        file_contents=data, logfile=io.StringIO(), formatting_info=True, ragged_rows=True
    )
    return [_grid(sheet) for sheet in book.sheets()]


def _grid(sheet: Any) -> Grid:
    cells = [
        cell_of(row, column, _runs(sheet, row, column))
        for row in range(sheet.nrows)
        for column, kind in enumerate(sheet.row_types(row))
        if kind in _FILLED
    ]
    return Grid(
        cells,
        sheet.name,
        is_hidden=bool(sheet.visibility),
        hidden_rows={row for row, its in sheet.rowinfo_map.items() if its.hidden},
        hidden_columns={column for column, its in sheet.colinfo_map.items() if its.hidden},
        heights={(top, left): end - top for top, end, left, _right in sheet.merged_cells},
        comments=sorted((row, note.text) for (row, _column), note in sheet.cell_note_map.items()),
    )


def _runs(sheet: Any, row: int, column: int) -> Iterator[Run]:
    book, cell = sheet.book, sheet.cell(row, column)
    is_date = cell.ctype == xlrd.XL_CELL_DATE
    text = date_text(cell.value, bool(book.datemode)) if is_date else text_of(cell.value)
    own_font = book.xf_list[cell.xf_index].font_index
    changes = sheet.rich_text_runlist_map.get((row, column), [])
    for (start, font), (end, _next) in pairwise([(0, own_font), *changes, (len(text), 0)]):
        yield text[start:end], bool(book.font_list[font].struck_out)
