"""What kind of file some bytes are, and the refusal that names a kind which is not read.

puremagic takes a chat that starts with “BM” or “MZ” for a picture or a program, and misses HEIF.
"""

import re

from sirag.door.archives import Archive, is_zip
from sirag.door.refusals import OtherKind, UnrelatedKind
from sirag.language import Unusable, _

_STILLS = rb"(?:hei[cxms]|hev[cxms]|m[is]f1|avi[fs])"
_PICTURE = re.compile(
    rb"\xff\xd8\xff|\x89PNG|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*|BM....\0\0|\0...ftyp" + _STILLS,
    re.DOTALL,
)
# WhatsApp's starts with facts about its key, and then names the version that made it.
_BACKUP = rb"ANDROID BACKUP\n|.\x01?\x08[\0\x01][\x12\x1a].{0,250}2\.\d\d\.\d|\0\x01[\x01\x02].{64}"
_OTHER_ARCHIVE = rb"Rar!\x1a|7z\xbc\xaf|\x1f\x8b|\xfd7zXZ|BZh\d1AY|.{257}ustar {0,2}\0"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_WINMAIL = b"\x78\x9f\x3e\x22"
_MARKS_OF_A_PACKAGE = (
    "[Content_Types].xml",
    "mimetype",
    "Index/Document.iwa",
    "AndroidManifest.xml",
)
_PARTS_OF_A_PACKAGE = (
    "word/document.xml",
    "xl/workbook.xml",
    "workbook.xml",
    "ppt/presentation.xml",
)
_MAIL_HEAD = re.compile(
    rb"\s*+(?:From [^\n]*+\n|\d+ *\n)?((?:[!-9;-~]{1,80}:[^\n]*+\n(?:[ \t][^\n]*+\n)*+)++)"
)
_ONLY_IN_SAVED_MAIL = re.compile(
    rb"^(?:mime-version|content-type|message-id|received|content-transfer-encoding):"
    rb"|^(?:from|to|subject):.{0,200}=\?[\w-]+\?[bq]\?",
    re.MULTILINE | re.IGNORECASE,
)
_SMS_BACKUP = re.compile(rb"\W{0,9}<.{0,2000}?smses", re.DOTALL)
_SAVED_PICTURE = re.compile(rb' data="[A-Za-z0-9+/=\s]*+"')


def is_picture(data: bytes) -> bool:
    return bool(_PICTURE.match(data))


def is_tiff(data: bytes) -> bool:
    return data.startswith((b"II*\0", b"MM\0*"))


def is_pdf(data: bytes) -> bool:
    return data.startswith(b"%PDF")


def is_rtf(data: bytes) -> bool:
    return data.startswith(rb"{\rtf")


def is_old_office(data: bytes) -> bool:
    return data.startswith(_OLD_OFFICE)


def is_package(archive: Archive) -> bool:
    """A zip that is one document, and not a folder of files."""
    return any(name in archive for name in (*_MARKS_OF_A_PACKAGE, *_PARTS_OF_A_PACKAGE))


def is_mail(start: bytes) -> bool:
    """Saved by a mail program. A letter that was copied from the screen is plain text."""
    head = _MAIL_HEAD.match(b"\n".join(start.removeprefix(b"\xef\xbb\xbf").splitlines()) + b"\n")
    return bool(head and (_ONLY_IN_SAVED_MAIL.search(head[1]) or head[0].startswith(b"From ")))


def is_xml(text: str) -> bool:
    return text[:1000].lstrip().startswith(("<?xml", "<Workbook"))


def may_hold_sheets(data: bytes) -> bool:
    return is_picture(data) or is_pdf(data) or is_zip(data)


def without_saved_pictures(data: bytes) -> bytes:
    """They are nearly all the size of a backup of text messages."""
    return _SAVED_PICTURE.sub(b"", data) if _SMS_BACKUP.match(data) else data


def refusal_of(data: bytes) -> Unusable | None:
    """For a file that is no picture, PDF or zip. None if it may be text."""
    if is_old_office(data):
        return OtherKind(_old_office_kind(data))
    if re.match(_OTHER_ARCHIVE, data, re.DOTALL):
        return OtherKind(_("an archive that is not a zip"))
    if data.startswith(_WINMAIL):
        return OtherKind(_("Outlook's wrapping for attachments (winmail.dat)"))
    kinds = {
        rb"OggS\0|ID3[\x02-\x04]|fLaC[\0\x80]|#!AMR|RIFF....WAVE|\xff[\xf1\xf2\xf3\xf9\xfb]|caff\0"
        rb"|\0...ftypM4[AB]": _("a sound recording"),
        rb"\0...(?:ftyp|moov)|\x1a\x45\xdf\xa3|RIFF....AVI |\x30\x26\xb2\x75": _("a video"),
        _BACKUP: _("an encrypted backup"),
        rb"SQLite format 3\0|bplist0": _("an app's database"),
        rb"MZ.{0,60}\0\0|\x7fELF": _("a program"),
        rb"BEGIN:VCARD": _("a contact card"),
        rb"BEGIN:VCALENDAR": _("a calendar"),
    }
    named = (name for start, name in kinds.items() if re.match(start, data, re.DOTALL))
    return next(map(UnrelatedKind, named), None)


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


def refusal_of_package(archive: Archive) -> Unusable:
    return OtherKind(_zipped_kind(archive))


def _zipped_kind(archive: Archive) -> str:
    media_type = archive.read("mimetype") if "mimetype" in archive else b""
    if "xl/workbook.xml" in archive or "xl/workbook.bin" in archive or b"spreads" in media_type:
        return _("a spreadsheet")
    if "ppt/presentation.xml" in archive or b"presentation" in media_type:
        return _("a presentation")
    if "Index/Document.iwa" in archive:
        return _("a document of Pages or Numbers")
    if "AndroidManifest.xml" in archive:
        return _("a program")
    return _("a document of another program")
