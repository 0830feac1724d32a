"""A spreadsheet or pasted text as tables of strings."""

import csv
import io
import re
import zipfile
from datetime import date

from sirag.files import DAMAGED_ZIP, decode, is_zip, refuse_above
from sirag.language import Unusable, _

Table = list[list[str]]

MOST_MEGABYTES = 10
MOST_ROWS = 5000
MOST_COLUMNS = 100
_MOST_UNPACKED_MEGABYTES = 50
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"
_FAR_COLUMN = re.compile(rb'<c [^>]{0,40}r="[A-Z]{3}\d+"[^>/]*>')
_FAR_ROW = re.compile(rb'<c [^>]{0,40}r="[A-Z]+\d{6,}"[^>/]*>')


def tables_in(data: bytes) -> list[Table]:
    """A workbook's sheets; for text, one table for each way to split it, the likeliest first."""
    refuse_above(MOST_MEGABYTES, len(data))
    return _sheets(data) if is_workbook(data) else _splittings(decode(data))


def is_workbook(data: bytes) -> bool:
    return is_zip(data) or data.startswith(_OLD_EXCEL)


def too_many_rows() -> Unusable:
    return Unusable(_("A roster has at most %(most)d rows.", most=MOST_ROWS))


def _splittings(text: str) -> list[Table]:
    lines = text.split("\n")
    if re.fullmatch(r'"?sep=."?[;,\s]*', lines[0], re.IGNORECASE):
        lines[0] = ""
    delimiters = sorted("\t;,|", key=lambda one: -sum(one in line for line in lines[:200]))
    try:
        return [
            list(csv.reader((f"{line}\n" for line in lines), delimiter=one, skipinitialspace=True))
            for one in delimiters
        ]
    except csv.Error:
        raise _unreadable() from None


def _sheets(data: bytes) -> list[Table]:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    try:
        if is_zip(data):
            _refuse_huge(data)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        shown = [one for one in book.sheets_metadata if one.visible == SheetVisibleEnum.Visible]
        sheets = [book.get_sheet_by_name(one.name) for one in shown]
        return [
            [
                list(map(_text, row[:MOST_COLUMNS]))
                for row in sheet.to_python(False, nrows=MOST_ROWS + 1)
            ]
            for sheet in sheets
        ]
    except (Unusable, KeyboardInterrupt):
        raise
    # A panic in the Rust reader is no `Exception`.
    except BaseException:
        raise _unreadable() from None


def _refuse_huge(data: bytes) -> None:
    """The reader makes room for every cell up to the farthest one."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            refuse_above(_MOST_UNPACKED_MEGABYTES, sum(one.file_size for one in archive.infolist()))
            for name in archive.namelist():
                part = archive.read(name) if "worksheets/" in name else b""
                if _FAR_COLUMN.search(part) or _FAR_ROW.search(part):
                    raise Unusable(_("The sheet has cells far outside its table; delete them."))
    except DAMAGED_ZIP:
        raise _unreadable() from None


def _unreadable() -> Unusable:
    return Unusable(_("This spreadsheet can't be opened; save it again as XLSX or CSV."))


def _text(cell: object) -> str:
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    return cell.isoformat()[:10] if isinstance(cell, date) else str(cell)
