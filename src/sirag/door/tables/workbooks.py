"""Tells which kind of spreadsheet a file is, and hands it to its reader."""

import io
import re
import zipfile
from collections.abc import Callable
from dataclasses import replace

from sirag.door.archives import is_zip
from sirag.door.documents.trees import xml_tree
from sirag.door.items import Place, Table
from sirag.door.tables.ods import ods_grids
from sirag.door.tables.values import text_of
from sirag.door.tables.xml_tables import excel_xml_grids
from sirag.grids import Grid
from sirag.language import Unusable, _

_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
# Word's files are stored in the same way, and may have a workbook inside.
_WORD_STREAM = "WordDocument".encode("utf-16-le")
_XLS_STREAM = re.compile(rb"(?:W\0o\0r\0k\0)?b\0o\0o\0k\0\0\0", re.IGNORECASE)
_XLSX_PART = re.compile(r"(?:xl[/\\])?workbook\.(?:xml|bin)", re.IGNORECASE)
_XML = re.compile(rb"\W*?<(?:\?xml|Workbook)")
_HEAD = 5000

_Reader = Callable[[bytes], list[Grid]]


def workbook_tables(data: bytes) -> list[Table] | None:
    """One for each of its sheets. None if the file is no spreadsheet."""
    for read in (readers := _readers_for(data)):
        try:
            if grids := read(data):
                return [Table(Place(), grid) for grid in grids]
        except MemoryError:
            raise
        # The libraries let through whatever error a damaged file leads them to.
        except Exception:
            continue
    if readers:
        raise Unusable(_("This spreadsheet can't be opened; save it again as XLSX or CSV."))
    return None


def _readers_for(data: bytes) -> list[_Reader]:
    """The best first."""
    if is_zip(data):
        return _readers_of_a_zip(data)
    if data.startswith(_OLD_OFFICE):
        return [_xls, _values_only] if _XLS_STREAM.search(data) and _WORD_STREAM not in data else []
    head = data[:_HEAD].replace(b"\0", b"")
    if not _XML.match(head):
        return []
    if b"<Workbook" in head or b":Workbook " in head:
        return [_excel_xml]
    return [_flat_ods] if b"opendocument.spreadsheet" in head else []


def _readers_of_a_zip(data: bytes) -> list[_Reader]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            names = archive.namelist()
            media_type = archive.open("mimetype").read(100) if "mimetype" in names else b""
    except Exception:
        return []
    if any(map(_XLSX_PART.fullmatch, names)):
        return [_xlsx, _values_only]
    return [_ods] if b"spreadsheet" in media_type else []


def _xlsx(data: bytes) -> list[Grid]:
    from sirag.door.tables.xlsx import xlsx_grids

    return xlsx_grids(data)


def _xls(data: bytes) -> list[Grid]:
    from sirag.door.tables.xls import xls_grids

    return xls_grids(data)


def _ods(data: bytes) -> list[Grid]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = [name for name in ("content.xml", "styles.xml") if name in archive.namelist()]
        return ods_grids(*(xml_tree(archive.read(name)) for name in parts))


def _flat_ods(data: bytes) -> list[Grid]:
    return ods_grids(xml_tree(data))


def _excel_xml(data: bytes) -> list[Grid]:
    return excel_xml_grids(xml_tree(data))


def _values_only(data: bytes) -> list[Grid]:
    """openpyxl refuses “Strict Open XML”, XLSB, and the styles that some other programs write."""
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    book, grids = CalamineWorkbook.from_filelike(io.BytesIO(data)), []
    for sheet in (one for one in book.sheets_metadata if one.typ == SheetTypeEnum.WorkSheet):
        rows = book.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
        grid = Grid.of_rows(map(text_of, row) for row in rows)
        is_hidden = sheet.visible != SheetVisibleEnum.Visible
        grids.append(replace(grid, title=sheet.name, is_hidden=is_hidden, has_formatting=False))
    return grids
