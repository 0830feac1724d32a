"""Messenger's and Instagram's exports, which are alike: JSON, or pages of HTML."""

import re
from unicodedata import normalize
from xml.etree.ElementTree import Element

from sirag.door.addresses import with_link
from sirag.door.chats.fields import Fields, has_field, objects_in, string_of
from sirag.door.chats.times import time_at, times_of
from sirag.door.documents.blocks import text_in
from sirag.notation.message import Mark, Message, oldest_first, sender_named
from sirag.notation.source import Container, Source, numbered

_MEDIA = ("photos", "videos", "audio_files", "files", "gifs", "sticker", "media")
_EVENTS = ("Subscribe", "Unsubscribe", "Call")
_ANNOUNCEMENT = re.compile(
    r"[^\n:]{1,60} (?:named the group|set (?:the|your|his|her|their)(?: own)? nickname"
    r"|ai? (?:de)?numit grupul|(?:\w+-)?ai? setat (?:porecla|pseudonimul))"
)
_CLOCK = re.compile(r"\d[:.]\d\d")
_EDITED = re.compile(r" \((?:edited|editat)\)$")
# Meta's class names mean nothing, and have changed once so far.
_SENDER_CLASSES = re.compile(r"_a6-h|_2lek")
_TIME_CLASSES = re.compile(r"_a6-o|_2lem")


def messenger_json(export: object) -> list[Source]:
    """Empty if the JSON is not Meta's."""
    entries = objects_in(export.get("messages")) if isinstance(export, dict) else []
    if not isinstance(export, dict) or not entries:
        return []
    if has_field(entries, "sender_name"):
        messages = [
            _from_json(one, "sender_name", "content", "timestamp_ms") for one in reversed(entries)
        ]
    elif has_field(entries, "senderName"):
        # Chats with end-to-end encryption are exported apart, and the other way round.
        messages = [_from_json(one, "senderName", "text", "timestamp") for one in entries]
    else:
        return []
    title = _mended(export.get("title") or export.get("threadName"))
    return [numbered(Container.MESSENGER, oldest_first(messages), title)]


def _from_json(entry: Fields, sender: str, text: str, time: str) -> Message:
    message = Message(
        0,
        sender_named(_mended(entry.get(sender))),
        _with_share(_mended(entry.get(text)), entry.get("share")),
        time_at(entry.get(time)),
    )
    if entry.get("is_unsent") or entry.get("isUnsent"):
        return message._replace(text="", mark=Mark.DELETED)
    if entry.get("type") in _EVENTS or "call_duration" in entry:
        return message._replace(text="", quote=message.text, mark=Mark.SYSTEM)
    return message._replace(mark=Mark.MEDIA) if any(map(entry.get, _MEDIA)) else _marked(message)


def _with_share(text: str, share: object) -> str:
    address = string_of(share.get("link")) if isinstance(share, dict) else ""
    return text if address in text else with_link(text, address)


def _mended(written: object) -> str:
    """Meta writes each byte of a letter as a character of its own: Ș as `\\u00c8\\u0098`."""
    text = string_of(written)
    try:
        return normalize("NFC", text).encode("latin-1").decode()
    except UnicodeError:
        return text


def _marked(message: Message) -> Message:
    text = message.text
    if ("grup" in text or "group" in text or "set" in text) and _ANNOUNCEMENT.match(text):
        return message._replace(text="", quote=text, mark=Mark.SYSTEM)
    if text.endswith(")") and (edited := _EDITED.search(text)):
        return message._replace(text=text[: edited.start()], mark=Mark.EDITED)
    return message


def messenger_page(page: Element) -> Source | None:
    """None if the page is not Meta's. A message is a box of a sender, a text and a time."""
    boxes, waiting = [], [page]
    while waiting:
        box = waiting.pop()
        if 2 <= len(box) <= 4 and _is_time(box[-1]) and not _is_time(box[0]):
            boxes.append(box)
        else:
            waiting += box
    # Taking from the end has turned the page's order round, which is the newest first.
    times = times_of([text_in(box[-1]) for box in boxes])
    if not any(_is_sender(box[0]) and _CLOCK.search(text_in(box[-1])) for box in boxes[-20:]):
        return None
    messages = [_from_page(box)._replace(time=time) for box, time in zip(boxes, times, strict=True)]
    known = [time for time in times if time]
    is_turned = bool(known) and known[0] > known[-1]
    return numbered(Container.MESSENGER, reversed(messages) if is_turned else messages)


def _is_time(part: Element) -> bool:
    return part.tag == "footer" or bool(_TIME_CLASSES.search(part.get("class", "")))


def _is_sender(part: Element) -> bool:
    return part.tag in ("h2", "h3") or bool(_SENDER_CLASSES.search(part.get("class", "")))


def _from_page(box: Element) -> Message:
    *parts, _time = box
    sender = sender_named(text_in(parts.pop(0))) if _is_sender(parts[0]) else ""
    has_media = False
    for inner in (one for part in parts for one in part.iter()):
        has_media = has_media or inner.tag in ("img", "video", "audio")
        if inner.tag == "ul":  # The reactions.
            inner.tag = "del"
    text = "\n".join(text_in(part, verbatim=True) for part in parts if part.tag != "del")
    return _marked(Message(0, sender, text, mark=Mark.MEDIA if has_media else None))
