"""The players in a file."""

import email
from collections.abc import Iterator
from dataclasses import replace

from sirag.contest.rosters import Roster, read_roster
from sirag.door.archives import Archive, is_zip
from sirag.door.decoding import decode
from sirag.door.documents import Block, Paragraph, blocks_in
from sirag.door.documents.trees import xml_tree
from sirag.door.kinds import foreign_kind, is_picture
from sirag.door.limits import MOST_MEGABYTES_IN_ALL
from sirag.door.tables import workbook_tables
from sirag.door.tables.xml_tables import records_grid
from sirag.grids import Cell, Grid
from sirag.language import Unusable, _


def roster_in(data: bytes, year: int | None = None) -> Roster:
    """Ages are those of `year`, by default this one."""
    remarks: list[str] = []
    lists = list(_lists(data, remarks))
    return read_roster(lists, year, remarks)


def _lists(data: bytes, remarks: list[str], is_unpacked: bool = False) -> Iterator[Grid | str]:
    if tables := workbook_tables(data):
        yield from (table.grid for table in tables)
    elif kind := _other_kind(data):
        raise _no_roster(kind)
    elif (blocks := blocks_in(_saved_page(data))) is not None:
        yield _document(blocks)
    elif is_zip(data) and not is_unpacked:
        archive = Archive(data, MOST_MEGABYTES_IN_ALL)
        for name in archive.names:
            try:
                yield from _lists(archive.read(name), remarks, is_unpacked=True)
            except Unusable as cause:
                remarks.append(_("%(file)s was left out. %(cause)s", file=name[-60:], cause=cause))
    else:
        text = decode(data)
        yield records_grid(xml_tree(text)) if text.lstrip().startswith("<?xml") else text


def _saved_page(data: bytes) -> bytes:
    if not data.startswith(b"MIME-Version:"):
        return data
    parts = email.message_from_bytes(data).walk()
    pages = (one.get_payload(decode=True) for one in parts if one.get_content_type() == "text/html")
    return b"".join(one for one in pages if isinstance(one, bytes) and b"<frameset" not in one)


def _other_kind(data: bytes) -> str | None:
    if is_picture(data):
        return _("a picture")
    return _("a PDF") if data.startswith(b"%PDF") else foreign_kind(data)


def _document(blocks: list[Block]) -> Grid | str:
    """All its tables are one, as a long table is often cut into several.

    Paragraphs get a column of their own, so that none stands under a table's “Nume”.
    """
    tables = [Grid.of_rows(block) for block in blocks if not isinstance(block, Paragraph)]
    if not tables:
        return "\n".join(block.text for block in blocks if isinstance(block, Paragraph))
    aside = 1 + max((cell.column for table in tables for cell in table.cells), default=0)
    cells: list[Cell] = []
    top = 0
    for block in blocks:
        if not isinstance(block, Paragraph):
            cells += (one._replace(row=top + one.row) for one in Grid.of_rows(block).cells)
            top += len(block)
        elif block.text.strip():
            cells.append(Cell(top, aside, block.text))
            top += 1
    return replace(tables[0], cells=cells)


def _no_roster(kind: str) -> Unusable:
    return Unusable(
        _(
            "This is %(kind)s. Give the players as XLSX, CSV or DOCX, or paste them as text.",
            kind=kind,
        )
    )
