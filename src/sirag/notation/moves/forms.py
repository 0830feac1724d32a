"""The forms in which people type a move. To read a new one, add it to `FORMS`."""

import re
from typing import NamedTuple

from sirag.notation.moves.grammar import (
    A_PASS,
    A_POSITION,
    A_RACK,
    A_TURN,
    ANY_POSITION,
    AT,
    DIRECTION_THEN,
    END,
    GAP,
    LABEL,
    LABELLED,
    NAMED_JOKERS,
    PASS,
    PLAIN_POSITION,
    POSITION,
    POSITION_LABEL,
    PUT,
    SCORE,
    SQUARE,
    START,
    THEN_DIRECTION,
    THEN_LETTERS,
    THEN_WORD,
    TURN,
    UNIT,
    WORD,
    WORD_BELOW,
    WORD_LABEL,
    WORDS_ACROSS,
    compiled,
)


class Form(NamedTuple):
    cue: str
    """Forms are slow to try, so this must be in the text first."""
    pattern: str
    needs_score: bool
    """Everyday words fall into this form so easily that only a score makes it sure."""


def _form(cue: str, pattern: str, needs_score: bool = False) -> Form:
    return Form(START + cue, rf"{START}(?! ){pattern}", needs_score)


_JOKERS_NAMED = rf"(?: {NAMED_JOKERS})?"
# Tur 1. H4 VENIT 40
_RULEBOOK_FORM = _form(
    A_POSITION,
    rf"{TURN}?{PUT}?{DIRECTION_THEN}(?:{AT}|{POSITION_LABEL})?{POSITION}{THEN_WORD}{WORD}"
    rf"{_JOKERS_NAMED}{WORDS_ACROSS}{THEN_DIRECTION}{SCORE}?",
)
FORMS = (
    _RULEBOOK_FORM,
    # A part on each line.
    _form(
        rf"{A_POSITION}{THEN_DIRECTION}{GAP}\n",
        rf"(?:{TURN}|^){POSITION_LABEL}?{POSITION}{WORD_BELOW}{WORD}{SCORE}?",
    ),
    # The same, with empty lines between, which only a turn's label holds together.
    _form(A_TURN, rf"{LABELLED}{GAP}\n\n{POSITION}{GAP}\n\n{WORD}(?:{GAP}\n?{SCORE})?"),
    # The same, with the word first.
    _form(
        rf"{A_POSITION}{GAP}$",
        rf"(?:{TURN}|^){WORD_LABEL}?{WORD}{GAP}\n{POSITION_LABEL}?{PLAIN_POSITION}{SCORE}",
        needs_score=True,
    ),
    # Tur 1. Z4 VENIT 40
    _form(A_TURN, rf"{LABELLED}{GAP}{ANY_POSITION}{GAP}{WORD}{SCORE}?"),
    # Am pus VENIT la H4, 40 de puncte
    _form(
        rf"{AT}[(\[]?{A_POSITION}",
        rf"{TURN}?{PUT}?{DIRECTION_THEN}{WORD_LABEL}?[*_\"']?{START}{WORD}{THEN_DIRECTION},? "
        rf"{AT}{POSITION}{END}{THEN_DIRECTION}{SCORE}?",
        needs_score=True,
    ),
    # VENIT H4 40
    _form(
        A_POSITION,
        rf"{TURN}?{PUT}?{DIRECTION_THEN}{START}(?!{LABEL}\b|{POSITION_LABEL}(?![a-z])){WORD}"
        rf"{THEN_DIRECTION}{GAP}{PLAIN_POSITION}{THEN_DIRECTION}{SCORE}?",
        needs_score=True,
    ),
    # VENIT, 40 de puncte, la H4
    _form(
        rf"{A_POSITION}(?:{GAP}$|{THEN_LETTERS})",
        rf"(?:{TURN}|^){PUT}?{WORD}{SCORE}{GAP}(?:{AT})?{PLAIN_POSITION}"
        rf"(?:(?={GAP}$)|{THEN_LETTERS})",
        needs_score=True,
    ),
    # Am făcut 40 cu VENIT la H4
    _form(
        rf"cu \S+ {AT}{A_POSITION}",
        rf"{TURN}?(?:(?P<verb>am facut|fac) )?(?P<score>\d{{1,3}}){UNIT}? cu {WORD_LABEL}?{WORD} "
        rf"{AT}{POSITION}{END}{THEN_DIRECTION}",
        needs_score=True,
    ),
    # Tur 9. Zic pas
    _form(A_PASS, rf"{TURN}?{PASS}(?:{GAP}(?P<score>0)(?!\d){UNIT}?)?"),
    # Tur 4. D8 42: the word is left out.
    _form(A_POSITION, rf"{TURN}?{PLAIN_POSITION}{SCORE}?", needs_score=True),
    # Tur 4. ABROG 42: the position is left out, or is nothing like one.
    _form(
        A_TURN,
        rf"{LABELLED}(?:(?!{START}(?:{SQUARE})|[a-z]{{3}}).){{0,12}}?{START}"
        rf"(?-i:(?=[A-Z]{{2}})){WORD}(?: \d\d?(?= \d))?{SCORE}",
    ),
    # Tur 4. 9 abrog 42. CU+ETMAN: there is no position to read, but the letters show a move.
    _form(A_RACK, rf"{TURN}?(?:\w{{1,3}} )?(?=[a-z]{{2}}){WORD}{SCORE}{THEN_LETTERS}"),
)
_CUES = {form.cue for form in FORMS}
_AS_IN_THE_RULEBOOK = re.compile(
    r"(?:Tur \d\d?\. (?:[A-O][1-9]\d?|[1-9]\d?[A-O]) [A-Za-z]{2,15} \d{1,4}\."
    r"(?: [A-Z?+]{1,8})?\n?)++"
)


def forms_to_try(text: str) -> list[Form]:
    """Compiling all of them takes longer than refereeing a game file does."""
    if _AS_IN_THE_RULEBOOK.fullmatch(text):
        return [_RULEBOOK_FORM]
    cued = {cue for cue in _CUES if compiled(cue).search(text)}
    return [form for form in FORMS if form.cue in cued]
