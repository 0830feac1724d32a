"""A quick look for moves, to tell which of several texts holds the game. It reads none."""

import re
from itertools import islice

_POSITION = r"(?:[A-O](?:1[0-5]|[1-9])|(?:1[0-5]|[1-9])[A-O])"
_MOVE = re.compile(
    rf"\b{_POSITION}[:,]?\s{{1,3}}[*(]?[A-Za-z]?[A-ZĂÂÎȘȚŞŢ]{{2}}"
    r"|(?:#|%(?:25)*23)sirag\w{60}"
    rf"|(?i:\bt(?:ur\w{{0,2}})? ?\d\d?\W{{1,4}}(?:{_POSITION}|(?:zic )?pas)\b"
    rf"|^{_POSITION} \w{{2,15}}(?: \d|$)|\bpus \w{{2,15}} (?:la|pe) {_POSITION}\b)",
    re.MULTILINE,
)
_DIGIT = re.compile(r"\d")
_NOT_A_LETTER = re.compile(r"[\W_]+")


def has_move(text: str) -> bool:
    return bool(_DIGIT.search(text) and _MOVE.search(text))


def count_moves(text: str, most: int) -> int:
    return len(list(islice(_MOVE.finditer(text), most))) if _DIGIT.search(text) else 0


def gist(text: str) -> str:
    """What stays the same when a text is quoted, wrapped anew or set in bold."""
    return _NOT_A_LETTER.sub("", text).lower()
