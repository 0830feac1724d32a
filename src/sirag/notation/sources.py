"""Whatever holds a game: a file, a chat's zip, a saved e-mail, or one of our sheets."""

import re

from sirag.files import decode, is_zip, refuse_above, text_in_zip
from sirag.language import Unusable, _
from sirag.notation.containers.chats import chat_messages
from sirag.notation.containers.mail_threads import mail_messages
from sirag.notation.containers.message import Message
from sirag.notation.containers.own_file import read_game_file
from sirag.notation.containers.source import Container, Source
from sirag.notation.headings import Headings
from sirag.notation.sheet_code import NoCode, read_code

__all__ = ["MOST_TEXT_MEGABYTES", "NoCode", "Source", "is_picture", "read_source"]

MOST_TEXT_MEGABYTES = 10

_PICTURE = re.compile(
    rb"\xff\xd8\xff|\x89PNG|GIF8[79]a|RIFF....WEBP|\0...ftyp|II\*\0|MM\0\*|BM....\0\0", re.S
)
_MAIL_HEADERS = re.compile(rb"(?:[\w-]{2,60}:[^\n]*\n(?:[ \t][^\n]*\n)*)+")
_MIME = re.compile(rb"^(?:mime-version|content-type|message-id):", re.MULTILINE | re.IGNORECASE)
_CODE_IN_PDF = re.compile(rb"sirag:((?:[0-9a-f]{2})+)")
_GCG = re.compile(r"^#player1 ", re.MULTILINE)


def is_picture(data: bytes) -> bool:
    return bool(_PICTURE.match(data))


def read_source(given: bytes | str) -> Source:
    """A file's bytes, or what was pasted."""
    if isinstance(given, str):
        refuse_above(MOST_TEXT_MEGABYTES, len(given))
        return _of_text(decode(given.encode(errors="replace")))
    return _of_file(given)


def _of_file(data: bytes) -> Source:
    if is_picture(data):
        from sirag.notation.pictures import code_in

        return read_code(code_in(data))
    if data.startswith(b"%PDF"):
        if code := _CODE_IN_PDF.search(data):
            return read_code(bytes.fromhex(code[1].decode()))
        raise Unusable(_("This PDF is not a single Sirag sheet; give a picture of the sheet."))
    if is_zip(data):
        data = text_in_zip(data, MOST_TEXT_MEGABYTES)
    refuse_above(MOST_TEXT_MEGABYTES, len(data))
    unmarked = data.removeprefix(b"\xef\xbb\xbf")
    headers = _MAIL_HEADERS.match(unmarked[:50_000])
    if headers and _MIME.search(headers[0]):
        from sirag.notation.containers.saved_mail import text_of_mail

        return _of_text(text_of_mail(unmarked))
    return _of_text(decode(data))


def _of_text(text: str) -> Source:
    if game_file := read_game_file(text):
        return game_file
    if _GCG.search(text, 0, 1000):
        raise Unusable(_("This is a GCG file, which is for other programs; give the game file."))
    container, messages = Container.CHAT, chat_messages(text)
    if not messages:
        container, messages = Container.MAIL, mail_messages(text)
    if not messages:
        container, messages = Container.TEXT, [Message(1, "", text)]
    headings = Headings()
    messages = [
        one if one.sender else one._replace(text=headings.take_from(one.text, one.line))
        for one in messages
    ]
    return Source(container, messages, headings)
