"""From a position or a word as it was typed to the one spelling that the rules take."""

import re
from functools import lru_cache

from sirag.notation.moves import grammar
from sirag.rules import JOKER

_WORD_PART = re.compile(r"[(\[]([A-Za-z]+)[)\]]|([A-Za-z])(0?)|[?*]")
_SQUARE = re.compile(r"(?P<row>[A-Z])(?P<column>\d+)|(?P<column_first>\d+)(?P<row_last>[A-Z])")
_A_SPAN = re.compile(r"[0-9](?:-| (?:pana )?la | to )[A-Oa-o][0-9]")
_GLUED = re.compile(
    r"^(?!tur|mutare)([a-z]{2,15}?)((?:1[0-5]|[1-9])[a-o]|[a-o](?:1[0-5]|[1-9]))(?![a-z0-9])",
    re.IGNORECASE | re.MULTILINE,
)
_GLUED_TO_ITS_WORD = re.compile(
    r"(?:^|(?<=\d\. ))((?:1[0-5]|[1-9])[a-o])([a-z]{2,15})(?= \d)", re.IGNORECASE | re.MULTILINE
)
# `jos pălăria`, `down with school`: with no place or tiles after it, the word is no direction.
_AN_IDIOM = re.compile(r"(?:jos|down) (?!incepand|pornind|from|starting)[a-z]{4,}[^\d+]*$")
_A_LINE = re.compile("col|rand|linia|row", re.IGNORECASE)


@lru_cache(maxsize=1024)
def position_of(typed: str, across: bool | None = None) -> str:
    """A direction given in words holds, whichever of row and column was written first."""
    position = re.sub(r"[ .-]", "", typed).upper()
    if position.isdigit():
        position = f"O{position[1:]}" if position.startswith("0") else f"{position[:-1]}O"
    position = re.sub(r"(?<!\d)0(?=\d)", "", position)
    if across is None or not (square := _SQUARE.fullmatch(position)):
        return position
    row, column = square["row"] or square["row_last"], square["column"] or square["column_first"]
    return row + column if across else column + row


def with_squares(text: str) -> str:
    """`rândul B, coloana 10` becomes `B10`; `coloana 10, rândul B` and `B10-E10` become `10B`."""
    if _A_SPAN.search(text):
        text = grammar.compiled(grammar.FIRST_AND_LAST_SQUARE).sub(
            lambda said: position_of(said["row"] + said["column"], across=not said["down"]), text
        )
    if not _A_LINE.search(text):
        return text
    return grammar.compiled(grammar.ROW_AND_COLUMN).sub(
        lambda said: "".join(said.groups("")).upper(), text
    )


def unglued(text: str) -> str:
    """`UMAN9F` becomes `UMAN 9F`, and `9FUMAN 25` becomes `9F UMAN 25`, at a move's start."""
    return _GLUED_TO_ITS_WORD.sub(r"\1 \2", _GLUED.sub(r"\1 \2", text))


def direction_in(text: str, at_most_words: int = 99) -> tuple[bool | None, str]:
    """Whether the text says “across”, and the text without that; None if it names no direction."""
    if len(text) < 4 or not (said := grammar.compiled(grammar.A_DIRECTION).search(text)):
        return None, text
    before, after = text[: said.start()].rstrip(" "), text[said.end() :]
    are_tiles = before.endswith("+") or after.lstrip(" ").startswith("+")
    if are_tiles or _AN_IDIOM.match(text, said.start()) or len(before.split()) > at_most_words:
        return None, text
    return not said["down"], before + after


def spelling_of(typed: str, named: str = "") -> tuple[str, frozenset[int]]:
    """The bare letters and the places marked. A `?` takes the next joker named, if there is one."""
    word, marked = "", set[int]()
    for match in _WORD_PART.finditer(typed):
        letters = match[1] or match[2]
        if not letters:
            letters, named = named[:1] or JOKER, named[1:]
        if not match[2] or match[3]:
            marked.update(range(len(word), len(word) + len(letters)))
        word += letters
    return word, frozenset(marked)
