"""The names of kinds of file that hold no text, so that a refusal can say what it was given."""

import re

from sirag.door.archives import Archive, is_zip
from sirag.language import _

_STILLS = rb"(?:hei[cxms]|hev[cxms]|m[is]f1|avi[fs])"
_PICTURE = re.compile(
    rb"\xff\xd8\xff|\x89PNG|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*|BM....\0\0|\0...ftyp" + _STILLS,
    re.DOTALL,
)
# WhatsApp's starts with facts about its key, and then names the version that made it.
_BACKUP = rb"ANDROID BACKUP\n|.\x01?\x08[\0\x01][\x12\x1a].{0,250}2\.\d\d\.\d|\0\x01[\x01\x02].{64}"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"


def is_picture(data: bytes) -> bool:
    return bool(_PICTURE.match(data))


def foreign_kind(data: bytes) -> str | None:
    """Such as "a video". None for text, a picture, a PDF, a document or an ordinary zip."""
    if is_zip(data):
        return _zipped_kind(Archive(data, most_megabytes=1))
    if data.startswith(_OLD_OFFICE):
        return _old_office_kind(data)
    if is_picture(data):
        return None
    kinds = {
        rb"OggS\0|ID3[\x02-\x04]|fLaC[\0\x80]|#!AMR|RIFF....WAVE|\xff[\xf1\xf2\xf3\xf9\xfb]|caff\0"
        rb"|\0...ftypM4[AB]": _("a sound recording"),
        rb"\0...(?:ftyp|moov)|\x1a\x45\xdf\xa3|RIFF....AVI |\x30\x26\xb2\x75": _("a video"),
        rb"Rar!\x1a|7z\xbc\xaf|\x1f\x8b|\xfd7zXZ|BZh\d1AY|.{257}ustar {0,2}\0": _(
            "an archive that is not a zip"
        ),
        _BACKUP: _("an encrypted backup"),
        rb"SQLite format 3\0|bplist0": _("an app's database"),
        rb"MZ.{0,60}\0\0|\x7fELF": _("a program"),
        rb"BEGIN:VCARD": _("a contact card"),
        rb"BEGIN:VCALENDAR": _("a calendar"),
    }
    return next((name for start, name in kinds.items() if re.match(start, data, re.DOTALL)), None)


def _old_office_kind(data: bytes) -> str:
    """All are one format of storage, and differ in the names of the streams inside."""
    kinds = {
        "__substg1.0_": _("an Outlook message (.msg)"),
        "EncryptedPackage": _("a document with a password"),
        "WordDocument": _("an old Word document (.doc)"),
        "Workbook": _("a spreadsheet"),
        "PowerPoint": _("a presentation"),
    }
    found = (name for stream, name in kinds.items() if stream.encode("utf-16-le") in data)
    return next(found, _("an old Office file"))


def _zipped_kind(archive: Archive) -> str | None:
    media_type = archive.read("mimetype") if "mimetype" in archive else b""
    if "xl/workbook.xml" in archive or "xl/workbook.bin" in archive or b"spreads" in media_type:
        return _("a spreadsheet")
    if "ppt/presentation.xml" in archive or b"presentation" in media_type:
        return _("a presentation")
    if "Index/Document.iwa" in archive:
        return _("a document of Pages or Numbers")
    if "AndroidManifest.xml" in archive:
        return _("a program")
    return None
