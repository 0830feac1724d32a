"""A PDF as it is seen: its pages drawn, and its text where that is text."""

import ctypes
import re
from collections.abc import Iterator
from contextlib import closing
from typing import BinaryIO

import pypdfium2
from PIL import Image
from pypdfium2 import raw

from sirag.door.addresses import with_link
from sirag.door.bounds import next_item
from sirag.door.documents import Block, Paragraph
from sirag.door.items import Document, Item, Messages, Picture, Place, Problem
from sirag.door.limits import MOST_PAGES
from sirag.door.pictures.codes import code_at_a_glance
from sirag.door.pictures.likeness import LEAST_PIXELS
from sirag.door.pictures.pages import LONGEST_SIDE, as_jpeg, is_blank
from sirag.language import Unusable, _
from sirag.notation.formats.sheet_code import read_code

_OWN_CODE = re.compile(r"sirag:((?:[0-9a-f]{2})+)")


def pdf_contents(file: BinaryIO, place: Place) -> Iterator[Item]:
    try:
        pdf = pypdfium2.PdfDocument(file)
    except pypdfium2.PdfiumError:
        raise Unusable(_("This PDF is damaged, or has a password.")) from None
    with closing(pdf):
        if len(pdf) > MOST_PAGES:
            raise Unusable(_("A PDF may have at most %(most)d pages.", most=MOST_PAGES))
        yield from _Pdf(pdf, place).contents()


class _Pdf:
    def __init__(self, pdf: pypdfium2.PdfDocument, place: Place) -> None:
        self._pdf, self._place = pdf, place
        # A single sheet has its whole game there, with the reasons that its QR code lacks.
        self._own = _OWN_CODE.search(pdf.get_metadata_value("Keywords"))
        self._codes: set[bytes] = set()
        self._texts: list[str] = []
        self._comments: list[str] = []

    def contents(self) -> Iterator[Item]:
        is_empty = True
        for at in range(len(self._pdf)):
            for item in self._page(at):
                is_empty = False
                yield item
        # The text of sheets is their rules, with a move for an example.
        if self._texts and not (self._codes or self._own):
            lines: list[Block] = list(map(Paragraph, "\n".join(self._texts).splitlines()))
            place = self._place if is_empty else self._place.aside()
            yield Document(place, lines, keeps_tables=False, margins=self._comments)
        elif is_empty:
            raise Unusable(_("The pages of this PDF are blank."))

    def _page(self, at: int) -> Iterator[Item]:
        place = self._place.inside(_("page %(page)d", page=at + 1))
        try:
            next_item()
            with closing(self._pdf[at]) as page:
                yield from self._on(page, place, is_first=at == 0)
        except pypdfium2.PdfiumError:
            yield Problem(place, Unusable(_("This page can't be opened; scan it as a JPEG.")))
        except Unusable as refusal:
            yield Problem.of(refusal, place)

    def _on(self, page: pypdfium2.PdfPage, place: Place, is_first: bool) -> Iterator[Item]:
        parts = list(page.get_objects())
        has_more = any(map(_is_a_photo, parts)) or _is_written_on(page)
        if not any(map(_is_visible_text, parts)):
            if (parts or has_more) and not is_blank(picture := _drawn(page)):
                yield Picture(place, as_jpeg(picture))
            return
        self._texts.append(_text_on(page))
        self._comments += _comments_on(page)
        if not has_more and all(one.type == raw.FPDF_PAGEOBJ_TEXT for one in parts):
            return
        picture = _drawn(page)
        code = code_at_a_glance(picture)
        is_another_sheet = code and code not in self._codes
        if code and not any(map(_is_a_photo, parts)):
            self._codes.add(code)
        if self._own and is_first and not has_more:
            yield Messages(self._place, read_code(bytes.fromhex(self._own[1])))
        elif is_another_sheet or has_more:
            yield Picture(place if code else place.aside(), as_jpeg(picture))


def _is_a_photo(part: pypdfium2.PdfObject) -> bool:
    if not isinstance(part, pypdfium2.PdfImage):
        return False
    width, height = part.get_px_size()
    return bool(width * height >= LEAST_PIXELS)


def _is_visible_text(part: pypdfium2.PdfObject) -> bool:
    """A scanner hides its own guess at the words behind the picture."""
    if part.type != raw.FPDF_PAGEOBJ_TEXT:
        return False
    return bool(raw.FPDFTextObj_GetTextRenderMode(part) != raw.FPDF_TEXTRENDERMODE_INVISIBLE)


def _is_written_on(page: pypdfium2.PdfPage) -> bool:
    """As with a tablet's pen: it has annotations other than links."""
    return bool(raw.FPDFPage_GetAnnotCount(page) > len(list(_links_on(page))))


def _comments_on(page: pypdfium2.PdfPage) -> Iterator[str]:
    """Sticky notes and typed additions, which are no part of the page's text."""
    for at in range(raw.FPDFPage_GetAnnotCount(page)):
        annotation = raw.FPDFPage_GetAnnot(page, at)
        size = raw.FPDFAnnot_GetStringValue(annotation, b"Contents", None, 0)
        text = (raw.FPDF_WCHAR * (size // 2))()
        if raw.FPDFAnnot_GetSubtype(annotation) != raw.FPDF_ANNOT_LINK:
            raw.FPDFAnnot_GetStringValue(annotation, b"Contents", text, size)
        raw.FPDFPage_CloseAnnot(annotation)
        yield bytes(text).decode("utf-16-le", "replace").rstrip("\0")


def _links_on(page: pypdfium2.PdfPage) -> Iterator[object]:
    at, link = ctypes.c_int(), raw.FPDF_LINK()
    while raw.FPDFLink_Enumerate(page, at, link):
        yield link


def _text_on(page: pypdfium2.PdfPage) -> str:
    with closing(page.get_textpage()) as letters:
        lines: list[str] = [letters.get_text_bounded()]
    for link in _links_on(page):
        action = raw.FPDFLink_GetAction(link)
        size = raw.FPDFAction_GetURIPath(page.pdf, action, None, 0)
        address = ctypes.create_string_buffer(size or 1)
        raw.FPDFAction_GetURIPath(page.pdf, action, address, size)
        lines.append(with_link("", address.value.decode("ascii", "ignore")))
    return "\n".join(filter(None, lines))


def _drawn(page: pypdfium2.PdfPage) -> Image.Image:
    picture: Image.Image = page.render(scale=LONGEST_SIDE / max(*page.get_size(), 1)).to_pil()
    return picture
