"""Splits an e-mail thread into its messages. The newest is on top, and quotes the older ones."""

import re
from itertools import groupby

from sirag.notation.containers.message import Message
from sirag.text import tidy

_QUOTES = re.compile(r"^(?:[^\S\n]{0,3}>)+[^\S\n]?")
# In any other language, such a line holds an address and ends with a colon.
_WROTE = re.compile(r"(?:a\sscris|wrote|(?<=\w>)(?<![^\w.]\w>)[^<>]{0,60})\s?:\s*$", re.IGNORECASE)
_WRAPPED_WROTE = re.compile(r" a[^\S\n]?(\n[> ]{0,60})scris ?:", re.IGNORECASE)
_OPENS_WROTE = re.compile(r"\s*(?:[ÎI]n|Pe|La|On)\b.*\d:\d\d", re.IGNORECASE)
_UP_TO_THE_TIME = re.compile(r"^.*\d(?:\s?[ap]\.?m\b\.?|\s[A-Z]{3,4}(?=,))?[,\s]+", re.IGNORECASE)
_FROM = re.compile(r"\s*\*?(?:From|De la):\*?\s*(\S.*)", re.IGNORECASE)
_OTHER_HEADER = re.compile(r"\s*\*?(?:Sent|Date|To|Cc|Subject|Trimis|Dat[aă]|C[aă]tre|Subiect):")
_MAY_BE_MAIL = re.compile(r"^[ \t]{0,3}(?:>|From:|De la:)|(?:a scris|wrote) ?:", re.M | re.I)
_LONGEST_REPLY = 200_000
_SIGNATURE = re.compile(r"[^\W\d_]{3,}(?:[ -][^\W\d_]+)?")


def mail_messages(text: str) -> list[Message]:
    """The oldest first. Empty if the text is no thread."""
    if not _MAY_BE_MAIL.search(text, 0, _LONGEST_REPLY):
        return []
    text = _WRAPPED_WROTE.sub(r" a scris:\1", text)
    senders: dict[int, str] = {}
    lines: list[tuple[int, int, str]] = []
    # Outlook quotes with no `>`: a header starts each older message.
    unquoted, announced_at = 0, None
    for number, raw in enumerate(text.split("\n"), start=1):
        quotes = _QUOTES.match(raw)
        depth, line = (quotes[0].count(">"), raw[quotes.end() :]) if quotes else (0, raw)
        if announced_at is not None and line.strip():
            unquoted, announced_at = unquoted + (depth <= announced_at), None
        if len(line) < 300 and _WROTE.search(line):
            if lines and not _OPENS_WROTE.match(line) and _OPENS_WROTE.match(lines[-1][2][:300]):
                line = f"{lines.pop()[2]} {line}"
            senders[unquoted + depth + 1], announced_at = _who_wrote(line), depth
        elif header := _FROM.match(line):
            unquoted += bool(lines)
            senders[unquoted + depth] = _name(header[1])
        else:
            lines.append((unquoted + depth, number, "" if _OTHER_HEADER.match(line) else line))
    if not senders and len({age for age, _number, line in lines if line.strip()}) < 3:
        return []
    return _oldest_first(lines, senders)


def _oldest_first(lines: list[tuple[int, int, str]], senders: dict[int, str]) -> list[Message]:
    messages = []
    for age, group in groupby(sorted(lines, key=lambda line: -line[0]), lambda line: line[0]):
        run = list(group)
        text = "\n".join(line for _age, _number, line in run)
        messages.append(Message(run[0][1], senders.get(age) or _signed(text, senders), text))
    return messages


def _signed(text: str, senders: dict[int, str]) -> str:
    """Nothing above the newest message names its sender, but its last line may."""
    last = tidy(text.rstrip().rpartition("\n")[2][:80])
    known = dict.fromkeys(senders.values())
    if namesakes := [name for name in known if last and last in (name, *name.split())]:
        return namesakes[0] if len(namesakes) == 1 else ""
    return last if len(known) == 1 and last.istitle() and _SIGNATURE.fullmatch(last) else ""


def _who_wrote(line: str) -> str:
    who, bracket, address = _WROTE.sub("", line).partition("<")
    return _name(_UP_TO_THE_TIME.sub("", who) + bracket + address)


def _name(written: str) -> str:
    name, _bracket, address = written.replace("[mailto:", "<").partition("<")
    return tidy(name).strip("\"' ,") or tidy(address).partition("@")[0]
