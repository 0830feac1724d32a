"""Finds the tile string in a text, with or without a label."""

import re
from collections import deque
from collections.abc import Iterator

from sirag.notation.moves.grammar import compiled
from sirag.notation.normalising import normalised
from sirag.rules import FRSC, BadString, TileString

_SIZE = len(FRSC.tiles)
_REACH = 4 * _SIZE
_GROUP = re.compile(r"[A-Za-z?*]+")
# Windows-1250 has no Ș, and Notepad saves a question mark in its place.
_LABEL = compiled(r"(?:\bs|\?)ir(?:ul)?\b[^:\n]{0,30}:|\b(?:tile )?string ?:")
_ONLY_TILES = re.compile(r"[A-Za-z?* ,.|/-]*")
_TILES_LEFT_OVER = re.compile(r" (?!OK)[A-Z]{1,2}$", re.MULTILINE)
_RARE_TILES = (re.compile("[Xx]"), re.compile("[Jj]"), re.compile("[Zz]"))


def find_strings(text: str) -> list[tuple[int, TileString]]:
    """Each run of groups that is exactly the set's tiles, and how many lines are above it."""
    if len(text) < _SIZE or not all(tile.search(text) for tile in _RARE_TILES):
        return []
    text = normalised(text)
    found = []
    window = deque[re.Match[str]]()
    size = above = counted_to = 0
    for group in _groups_near_rare_tiles(text):
        window.append(group)
        size += len(group[0])
        while size > _SIZE + 2:
            size -= len(window.popleft()[0])
        string = size >= _SIZE and _string_in([one[0] for one in window], size)
        if string and not _TILES_LEFT_OVER.match(text, group.end()):
            above += text.count("\n", counted_to, window[0].start())
            counted_to = window[0].start()
            found.append((above, string))
            window.clear()
            size = 0
    return found


def _groups_near_rare_tiles(text: str) -> Iterator[re.Match[str]]:
    """A string has one X, one J and two each of F, G and V; ordinary prose seldom has."""
    end = 0
    for x in _RARE_TILES[0].finditer(text):
        near = text[max(0, x.start() - _REACH) : x.end() + _REACH].upper()
        if x.start() >= end - _REACH and _may_hold_a_string(near):
            start = max(end, text.rfind("\n", 0, max(0, x.start() - _REACH)))
            end = x.end() + 2 * _REACH
            for group in _GROUP.finditer(text, start):
                if group.start() >= end:
                    break
                end = max(end, group.end())
                yield group


def _may_hold_a_string(text: str) -> bool:
    return all(text.count(tile) >= FRSC.tiles.count(tile) for tile in "JZHBFGV") and (
        text.count("?") + text.count("*") >= 2
    )


def _string_in(groups: list[str], size: int) -> TileString | None:
    """The window may hold a short word too many at its start, or the stars of bold type."""
    tiles = "".join(groups).upper()
    if tiles.count("A") < FRSC.tiles.count("A") or "X" not in tiles or "J" not in tiles:
        return None
    candidates = [tiles[1:-1]] if size > _SIZE and tiles[0] == tiles[-1] == "*" else []
    if size - _SIZE in (0, len(groups[0]), len("".join(groups[:2]))):
        candidates.append(tiles[-_SIZE:])
    for candidate in candidates:
        if sorted(candidate.replace("*", "?")) == sorted(FRSC.tiles):
            return TileString.parse(candidate)
    return None


def find_bad_string(text: str) -> BadString | None:
    """What is wrong with the text that a label announces as the string."""
    text = normalised(text)
    label = _LABEL.search(text)
    if not label:
        return None
    first, *below = text[label.end() : label.end() + 10 * _SIZE].split("\n")
    typed = first
    for line in below:
        if len("".join(_GROUP.findall(typed))) >= _SIZE - 5 or not _ONLY_TILES.fullmatch(line):
            break
        typed += line
    try:
        TileString.parse(typed)
    except BadString as error:
        return error if error.count else None
    return None
