"""Chats as text. To read a new layout, add its header to `_LAYOUTS`."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from sirag.door.chats.pastes import without_pastes
from sirag.door.chats.times import times_of
from sirag.door.cues import has_move
from sirag.notation.message import Mark, Message, sender_named
from sirag.notation.source import Container, Source

_SPACE = r"[^\S\n]{0,3}"
_DATE = r"\d{1,4}[./-] ?\d{1,2}[./-] ?\d{1,4}\.?"
_DAY = r"\d\d?(?:[./-]\d\d?\.?| [^\W\d]{3,10}\.?(?: \d{4})?)|[^\W\d]{3,9} \d\d?, \d{4}"
# Words around the hour: `la`, `г.`, `du.`, `下午` before it; `p.m.`, `ч.`, `in the evening` after.
_GAP = r"(?:,|[^\S\n]){1,4}+(?:[^\W\d]{1,4}\.?,?[^\S\n]?){0,2}+"
_CLOCK = r"\d\d?(?:[:.]| h )\d\d(?:[:.]\d\d)?"
_TIME = rf"{_CLOCK}(?:{_SPACE}[^\W\d]{{1,12}}+\.?){{0,3}}+"
_STAMP = rf"(?:{_DATE}|{_DAY}){_GAP}{_TIME}|{_TIME}{_GAP}(?:{_DATE}|{_DAY})"
_SENDER = r"(?:(?P<sender>[^:\n]{1,80}):)?"
# Without brackets, a day alone could be `5 iulie la 18:00 - ne vedem`.
_WHATSAPP = (
    rf"(?P<stamp>\[(?:{_STAMP})\]"
    rf"|(?={_DATE}|{_TIME}{_GAP}\d\d?[./-])(?:{_STAMP})(?:{_SPACE}[-–—]|(?<=:\d\d:\d\d):|(?<=M):))"
    + _SENDER
)
# Each starts with the end of the line above, which is far quicker to look for than `^`.
_LAYOUTS = [
    (container, re.compile(rf"\n[^\S\n]{{0,8}}+{header}", re.MULTILINE))
    for container, header in (
        (Container.WHATSAPP, _WHATSAPP),
        (Container.TELEGRAM, rf"(?P<sender>[^:\n]{{1,80}}), (?P<stamp>\[(?:{_STAMP})\]):?"),
        # Discord, and the programs that save an iPhone's messages.
        (Container.CHAT, rf"(?P<sender>[^:\n]{{1,40}}) — (?P<stamp>{_STAMP})$"),
        (
            Container.SMS,
            rf"(?P<stamp>[A-Z][a-z]{{2}} \d\d, \d{{4}} +{_CLOCK} [AP]M)(?: \([^\n]*)?"
            r"\n(?P<sender>[^:\n]{1,80})$",
        ),
    )
]
_PASTED_FIRST = re.compile(rf" (?=\[)(?<=: ){_WHATSAPP}")
_HOUR = rf"{_CLOCK}(?:{_SPACE}[APap]\.?{_SPACE}[Mm]\b\.?)?"
_WHEN = rf"[\[(]?(?:(?:{_DATE}|{_DAY}){_GAP}{_HOUR}|{_HOUR}(?:{_GAP}(?:{_DATE}|{_DAY}))?)[\])]?"
_NAMED_LINE = re.compile(
    rf"\n[ \t]{{0,8}}(?:[-*] )?(?:(?P<stamp>{_WHEN}) (?:[-–] )?)?"
    rf"(?P<sender>[^\W\d_][^\d:\n]{{0,29}}?|\+?\d[\d ]{{8,16}})(?: {_WHEN})?:",
    re.MULTILINE,
)
_THEN_A_MOVE = re.compile(r"\s{0,3}(?:t(?:ur\w{0,2})? ?\d|[a-o]\d\d? |\d\d?[a-o] )", re.IGNORECASE)
_NO_NAME = re.compile(r"pozi|mutare|depunere|cuv|tur\b|move|decizie|subi?[ej]|re$", re.IGNORECASE)
# What the app says has a colon only by chance, as in a group's new name.
_NO_SENDER = re.compile(r"""\s*(?:(?:\S+ ){3}.*["„“]|(?:[Tt]ur\w* ?)?\d\d?(?:\.|$))""")
_WROTE = re.compile(r" (?:a scris|wrote)$")
_TELEGRAM_REMARK = re.compile(
    r"^\[ ?(?:In reply to|Ca răspuns|Răspuns|(Forwarded from|Redirecționat de la) ?([^\n\]]*)"
    r"|(?P<poll>Poll|Sondaj) ?:)[^\n]*\]$",
    re.MULTILINE,
)
_DIGITS = str.maketrans("", "", "0123456789")
_SAMPLE = 50_000


def read_chat(text: str) -> Source | None:
    """None if the text is in no layout of a chat."""
    text = f"\n{text}"
    for container, header in _LAYOUTS:
        if header.search(text, 0, _SAMPLE):
            return _stamped(container, text, header)
    return None


def read_named_lines(text: str) -> Source | None:
    """Copied by hand: `Ana: Tur 1. H4 VENIT`."""
    text = f"\n{text}"
    movers = Counter(
        match["sender"]
        for match in _NAMED_LINE.finditer(text, 0, _SAMPLE)
        if _THEN_A_MOVE.match(text, match.end()) and not _NO_NAME.match(match["sender"])
    )
    if len(movers) < 2 or set(movers) <= set("ABab"):
        return None
    headers = (one for one in _NAMED_LINE.finditer(text) if one["sender"] in movers)
    return Source(Container.CHAT, _split(text, headers)[0])


def _stamped(container: Container, text: str, header: re.Pattern[str]) -> Source:
    headers = header.finditer(text)
    if container is Container.WHATSAPP and _PASTED_FIRST.search(text):
        found = [*headers, *_PASTED_FIRST.finditer(text)]
        headers = iter(sorted(found, key=lambda match: match.start()))
    messages, stamps = _split(text, headers)
    own = without_pastes(messages, [_shape(stamp.translate(_DIGITS)) for stamp in stamps])
    if container is Container.TELEGRAM:
        own = list(map(_without_telegram_remarks, own))
    if any(message.sender for message in own):
        own = [one if one.sender or not one.time else _of_the_app(one) for one in own]
    return Source(container, own)


def _split(text: str, headers: Iterator[re.Match[str]]) -> tuple[list[Message], list[str]]:
    """The messages and their stamps. The first is whatever stands above the first header."""
    found = list(headers)
    stamps = [header["stamp"] or "" for header in found]
    first_end, *ends = *map(re.Match.start, found), len(text)
    messages = [Message(1, "", text[1:first_end])]
    line, counted_to = 0, 0
    for header, end, time in zip(found, ends, times_of(stamps), strict=True):
        typed, start = header["sender"] or "", header.end()
        if not (sender := _sender(typed)) and typed:
            start = header.start("sender")
        line += text.count("\n", counted_to, start)
        counted_to = start
        messages.append(Message(line, sender, text[start:end], time))
    return messages, ["", *stamps]


@lru_cache(maxsize=1024)
def _sender(typed: str) -> str:
    # WhatsApp puts a tilde before someone who is not among the contacts.
    return "" if _NO_SENDER.match(typed) else _WROTE.sub("", sender_named(typed).lstrip("~ "))


@lru_cache(maxsize=256)
def _shape(punctuation: str) -> str:
    return re.sub(r"[\w\s]|(?<=[^\W\d])\.", "", punctuation)


def _of_the_app(message: Message) -> Message:
    """A line with a time and no sender. What is typed under it, or a bare move, is someone's."""
    said, _end, below = message.text.partition("\n")
    if has_move(said) and not re.search('["„“]', said):
        return message
    return message._replace(text=f"\n{below}", quote=said.strip(), mark=Mark.SYSTEM)


def _without_telegram_remarks(message: Message) -> Message:
    if "[" not in message.text or not (remark := _TELEGRAM_REMARK.search(message.text)):
        return message
    if remark["poll"]:
        return message._replace(text="", quote=message.text.strip(), mark=Mark.POLL)
    message = message._replace(text=_TELEGRAM_REMARK.sub("", message.text))
    if remark[1]:
        return message._replace(sender=_sender(remark[2]) or message.sender, mark=Mark.FORWARDED)
    return message
