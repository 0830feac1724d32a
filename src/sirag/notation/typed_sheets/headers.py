"""Which columns of a typed sheet hold each part of a move."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from sirag.grids import Cell
from sirag.rules.tiles import plain

Side = dict[str, list[int]]
"""The columns of one move in a row, by what they hold."""

# The first that matches decides.
_HEADERS = {
    "total": r".*\b(?:total|cumul|general|running)|suma",
    "derived": r"difer|spread|dat[ae]\b|ziua|ora\b"
    r"|cuvinte (?:form|sec|adiac)|alte cuv|cross|litere\w* (?:jucate|puse|folosite)",
    "position": r"po[sz]|coord|loc\b|locul|casuta|patrat|square|start",
    "row_or_column": r"rand|lini[ae]|row|col\b|coloan|column",
    "direction": r"dir|sens|orient|o v$",
    "word": r"cuv|word",
    "move": r"mutare|move|play\b",
    "score": r"pct|pts|punct|point|scor",
    "letters": r"liter|letters|tiles|rack|stativ|rest\b|ramase|trase|noi\b|leave|drawn",
    "turn": r"tur(?:ul|a|n)?\b|nr\b|no\b|numar|runda|round",
    "player": r"jucator|player|nume|name|cine\b",
}
_LONGEST_HEADER = 40
_DATUM = re.compile(r"\d\d|^\d$|\b(?:[A-O]\d|\d[A-O])\b|\bpas\b", re.IGNORECASE)


@dataclass(frozen=True)
class Header:
    sides: list[Side]
    span: range
    """The columns of its table, with those that it doesn't know, and one more for remarks."""


def header_in(row: Sequence[Cell]) -> Header | None:
    columns: Side = {}
    for cell in row:
        if held := _held_under(cell.text[: _LONGEST_HEADER + 1]):
            columns.setdefault(held, []).append(cell.column)
    # Beside “Cuvânt”, “Mutarea” numbers the rows.
    if moves := columns.pop("move", None):
        columns.setdefault("turn" if "word" in columns else "word", moves)
    if "word" not in columns or len(columns) < 2:
        return None
    known = [at for places in columns.values() for at in places]
    filled, end = {cell.column for cell in row}, max(known) + 1
    while end in filled:
        end += 1
    span = range(min(known), end + 1)
    # “Tur 3, poziția H4, cuvântul VENIT” is a move.
    if any(_DATUM.search(cell.text) for cell in row if cell.column in span[:-1]):
        return None
    words = columns["word"]
    # Under whatever name, the points must be checked.
    unknown = sorted(filled.intersection(span).difference(known))
    after_words = (next((at for at in unknown if at > word), None) for word in words)
    columns.setdefault("score", sorted({at for at in after_words if at}))
    sides = [
        {held: _share(held, places, words, side) for held, places in columns.items()}
        for side in range(len(words))
    ]
    return Header(sides, span)


@lru_cache(maxsize=1024)
def _held_under(cell: str) -> str:
    if len(cell) > _LONGEST_HEADER or re.search(r": ?\w", cell):
        return ""
    words = " ".join(re.findall(r"[a-z]+", plain(cell).lower().replace("#", "nr")))
    # Whose column it is, as in “A cuvânt”, follows from its place.
    words = re.sub(r"^[ab] ", "", words)
    return next((held for held, pattern in _HEADERS.items() if re.match(pattern, words)), "")


def _share(held: str, places: list[int], words: list[int], side: int) -> list[int]:
    """Those of the columns with one header that belong with the `side`th column of words."""
    each, left_over = divmod(len(places), len(words))
    if not left_over:
        return places[side * each : (side + 1) * each]
    if held == "turn":
        return [places[side * len(places) // len(words)]]
    # Only one side has such a column, as when a child knows only her own letters.
    return [at for at in places if min(words, key=lambda word: abs(at - 1 - word)) == words[side]]
