"""The sheets in a file, which is known by what it holds and not by its name."""

from collections.abc import Iterator

from sirag.contest.rosters.files.documents import document_sheet, records_sheet, saved_page
from sirag.contest.rosters.files.text import text_sheet
from sirag.contest.rosters.files.xls import is_xls, xls_sheets
from sirag.contest.rosters.files.xlsx import WORKBOOK, xlsx_sheets
from sirag.contest.rosters.files.xml_sheets import excel_xml_sheets, ods_sheets
from sirag.contest.rosters.sheets import Sheet, too_long
from sirag.door.archives import Archive, is_zip
from sirag.door.decoding import decode
from sirag.door.documents import blocks_in
from sirag.door.kinds import foreign_kind, is_picture
from sirag.language import Unusable, _
from sirag.sizes import refuse_above

MOST_MEGABYTES = 10
_MOST_UNPACKED_MEGABYTES = 40
_MOST_SHEETS, _MOST_FILES = 60, 60
_MOST_PLACES = 2_500_000


def sheets_in(data: bytes, remarks: list[str]) -> list[Sheet]:
    refuse_above(MOST_MEGABYTES, len(data))
    sheets: list[Sheet] = []
    for sheet in _sheets(data, remarks):
        sheets.append(sheet)
        if len(sheets) > _MOST_SHEETS:
            raise _too_many_sheets()
        if sum(len(one.rows) * len(one.rows[0]) for one in sheets if one.rows) > _MOST_PLACES:
            raise too_long()
    return sheets


def _sheets(data: bytes, remarks: list[str], is_unpacked: bool = False) -> Iterator[Sheet]:
    archive = Archive(data, _MOST_UNPACKED_MEGABYTES) if is_zip(data) else None
    if archive and WORKBOOK in archive:
        yield from xlsx_sheets(archive)
    elif archive and _is_ods(archive):
        yield from ods_sheets(archive.read("content.xml"))
    elif is_xls(data):
        yield from xls_sheets(data)
    elif kind := _other_kind(data):
        raise _no_roster(kind)
    elif (blocks := blocks_in(saved_page(data))) is not None:
        yield document_sheet(blocks)
    elif archive and not is_unpacked:
        yield from _unpacked(archive, remarks)
    else:
        yield from _in_text(decode(data))


def _is_ods(archive: Archive) -> bool:
    has_parts = "content.xml" in archive and "mimetype" in archive
    return has_parts and b"spreadsheet" in archive.read("mimetype")


def _other_kind(data: bytes) -> str | None:
    if is_picture(data):
        return _("a picture")
    return _("a PDF") if data.startswith(b"%PDF") else foreign_kind(data)


def _in_text(text: str) -> Iterator[Sheet]:
    head = text[:5000].lstrip()
    if head.startswith(("<?xml", "<Workbook")):
        if "office:spreadsheet" in head:
            yield from excel_xml_sheets(text.lstrip().encode())
        elif "opendocument" in head:
            yield from ods_sheets(text.lstrip().encode())
        else:
            yield records_sheet(text)
    else:
        yield text_sheet(text)


def _unpacked(archive: Archive, remarks: list[str]) -> Iterator[Sheet]:
    if len(archive.names) > _MOST_FILES:
        raise _too_many_sheets()
    refuse_above(MOST_MEGABYTES, sum(map(archive.size, archive.names)))
    for name in archive.names:
        data = archive.read(name)
        try:
            yield from _sheets(data, remarks, is_unpacked=True)
        except Unusable as cause:
            if len(archive.names) == 1:
                raise
            remarks.append(_("%(file)s was left out. %(cause)s", file=name[-60:], cause=cause))


def _too_many_sheets() -> Unusable:
    return Unusable(_("A roster has at most %(most)d sheets or files.", most=_MOST_SHEETS))


def _no_roster(kind: str) -> Unusable:
    return Unusable(
        _(
            "This is %(kind)s. Give the players as XLSX, CSV or DOCX, or paste them as text.",
            kind=kind,
        )
    )
