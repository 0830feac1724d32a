"""Saved mail, taken apart into letters.

The standard library's parser checks each line against every part that is open, and makes an
object of it, so a file of nested parts or of short lines would take it minutes and gigabytes.
"""

import binascii
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from email.errors import HeaderParseError
from email.header import decode_header
from email.utils import parsedate_to_datetime
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import unquote

from sirag.door.decoding import encoding_of
from sirag.door.documents.trees import too_tangled

_MOST_PARTS = 50_000
_DEEPEST = 20
_LONGEST_HEAD = 100_000

_HEAD = re.compile(
    rb"\s*+(?:From [^\n]*+\n|\d+ *\n)?((?:[!-9;-~]{1,80}:[^\n]*+\n(?:[ \t][^\n]*+\n)*+)++)"
)
_ONLY_IN_SAVED_MAIL = re.compile(
    rb"^(?:mime-version|content-type|message-id|received|content-transfer-encoding):"
    rb"|^(?:from|to|subject):.{0,200}=\?[\w-]+\?[bq]\?",
    re.MULTILINE | re.IGNORECASE,
)
_NEXT_LETTER = re.compile(rb"\nFrom \S[^\n]*\d:\d\d[^\n]*\n(?=[!-9;-~]{1,80}:)")
_FIELD = re.compile(
    rb"^(from|to|cc|date|subject|message-id|content-[\w-]+|x-gmail-labels|x-unsent):"
    rb"([^\n]*+(?:\n[ \t][^\n]*+)*+)",
    re.MULTILINE | re.IGNORECASE,
)
_PADDED_BREAK = re.compile(rb"=[ \t]++\n")
_ADDRESS = re.compile(r"(?<![\w.+-])[\w.+-]++@[\w.-]+")
_DRAFT = re.compile(r"(?:^|,)(?:Drafts?|Mesaje nefinalizate|Ciorn\w+)(?:,|$)")


class Attachment(NamedTuple):
    name: str
    data: bytes


@dataclass
class Letter:
    identity: str
    sender: str
    """A name and an address, as the header has them."""
    receivers: frozenset[str]
    time: datetime | None
    subject: str
    texts: list[tuple[str, bool]] = field(default_factory=list)
    """The parts of the body, each with whether it is HTML."""
    attachments: list[Attachment] = field(default_factory=list)

    @property
    def address(self) -> str:
        return found[0].lower() if (found := _ADDRESS.search(self.sender)) else self.sender


def is_mail(data: bytes) -> bool:
    head = _HEAD.match(_with_plain_ends(data[:_LONGEST_HEAD]))
    return bool(head and (_ONLY_IN_SAVED_MAIL.search(head[1]) or head[0].startswith(b"From ")))


def letters_in(data: bytes) -> list[Letter]:
    """Those of an .eml or an mbox. One forwarded as an attachment comes before its cover."""
    reader, data = _Reader(), _with_plain_ends(data)
    head = _HEAD.match(data)
    is_mailbox = data.lstrip().startswith(b"From ")
    data = data[head.start(1) if head else 0 :]
    for raw in _NEXT_LETTER.split(data, _MOST_PARTS) if is_mailbox else [data]:
        reader.letter(raw.replace(b"\n>From ", b"\nFrom ") if is_mailbox else raw, depth=0)
    return reader.letters


def _with_plain_ends(data: bytes) -> bytes:
    return data.removeprefix(b"\xef\xbb\xbf").replace(b"\r\n", b"\n").replace(b"\r", b"\n")


class _Reader:
    def __init__(self) -> None:
        self.letters: list[Letter] = []
        self._parts = 0

    def letter(self, raw: bytes, depth: int) -> None:
        fields, body = _split(raw)
        receivers = _ADDRESS.findall(f"{fields.get('to', '')} {fields.get('cc', '')}".lower())
        letter = Letter(
            identity=fields.get("message-id", ""),
            sender=_decoded(fields.get("from", "")),
            receivers=frozenset(receivers),
            time=_time(fields.get("date", "")),
            subject=_decoded(fields.get("subject", "")),
        )
        self._part(letter, fields, body, depth)
        labels = _decoded(fields.get("x-gmail-labels", ""))
        if fields.get("x-unsent") != "1" and not _DRAFT.search(labels):
            self.letters.append(letter)

    def _part(self, letter: Letter, fields: dict[str, str], body: bytes, depth: int) -> None:
        self._parts += 1
        if self._parts > _MOST_PARTS or depth > _DEEPEST:
            raise too_tangled()
        declared = fields.get("content-type", "text/plain")
        kind = declared.partition(";")[0].strip().lower()
        if kind.startswith("multipart/") and (boundary := _parameter(declared, "boundary")):
            for inner in _chosen(kind, _parts(body, boundary)):
                self._part(letter, *inner, depth + 1)
            return
        data = _unpacked(body, fields.get("content-transfer-encoding", "").lower())
        placing = fields.get("content-disposition", "")
        name = _parameter(placing, "filename") or _parameter(declared, "name")
        if kind == "message/rfc822" or name.lower().endswith(".eml"):
            self.letter(_with_plain_ends(data), depth + 1)
        elif name or placing.lower().startswith("attachment") or not kind.startswith("text/"):
            letter.attachments.append(Attachment(_decoded(unquote(name)), data))
        else:
            letter.texts.append((_text(data, _parameter(declared, "charset")), kind == "text/html"))


_Part = tuple[dict[str, str], bytes]


def _split(raw: bytes) -> _Part:
    head = None if raw.startswith(b"\n") else _HEAD.match(raw[:_LONGEST_HEAD] + b"\n")
    if not head:
        return {}, raw[raw.startswith(b"\n") :]
    fields = {
        name.decode().lower(): " ".join(_text(value[:2000], "").split())
        for name, value in reversed(_FIELD.findall(head[1]))
    }
    return fields, raw[head.end() :].removeprefix(b"\n")


def _parts(body: bytes, boundary: str) -> Iterator[_Part]:
    between = re.compile(rb"\n--" + re.escape(boundary.encode()) + rb"(?:--)?[ \t]*(?=\n|\Z)")
    pieces = between.split(b"\n" + body, _MOST_PARTS)[1:]
    return (_split(piece[1:]) for piece in pieces if piece.strip())


def _chosen(kind: str, parts: Iterator[_Part]) -> Iterator[_Part]:
    """Of the same letter in several forms, the plain one, unless it is empty or a stand-in."""
    if kind != "multipart/alternative":
        return parts
    forms = list(parts)
    for fields, body in forms[:-1]:
        text = _unpacked(body, fields.get("content-transfer-encoding", "").lower())
        # Apple puts attachments inside the richer form.
        is_all = not forms[-1][0].get("content-type", "").lower().startswith("multipart/mixed")
        if is_all and text.strip() and not (len(text) < 200 and b"HTML" in text):
            return iter([(fields, body)])
    return iter(forms[-1:])


def _unpacked(body: bytes, encoding: str) -> bytes:
    if encoding == "quoted-printable":
        return binascii.a2b_qp(_PADDED_BREAK.sub(b"=\n", body))
    if encoding == "base64":
        for ending in (b"==", b"A=="):
            with suppress(binascii.Error):
                return binascii.a2b_base64(body + ending)
    return body


def _text(data: bytes, charset: str) -> str:
    """A declared charset is often only the program's default, so what is valid UTF-8 is that."""
    if data.isascii() and b"\0" not in data and b"\x1b" not in data:
        return data.decode()
    encoding = encoding_of(data)
    if encoding == "cp1250" and re.match(r"(?i)iso-8859|windows-12|koi8|latin|cp12", charset):
        with suppress(LookupError, ValueError):
            return data.decode(charset, "replace")
    return data.decode(encoding, "replace")


@lru_cache(maxsize=256)
def _parameter(header: str, name: str) -> str:
    found = re.search(rf"""(?i);\s*{name}(?:\*\d?\*?)?\s*=\s*(?:"([^"]*)"|([^\s;]*))""", header)
    return (found[1] or found[2] or "").rpartition("''")[2] if found else ""


@lru_cache(maxsize=256)
def _decoded(header: str) -> str:
    if "=?" not in header:
        return header
    try:
        pieces = decode_header(header)
    except (HeaderParseError, UnicodeError):
        return header
    return "".join(one if isinstance(one, str) else _text(one, as_ or "") for one, as_ in pieces)


def _time(written: str) -> datetime | None:
    try:
        time = parsedate_to_datetime(written)
        return time.astimezone(UTC) if time.tzinfo else time.replace(tzinfo=UTC)
    except (ValueError, OverflowError, IndexError):
        return None
