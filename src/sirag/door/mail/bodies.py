"""Letters as one conversation, in which each stands once however often it is quoted."""

import re
from collections import defaultdict, deque
from collections.abc import Iterable, Sequence
from datetime import datetime
from itertools import pairwise

from sirag.door.chats.asides import visible
from sirag.door.cues import gist, has_move
from sirag.door.documents.blocks import blocks_of
from sirag.door.documents.lines import text_of
from sirag.door.documents.trees import html_tree
from sirag.door.mail.headers import name_in
from sirag.door.mail.letters import Letter
from sirag.door.mail.threads import Thread
from sirag.notation.conversation.string_finder import find_strings
from sirag.notation.message import Mark, Message
from sirag.notation.source import Container, Source, numbered

_REPLY = re.compile(r"\s*[^\W\d]{1,5}\s?:")
_QUOTED_LINE = re.compile(r"^[^\S\n]{0,3}>[^\n]*", re.MULTILINE)
_NESTED_QUOTE = re.compile(r"^[^\S\n]{0,3}>[^\S\n]?>", re.MULTILINE)
# Shorter than this, a text such as `pas` is sent again and again.
_TELLING = 12
_RECENT = 60

Chain = list[Message]
"""What a letter quotes, the oldest first, and then its own words."""


def read_pasted_mail(text: str) -> Source | None:
    """None if the text is no thread of letters."""
    if not Thread.may_be_in(text):
        return None
    thread = Thread(text)
    if starts := thread.letter_starts():
        lines = text.split("\n")
        spans = pairwise([0, *starts, len(lines)])
        chains = (Thread("\n".join(lines[at:end]), at + 1).messages() for at, end in spans)
        return Source(Container.MAIL, _once_each(chains))
    if thread.is_announced or _NESTED_QUOTE.search(text) or _quotes_its_string(text):
        return Source(Container.MAIL, [one for one in thread.messages() if one.text.strip()])
    return None


def _quotes_its_string(text: str) -> bool:
    """Then the quoted lines are the game so far, and not something said of it."""
    quoted = "\n".join(_QUOTED_LINE.findall(text))
    return bool(find_strings(quoted)) and not find_strings(_QUOTED_LINE.sub("", text))


def body_of(letter: Letter) -> str:
    texts = (
        text_of(blocks_of(html_tree(one))) if is_html else one for one, is_html in letter.bodies
    )
    return visible("\n".join(texts).replace("\r\n", "\n").replace("\r", "\n"))


def read_letters(letters: Sequence[tuple[Letter, str]]) -> list[Source]:
    """Letters with their bodies, as a source for each pair of correspondents."""
    chains = [(letter, _chain(letter, body)) for letter, body in _in_order(letters)]
    movers = {letter.address for letter, chain in chains if has_move(chain[-1].text)}
    is_one_game = len(movers) < 2 or (len(movers) == 2 and _count_strings(chains) < 2)
    pairs: dict[frozenset[str], list[Chain]] = defaultdict(list)
    for letter, chain in chains:
        pair = frozenset() if is_one_game else (letter.receivers & movers) | {letter.address}
        pairs[pair].append(chain)
    return [
        numbered(Container.MAIL, _once_each(its_chains), ", ".join(sorted(pair)))
        for pair, its_chains in pairs.items()
    ]


def _in_order(letters: Sequence[tuple[Letter, str]]) -> list[tuple[Letter, str]]:
    """A mailbox may hold a letter twice, as sent and as filed."""
    once = list({(one.identity, one.time, body): (one, body) for one, body in letters}.values())
    if all(letter.time for letter, _body in once):
        once.sort(key=lambda one: one[0].time.timestamp() if one[0].time else 0)
    return once


def _count_strings(chains: list[tuple[Letter, Chain]]) -> int:
    texts = (message.text for _letter, chain in chains for message in (chain[0], chain[-1]))
    return len({string for text in texts for _line, string in find_strings(text)})


def _chain(letter: Letter, body: str) -> Chain:
    chain = Thread(body, is_whole=False).messages()
    text = chain[-1].text
    if has_move(letter.subject) and not _REPLY.match(letter.subject) and not has_move(text):
        text = f"{letter.subject}\n{text}"
    mark = Mark.MEDIA if letter.has_files else None
    return [*chain[:-1], Message(0, name_in(letter.sender), text, letter.time, mark=mark)]


def _once_each(chains: Iterable[Chain]) -> list[Message]:
    """A quoted letter counts only where it is newer than all that is known from elsewhere."""
    messages, known = [], _Known()
    for *quoted, own in chains:
        new: list[Message] = []
        while quoted and not known.has(quoted[-1]):
            new.append(quoted.pop())
        answered = new[0] if new else quoted[-1] if quoted else None
        for message in reversed(new):
            known.add(message, is_quoted=True)
        known.add(own, is_quoted=False)
        messages += [*reversed(new), own._replace(quote=answered.text.strip() if answered else "")]
    return messages


class _Known:
    def __init__(self) -> None:
        self._whole: set[tuple[str, datetime | str | None]] = set()
        self._recent: deque[str] = deque(maxlen=_RECENT)

    def add(self, message: Message, is_quoted: bool) -> None:
        text = gist(message.text)
        if len(text) >= _TELLING:
            self._whole.add((text, None))
            self._recent.append(text[:5000])
        else:
            self._whole.add((text, message.time if is_quoted else message.sender))
            if not is_quoted:
                self._whole.add((text, ""))

    def has(self, quote: Message) -> bool:
        """People trim what they quote, and programs add to it."""
        text = gist(quote.text)
        if len(text) < _TELLING:
            is_part = not text.isalpha() and any(text in one for one in self._recent)
            return is_part or not self._whole.isdisjoint({(text, quote.time), (text, quote.sender)})
        text_start = text[:5000]
        return (text, None) in self._whole or any(
            text_start in one or text_start.startswith(one) for one in self._recent
        )
