"""Tells what a file is, and opens the files inside it."""

import re
from collections.abc import Callable
from dataclasses import replace

from sirag.door.archives import Archive, is_zip
from sirag.door.chats import sms
from sirag.door.chats.layouts import read_chat
from sirag.door.choosing import holds_a_game, holds_moves
from sirag.door.decoding import decode, encoding_of
from sirag.door.documents import blocks_in
from sirag.door.documents.reading import RTF
from sirag.door.documents.trees import too_tangled
from sirag.door.documents.word import unpacked_size
from sirag.door.items import Table
from sirag.door.kinds import foreign_kind, is_picture
from sirag.door.limits import (
    MOST_FILES,
    MOST_MAIL_MEGABYTES,
    MOST_MEGABYTES_IN_ALL,
    MOST_TEXT_MEGABYTES,
    refuse_many_lines,
)
from sirag.door.mail import letters as mime
from sirag.door.mail.bodies import body_of, read_letters
from sirag.door.tables import no_game, sources_in, workbook_tables
from sirag.door.texts import OtherKind, finished, read_document, read_text
from sirag.door.zips import joined, wanted_groups
from sirag.language import Unusable, _
from sirag.notation.formats.sheet_code import read_code
from sirag.notation.message import sender_named
from sirag.notation.source import Source
from sirag.sizes import refuse_above

_MOST_PICTURES = 3
_DEEPEST = 3

_PDF = b"%PDF"
_CODE_IN_PDF = re.compile(rb"sirag:((?:[0-9a-f]{2})+)")

_Named = tuple[str, bytes]


class Opening:
    """One file, and what is left of the limits as the files inside it are read."""

    def __init__(self, read_picture: Callable[[bytes], Source] | None = None) -> None:
        self._read_picture = read_picture or _printed_part
        self._size = self._files = self._pictures = 0

    def read(self, data: bytes, depth: int = 0) -> list[Source]:
        """A source for each conversation in it."""
        if is_picture(data):
            return [self._read_picture(data)]
        if data.startswith(_PDF):
            if code := _CODE_IN_PDF.search(data):
                return [read_code(bytes.fromhex(code[1].decode()))]
            raise Unusable(_("This PDF is not a single Sirag sheet; give a picture of the sheet."))
        if tables := workbook_tables(data):
            return _games_in(tables)
        if kind := foreign_kind(data):
            raise OtherKind.named(kind)
        if is_zip(data):
            return self._zip(data, depth)
        if encoding_of(data[:200]).startswith("utf-16"):
            refuse_above(2 * MOST_TEXT_MEGABYTES, len(data))
            data = decode(data).encode()
        if mime.is_mail(data):
            refuse_above(MOST_MAIL_MEGABYTES, len(data))
            return self._mail(mime.letters_in(data), depth)
        data = sms.without_pictures(data)
        refuse_above(MOST_TEXT_MEGABYTES, len(data))
        self._spend(len(data))
        if data.startswith(RTF):
            return read_document(blocks_in(data) or [])
        return read_text(decode(data))

    def _spend(self, size: int) -> None:
        self._size += size
        refuse_above(MOST_MEGABYTES_IN_ALL, self._size)

    def _zip(self, data: bytes, depth: int) -> list[Source]:
        if size := unpacked_size(data):
            self._spend(size)
            return read_document(blocks_in(data) or [])
        archive = Archive(data, MOST_MEGABYTES_IN_ALL)
        groups = wanted_groups(archive.names)
        if not groups:
            raise Unusable(_("There is no chat or game file in this archive."))
        names = [name for group in groups for name in group]
        self._count(len(names), depth)
        refuse_above(MOST_MEGABYTES_IN_ALL, self._size + sum(map(archive.size, names)))
        sources, letters, files = [], [], []
        for name, *later in groups:
            content = archive.read(name)
            if later:
                parts = [self.read(one, depth + 1) for one in (content, *map(archive.read, later))]
                sources.append(_titled(joined([one for part in parts for one in part]), name))
            elif mime.is_mail(content):
                letters += mime.letters_in(content)
            else:
                files.append((name, content))
        sources += self._mail(letters, depth + 1) if letters else []
        return self._with_files(sources, files, depth)

    def _count(self, files: int, depth: int) -> None:
        self._files += files
        if self._files > MOST_FILES or (files and depth >= _DEEPEST):
            raise too_tangled()

    def _mail(self, letters: list[mime.Letter], depth: int) -> list[Source]:
        texts = [text for letter in letters for text, _is_html in letter.texts]
        refuse_above(MOST_TEXT_MEGABYTES, size := sum(map(len, texts)))
        refuse_many_lines(*texts)
        self._spend(size)
        files = [(one.name, one.data) for letter in letters for one in letter.attachments]
        self._count(len(files), depth)
        bodies = [(letter, body_of(letter)) for letter in letters]
        # WhatsApp can send a chat as the letter itself.
        if len(bodies) == 1 and (chat := read_chat(bodies[0][1])) and holds_moves(chat):
            sources = [replace(chat, has_lines=False)]
        else:
            sources = read_letters(bodies)
        if not (files or any(one.text.strip() for chat in sources for one in chat.messages)):
            raise Unusable(_("This e-mail has no text that can be read; paste its text."))
        return self._with_files(list(map(finished, sources)), files, depth)

    def _with_files(self, sources: list[Source], files: list[_Named], depth: int) -> list[Source]:
        """Pictures are slow, and mostly of something else, so they are the last resort."""
        refusals = self._add(sources, [one for one in files if not is_picture(one[1])], depth)
        if not any(map(holds_moves, sources)):
            pictures = [one for one in files if is_picture(one[1])]
            pictures = pictures[: _MOST_PICTURES - self._pictures]
            self._pictures += len(pictures)
            refusals += self._add(sources, pictures, depth)
        if refusals and not any(map(holds_a_game, sources)):
            raise refusals[0][1]
        remarks = [
            _("“%(name)s” was not read. %(reason)s", name=_short(name), reason=refusal)
            for (name, data), refusal in refusals
            if not (is_picture(data) or data.startswith(_PDF) or isinstance(refusal, OtherKind))
        ]
        return [replace(one, remarks=[*one.remarks, *remarks[:3]]) for one in sources]

    def _add(
        self, sources: list[Source], files: list[_Named], depth: int
    ) -> list[tuple[_Named, Unusable]]:
        refusals = []
        for name, data in files:
            try:
                sources += [_titled(one, name) for one in self.read(data, depth + 1)]
            except Unusable as refusal:
                refuse_above(MOST_MEGABYTES_IN_ALL, self._size)
                # Its traceback would keep all that was parsed.
                refusals.append(((name, data), refusal.with_traceback(None)))
        return refusals


def _games_in(tables: list[Table]) -> list[Source]:
    if sources := [source for table in tables for source in sources_in(table)]:
        return sources
    raise no_game()


def _printed_part(picture: bytes) -> Source:
    from sirag.door.pictures.codes import code_in

    return code_in(picture).read()


def _titled(source: Source, name: str) -> Source:
    return source if source.title else replace(source, title=_short(name))


def _short(name: str) -> str:
    return sender_named("/".join(name.split("/")[-2:]))
