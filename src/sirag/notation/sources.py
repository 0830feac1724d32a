"""Whatever holds a game, as text: a file, a chat's zip, a saved e-mail, or one of our sheets."""

import re

from sirag.files import decode, is_zip, refuse_above, text_in_zip
from sirag.language import Unusable, _
from sirag.notation.sheet_code import game_file_from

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


def text_of(data: bytes) -> str:
    if is_picture(data):
        from sirag.notation.pictures import code_in

        return game_file_from(code_in(data))
    if data.startswith(b"%PDF"):
        if code := _CODE_IN_PDF.search(data):
            return game_file_from(bytes.fromhex(code[1].decode()))
        raise Unusable(_("This PDF is not a single Sirag sheet; give a picture of the sheet."))
    if is_zip(data):
        data = text_in_zip(data, MOST_TEXT_MEGABYTES)
    refuse_above(MOST_TEXT_MEGABYTES, len(data))
    unmarked = data.removeprefix(b"\xef\xbb\xbf")
    headers = _MAIL_HEADERS.match(unmarked[:50_000])
    if headers and _MIME.search(headers[0]):
        from sirag.notation.saved_mail import text_of_mail

        return text_of_mail(unmarked)
    text = decode(data)
    if _GCG.search(text, 0, 1000):
        raise Unusable(_("This is a GCG file, which is for other programs; give the game file."))
    return text
