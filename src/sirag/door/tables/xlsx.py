"""Excel's workbooks, by openpyxl."""

import io
import warnings
from collections.abc import Iterator
from typing import IO, Any

import openpyxl
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.comments.comment_sheet import CommentSheet
from openpyxl.packaging.relationship import get_dependents
from openpyxl.styles.numbers import is_date_format
from openpyxl.utils.cell import coordinate_to_tuple
from openpyxl.utils.datetime import MAC_EPOCH
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import WorkSheetParser
from openpyxl.xml.constants import COMMENTS_NS
from openpyxl.xml.functions import fromstring

from sirag.door.tables.values import Run, cell_of, date_text, text_of
from sirag.grids import Grid

_ROW = b'<row r="'
_PART = 1 << 20


def xlsx_grids(data: bytes) -> list[Grid]:
    # It warns of all that it could not save again.
    with warnings.catch_warnings(action="ignore"):
        book = openpyxl.load_workbook(
            io.BytesIO(data), read_only=True, rich_text=True, keep_links=False
        )
        return [_grid(sheet) for sheet in book.worksheets]


def _grid(sheet: Any) -> Grid:
    """By the parser under openpyxl's two modes, since neither will do.

    One knows nothing of merged cells and hidden rows, and the other makes an object for every
    formatted or merged cell. Both give rows that reach to the farthest cell.
    """
    with sheet._get_source() as source:
        content = io.BytesIO(b"".join(_filled_parts(source)))
    parser = WorkSheetParser(content, sheet._shared_strings, data_only=True, rich_text=True)
    cells = [
        cell_of(cell["row"] - 1, cell["column"] - 1, _runs(ReadOnlyCell(sheet, **cell)))
        for _number, row in parser.parse()
        for cell in row
        if cell["value"] not in (None, "")
    ]
    merges = parser.merged_cells.mergeCell if parser.merged_cells else []
    return Grid(
        sorted(cells),
        sheet.title,
        is_hidden=sheet.sheet_state != "visible",
        hidden_rows={int(row) - 1 for row, its in parser.row_dimensions.items() if _hides(its)},
        hidden_columns={
            column
            for its in filter(_hides, parser.column_dimensions.values())
            for column in range(int(its["min"]) - 1, int(its["max"]))
        },
        heights={(one.min_row - 1, one.min_col - 1): one.size["rows"] for one in merges},
        comments=sorted(_comments(sheet)),
    )


def _comments(sheet: Any) -> Iterator[tuple[int, str]]:
    folder, _slash, name = sheet._worksheet_path.rpartition("/")
    archive, relations = sheet.parent._archive, f"{folder}/_rels/{name}.rels"
    if relations not in archive.namelist():
        return
    for part in get_dependents(archive, relations).find(COMMENTS_NS):
        comments: Any = CommentSheet.from_tree(fromstring(archive.read(part.target)))
        for place, comment in comments.comments:
            # A thread is kept under a notice for older programs, in the author's language.
            text = comment.text.split("\n\n", 2)[-1] if comment.text[:1] == "[" else comment.text
            yield coordinate_to_tuple(place)[0] - 1, text


def _filled_parts(source: IO[bytes]) -> Iterator[bytes]:
    """Without long stretches of rows that are only formatted. A million take openpyxl minutes."""
    rest = b""
    while part := source.read(_PART):
        rows, start, rest = (rest + part).rpartition(_ROW)
        rest = start + rest
        if not rows.startswith(_ROW) or b"</v>" in rows or b"</is>" in rows:
            yield rows
    yield rest


def _hides(attributes: dict[str, str]) -> bool:
    return attributes.get("hidden") in ("1", "true")


def _runs(cell: Any) -> list[Run]:
    value, is_struck = cell.value, bool(cell.font.strike)
    if isinstance(value, CellRichText):
        return [
            (unescape(str(run)), bool(run.font.strike) if isinstance(run, TextBlock) else is_struck)
            for run in value
        ]
    if cell.data_type == "n" and is_date_format(cell.number_format):
        return [(date_text(value, cell.parent.parent.epoch == MAC_EPOCH), is_struck)]
    return [(unescape(text_of(value)), is_struck)]
