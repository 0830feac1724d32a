"""Saved mail, taken apart into letters."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from email import message_from_bytes, policy
from email.headerregistry import HeaderRegistry
from email.message import Message as Part
from email.utils import parsedate_to_datetime
from typing import NamedTuple

from sirag.door.decoding import decoded
from sirag.door.documents.inline_pictures import pictures_in_page
from sirag.door.refusals import damaged, too_tangled
from sirag.language import Unusable, _
from sirag.notation.links import found_links

# Every header as plain text: the parsers of addresses raise on what some programs write.
_POLICY = policy.default.clone(header_factory=HeaderRegistry(use_default_map=False))
_LEAD = re.compile(rb"\A(?:\xef\xbb\xbf)?\s*+(?:\d+\n)?")
_NEXT_LETTER = re.compile(rb"\nFrom \S[^\n]*\d:\d\d[^\n]*\n(?=[!-9;-~]{1,80}:)")
_ADDRESS = re.compile(r"(?<![\w.+-])[\w.+-]++@[\w.-]+")
_DRAFT = re.compile(r"(?:^|,)(?:Drafts?|Mesaje nefinalizate|Ciorn\w+)(?:,|$)")
_LONGEST_STAND_IN = 200


class Body(NamedTuple):
    text: str
    is_html: bool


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
    bodies: list[Body]
    has_files: bool

    @property
    def address(self) -> str:
        return found[0].lower() if (found := _ADDRESS.search(self.sender)) else self.sender


def letters_in(data: bytes) -> Iterator[Letter | Attachment]:
    """Of an .eml or an mbox. Each letter comes after all that is attached to it."""
    # Editors and relays add spaces to the ends of lines, which spoils quoted-printable.
    data = _LEAD.sub(b"", b"\n".join(line.rstrip(b" \t") for line in data.splitlines()) + b"\n")
    is_mailbox = data.startswith(b"From ")
    raws = _NEXT_LETTER.split(data.replace(b"\n>From ", b"\nFrom ")) if is_mailbox else [data]
    try:
        for raw in raws:
            yield from _letter(message_from_bytes(raw, policy=_POLICY))
    except RecursionError:
        raise too_tangled() from None


def saved_page(letters: list[Letter]) -> str:
    """Word and Excel save a “single file web page” as a letter from nobody."""
    if len(letters) != 1 or letters[0].sender:
        return ""
    pages = (body.text for body in letters[0].bodies if body.is_html)
    return "".join(page for page in pages if "<frameset" not in page)


def _letter(mail: Part) -> Iterator[Letter | Attachment]:
    def header(name: str) -> str:
        return " ".join(str(mail.get(name, "")).split())

    if header("x-unsent") == "1" or _DRAFT.search(header("x-gmail-labels")):
        return
    parts = list(_parts(mail))
    yield from (one for one in parts if not isinstance(one, Body))
    yield Letter(
        identity=header("message-id"),
        sender=header("from"),
        receivers=frozenset(_ADDRESS.findall(f"{header('to')} {header('cc')}".lower())),
        time=_time(header("date")),
        subject=header("subject"),
        bodies=[one for one in parts if isinstance(one, Body)],
        has_files=any(isinstance(one, Attachment) for one in parts),
    )


def _parts(part: Part) -> Iterator[Body | Letter | Attachment]:
    if not part.is_multipart():
        yield (content := _content(part))
        if isinstance(content, Body) and content.is_html:
            pictures = enumerate(pictures_in_page(content.text), start=1)
            yield from (Attachment(_("picture %(number)d", number=at), one) for at, one in pictures)
        return
    inner = [one for one in part.get_payload() if isinstance(one, Part)]
    if part.get_content_maintype() == "message":
        yield from (found for one in inner for found in _letter(one))
    elif part.get_content_subtype() == "alternative" and inner:
        yield from _one_form(list(_parts(inner[0])), [*_parts(inner[-1])])
    else:
        yield from (found for one in inner for found in _parts(one))


def _content(part: Part) -> Body | Attachment:
    payload, name = part.get_payload(decode=True), part.get_filename("")
    data = payload if isinstance(payload, bytes) else b""
    is_text = part.get_content_maintype() in ("text", "multipart")
    if name or not is_text or part.get_content_disposition() == "attachment":
        return Attachment(name, data)
    try:
        # The declared charset is often only the program's default.
        return Body(str(decoded(data)), part.get_content_subtype() == "html")
    except Unusable:
        raise damaged() from None


def _one_form(
    plain: list[Body | Letter | Attachment], rich: list[Body | Letter | Attachment]
) -> list[Body | Letter | Attachment]:
    """The plain text, unless it lacks something. Files hang on the rich form."""
    text, page = (
        "\n".join(one.text for one in form if isinstance(one, Body)) for form in (plain, rich)
    )
    stands_in = not text.strip() or (len(text) < _LONGEST_STAND_IN and "HTML" in text)
    if stands_in or not _codes_in(page) <= _codes_in(text):
        return rich
    bodies = [one for one in plain if isinstance(one, Body)]
    return [*bodies, *(one for one in rich if not isinstance(one, Body))]


def _codes_in(text: str) -> set[str]:
    return {link.code for link in found_links(text) if link.code}


def _time(written: str) -> datetime | None:
    try:
        time = parsedate_to_datetime(written)
        return time.astimezone(UTC) if time.tzinfo else time.replace(tzinfo=UTC)
    except (ValueError, OverflowError, IndexError):
        return None
