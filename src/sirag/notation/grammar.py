"""The forms in which people type a move.

To read a new form, add it to `FORMS`. Forms are matched on `normalised` text, in any letter case.
Every repeat is bounded, so reading takes time linear in the size of the text.
"""

import re
from typing import NamedTuple

from sirag.rules.tiles import plain

_GAP = r"[ .,:;=*_|/>\"'-]{0,6}"
_GAP_OR_BREAK = rf"{_GAP}(?:\n[ *_]{{0,2}})?"
_START = r"(?<![a-z0-9])"
_END = r"(?![a-z0-9])"

_LABEL = r"(?:tur(?:ul|a|n)?|mutarea|move|t)"
_LABELLED = rf"{_START}{_LABEL}[ .:#]{{0,2}}(?:nr[ .]{{0,2}})?(?P<number>\d{{1,3}})(?!\d)\)?"
_COUNTED = r"(?:^|(?<![\w.:,/-])(?=\d\d?[.)]))(?P<count>\d\d?)(?:\)|(?=[ .,:;]))"
TURN = rf"(?:{_LABELLED}{_GAP_OR_BREAK}|{_COUNTED}{_GAP})"

_COLUMN = r"(?:1[0-5]|0?[1-9])"
_SQUARE = rf"[a-o](?: ?- ?| )?\d\d?(?!\d)|\d\d?(?: ?- ?| )?[a-o]{_END}"
_ZERO_FOR_O = rf"0[ -]?{_COLUMN}(?!\d)|{_COLUMN}[ -]?0(?!\d)"
_MISTYPED = r"[p-z]-?\d\d?(?!\d)|\d\d?-?[a-z]"
POSITION = rf"{_START}(?P<position>{_SQUARE}|{_ZERO_FOR_O})"
PLAIN_POSITION = rf"{_START}(?P<position>{_SQUARE})"
ANY_POSITION = rf"{_START}(?P<position>{_SQUARE}|{_ZERO_FOR_O}|{_MISTYPED})"

_LETTER = r"(?:[a-z](?:0(?!\d))?|[(\[][a-z]{1,14}[)\]]|\?(?=[a-z]))"
WORD = rf"(?P<word>(?![a-z]\d\d?\b){_LETTER}{{1,25}}+)(?![a-z])[*_]?"
PUT = r"(?:(?:eu )?(?P<verb>(?:am )?(?:pus|jucat|depus)|pun|joc|i (?:put|play|played)) )"
AT = r"(?:la|pe|in|de la|at|on) "

_JOKER = r"(?:joker(?:ul|ii|i|s)?|jolly|blank)"
NAMED_JOKERS = (
    rf"[(\[]?(?:(?:\b{_JOKER}(?: ?[=:] ?| (?:e|este|pe|is) (?=[a-z]\b)| (?=[a-z]\b))|\? ?= ?)"
    r"(?P<named>[a-z](?:(?: ?[,+] ?| si | and )?[a-z])?)\b"
    rf"|\b(?P<named_first>[a-z])(?: ?= ?| (?:e|este|is) ){_JOKER}\b)[)\]]?"
)
UNIT = r"(?: ?(?:de )?(?:puncte|punct|pcte|pct|pts|points?|pt|p)\b(?! ?\+| [a-z?*](?![a-z])))"
_SCORE_LABEL = r"(?:(?:scor|punctaj|pentru|for|score|fac|face)[ :=]{1,3})"
_ALONE_ON_ITS_LINE = rf"\n(?={_SCORE_LABEL}?\d{{1,4}}{UNIT}?(?:[ .]*$|[ .,]+[a-z?*]{{0,7}} ?\+))"
SCORE = (
    rf"(?:{_GAP}(?:{_ALONE_ON_ITS_LINE})?{_SCORE_LABEL}?[(+]?"
    rf"(?P<score>\d{{1,4}})(?!\d|[:/]\d|[a-o]\b){UNIT}?\)?)"
)
_THEN_WORD = rf"{_GAP}(?:\n[*_]?(?=[a-z()?0]+[*_]?(?:{_GAP}\d|[ .]*$)))?(?:cuvantul |cuvant: ?)?"
PASS = (
    r"(?P<verb>(?<!nu )(?:eu )?(?:zic|spun|dau|am zis|i) )?"
    r"(?P<pas>(?<![a-z])pas(?:ez|s)?)(?![a-z])[*_]?"
)


class Form(NamedTuple):
    pattern: re.Pattern[str]
    needs_score: bool = False
    """Everyday words fall into this form so easily that only a score makes it sure."""


def compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE | re.MULTILINE | re.ASCII)


_JOKERS_NAMED = rf"(?: {NAMED_JOKERS})?"
FORMS = (
    # Tur 1. H4 VENIT 40
    Form(compiled(rf"{TURN}?{PUT}?(?:{AT})?{POSITION}{_THEN_WORD}{WORD}{_JOKERS_NAMED}{SCORE}?")),
    # Tur 1. Z4 VENIT 40
    Form(compiled(rf"{_LABELLED}{_GAP}{ANY_POSITION}{_GAP}{WORD}{SCORE}?")),
    # Am pus VENIT la H4, 40 de puncte
    Form(compiled(rf"{TURN}?{PUT}?[*_]?{_START}{WORD} {AT}{POSITION}{_END}{SCORE}?"), True),
    # VENIT H4 40
    Form(
        compiled(rf"{TURN}?{PUT}?{_START}(?!{_LABEL}\b){WORD}{_GAP}{PLAIN_POSITION}{SCORE}?"), True
    ),
    # Tur 9. Zic pas
    Form(compiled(rf"{TURN}?{PASS}(?:{_GAP}(?P<score>0)(?!\d){UNIT}?)?")),
    # Tur 4. D8 42: the word is left out.
    Form(compiled(rf"{TURN}?{PLAIN_POSITION}{SCORE}?"), True),
    # Tur 4. ABROG 42: the position is left out.
    Form(compiled(rf"{_LABELLED}{_GAP}(?-i:(?=[A-Z]{{2}})){WORD}{SCORE}")),
)

MAY_HOLD_A_MOVE = compiled(r"\d|\bpas")

_LOOKALIKES = str.maketrans(
    dict.fromkeys("‐‑‒–—−", "-")
    | dict.fromkeys("„”“«»", '"')
    | dict.fromkeys("‘’", "'")
    | dict.fromkeys("☺☻🃏", "?")
)
_SPACES = re.compile(r"[^\S\n]+")
_EDGES = re.compile(r"^ | $", re.MULTILINE)


def normalised(text: str) -> str:
    """Without diacritics, invisible characters and odd spaces, line for line."""
    if not text.isascii():
        text = plain(text).translate(_LOOKALIKES)
    return _EDGES.sub("", _SPACES.sub(" ", text))
