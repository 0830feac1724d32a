"""A Word document, a web page, or records exported as XML."""

import email
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from sirag.contest.rosters.files.text import text_sheet
from sirag.contest.rosters.sheets import Cell, Sheet
from sirag.door.documents import Block, Paragraph
from sirag.door.documents.trees import too_tangled, xml_tree

_MOST_PAGE_PARTS, _MOST_PAGE_LINES = 100, 300_000


def document_sheet(blocks: list[Block]) -> Sheet:
    """All its tables are one sheet, as a long table is often cut into several."""
    if all(isinstance(block, Paragraph) for block in blocks):
        return text_sheet("\n".join(one.text for one in blocks if isinstance(one, Paragraph)))
    return Sheet.of(_cells(blocks))


def _cells(blocks: list[Block]) -> Iterator[Cell]:
    """Paragraphs get a column of their own, so that none stands under a table's “Nume”."""
    aside = max((len(row) for one in blocks if isinstance(one, list) for row in one), default=0)
    number = 0
    for block in blocks:
        if isinstance(block, list):
            for row in block:
                yield from ((number, at, text) for at, text in enumerate(row))
                number += 1
        elif block.text.strip():
            yield number, aside, block.text
            number += 1


def saved_page(data: bytes) -> bytes:
    """The tables of a “single file web page”; any other file as it is."""
    if not data.startswith(b"MIME-Version:"):
        return data
    if data.lower().count(b"boundary") > _MOST_PAGE_PARTS or data.count(b"\n") > _MOST_PAGE_LINES:
        raise too_tangled()
    pages = (
        part.get_payload(decode=True)
        for part in email.message_from_bytes(data).walk()
        if part.get_content_type() == "text/html"
    )
    tables = (page for page in pages if isinstance(page, bytes) and b"<frameset" not in page)
    return b"".join(tables) or data


def records_sheet(text: str) -> Sheet:
    """`<elev><nume>Pop</nume>…</elev>` or `<elev nume="Pop"…/>`: the tags are the header."""
    return Sheet.of(_fields(xml_tree(text)))


def _fields(root: Element) -> Iterator[Cell]:
    columns: dict[str, int] = {}
    for number, record in enumerate(max(root.iter(), key=_records_in), start=1):
        for name, text in [*record.items(), *((one.tag, one.text or "") for one in record)]:
            if name not in columns:
                yield 0, columns.setdefault(name, len(columns)), name
            yield number, columns[name], text


def _records_in(element: Element) -> int:
    return sum(bool(len(one) or one.keys()) and not any(map(len, one)) for one in element)
