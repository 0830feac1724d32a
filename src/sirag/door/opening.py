"""Tells what a file is, and opens the files inside it.

The readers of mail, PDFs and chats are imported where they are needed: a game file needs none.
"""

import io
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

from sirag.door import kinds, zips
from sirag.door.archives import Archive, is_zip
from sirag.door.bounds import next_item
from sirag.door.decoding import as_lines, decode
from sirag.door.documents.inline_pictures import (
    a_drawing,
    pictures_in_page,
    pictures_in_rtf,
    rtf_without_pictures,
)
from sirag.door.documents.trees import is_html
from sirag.door.items import Document, Item, Messages, Picture, Place, Problem, Text
from sirag.door.limits import (
    DEEPEST,
    MOST_FILE_MEGABYTES,
    MOST_FILES,
    MOST_TEXT_MEGABYTES,
    MOST_UNPACKED_MEGABYTES,
    refuse_many_lines,
)
from sirag.door.refusals import too_tangled
from sirag.language import Unusable, _
from sirag.sizes import MEGABYTE, refuse_above

if TYPE_CHECKING:
    from sirag.door.mail.letters import Letter

_HEAD = 100_000


def contents(given: bytes | str | Path) -> Iterator[Item]:
    """All that a file or a pasted text holds, an item at a time. A refusal is an item too."""
    if isinstance(given, Path):
        with given.open("rb") as file:
            yield from _Opening().contents(file)
    else:
        data = given.encode(errors="replace") if isinstance(given, str) else given
        yield from _Opening().contents(io.BytesIO(data))


class _Full(Exception):
    """A limit on the whole file is reached, so nothing after this is opened."""


class _Opening:
    def __init__(self) -> None:
        self._files = self._size = 0

    def contents(self, file: BinaryIO) -> Iterator[Item]:
        try:
            yield from self._file(file, Place(), letters=None)
        except _Full as full:
            yield Problem(Place(), full.args[0])

    def _file(self, file: BinaryIO, place: Place, letters: "list[Letter] | None") -> Iterator[Item]:
        """With `letters`, mail is added to those, to be read together with them."""
        try:
            yield from self._by_kind(file, place, letters)
        except Unusable as refusal:
            yield Problem.of(refusal, place)

    def _by_kind(
        self, file: BinaryIO, place: Place, letters: "list[Letter] | None"
    ) -> Iterator[Item]:
        head, size = file.read(_HEAD), file.seek(0, io.SEEK_END)
        file.seek(0)
        if kinds.is_pdf(head):
            from sirag.door.pdf import pdf_contents

            yield from pdf_contents(file, place)
            return
        archive = Archive(file, MOST_UNPACKED_MEGABYTES) if is_zip(head) else None
        if archive and not kinds.is_package(archive):
            yield from self._zip(archive, place)
            return
        refuse_above(MOST_FILE_MEGABYTES, size)
        file.seek(0)
        data = file.read()
        if kinds.is_tiff(head):
            from sirag.door.pictures.pages import pictures_in_tiff

            yield from pictures_in_tiff(data, place)
        elif kinds.is_picture(head):
            yield Picture(place, data)
        elif archive:
            yield from self._package(data, archive, place)
        elif kinds.is_mail(head):
            yield from self._mail(data, place, letters)
        elif kinds.is_old_office(head) and (tables := _tables(data, place)) is not None:
            yield from tables
        elif refusal := kinds.refusal_of(data):
            raise refusal
        else:
            yield from self._text(data, place, letters)

    def _text(self, data: bytes, place: Place, letters: "list[Letter] | None") -> Iterator[Item]:
        whole = data
        data = (
            rtf_without_pictures(data) if kinds.is_rtf(data) else kinds.without_saved_pictures(data)
        )
        # In UTF-16 the longest text takes twice its size.
        refuse_above(MOST_TEXT_MEGABYTES, len(data) // 2)
        text = decode(data)
        refuse_above(MOST_TEXT_MEGABYTES, len(text))
        refuse_many_lines(text)
        if kinds.is_mail(text[:_HEAD].encode()):
            yield from self._mail(text.encode(), place, letters)
        elif text.startswith("{\\rtf"):
            from sirag.door.documents.rtf import read_rtf

            blocks, margins = read_rtf(text)
            document = Document(place, blocks, margins=margins)
            yield from self._illustrated(document, list(pictures_in_rtf(whole)))
        elif is_html(text):
            yield from self._illustrated(_page(text, place), list(pictures_in_page(text)))
        elif kinds.is_xml(text) and (tables := _tables(data, place)) is not None:
            yield from tables
        else:
            yield Text(place, text)

    def _illustrated(self, text: Item, pictures: Sequence[bytes | Unusable]) -> Iterator[Item]:
        place, has_text = text.place, not isinstance(text, Document) or text.has_text
        if has_text or not pictures:
            yield replace(text, place=place.aside()) if pictures else text
        for number, picture in enumerate(pictures, start=1):
            name = _("picture %(number)d", number=number)
            inner = (place.aside() if has_text else place).inside(name)
            if isinstance(picture, Unusable):
                yield Problem.of(picture, inner)
            else:
                yield from self._inner(partial(bytes, picture), len(picture), inner, letters=None)

    def _package(self, data: bytes, archive: Archive, place: Place) -> Iterator[Item]:
        """A document or a spreadsheet, and the photos and files that were put into it."""
        from sirag.door.documents.word import drawings_in, embedded_in, read_word

        embedded, has_text = embedded_in(archive), True
        own_place = place.aside() if embedded else place
        for name in drawings_in(archive):
            yield Problem(Place(place.names).inside(name.rpartition("/")[2]), a_drawing())
        if read := read_word(archive):
            blocks, margins = read
            document = Document(own_place, blocks, margins=margins)
            if (has_text := document.has_text) or not embedded:
                yield document
        elif (tables := _tables(data, own_place)) is not None:
            yield from tables
        else:
            raise kinds.refusal_of_package(archive)
        for name in embedded:
            inner = (place.aside() if has_text else place).inside(name.rpartition("/")[2])
            yield from self._member(archive, name, inner, letters=None)

    def _zip(self, archive: Archive, place: Place) -> Iterator[Item]:
        members, strange = zips.members_of(archive.names)
        if not members:
            raise Unusable(_("There is no chat or game file in this archive."))
        if sum(not one.is_aside for one in members) > MOST_FILES:
            raise _too_many_files()
        letters: list[Letter] = []
        for names, is_aside in members:
            inner = (place.aside() if is_aside else place).inside(names[0])
            items = (one for name in names for one in self._member(archive, name, inner, letters))
            yield from items if len(names) == 1 else _joined(list(items), inner)
        if letters:
            yield from _conversations(letters, place)
        if strange:
            yield Problem(place, zips.left_out(strange))

    def _inner(
        self, read: Callable[[], bytes], size: int, place: Place, letters: "list[Letter] | None"
    ) -> Iterator[Item]:
        try:
            self._count(size, place)
            next_item()
            data = read()
        except Unusable as refusal:
            yield Problem.of(refusal, place)
        else:
            yield from self._file(io.BytesIO(data), place, letters)

    def _member(
        self, archive: Archive, name: str, place: Place, letters: "list[Letter] | None"
    ) -> Iterator[Item]:
        return self._inner(partial(archive.read, name), archive.size(name), place, letters)

    def _mail(self, data: bytes, place: Place, others: "list[Letter] | None") -> Iterator[Item]:
        from sirag.door.mail.letters import Letter, letters_in, saved_page

        letters: list[Letter] = []
        for found in letters_in(data):
            if isinstance(found, Letter):
                letters.append(found)
                continue
            outer = place if kinds.may_hold_sheets(found.data) else place.aside()
            inner = outer.inside(found.name)
            yield from self._inner(partial(bytes, found.data), len(found.data), inner, letters)
        if data.startswith(b"MIME-Version:") and (page := saved_page(letters)):
            yield _page(as_lines(page), place)
        elif others is None:
            yield from _conversations(letters, place)
        else:
            others += letters

    def _count(self, size: int, place: Place) -> None:
        refuse_above(MOST_FILE_MEGABYTES, size)
        self._files, self._size = self._files + 1, self._size + size
        if len(place.names) > DEEPEST:
            raise too_tangled()
        if self._files > MOST_FILES:
            raise _Full(_too_many_files())
        if self._size > MOST_UNPACKED_MEGABYTES * MEGABYTE:
            limit = MOST_UNPACKED_MEGABYTES
            raise _Full(Unusable(_("This is too large: the limit is %(limit)d MB.", limit=limit)))


def _too_many_files() -> Unusable:
    return Unusable(_("An archive may hold at most %(most)d files.", most=MOST_FILES))


def _tables(data: bytes, place: Place) -> list[Item] | None:
    from sirag.door.tables import workbook_tables

    tables = workbook_tables(data)
    return None if tables is None else [replace(one, place=place) for one in tables]


def _page(html: str, place: Place) -> Item:
    from sirag.door.texts import read_page

    read = read_page(html)
    return Document(place, read) if isinstance(read, list) else Messages(place, read)


def _conversations(letters: "list[Letter]", place: Place) -> Iterator[Item]:
    from sirag.door.texts import read_mail

    own_place = place.aside() if any(letter.has_files for letter in letters) else place
    try:
        yield from (Messages(own_place, source) for source in read_mail(letters))
    except Unusable as refusal:
        yield Problem.of(refusal, own_place)


def _joined(parts: list[Item], place: Place) -> Iterator[Item]:
    from sirag.door.chats.parts import joined
    from sirag.door.conversations import as_messages

    read = [one for part in parts for one in as_messages(part)]
    if sources := [one.source for one in read if isinstance(one, Messages)]:
        yield Messages(place, joined(sources))
    yield from (one for one in read if not isinstance(one, Messages))
