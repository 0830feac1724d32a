"""Splits a letter into the messages of its thread. The newest is on top, and quotes the older."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from sirag.door.chats.times import times_of
from sirag.door.mail.headers import (
    VERB,
    Announcement,
    announcement_in,
    may_announce,
)
from sirag.notation.message import Message
from sirag.text import tidy

_QUOTES = re.compile(r"[^\S\n]{0,3}>[>\t \u00a0]*+")
_MAY_BE_MAIL = re.compile(
    rf"^[ \t]{{0,3}}(?:>|\*?From:|\*?De la:)|\w@\w|(?:scris|wrote) ?:|{VERB.pattern}.{{0,80}}:\s*$",
    re.MULTILINE | re.IGNORECASE,
)
# A rule, or the program's last line, in which `Galaxy A12 al meu` would look like a move.
_FOOTER = re.compile(
    r"\s*+(?:(?:Trimis (?:de pe|din)|Sent from|Ob[țţ]ine[țţ]i Outlook|Get Outlook) "
    r"|[-_]{2,}+(?:[^\d_-]{3,60}+[-_]{2,}+)?\s*+$)"
)
_SIGNATURE = re.compile(r"[^\W\d_]{3,}(?:[ -][^\W\d_]+)?")
_LONGEST_REPLY = 200_000
_LOOK_AHEAD = 8
_LONGEST_QUOTE = 500


class Thread:
    def __init__(self, text: str, first_line: int = 1, is_whole: bool = True) -> None:
        """A text that `is_whole` may start with its own heading; a body has only others'."""
        self._is_whole = is_whole
        self._first_line = first_line
        self._lines, self._depths = _unquoted(text)
        self._announcements = dict(self._announced())

    @staticmethod
    def may_be_in(text: str) -> bool:
        return bool(_MAY_BE_MAIL.search(text, 0, _LONGEST_REPLY))

    @property
    def is_announced(self) -> bool:
        return bool(self._announcements)

    def letter_starts(self) -> list[int]:
        """Where whole letters were pasted one under another, oldest first: the index of each."""
        starts = [
            at for at, one in self._announcements.items() if one.is_heading and not self._depths[at]
        ]
        times = times_of([self._announcements[at].stamp for at in starts])
        is_rising = all(one and other and one < other for one, other in pairwise(times))
        return starts if len(starts) > 1 and is_rising else []

    def messages(self) -> list[Message]:
        """The oldest first; the last is the letter's own, even if it is empty."""
        runs, announced = self._runs()
        times = dict(
            zip(announced, times_of([one.stamp for one in announced.values()]), strict=True)
        )
        known = [one.sender for one in announced.values()]
        messages = []
        for age in sorted({0, *runs}, reverse=True):
            first, text = _joined(runs.get(age, []))
            sender = announced[age].sender if age in announced else _signed(text, known)
            if text.strip() or not age:
                messages.append(Message(self._first_line + first, sender, text, times.get(age)))
        return messages

    def _announced(self) -> Iterator[tuple[int, Announcement]]:
        lines, depths, free = self._lines, self._depths, 0
        likely = [at for at, line in enumerate(lines) if ":" in line or "@" in line or "：" in line]
        likely = [at for at in likely if may_announce(lines[at : at + 4])]
        for at in likely:
            if at >= free:
                end = min(at + _LOOK_AHEAD, len(lines))
                same = next((to for to in range(at, end) if depths[to] != depths[at]), end)
                if found := announcement_in(lines[at:same], partial(self._is_quote_after, at)):
                    free = at + found.lines
                    yield at, found

    def _is_quote_after(self, at: int, further: int = 0) -> bool:
        for below in range(at + further + 1, min(at + further + _LOOK_AHEAD, len(self._lines))):
            if self._lines[below].strip():
                return self._depths[below] > self._depths[at]
        return False

    def _runs(self) -> tuple[dict[int, list[tuple[int, list[str]]]], dict[int, Announcement]]:
        """By age: each stretch of lines with its start, and how that letter was announced."""
        runs: dict[int, list[tuple[int, list[str]]]] = defaultdict(list)
        announced: dict[int, Announcement] = {}
        # Outlook and Yahoo quote with no `>`: all below an announcement is one letter older.
        unquoted: list[int] = []
        free, last_age, has_words = 0, None, not self._is_whole
        for at, (line, depth) in enumerate(zip(self._lines, self._depths, strict=True)):
            if at < free:
                continue
            while unquoted and depth < unquoted[-1] and line.strip():
                unquoted.pop()
            age = depth + len(unquoted)
            if found := self._announcements.get(at):
                line, free = found.own_words, at + found.lines
                is_own = found.is_heading and not has_words and age not in announced
                is_own = is_own or (found.is_heading and depth > 0 and last_age != age)
                announced[age + (not is_own)] = found
                if not is_own and not self._is_quote_after(free - 1):
                    unquoted.append(depth)
            if age != last_age:
                runs[age].append((at, []))
            runs[age][-1][1].append("" if _FOOTER.match(line) else line)
            has_words = has_words or any(map(str.isalnum, line))
            last_age = None if found else age
        return runs, announced


def _joined(runs: list[tuple[int, list[str]]]) -> tuple[int, str]:
    """One letter's words may stand above a quotation and below it, which leaves blank lines."""
    said = [(start, lines) for start, lines in runs if any(map(str.strip, lines))]
    pieces, end = [], said[0][0] if said else 0
    for start, lines in said:
        pieces += [*[""] * min(start - end, _LONGEST_QUOTE), *lines]
        end = start + len(lines)
    return said[0][0] if said else 0, "\n".join(pieces)


def _unquoted(text: str) -> tuple[list[str], list[int]]:
    lines = text.split("\n")
    depths = [0] * len(lines)
    for at, line in enumerate(lines):
        if ">" in line and (quotes := _QUOTES.match(line)):
            lines[at], depths[at] = line[quotes.end() :], quotes[0].count(">")
    return lines, depths


def _signed(text: str, senders: list[str]) -> str:
    """Nothing above the newest message names its sender, but its last line may."""
    last = tidy(text.rstrip().rpartition("\n")[2][:80])
    known = dict.fromkeys(senders[:100])
    if namesakes := [name for name in known if last and last in (name, *name.split())]:
        return namesakes[0] if len(namesakes) == 1 else ""
    return last if len(known) == 1 and last.istitle() and _SIGNATURE.fullmatch(last) else ""
