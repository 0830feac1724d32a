"""What stands in a message's text and is not its sender's word: quotes, reactions, polls, marks."""

import re
from collections import deque
from collections.abc import Iterable
from typing import NamedTuple

from sirag.door.cues import gist
from sirag.notation.message import Mark, Message

_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff\ufffc]")
_OPENS, _CLOSES = '“„"«', '”“"»'
_IN_QUOTES = (
    rf"[{_OPENS}](?P<quote>[^\n]{{1,2000}}(?=[{_CLOSES}][^\S\n]*$)|[^{_CLOSES}]{{1,2000}})"
    rf"[{_CLOSES}]"
)
_TAPBACK = (
    r"(?:Liked|Loved|Disliked|Laughed at|Emphasi[sz]ed|Questioned|Removed an? [\w ]{1,20} from"
    r"|(?:Reacted|Removed) [^\n]{1,20} (?:to|from)|[^\w\s]{1,8} (?:to|la)"
    r"|(?:Nu a|A) (?:apreciat|adorat|îndrăgit|iubit|accentuat|evidențiat|subliniat|râs"
    r"|pus (?:la îndoială|sub semnul întrebării)|reacționat|eliminat)[^\n\d“„\"]{0,40}?"
    r"|(?:Nu i-a|I-a) plăcut)"
)
_VOTE = r"[^\n]{0,200} \(\d{1,4} [^\W\d]{1,12}(?: [^\W\d]{1,12})?\)[^\S\n]*"
_FILE = r"[^\n]{1,120}\.[a-z][a-z\d]{1,4}"
_CAPITALS = r"[^\W\da-z]{2,20}+"
# A line's start is the end of the one above, which is far quicker to look for than `^`.
_LINE = r"\n[^\S\n]{0,8}+"
_END = r"\.?[^\S\n]*$"


class _Aside(NamedTuple):
    signs: tuple[str, ...]
    """The pattern is tried only on a text that has one of these."""
    pattern: re.Pattern[str]
    mark: Mark | None


def _aside(signs: str, pattern: str, mark: Mark | None = None) -> _Aside:
    return _Aside(tuple(signs.split("|")), re.compile(pattern, re.MULTILINE), mark)


_ASIDES = [
    _aside(">", rf"{_LINE}>(?![.:_<-])[> ]*+(?P<quote>[^\n]*)"),
    _aside("|".join(_OPENS), rf"{_LINE}{_TAPBACK}:? {_IN_QUOTES}{_END}", Mark.REACTION),
    _aside(
        "messag|mesaj|ed by ",
        rf"{_LINE}(?:Liked a message|Reacted \S+ to your message|A apreciat un mesaj"
        rf"|A reacționat cu \S+ la mesajul tău|(?:Loved|Liked|Disliked) by [^\n]{{1,60}}){_END}",
        Mark.REACTION,
    ),
    # WhatsApp's poll, in any language: `SONDAJ:`, the question, and `OPȚIUNE: … (1 vot)`.
    _aside(
        ")",
        rf"{_LINE}(?P<quote>{_CAPITALS} ?:[^\n]{{0,300}}+(?:\n[^\n]{{0,300}}+){{0,8}}?"
        rf"(?={_LINE}(?:(?P<label>{_CAPITALS}) ?:.*{_LINE}(?P=label) ?:|.*\(\d+ vot))"
        rf"(?:{_LINE}{_CAPITALS} ?: {_VOTE}$)++)",
        Mark.POLL,
    ),
    _aside(
        "poll|sondaj",
        rf"{_LINE}(?=[^\n]{{0,300}}?(?:poll|sondaj))"
        r"(?P<quote>[^\n:]{0,60}?\b(?:created a poll|ai? creat un sondaj"
        r"|(?:voted|vote|added|ai? votat|votul|ai? adăugat)\b[^\n]{1,200}"
        r" (?:(?:in|to) the poll|(?:în|la|din) sondaj))[^\n]*)",
        Mark.POLL,
    ),
    _aside(
        "messag|esaj",
        rf"{_LINE}(?:This message was deleted|You deleted this message"
        r"|Acest mesaj a fost [șş]ters|A[iț]i? [șş]ters acest mesaj|Mesajul a fost [șş]ters"
        r"|(?:[^\W\d]++ ){1,4}(?:unsent a message|a (?:retras|anulat trimiterea) un(?:ui)? mesaj))"
        + _END,
        Mark.DELETED,
    ),
    _aside(
        "<", r"<[^<>\n\d]{0,40}(?i:edit|modifi|bearbeit|szerkeszt)[^<>\n\d]{0,20}>", Mark.EDITED
    ),
    _aside(
        "<", rf"<(?:[^<>\n\d@]{{1,30}} [^<>\n\d@A-Z]{{1,30}}|\w{{1,20}} ?: {_FILE})>", Mark.MEDIA
    ),
    _aside(")", rf"{_LINE}{_FILE} \([^\W\dA-Z]{{4,10}} [^\W\dA-Z]{{5,12}}\)$", Mark.MEDIA),
    _aside(
        " omi",
        rf"{_LINE}(?:image|imagine|video|audio|sticker|GIF|document) omi(?:tted|să?)$",
        Mark.MEDIA,
    ),
    # Struck out.
    _aside("~", r"~(?<![\w~]~)~?(?P<quote>[^\s~][^~\n]{0,200}(?<! ))~~?(?![\w~])"),
]
_ANY_SIGN = re.compile("|".join(re.escape(sign) for one in _ASIDES for sign in one.signs))
_WORDS_AND_A_QUOTE = re.compile(
    rf"\s*[^\d\n{_OPENS}]{{1,50}}{_IN_QUOTES}\W{{0,3}}[^\d\n]{{0,30}}\s*"
)
_BOLD = re.compile(r"\*\*(?=\w)([^*\n]{1,200})(?<=\S)\*\*")
_SHORTEST_QUOTE = 5
_LONGEST_QUOTE = 2500
_RECENT = 200


def visible(text: str) -> str:
    """Also without Markdown's bold, whose stars would pass for jokers."""
    text = text if text.isascii() else _INVISIBLE.sub("", text)
    return _BOLD.sub(r"\1", text) if "**" in text else text


class _Earlier:
    """The last messages of a list that is still growing."""

    def __init__(self, messages: list[Message]) -> None:
        self._messages, self._noted = messages, 0
        self._gists: deque[str] = deque(maxlen=_RECENT)

    def has(self, quote: str) -> bool:
        """Only a text with a digit is looked for: any other moves nothing, or is a pass anew."""
        if len(wanted := gist(quote[:_LONGEST_QUOTE])) < _SHORTEST_QUOTE or wanted.isalpha():
            return False
        new = self._messages[max(self._noted, len(self._messages) - _RECENT) :]
        self._gists += (gist(one.text[:_LONGEST_QUOTE]) for one in new)
        self._noted = len(self._messages)
        if quote.rstrip().endswith(("…", "...")):
            return any(one.startswith(wanted) for one in self._gists)
        return wanted in self._gists


def without_asides(messages: Iterable[Message]) -> list[Message]:
    own: list[Message] = []
    earlier = _Earlier(own)
    for message in messages:
        if _ANY_SIGN.search(message.text):
            message = _without_repeated_words(_without_marks(message), earlier)
        if message.mark is Mark.FORWARDED and earlier.has(message.text):
            message = message._replace(text="", quote=message.text)
        own.append(message)
    return own


def _without_marks(message: Message) -> Message:
    text, quotes, mark = f"\n{message.text}", [message.quote], message.mark

    def blank(aside: re.Match[str]) -> str:
        quotes.append(aside.groupdict().get("quote", ""))
        return "\n" * aside[0].count("\n")

    for signs, pattern, its_mark in _ASIDES:
        if not any(map(text.__contains__, signs)):
            continue
        text, count = pattern.subn(blank, text)
        # A message that says more than a reaction or a poll is not merely one.
        if count and (its_mark in (Mark.EDITED, Mark.MEDIA) or not text.strip()):
            mark = mark or its_mark
    return message._replace(text=text[1:], quote="\n".join(filter(None, quotes)), mark=mark)


def _without_repeated_words(message: Message, earlier: _Earlier) -> Message:
    """A reaction in a language that we don't know is a few words and an earlier message."""
    said = len(message.text) < _LONGEST_QUOTE and _WORDS_AND_A_QUOTE.fullmatch(message.text)
    if not said or not earlier.has(said["quote"]):
        return message
    start, end = said.start("quote") - 1, said.end("quote") + 1
    text = message.text[:start] + "\n" * said["quote"].count("\n") + message.text[end:]
    return message._replace(text=text, quote=said["quote"])
