"""Splits a chat into its messages. To read a new layout, add its header to `_HEADERS`."""

import re
from collections import Counter
from collections.abc import Iterator

from sirag.notation.containers.message import Message
from sirag.text import tidy

_SPACE = r"[^\S\n]{0,3}"
_DATE = r"\d{1,4}[./-] ?\d{1,2}[./-] ?\d{1,4}\.?"
_TIME = rf"\d\d?[:.]\d\d(?:[:.]\d\d)?(?:{_SPACE}[ap]\.?{_SPACE}m\.?)?"
_GAP = r"[,\s]{1,4}(?:la |at )?"
_DAY = r"\d\d?(?:[./-]\d\d?\.?| [^\W\d]{3,10}\.?(?: \d{4})?)"
_STAMP = rf"(?:(?:{_DATE}|{_DAY}){_GAP}{_TIME}|{_TIME}{_GAP}(?:{_DATE}|{_DAY}))"
_SENDER = r"(?:(?P<sender>[^:\n]{1,80}):)?"
_HEADERS = [
    re.compile(rf"^[^\S\n]{{0,8}}{header}", re.MULTILINE | re.IGNORECASE)
    for header in (
        # WhatsApp on iPhones, and on Android, where a day alone could be `5 iulie la 18:00 - …`.
        rf"(?:\[{_STAMP}\]|(?={_DATE}|{_TIME}{_GAP}\d\d?[./-]){_STAMP}{_SPACE}[-–—]){_SENDER}",
        rf"(?P<sender>[^:\n]{{1,80}}), \[{_STAMP}\]:?",  # Telegram
    )
]
_WHEN = rf"[\[(]?(?:{_STAMP}|{_TIME})[\])]?"
_NAMED_LINE = re.compile(
    rf"^[ \t]{{0,8}}(?:{_WHEN} (?:[-–] )?)?(?P<sender>[^\W\d_][^\d:\n]{{0,29}}?)(?: {_WHEN})?:",
    re.MULTILINE | re.IGNORECASE,
)
_THEN_A_MOVE = re.compile(r"\s{0,3}(?:t(?:ur\w{0,2})? ?\d|[a-o]\d\d? |\d\d?[a-o] )", re.IGNORECASE)
_NO_NAME = re.compile(r"pozi|mutare|depunere|cuv|tur\b|move|decizie", re.IGNORECASE)
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069]")
_APP_REMARK = re.compile(r"<[^<>\n\d]{1,60}>")
_SAMPLE = 50_000


def chat_messages(text: str) -> list[Message]:
    """Empty if the text is in no layout of a chat."""
    text = _APP_REMARK.sub("", _INVISIBLE.sub("", text))
    for header in _HEADERS:
        if header.search(text, 0, _SAMPLE):
            return list(_split(text, header.finditer(text)))
    # Copied by hand: `Ana: Tur 1. H4 VENIT`.
    movers = Counter(
        match["sender"]
        for match in _NAMED_LINE.finditer(text, 0, _SAMPLE)
        if _THEN_A_MOVE.match(text, match.end()) and not _NO_NAME.match(match["sender"])
    )
    if len(movers) < 2 or set(movers) <= set("ABab"):
        return []
    return list(_split(text, (one for one in _NAMED_LINE.finditer(text) if one[1] in movers)))


def _split(text: str, headers: Iterator[re.Match[str]]) -> Iterator[Message]:
    names: dict[str | None, str] = {None: ""}
    line, sender, start, counted_to = 1, "", 0, 0
    for header in headers:
        yield Message(line, sender, text[start : header.start()])
        line += text.count("\n", counted_to, header.end())
        counted_to = start = header.end()
        typed = header["sender"]
        if typed not in names:
            # WhatsApp puts a tilde before someone who is not among the contacts.
            names[typed] = tidy(typed).lstrip("~ ")
        sender = names[typed]
    yield Message(line, sender, text[start:])
