"""What a line of talk may say about a move: a part of one, a correction, a change of mind."""

import re
from functools import lru_cache
from typing import NamedTuple

from sirag.notation.claim import Certainty, Letters, Tone
from sirag.notation.moves import grammar, phrases
from sirag.notation.moves.phrases import CALLS, SMALL_WORDS, phrase, spoken
from sirag.notation.moves.spelling import (
    direction_in,
    position_of,
    spelling_of,
    unglued,
    with_squares,
)
from sirag.notation.normalising import normalised
from sirag.rules import JOKER

_COLUMN = r"(?:1[0-5]|[1-9])"
_TOKEN = (
    rf"{grammar.LABELLED}|^(?P<count>\d\d?)[.)]$"
    r"|(?P<letters>(?<![\w?])(?:[a-z?][a-z?*]{0,6} ?)?\+ ?[a-z?*]{1,7}(?![\w]))"
    rf"|(?<![\w:/])(?P<position>[a-o]-?{_COLUMN}|{_COLUMN}-?[a-o]"
    rf"|(?-i:[A-O] {_COLUMN}|{_COLUMN} [A-O]))(?![\w:/]|-\w)"
    rf"|(?<![\w:/.])(?P<score>\d{{1,3}})(?!\d|[:/.]\d)(?P<unit>{grammar.UNIT})?"
    r"|(?P<word>(?:[a-z]|\([a-z]{1,14}\)(?=[a-z])|(?<=[a-z])\([a-z]{1,14}\))+)|\d+"
)
_DENIAL = (
    r"\b(?:(?<!nu )nu|not|in loc de|instead of|am (?:scris|zis))"
    r"(?: (?:e|era|este|la|pe|sunt|at))* [\"*]?$"
)
_STAR = re.compile(r"^\W*\* ?\w[^*]*$|^[^*]*\w\*\W*$|(?<![\w*])\*\w[^*]*$")
_SPELT_OUT = re.compile(r"\b[A-Z](?:[ -][A-Z]\b){2,14}")
_EMPHASIS = re.compile(r"[A-Za-z][A-Z]")
_MOST_PARTS = 12


class Word(NamedTuple):
    letters: str
    marked: frozenset[int]
    stands_out: bool
    """It is in capitals among small letters, or is all that the line is about."""

    @property
    def is_in_capitals(self) -> bool:
        return bool(_EMPHASIS.search(self.letters))


class Remark(NamedTuple):
    text: str
    said: str
    """As `phrases` are matched on it."""
    number: int | None
    positions: tuple[str, ...]
    across: bool | None
    words: tuple[Word, ...]
    scores: tuple[int, ...]
    has_unit: bool
    letters: Letters
    named_jokers: str
    denied: frozenset[str]
    """`MUCS` in `MUSC, nu MUCS`. They are in none of the parts above."""
    is_starred: bool
    other_words: int
    """How many words it has that are neither small ones nor in capitals."""
    tone: Tone

    def says(self, pattern: str) -> bool:
        return bool(phrase(pattern).search(self.said))

    @property
    def is_bare(self) -> bool:
        """It holds parts of one move, and small words."""
        has_parts = self.positions or self.scores or self.letters.readings
        return self.other_words <= (0 if has_parts else 1)


@lru_cache(maxsize=512)
def read_remark(text: str) -> Remark:
    plain = _SPELT_OUT.sub(_joined, with_squares(unglued(normalised(text))))
    across, undirected = direction_in(plain)
    naming = grammar.compiled(grammar.NAMED_JOKERS).search(undirected)
    rest = undirected.replace(naming[0], " ") if naming else undirected
    parts: dict[str, list[str]] = {name: [] for name in ("letters", "position", "score", "word")}
    number, has_unit, denied = None, False, set[str]()
    for token in grammar.compiled(_TOKEN).finditer(rest):
        number = int(token["number"] or token["count"] or 0) or number
        has_unit = has_unit or bool(token["unit"])
        kind = next((kind for kind in parts if token[kind]), None)
        if kind and grammar.compiled(_DENIAL).search(rest[: token.start()][-30:]):
            denied.add(position_of(token[kind]) if kind == "position" else token[kind].upper())
        elif kind:
            parts[kind].append(token[kind])
    is_starred = bool(_STAR.search(plain))
    words, other_words = _words(parts["word"], is_starred)
    tiles = [re.sub(r"[ +]", "", one.upper().replace("*", JOKER)) for one in parts["letters"]]
    named = (naming["named"] or naming["named_first"]) if naming else ""
    said = spoken(plain)
    return Remark(
        text=" ".join(text.split()),
        said=said,
        number=number,
        positions=tuple(position_of(one, across) for one in parts["position"][:2]),
        across=across,
        words=words,
        scores=tuple(map(int, parts["score"][:3])),
        has_unit=has_unit,
        letters=Letters(tuple(tiles[:1]), Certainty.SURE, True) if tiles else Letters(),
        named_jokers=re.sub(r" SI | AND |\W", "", named.upper()),
        denied=frozenset(denied),
        is_starred=is_starred,
        other_words=other_words,
        tone=_tone(said, has_letters=bool(tiles)),
    )


def _joined(letters: re.Match[str]) -> str:
    return letters[0][::2]


def _tone(said: str, has_letters: bool) -> Tone:
    supposes = rf"(?:{phrases.SUPPOSES}){phrases.BETWEEN} (?:pun\w*|pus|joc|put|play\w*)"
    if phrase(f"{supposes}|{phrases.WOULD_BE}").search(said):
        return Tone.SUPPOSED
    if "?" in said and not has_letters:
        return Tone.ASKED if phrase(phrases.ASKS_LEAVE).search(said) else Tone.TENTATIVE
    return Tone.PLAIN


def _words(typed: list[str], is_starred: bool) -> tuple[tuple[Word, ...], int]:
    """Those that could be played, and how many of them are ordinary talk."""
    is_shouted = len(typed) > 3 and all(map(str.isupper, typed))

    def is_emphasised(word: str) -> bool:
        return not is_shouted and bool(_EMPHASIS.search(word))

    large = [word for word in typed if spoken(word).partition(" ")[0] not in SMALL_WORDS]
    is_alone = len(large) == 1 or (is_starred and len(typed) == 1)
    is_quiet = not all(map(str.isupper, typed)) or (len(typed) == 1 and typed[0] not in CALLS)
    words = [
        Word(*spelling_of(word), is_emphasised(word) or is_alone)
        for word in typed
        if 2 <= len(word) <= 25
        and (word in large or (is_quiet and is_emphasised(word)) or (is_starred and not large))
    ]
    words.sort(key=lambda word: not word.stands_out)
    other_words = sum(not is_emphasised(word) for word in large)
    return tuple(words[:_MOST_PARTS]), other_words
