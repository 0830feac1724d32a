"""Telegram Desktop's exports: JSON, of one chat or of all, and pages of HTML."""

import re
from xml.etree.ElementTree import Element

from sirag.door.addresses import with_link
from sirag.door.chats.fields import Fields, has_field, objects_in, string_of
from sirag.door.chats.times import time_at, times_of
from sirag.door.documents.blocks import Paragraph, blocks_of, text_in
from sirag.language import _
from sirag.notation.message import Mark, Message, sender_named
from sirag.notation.source import Container, Source, numbered

_NOT_SAID = ("blockquote", "strikethrough")
_MEDIA = frozenset({"photo", "file", "media_type", "location_information", "contact_information"})
_NUMBER = re.compile(r"\d{1,18}")
_VIA_A_BOT = re.compile(r" via @\w+$")


def telegram_json(export: object) -> list[Source]:
    """A source for each chat. Empty if the JSON is not Telegram's."""
    if not isinstance(export, dict):
        return []
    chats = [export]
    for section in (export.get("chats"), export.get("left_chats")):
        chats += objects_in(section.get("list")) if isinstance(section, dict) else []
    return [
        numbered(Container.TELEGRAM, _from_json(entries), string_of(chat.get("name")))
        for chat in chats
        if (entries := objects_in(chat.get("messages")))
        and has_field(entries, "text")
        and has_field(entries, "from", "actor", "text_entities")
    ]


def _from_json(entries: list[Fields]) -> list[Message]:
    messages, texts, people = [], dict[str, str](), _People()
    for entry in entries:
        text, quote = _text_and_quote(entry.get("text"))
        texts[str(entry.get("id"))] = text
        quote = quote or texts.get(str(entry.get("reply_to_message_id", "")), "")
        sender, mark = people.name(entry), _mark(entry)
        if mark is Mark.FORWARDED:
            sender = sender_named(string_of(entry["forwarded_from"])) or sender
        elif mark is Mark.POLL:
            answers = (answer.get("text") for answer in objects_in(entry["poll"].get("answers")))
            text, quote = "", "\n".join(map(string_of, (entry["poll"].get("question"), *answers)))
        elif mark is Mark.SYSTEM:
            text, quote = "", text
        time = time_at(entry.get("date_unixtime")) or times_of([string_of(entry.get("date"))])[0]
        messages.append(Message(0, sender, text, time, quote, mark))
    return messages


class _People:
    """Two people may go by one name, and one person by none."""

    def __init__(self) -> None:
        self._names: dict[str, str] = {}
        self._taken: set[str] = set()

    def name(self, entry: Fields) -> str:
        written = string_of(entry.get("from"))
        person = str(entry.get("from_id") or written)
        if person not in self._names:
            name = sender_named(written) or sender_named(person)
            self._names[person] = (
                f"{name} ({len(self._names) + 1})" if name in self._taken else name
            )
            self._taken.add(name)
        return self._names[person]


def _text_and_quote(written: object) -> tuple[str, str]:
    """A text with any bold, link or quotation in it is a list of pieces."""
    if not isinstance(written, list):
        return string_of(written), ""
    own, quoted = list[str](), list[str]()
    for piece in written:
        is_styled = isinstance(piece, dict)
        text = string_of(piece.get("text") if is_styled else piece)
        text = with_link(text, string_of(piece.get("href"))) if is_styled else text
        (quoted if is_styled and piece.get("type") in _NOT_SAID else own).append(text)
    return "".join(own), "\n".join(quoted)


def _mark(entry: Fields) -> Mark | None:
    if entry.get("type") == "service":
        return Mark.SYSTEM
    if isinstance(entry.get("poll"), dict):
        return Mark.POLL
    if "forwarded_from" in entry:
        return Mark.FORWARDED
    if not _MEDIA.isdisjoint(entry):
        return Mark.MEDIA
    return Mark.EDITED if "edited" in entry else None


def telegram_page(page: Element) -> Source | None:
    """None if the page is not Telegram's."""
    boxes = [one for one in page.iter("div") if one.get("class", "").startswith("message default")]
    if not boxes:
        return None
    messages, stamps, texts = [], [], dict[str, str]()
    sender = author = ""
    for box in boxes:
        parts = _parts(_parts(box).get("body", box))
        stamps.append(parts["pull_right"].get("title", "") if "pull_right" in parts else "")
        # A message that follows another of the same sender repeats no name.
        sender = _name(parts) or sender
        if is_forwarded := "forwarded" in parts:
            parts = _parts(parts["forwarded"])
            author = _name(parts) or author
        message = _from_page(parts, texts)._replace(sender=author if is_forwarded else sender)
        texts[_number_in(box.get("id", ""))] = message.text
        messages.append(message._replace(mark=Mark.FORWARDED) if is_forwarded else message)
    timed = (one._replace(time=time) for one, time in zip(messages, times_of(stamps), strict=True))
    remarks = [next_page_remark()] if _has_next_page(page, boxes[-1]) else []
    return numbered(Container.TELEGRAM, timed, remarks=remarks)


def next_page_remark() -> str:
    return _("The chat goes on in another file; zip the export's folder, and give the zip.")


def _parts(box: Element) -> dict[str, Element]:
    """By the first of their classes; `forwarded body` is apart from `pull_left forwarded`."""
    return {part.get("class", "").partition(" ")[0]: part for part in box}


def _name(parts: dict[str, Element]) -> str:
    written = parts["from_name"].text or "" if "from_name" in parts else ""
    return _VIA_A_BOT.sub("", sender_named(written))


def _from_page(parts: dict[str, Element], texts: dict[str, str]) -> Message:
    text = quote = ""
    mark = None
    if (said := parts.get("text")) is not None and len(said):
        lines = [
            one for one in blocks_of(said) if isinstance(one, Paragraph) and not one.is_all_struck
        ]
        text = "\n".join(line.text for line in lines if not line.depth)
        quote = "\n".join(line.text for line in lines if line.depth)
    elif said is not None:
        text = text_in(said)
    if "reply_to" in parts and (link := parts["reply_to"].find("a")) is not None:
        quote = quote or texts.get(_number_in(link.get("href", "").rpartition("#")[2]), "")
    if "media_wrap" in parts:
        poll = _parts(parts["media_wrap"]).get("media_poll")
        mark, quote = (Mark.MEDIA, quote) if poll is None else (Mark.POLL, text_in(poll))
    return Message(0, "", text, None, quote, mark)


def _number_in(name: str) -> str:
    return number[0] if (number := _NUMBER.search(name)) else name


def _has_next_page(page: Element, last_box: Element) -> bool:
    history = next((one for one in page.iter("div") if one.get("class") == "history"), last_box)
    return bool(len(history)) and history[-1].get("class", "").startswith("pagination")
