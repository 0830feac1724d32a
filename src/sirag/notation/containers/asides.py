"""What stands in a message's text and is not its sender's word: quotes, reactions, polls, marks."""

import re
from collections.abc import Iterable

from sirag.notation.containers.cues import gist
from sirag.notation.containers.message import Mark, Message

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
_FILE = r"[^\n]{1,120}\.\w{2,5}"
_LINE = r"^[^\S\n]{0,8}"
_ASIDES: list[tuple[re.Pattern[str], Mark | None]] = [
    (re.compile(pattern, re.MULTILINE), mark)
    for pattern, mark in (
        (rf"{_LINE}>(?![.:_<-])[> ]*+(?P<quote>[^\n]*)", None),
        (rf"{_LINE}{_TAPBACK}:? {_IN_QUOTES}[^\S\n]*$", Mark.REACTION),
        (
            rf"{_LINE}(?:Liked a message|Reacted \S+ to your message|A apreciat un mesaj"
            r"|A reacționat cu \S+ la mesajul tău|(?:Loved|Liked|Disliked) by [^\n]{1,60})\.? ?$",
            Mark.REACTION,
        ),
        # WhatsApp's poll, in any language: `SONDAJ:`, the question, and `OPȚIUNE: … (1 vot)`.
        (
            rf"{_LINE}(?P<quote>[^\W\da-z]{{2,20}} ?:[^\n]{{0,300}}(?:\n[^\n]{{0,300}}){{0,8}}?"
            rf"(?:\n[^\S\n]{{0,8}}[^\W\da-z]{{2,20}} ?: {_VOTE}$)++)",
            Mark.POLL,
        ),
        (
            rf"{_LINE}(?P<quote>[^\n:]{{0,60}}?\b(?:created a poll|a[i]? creat un sondaj"
            r"|(?:voted|vote|added|ai? votat|votul|ai? adăugat)\b[^\n]{1,200}"
            r" (?:(?:in|to) the poll|(?:în|la|din) sondaj))[^\n]*)",
            Mark.POLL,
        ),
        (
            rf"{_LINE}(?:This message was deleted|You deleted this message"
            r"|[^\n]{1,60} unsent a message"
            r"|Acest mesaj a fost [șş]ters|A[iț]i? [șş]ters acest mesaj"
            r"|Mesajul a fost [șş]ters|[^\n]{1,60} a (?:retras|anulat trimiterea) un(?:ui)? mesaj)"
            r"\.?[^\S\n]*$",
            Mark.DELETED,
        ),
        (r"<[^<>\n\d]{0,40}(?i:edit|modifi|bearbeit|szerkeszt)[^<>\n\d]{0,20}>", Mark.EDITED),
        (
            rf"<[^<>\n\d@]{{1,30}} [^<>\n\d@A-Z]{{1,30}}>|<\w{{1,20}} ?: {_FILE}>"
            rf"|{_LINE}{_FILE} \((?:file attached|[^\W\d]{{4,10}} (?:ata[șş]at|[a-zéä]{{5,12}}))\)$"
            r"|\b(?:(?:image|video|audio|sticker|GIF|document) omitted"
            r"|(?:imagine|video|audio|sticker|GIF|document) omisă?)$",
            Mark.MEDIA,
        ),
        # Struck out.
        (r"(?<![\w~])~~?(?P<quote>[^\s~][^~\n]{0,200}(?<! ))~~?(?![\w~])", None),
    )
]
_SIGNS = re.compile(r"""[<>~“„"«]|\)(?=\s*$|\n)""")
_PHRASES = ("poll", "sondaj", "message", "esaj", " omi", "ed by ")
_WORDS_AND_A_QUOTE = re.compile(
    rf"\s*[^\d\n{_OPENS}]{{1,50}}{_IN_QUOTES}\W{{0,3}}[^\d\n]{{0,30}}\s*"
)
_BOLD = re.compile(r"\*\*(?=\w)([^*\n]{1,200})(?<=\S)\*\*")
_SHORTEST_QUOTE = 5
_RECENT = 200


def visible(text: str) -> str:
    """Also without Markdown's bold, whose stars would pass for jokers."""
    text = text if text.isascii() else _INVISIBLE.sub("", text)
    return _BOLD.sub(r"\1", text) if "**" in text else text


def without_asides(messages: Iterable[Message]) -> list[Message]:
    own: list[Message] = []
    for message in messages:
        text = message.text
        if _SIGNS.search(text) or any(map(text.__contains__, _PHRASES)):
            message = _without_repeated_words(_without_marks(message), own)
        if message.mark is Mark.FORWARDED and _was_said(message.text, own):
            message = message._replace(text="", quote=message.text)
        own.append(message)
    return own


def _without_marks(message: Message) -> Message:
    text, quotes, mark = message.text, [message.quote], message.mark

    def blank(aside: re.Match[str]) -> str:
        quotes.append(aside.groupdict().get("quote", ""))
        return "\n" * aside[0].count("\n")

    for pattern, its_mark in _ASIDES:
        text, count = pattern.subn(blank, text)
        # A message that says more than a reaction or a poll is not merely one.
        if count and (its_mark in (Mark.EDITED, Mark.MEDIA) or not text.strip()):
            mark = mark or its_mark
    return message._replace(text=text, quote="\n".join(filter(None, quotes)), mark=mark)


def _without_repeated_words(message: Message, earlier: list[Message]) -> Message:
    """A reaction in a language that we don't know is a few words and an earlier message."""
    said = len(message.text) < 2500 and _WORDS_AND_A_QUOTE.fullmatch(message.text)
    if not said or not _was_said(said["quote"], earlier):
        return message
    start, end = said.start("quote") - 1, said.end("quote") + 1
    text = message.text[:start] + "\n" * said["quote"].count("\n") + message.text[end:]
    return message._replace(text=text, quote=said["quote"])


def _was_said(quote: str, earlier: list[Message]) -> bool:
    """Only a text with a digit is looked for: any other moves nothing, or is a pass of its own."""
    if len(wanted := gist(quote)) < _SHORTEST_QUOTE or wanted.isalpha():
        return False
    start, is_cut = quote.strip()[:_SHORTEST_QUOTE], quote.rstrip().endswith(("…", "..."))
    said = (gist(one.text[:2500]) for one in earlier[-_RECENT:] if start in one.text[:50])
    return any(one.startswith(wanted) if is_cut else one == wanted for one in said)
