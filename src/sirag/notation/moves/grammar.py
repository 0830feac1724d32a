"""The parts of a move as people type them. `forms.py` puts them together.

They are matched on `normalised` text, in any letter case. Every repeat is bounded, so reading takes
time linear in the size of the text.
"""

import re
from functools import cache

GAP = r"[ .,:;=*_|/>\"'-]{0,6}"
_GAP_OR_BREAK = rf"{GAP}(?:\n\n?[ *_]{{0,2}})?"
START = r"(?<![a-z0-9])"
END = r"(?![a-z0-9])"

LABEL = r"(?:tur(?:ul|a|n)?|mutarea|move|t)"
_BEFORE_A_TURNS_NUMBER = rf"{LABEL}[ .:#]{{0,2}}(?:nr[ .]{{0,2}})?"
LABELLED = rf"{START}{_BEFORE_A_TURNS_NUMBER}(?P<number>\d{{1,3}})(?!\d|[a-o] [a-z])\)?"
_COUNTED = r"(?:^|(?<![\w.:,/-])(?=\d\d?[.)]))(?P<count>\d\d?)(?:\)|(?=[ .,:;]))"
TURN = rf"(?:{LABELLED}{_GAP_OR_BREAK}|{_COUNTED}{GAP})"

_COLUMN = r"(?:1[0-5]|0?[1-9])"
_NUMBER = r"(?:[1-9]\d?|0[1-9])(?!\d)"
_APART = r"(?: ?- ?|[ .])"
# Written apart, a letter and a number are a square only if it is on the board: not `e 65`.
SQUARE = (
    rf"[a-o](?:{_NUMBER}|{_APART}{_COLUMN}(?!\d))|{_NUMBER}[a-o]{END}"
    rf"|{_COLUMN}(?: ?- ?| |\.(?!. ?-? ?\d))[a-o](?!\([a-z]){END}"
)
_ZERO_FOR_O = rf"(?:0[ -]?{_COLUMN}|{_COLUMN}[ -]?0){END}"
_MISTYPED = r"[a-z]-?\d\d?(?!\d)|\d\d?-?[a-z]"
_DOWN = (
    r"(?:(?:pe |in )?(?:vertical(?:a|ly)?|(?-i:vert))|(?:de sus )?in jos"
    r"|(?-i:jos)|de sus|(?:si )?coboara|in picioare|pe coloana(?! \d)"
    r"|(?:going )?down(?:wards?)?)"
)
_ACROSS = (
    r"(?:(?:pe |in )?(?:h?orizontal(?:a|ly)?|(?-i:oriz))|(?:de la stanga )?(?:la|spre|in) dreapta"
    r"|pe (?:linie|rand|lat)|culcat|(?:going )?across)"
)
_DIRECTION = rf"(?:\(?\b(?:{_DOWN}|{_ACROSS})\b\)?)"
A_DIRECTION = rf"\(?\b(?:(?P<down>{_DOWN})|{_ACROSS})\b\)?"
THEN_DIRECTION = rf"(?:[ ,-]{{1,3}}{_DIRECTION})?"
DIRECTION_THEN = rf"(?:{_DIRECTION}[ ,:-]{{1,3}})?"


def _position(squares: str) -> str:
    return rf"[(\[]?{START}(?P<position>{squares})[)\]]?"


POSITION = _position(f"{SQUARE}|{_ZERO_FOR_O}")
PLAIN_POSITION = _position(SQUARE)
ANY_POSITION = _position(f"{SQUARE}|{_ZERO_FOR_O}|{_MISTYPED}")
POSITION_LABEL = r"(?:(?:pozitia|pozitie|poz|position|coordonate)[.:]{0,2} ?)"
WORD_LABEL = r"(?:(?:cuvant|word): ?|cuvantul:? )"

_LETTER = r"(?:[a-z](?:0(?!\d))?|[(\[][a-z]{1,14}[)\]]|(?:\?|(?<=[a-z])\*)(?=[a-z]))"
_SPELT_OUT = rf"(?-i:[A-Z](?:[ -][A-Za-z]){{2,14}})(?={GAP}\d)"
WORD = rf"(?P<word>{_SPELT_OUT}|(?![a-z]{_NUMBER}\b){_LETTER}{{1,25}}+)(?![a-z])[*_\"']?"
WORDS_ACROSS = rf"(?:(?: ?[+/] ?[a-z]{{2,15}}){{1,7}}(?={GAP}\d))?"
_PUT = r"(?:am )?(?:pus|jucat|depus)|pun|depun|joc|i (?:put|play|played)"
PUT = rf"(?:(?:eu )?(?P<verb>{_PUT}) )"
_FROM = r"(?:incepand |pornind )?(?:de la|din)|(?:starting )?(?:at|from)"
AT = rf"(?:{_FROM}|la|pe|in|on) {POSITION_LABEL}?"

_JOKER = r"(?:joker(?:ul|ii|i|s)?|jolly|blank)"
NAMED_JOKERS = (
    rf"[(\[]?(?:(?:\b{_JOKER}(?: ?[=:] ?| (?:e|este|pe|is) (?=[a-z]\b)| (?=[a-z]\b))|[?*] ?= ?)"
    r"(?P<named>[a-z](?:(?: ?[,+] ?| si | and )?[a-z])?)\b"
    rf"|\b(?P<named_first>[a-z])(?: ?= ?| (?:e|este|is) ){_JOKER}\b)[)\]]?"
)
_MORE_TILES = r" ?\+|[?*]{1,2} ?[a-z+]| [a-z?*](?![a-z])"
UNIT = rf"(?: ?(?:de )?(?:puncte|punct|pcte|pct|pts|points?|pt|p)\b(?!{_MORE_TILES}))"
_SCORE_LABEL = (
    r"(?:(?:scor|punctaj|puncte|pentru|for|score|(?:si )?(?:am facut|face?)"
    r"|si (?:am|iau|ies)(?= \d{1,3} ?(?:de )?p(?:unct|ct|\b)))[ :=]{1,3})"
)
_ALONE_ON_ITS_LINE = rf"\n(?={_SCORE_LABEL}?\d{{1,4}}{UNIT}?(?:[ .]*$|[ .,]+[a-z?*]{{0,7}} ?\+))"
_SUM = r"(?P<sum>\d{1,3}\)?(?: ?[+x*] ?\(?\d{1,3}\)?){1,16}) ?= ?"
SCORE = (
    rf"(?:{GAP}(?:{_ALONE_ON_ITS_LINE})?{_SCORE_LABEL}?[(+]?(?:{_SUM})?"
    rf"(?P<score>\d{{1,4}}(?:\+\d\d?){{0,8}})(?!\d|:\d|/(?:0|\d+[/.]\d)|[a-o]\b){UNIT}?\)?)"
)
# PUS, JOC and VERTICAL are words to play as well.
_THEN_PUT = rf"(?:(?-i:{_PUT}) (?=[a-z]{{2,15}}+(?! ?\+)))"
THEN_WORD = rf"(?:[ ,-]{{1,3}}{_DIRECTION}(?! [a-z?*]{{1,7}} ?\+))?{GAP}{_THEN_PUT}?{WORD_LABEL}?"
WORD_BELOW = (
    rf"{THEN_DIRECTION}{GAP}\n(?:cuvant |{WORD_LABEL})?[*_]?"
    r"(?!(?:scor|punctaj|puncte|score):)"
    rf"(?!(?:{LABEL}|[a-o])[ -]?\d)"
    rf"(?=[a-z()?0]+[*_]?(?:{GAP}\d|[ .]*$))"
)
THEN_LETTERS = rf"(?={GAP}[a-z?*]{{1,7}} ?\+ ?[a-z?*])"
_AROUND_A_PASS = r"si eu|eu|tot|iar|iarasi|din nou|deci|atunci|asa ca|too|again"
PASS = (
    rf"(?P<verb>(?<!nu )(?:(?:zic|spun|dau|am zis|i|{_AROUND_A_PASS}) ){{1,4}})?"
    rf"(?P<pas>(?<![a-z+])pas(?:ez|s)?)(?![a-z]| ?\+)[*_]?(?: (?:{_AROUND_A_PASS})\b(?! [a-z]))?"
)


FIRST_AND_LAST_SQUARE = (
    rf"\b(?P<row>[a-o])(?P<column>{_COLUMN})(?:-| (?:pana )?la | to )"
    rf"(?:(?P=row){_COLUMN}|(?P<down>[a-o])(?P=column))\b"
)
_A_ROW, _A_COLUMN = r"(?:randul|rand|linia|row) ", r"(?:coloana|col\.?|column) "
_AND, _FROM = r"(?:,| si| and)? ", r",? (?:(?:incepand )?(?:de la|din)|incepand cu|from) "
ROW_AND_COLUMN = (
    rf"\b(?:{_A_ROW}(?P<row>[a-o])(?:{_AND}{_A_COLUMN}|{_FROM}(?:{_A_COLUMN})?)(?P<column>{_COLUMN})"
    rf"|{_A_COLUMN}(?P<column_first>{_COLUMN})(?:{_AND}{_A_ROW}|{_FROM}(?:{_A_ROW})?)"
    r"(?P<row_last>[a-o]))\b"
)


@cache
def compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE | re.MULTILINE | re.ASCII)


# Cues: what can be seen of a move at little cost. Most chatter has none.
A_POSITION = rf"(?:{SQUARE}|{_ZERO_FOR_O})"
A_TURN = rf"{_BEFORE_A_TURNS_NUMBER}\d"
TURN_ALONE = rf"{A_TURN}\d?{GAP}$"
A_PASS = r"pas(?:ez|s)?(?![a-z])"
A_RACK = rf"\d{{1,3}}{UNIT}?{THEN_LETTERS}"

ANY_CUE = compiled(rf"{START}(?:{A_POSITION}|{A_TURN}|{A_PASS}|{A_RACK}|col\w{{0,4}}\.? \d)")
# A sentence with none of these holds a move only if the game bears that out.
SIGN_OF_A_MOVE = compiled(
    rf"\n|\+|(?-i:[A-Za-z][A-Z])|\d[.)]|^\W*(?:\d|{A_POSITION})|[(\[?*]\w|[a-z]0"
    rf"|\b(?:{A_TURN}|{A_PASS}|(?:pus|jucat|depus|pun|joc|put|play|played)\b"
    rf"|vert|h?oriz|jos\b|down|across|dreapta|coloana|{A_POSITION}{GAP}\d)"
)
WORDS_BY_A_POSITION = compiled(
    rf"{START}(?=(?:(?P<before>[a-z]++){GAP}(?:{AT})?)?{POSITION}"
    rf"(?:{GAP}(?P<after>[a-z]+))?)"
)
