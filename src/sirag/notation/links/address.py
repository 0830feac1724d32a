"""Links as addresses: writing one, and finding them in what people send."""

import re
from typing import NamedTuple
from urllib.parse import urlsplit

from sirag.language import Unusable, _
from sirag.notation.links.contents import Link
from sirag.notation.links.envelope import MARK, MOST_CHARACTERS, damaged, decode, encode, is_sound

MOST_LINKS = 1000
# `#sirag` after a space is a hashtag, unless a whole string's worth of code follows it.
# Each filter that wraps the address, such as Outlook's Safelinks, escapes the `#` once more.
_START = re.compile(
    rf"(?:#|%(?:25){{0,4}}23)(?={MARK}[0-9A-Za-z])(?:(?<=\S#)|(?<=23)|(?=[0-9A-Za-z]{{60}}))"
)
# Mail wraps and quotes a long line, and chat apps leave their marks in it.
_PIECE = re.compile(r"[\s>*_~`\u00ad\u200b-\u200f\u2060]{0,12}([0-9A-Za-z]+)")
_MOST_PIECES = 12


class Found(NamedTuple):
    line: int
    start: int
    end: int
    code: str
    """Empty for a link that is cut short or changed."""


def write_link(link: Link, base: str) -> str:
    return f"{checked_base(base)}#{encode(link)}"


def checked_base(base: str) -> str:
    address = base.strip().partition("#")[0]
    try:
        parts = urlsplit(address)
    except ValueError:
        parts = urlsplit("")
    if parts.scheme not in ("http", "https") or not parts.netloc:
        raise Unusable(_("Give the pocket's whole address, such as https://club.ro/sirag/."))
    return address.replace(" ", "%20")


def has_link(text: str) -> bool:
    return MARK in text and bool(_START.search(text))


def found_links(text: str) -> list[Found]:
    found: list[Found] = []
    line, counted_to = 1, 0
    for mark in _START.finditer(text) if MARK in text else ():
        if len(found) == MOST_LINKS:
            raise Unusable(_("There are more than %(limit)d links here.", limit=MOST_LINKS))
        line += text.count("\n", counted_to, mark.start())
        counted_to = mark.start()
        found.append(Found(line, mark.start(), *_code_at(text, mark.end())))
    return found


def read_link(text: str) -> Link:
    """The newest link of the last game in the text."""
    links = (decode(code) for code in dict.fromkeys(one.code for one in found_links(text)) if code)
    games: list[Link] = []
    for link in links:
        at = next((at for at, one in enumerate(games) if link.is_of_the_game_of(one)), None)
        if at is None:
            games.append(link)
        elif link.progress >= games[at].progress:
            games[at] = link
    if not games:
        raise damaged()
    return games[-1]


def _code_at(text: str, start: int) -> tuple[int, str]:
    code, end, ends = "", start, list[int]()
    while len(ends) < _MOST_PIECES and (piece := _PIECE.match(text, end, end + MOST_CHARACTERS)):
        code, end = code + piece[1], piece.end()
        if is_sound(code):
            return end, code
        ends.append(end)
    return ends[0], ""
