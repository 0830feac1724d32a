"""The forms in which people type a move.

To read a new form, add it to `FORMS`. Forms are matched on `normalised` text, in any letter case.
Every repeat is bounded, so reading takes time linear in the size of the text.
"""

import re
from typing import NamedTuple

from sirag.rules.tiles import plain

_GAP = r"[ .,:;=*_|/>\"'-]{0,6}"
_GAP_OR_BREAK = rf"{_GAP}(?:\n\n?[ *_]{{0,2}})?"
_START = r"(?<![a-z0-9])"
_END = r"(?![a-z0-9])"

_LABEL = r"(?:tur(?:ul|a|n)?|mutarea|move|t)"
_LABELLED = rf"{_START}{_LABEL}[ .:#]{{0,2}}(?:nr[ .]{{0,2}})?(?P<number>\d{{1,3}})(?!\d)\)?"
_COUNTED = r"(?:^|(?<![\w.:,/-])(?=\d\d?[.)]))(?P<count>\d\d?)(?:\)|(?=[ .,:;]))"
TURN = rf"(?:{_LABELLED}{_GAP_OR_BREAK}|{_COUNTED}{_GAP})"

_COLUMN = r"(?:1[0-5]|0?[1-9])"
_NUMBER = r"(?:[1-9]\d?|0[1-9])(?!\d)"
_APART = r"(?: ?- ?|[ .])"
# Written apart, a letter and a number are a square only if it is on the board: not `e 65`.
_SQUARE = (
    rf"[a-o](?:{_NUMBER}|{_APART}{_COLUMN}(?!\d))|{_NUMBER}[a-o]{_END}"
    rf"|{_COLUMN}(?: ?- ?| |\.(?!. ?-? ?\d))[a-o](?!\([a-z]){_END}"
)
_ZERO_FOR_O = rf"(?:0[ -]?{_COLUMN}|{_COLUMN}[ -]?0){_END}"
_MISTYPED = r"[a-z]-?\d\d?(?!\d)|\d\d?-?[a-z]"
_DIRECTION = r"(?:\(?(?:pe )?(?:(?:vertical|orizontal)a?|in jos|across|down)\b\)?)"
_THEN_DIRECTION = rf"(?:,? {_DIRECTION})?"


def _position(squares: str) -> str:
    return rf"[(\[]?{_START}(?P<position>{squares})[)\]]?"


POSITION = _position(f"{_SQUARE}|{_ZERO_FOR_O}")
PLAIN_POSITION = _position(_SQUARE)
ANY_POSITION = _position(f"{_SQUARE}|{_ZERO_FOR_O}|{_MISTYPED}")
_POSITION_LABEL = r"(?:(?:pozitia|pozitie|poz|position|coordonate)[.:]{0,2} ?)"
_WORD_LABEL = r"(?:(?:cuvant|word): ?|cuvantul:? )"

_LETTER = r"(?:[a-z](?:0(?!\d))?|[(\[][a-z]{1,14}[)\]]|(?:\?|(?<=[a-z])\*)(?=[a-z]))"
WORD = rf"(?P<word>(?![a-z]{_NUMBER}\b){_LETTER}{{1,25}}+)(?![a-z])[*_]?"
_PUT = r"(?:am )?(?:pus|jucat|depus)|pun|joc|i (?:put|play|played)"
PUT = rf"(?:(?:eu )?(?P<verb>{_PUT}) )"
AT = rf"(?:la|pe|in|de la|at|on) {_POSITION_LABEL}?"

_JOKER = r"(?:joker(?:ul|ii|i|s)?|jolly|blank)"
NAMED_JOKERS = (
    rf"[(\[]?(?:(?:\b{_JOKER}(?: ?[=:] ?| (?:e|este|pe|is) (?=[a-z]\b)| (?=[a-z]\b))|[?*] ?= ?)"
    r"(?P<named>[a-z](?:(?: ?[,+] ?| si | and )?[a-z])?)\b"
    rf"|\b(?P<named_first>[a-z])(?: ?= ?| (?:e|este|is) ){_JOKER}\b)[)\]]?"
)
_MORE_TILES = r" ?\+|[?*]{1,2} ?[a-z+]| [a-z?*](?![a-z])"
UNIT = rf"(?: ?(?:de )?(?:puncte|punct|pcte|pct|pts|points?|pt|p)\b(?!{_MORE_TILES}))"
_SCORE_LABEL = r"(?:(?:scor|punctaj|pentru|for|score|fac|face)[ :=]{1,3})"
_ALONE_ON_ITS_LINE = rf"\n(?={_SCORE_LABEL}?\d{{1,4}}{UNIT}?(?:[ .]*$|[ .,]+[a-z?*]{{0,7}} ?\+))"
_SUM = r"(?P<sum>\d{1,3}\)?(?: ?[+x*] ?\(?\d{1,3}\)?){1,16}) ?= ?"
SCORE = (
    rf"(?:{_GAP}(?:{_ALONE_ON_ITS_LINE})?{_SCORE_LABEL}?[(+]?(?:{_SUM})?"
    rf"(?P<score>\d{{1,4}}(?:\+\d\d?){{0,8}})(?!\d|[:/]\d|[a-o]\b){UNIT}?\)?)"
)
_THEN_WORD = rf"{_THEN_DIRECTION}{_GAP}(?:(?:{_PUT}) (?=[a-z]{{2}}))?{_WORD_LABEL}?"
_WORD_BELOW = (
    rf"{_THEN_DIRECTION}{_GAP}\n(?:cuvant |{_WORD_LABEL})?[*_]?"
    r"(?!(?:scor|punctaj|puncte|score):)"
    rf"(?!(?:{_LABEL}|[a-o])[ -]?\d)"
    rf"(?=[a-z()?0]+[*_]?(?:{_GAP}\d|[ .]*$))"
)
_THEN_LETTERS = rf"(?={_GAP}[a-z?*]{{1,7}} ?\+ ?[a-z?*])"
_AROUND_A_PASS = r"si eu|eu|tot|iar|iarasi|din nou|deci|atunci|asa ca|too|again"
PASS = (
    rf"(?P<verb>(?<!nu )(?:(?:zic|spun|dau|am zis|i|{_AROUND_A_PASS}) ){{1,4}})?"
    rf"(?P<pas>(?<![a-z+])pas(?:ez|s)?)(?![a-z]| ?\+)[*_]?(?: (?:{_AROUND_A_PASS})\b(?! [a-z]))?"
)


def compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE | re.MULTILINE | re.ASCII)


# Forms are slow to try, so each names a cue that must be in the text: most chatter has none.
_A_POSITION = rf"(?:{_SQUARE}|{_ZERO_FOR_O})"
_A_TURN = rf"{_LABEL}[ .:#]{{0,2}}(?:nr[ .]{{0,2}})?\d"
TURN_ALONE = rf"{_A_TURN}\d?{_GAP}$"
_A_PASS = r"pas(?:ez|s)?(?![a-z])"
_A_RACK = rf"\d{{1,3}}{UNIT}?{_THEN_LETTERS}"
ANY_CUE = compiled(rf"{_START}(?:{_A_POSITION}|{_A_TURN}|{_A_PASS}|{_A_RACK})")


class Form(NamedTuple):
    cue: re.Pattern[str]
    pattern: re.Pattern[str]
    needs_score: bool
    """Everyday words fall into this form so easily that only a score makes it sure."""


def _form(cue: str, pattern: str, needs_score: bool = False) -> Form:
    return Form(compiled(_START + cue), compiled(rf"{_START}(?! ){pattern}"), needs_score)


_JOKERS_NAMED = rf"(?: {NAMED_JOKERS})?"
FORMS = (
    # Tur 1. H4 VENIT 40
    _form(
        _A_POSITION,
        rf"{TURN}?{PUT}?(?:{AT}|{_POSITION_LABEL})?{POSITION}{_THEN_WORD}{WORD}{_JOKERS_NAMED}"
        rf"{_THEN_DIRECTION}{SCORE}?",
    ),
    # A part on each line.
    _form(
        rf"{_A_POSITION}{_THEN_DIRECTION}{_GAP}\n",
        rf"(?:{TURN}|^){_POSITION_LABEL}?{POSITION}{_WORD_BELOW}{WORD}{SCORE}?",
    ),
    # The same, with empty lines between, which only a turn's label holds together.
    _form(_A_TURN, rf"{_LABELLED}{_GAP}\n\n{POSITION}{_GAP}\n\n{WORD}(?:{_GAP}\n?{SCORE})?"),
    # The same, with the word first.
    _form(
        rf"{_A_POSITION}{_GAP}$",
        rf"(?:{TURN}|^){_WORD_LABEL}?{WORD}{_GAP}\n{_POSITION_LABEL}?{PLAIN_POSITION}{SCORE}",
        needs_score=True,
    ),
    # Tur 1. Z4 VENIT 40
    _form(_A_TURN, rf"{_LABELLED}{_GAP}{ANY_POSITION}{_GAP}{WORD}{SCORE}?"),
    # Am pus VENIT la H4, 40 de puncte
    _form(
        rf"{AT}[(\[]?{_A_POSITION}",
        rf"{TURN}?{PUT}?{_WORD_LABEL}?[*_]?{_START}{WORD}{_THEN_DIRECTION},? {AT}{POSITION}{_END}"
        rf"{_THEN_DIRECTION}{SCORE}?",
        needs_score=True,
    ),
    # VENIT H4 40
    _form(
        _A_POSITION,
        rf"{TURN}?{PUT}?{_START}(?!{_LABEL}\b|{_POSITION_LABEL}(?![a-z])){WORD}{_GAP}"
        rf"{PLAIN_POSITION}{_THEN_DIRECTION}{SCORE}?",
        needs_score=True,
    ),
    # Tur 9. Zic pas
    _form(_A_PASS, rf"{TURN}?{PASS}(?:{_GAP}(?P<score>0)(?!\d){UNIT}?)?"),
    # Tur 4. D8 42: the word is left out.
    _form(_A_POSITION, rf"{TURN}?{PLAIN_POSITION}{SCORE}?", needs_score=True),
    # Tur 4. ABROG 42: the position is left out.
    _form(_A_TURN, rf"{_LABELLED}{_GAP}(?-i:(?=[A-Z]{{2}})){WORD}{SCORE}"),
    # Tur 4. 9 abrog 42. CU+ETMAN: there is no position to read, but the letters show a move.
    _form(_A_RACK, rf"{TURN}?(?:\w{{1,3}} )?(?=[a-z]{{2}}){WORD}{SCORE}{_THEN_LETTERS}"),
)
CUES = {form.cue for form in FORMS}

# A sentence with none of these holds a move only if the game bears that out.
SIGN_OF_A_MOVE = compiled(
    rf"\n|\+|(?-i:[A-Za-z][A-Z])|\d[.)]|^\W*(?:\d|{_A_POSITION})|[(\[?*]\w|[a-z]0"
    rf"|\b(?:{_A_TURN}|{_A_PASS}|(?:pus|jucat|depus|pun|joc|put|play|played)\b|{_A_POSITION}{_GAP}\d)"
)
WORDS_BY_A_POSITION = compiled(
    rf"{_START}(?=(?P<before>[a-z]++){_GAP}(?:{AT})?{POSITION}(?:{_GAP}(?P<after>[a-z]+))?)"
)

_LOOKALIKES = (
    dict.fromkeys("‐‑‒–—−→⇒➔➜➡•·", "-")
    | {"×": "x"}
    | dict.fromkeys("„”“«»", '"')
    | dict.fromkeys("‘’", "'")
    | dict.fromkeys("☺☻🃏", "?")
    | dict.fromkeys("\t\r\v\f\x85\u2028\u2029", " ")
)
_SPACES = re.compile("  +")


def normalised(text: str) -> str:
    """Without diacritics, invisible characters and odd spaces, line for line."""
    text = plain(text)
    for character in _LOOKALIKES.keys() & set(text):
        text = text.replace(character, _LOOKALIKES[character])
    return _SPACES.sub(" ", text).replace(" \n", "\n").replace("\n ", "\n").strip(" ")
