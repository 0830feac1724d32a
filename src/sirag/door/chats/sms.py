"""A phone's text messages, as backup apps save them: XML, JSON or a table."""

import csv
import io
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from itertools import islice
from typing import NamedTuple
from xml.etree.ElementTree import Element

from sirag.door.chats.fields import objects_in, string_of
from sirag.door.chats.times import time_at, times_of
from sirag.door.cues import gist
from sirag.door.refusals import damaged
from sirag.language import _
from sirag.notation.message import Mark, Message, oldest_first, sender_named
from sirag.notation.source import Container, Source, numbered
from sirag.rules.tiles import plain

# Android numbers them: 1 received, 2 sent, 3 a draft, 4 and 6 on their way, 5 failed.
_SENT = {"2", "4", "6", "sent", "outgoing", "out", "outbox", "trimis", "trimise", "expediat"}
_NEVER_SENT = {"3", "5", "draft", "drafts", "failed", "ciornă", "notification"}
_COLUMNS = {
    "text": "text body message messagetext messagebody content mesaj continut",
    "date": "messagedate datetime timestamp date data readabledate dataora sent",
    "hour": "time ora",
    "way": "direction type tip directie folder",
    "from_me": "isfromme fromme",
    "name": "sendername contactname name contact nume sender from expeditor dela author senderid",
    "to": "to recipient catre destinatar",
    "number": "chatsession conversation address phonenumber phone number numar telefon",
    "quote": "replyingto",
    "file": "attachment",
}
"""For each fact, the headings that it goes by, the most telling first."""
_ROWS_ABOVE_THE_HEADINGS = 5
_MMS_SENDER = "137"
_PHONE = re.compile(r"\+?[\d ().-]{7,20}")
_HALF_AN_EMOJI = re.compile(r"&#(5[5-7]\d{3});(?:&#(5[67]\d{3});)?|&#(?:[0-8]|1[124-9]|2\d|3[01]);")


class _Text(NamedTuple):
    partner: str
    """Whose conversation it is in."""
    way: str
    message: Message


def as_valid_xml(backup: str) -> str:
    """SMS Backup & Restore writes an emoji as two halves, which XML doesn't allow."""

    def whole(found: re.Match[str]) -> str:
        halves = "".join(chr(int(half)) for half in found.groups() if half)
        return halves.encode("utf-16", "surrogatepass").decode("utf-16", "ignore")

    return _HALF_AN_EMOJI.sub(whole, backup)


def sms_xml(root: Element) -> list[Source]:
    """A source for each contact. Empty if the XML is no backup of messages."""
    return _by_partner(_from_xml(one) for one in root if one.tag in ("sms", "mms"))


def _from_xml(entry: Element) -> _Text:
    fields = {one.tag: one.text or "" for one in entry} | entry.attrib
    name = fields.get("contact_name") or fields.get("name") or ""
    number, text, mark = fields.get("address", ""), fields.get("body", ""), None
    if entry.tag == "mms":
        parts = entry.findall("parts/part")
        text = "\n".join(one.get("text", "") for one in parts if one.get("ct") == "text/plain")
        kinds = {one.get("ct") for one in parts} - {"text/plain", "application/smil"}
        mark = Mark.MEDIA if kinds else None
        if "~" in number:  # A group.
            senders = (one for one in entry.iter("addr") if one.get("type") == _MMS_SENDER)
            name = next((one.get("address", "") for one in senders), "")
    sender = number if name in ("", "null", "(Unknown)") else name
    message = Message(0, sender, text, time_at(fields.get("date")), mark=mark)
    return _Text(number, fields.get("type") or fields.get("msg_box", ""), message)


def sms_json(export: object) -> list[Source]:
    """The rows of Android's own table, as SMS Import / Export saves them."""
    return _by_partner(
        _Text(
            number := string_of(one["address"]),
            str(one.get("type")),
            Message(
                0,
                string_of(one.get("__display_name") or one.get("display_name")) or number,
                string_of(one["body"]),
                time_at(one.get("date")),
            ),
        )
        for one in objects_in(export)
        if "address" in one and "body" in one
    )


def sms_csv(text: str) -> list[Source]:
    """Empty unless the text is a table with the headings of messages."""
    top = text[:2000].lstrip().split("\n")[:_ROWS_ABOVE_THE_HEADINGS]
    for delimiter in ",;\t":
        if any(_columns(line.split(delimiter)) for line in top if ":" not in line):
            rows = filter(None, csv.reader(io.StringIO(text.lstrip()), delimiter=delimiter))
            try:
                return sms_table(list(rows))
            except csv.Error:
                raise damaged() from None
    return []


def sms_table(table: Sequence[Sequence[str]]) -> list[Source]:
    for above, headings in enumerate(table[:_ROWS_ABOVE_THE_HEADINGS]):
        if columns := _columns(headings):
            rows = [row for row in islice(table, above + 1, None) if any(row)]
            # The string may have been typed above the table.
            title = Message(0, "", "\n".join(" ".join(row) for row in table[:above]))
            apart = [numbered(Container.SMS, [title])] if above else []
            return _by_partner(_from_rows(rows, columns)) + apart
    return []


def _columns(headings: Sequence[str]) -> dict[str, int]:
    places = {gist(plain(heading[:40])): at for at, heading in enumerate(headings[:100])}
    columns = {
        fact: next(places[name] for name in names.split() if name in places)
        for fact, names in _COLUMNS.items()
        if any(name in places for name in names.split())
    }
    return columns if "text" in columns and columns.keys() & {"way", "from_me", "name"} else {}


def _from_rows(rows: list[Sequence[str]], columns: dict[str, int]) -> Iterator[_Text]:
    def cells(fact: str) -> list[str]:
        at = columns.get(fact)
        return [row[at].strip() if at is not None and at < len(row) else "" for row in rows]

    stamps = [
        f"{day} {hour}".strip() for day, hour in zip(cells("date"), cells("hour"), strict=True)
    ]
    times: list[datetime | None] = [
        time or time_at(stamp) for stamp, time in zip(stamps, times_of(stamps), strict=True)
    ]
    ways = [way.lower() for way in cells("way")]
    if "from_me" in columns:
        ways = ["sent" if one.lower() in ("1", "true", "yes") else "" for one in cells("from_me")]
    # With no way given, a number is the sender's, and says nothing of the conversation.
    has_ways = not _SENT.isdisjoint(ways)
    facts = map(cells, ("name", "number", "to", "text", "quote", "file"))
    for way, time, name, number, to, text, quote, file in zip(ways, times, *facts, strict=True):
        pair = " – ".join(sorted((name, to))) if to else ""
        sender = name or ("" if way in _SENT else number)
        message = Message(0, sender, text, time, quote, Mark.MEDIA if file else None)
        yield _Text((number if has_ways else "") or pair, way, message)


def _by_partner(texts: Iterable[_Text]) -> list[Source]:
    conversations: dict[str, list[_Text]] = defaultdict(list)
    for text in texts:
        if text.way not in _NEVER_SENT:
            conversations[_person(text.partner)].append(text)
    return [_conversation(one) for one in conversations.values()]


def _person(number: str) -> str:
    """A number is saved both with its country's prefix and without."""
    return re.sub(r"\D", "", number)[-9:] if _PHONE.fullmatch(number) else number


def _conversation(texts: list[_Text]) -> Source:
    """A backup seldom names the phone's owner: what was sent bears the receiver's name."""
    others = {_person(one.message.sender) for one in texts if one.way not in _SENT} | {""}
    names: dict[str, str] = {}
    messages, me = [], _("Me")
    for _partner, way, message in texts:
        person = _person(message.sender)
        is_mine = way in _SENT and (person in others or person.isdigit() or len(others) == 1)
        name = me if is_mine else names.setdefault(person, sender_named(message.sender))
        messages.append(message._replace(sender=name))
    title = next(iter(names.values()), texts[0].partner)
    return numbered(Container.SMS, oldest_first(messages), title)
