"""Places in a conversation: where its links, strings and moves stand, and what lies between."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sirag.notation.claim import Claim
from sirag.notation.conversation.string_finder import find_strings
from sirag.notation.links.address import Found, found_links
from sirag.notation.message import Message
from sirag.notation.moves import read_message
from sirag.rules import TileString, Turn
from sirag.rules.tiles import plain, same_tiles

_LONGEST_ADDRESS = 600
_BEFORE_A_CODE = re.compile(r"http\S*+\Z")
# What a filter such as Safelinks adds, as far as the next link.
_AFTER_A_CODE = re.compile(r"(?:&|%(?:25)*26)(?:(?!#|%(?:25)*23)\S)*+")


class Place(NamedTuple):
    """A character of a message. Places sort in the order of the conversation."""

    message: int
    offset: int


def links_in(messages: Sequence[Message]) -> list[tuple[Place, Found]]:
    # Joined, so that the limit on links holds for the whole conversation. NUL ends any link.
    texts = [message.text for message in messages]
    links, at, starts_at = [], 0, 0
    for found in found_links("\0".join(texts)):
        while found.start > starts_at + len(texts[at]):
            starts_at, at = starts_at + len(texts[at]) + 1, at + 1
        links.append((Place(at, found.start - starts_at), found))
    return links


def without_codes(
    messages: Sequence[Message], links: Sequence[tuple[Place, Found]]
) -> list[Message]:
    """Blanked, character for character: a code could happen to read as part of a move."""
    pieces: dict[int, list[str]] = {}
    ends: dict[int, int] = {}
    for (at, offset), found in links:
        text, done = messages[at].text, ends.get(at, 0)
        address = _BEFORE_A_CODE.search(text, max(done, offset - _LONGEST_ADDRESS), offset)
        start, end = address.start() if address else offset, offset + found.end - found.start
        ends[at] = wrapper.end() if (wrapper := _AFTER_A_CODE.match(text, end)) else end
        blank = "".join(one if one == "\n" else " " for one in text[start : ends[at]])
        pieces.setdefault(at, []).extend((text[done:start], blank))
    return [
        one._replace(text="".join(pieces[at]) + one.text[ends[at] :]) if at in pieces else one
        for at, one in enumerate(messages)
    ]


def strings_in(messages: Sequence[Message]) -> Iterator[tuple[Place, TileString]]:
    for at, message in enumerate(messages):
        for above, string in find_strings(message.text):
            below = message.text.split("\n", above)[-1]
            yield Place(at, len(message.text) - len(below)), string


def line_telling(
    turns: Sequence[Turn], messages: Sequence[Message], start: Place, end: Place
) -> tuple[Place, Place] | None:
    """Both ends of the first line that is the message of one of the turns."""
    words = [((turn.word or "PAS").upper(), turn) for turn in turns]
    for at in range(start.message, min(end.message + 1, len(messages))):
        offset = start.offset if at == start.message else 0
        text = messages[at].text[offset : end.offset if at == end.message else None]
        for line in text.split("\n"):
            capitals = plain(line).upper()
            named = [turn for word, turn in words if word in capitals]
            if named and any(_tells(one, turn) for one in read_message(line) for turn in named):
                return Place(at, offset), Place(at, offset + len(line))
            offset += len(line) + 1
    return None


def _tells(claim: Claim, turn: Turn) -> bool:
    if turn.placement:
        return claim.number == turn.number and claim.position == str(turn.position)
    is_its_rack = any(same_tiles(tiles, turn.kept) for tiles in claim.letters.readings)
    return claim.is_pass and claim.number == turn.number and is_its_rack


def between(
    messages: Sequence[Message], start: Place, end: Place, has_lines: bool
) -> list[Message]:
    kept = list(messages[start.message : end.message + 1])
    if end.message < len(messages):
        kept[-1] = kept[-1]._replace(text=kept[-1].text[: end.offset])
    first = kept[0]
    line = first.line + has_lines * first.text.count("\n", 0, start.offset)
    return [first._replace(line=line, text=first.text[start.offset :]), *kept[1:]]
