"""How sure it is, from the text alone, that a move was meant.

Each kind of claim has a list of cases, and the first that holds decides.
"""

import re
from collections.abc import Callable
from typing import NamedTuple

from sirag.notation.claim import Certainty, Claim
from sirag.notation.moves import grammar, phrases
from sirag.notation.moves.form_matches import FormMatch

_HEDGE = grammar.compiled(r"\b(?:sa|poate|daca|cand|oare|as|aproape|maybe|if|might)\b[^.,;!]*$")
_EVERYDAY = grammar.compiled(r"[aeo] \d+|\d+ [aeo]")
_OPENS_AS_A_PHRASE = grammar.compiled(grammar.AT)
_TIGHT = re.compile(r"[A-Za-z]-?\d+|\d+-?[A-Za-z]|[A-Z][ -]+\d+|\d+[ -]+[A-Z]")


class Candidate(NamedTuple):
    """What a form matched, and the text around it."""

    found: FormMatch
    claim: Claim
    is_alone: bool
    """Its line holds nothing else."""
    before: str
    tail: str

    @property
    def typed_position(self) -> str:
        return self.found.parts.get("position", "")

    @property
    def is_tight(self) -> bool:
        """`h4` and `H 4`, but not `a 4`."""
        return bool(_TIGHT.fullmatch(self.typed_position))

    @property
    def is_labelled(self) -> bool:
        """`Tur 3`, and not only `3.`"""
        return "number" in self.found.parts

    @property
    def has_score(self) -> bool:
        return self.claim.score is not None

    @property
    def has_score_and_letters(self) -> bool:
        return self.has_score and self.claim.letters.certainty is Certainty.SURE

    @property
    def has_capitals(self) -> bool:
        return sum(map(str.isupper, self.claim.word)) > 1

    @property
    def stands_apart(self) -> bool:
        """Its number, its own line or its letters set it off from talk."""
        is_in_full = self.has_score_and_letters and self.is_tight
        return self.found.numbered or self.is_alone or is_in_full

    @property
    def ends_its_clause(self) -> bool:
        return not re.match(r" ?[a-z?-]", self.tail) or gives_a_reason(self.tail)


def certainty_of(one: Candidate) -> Certainty | None:
    """None where it is surely no move."""
    if one.claim.is_pass:
        return _first_that_holds(_OF_A_PASS, one)
    certainty = _first_that_holds(_OF_A_WHOLE_MOVE if one.claim.is_whole else _OF_HALF_A_MOVE, one)
    if certainty is Certainty.SURE and _reads_as_talk(one):
        return Certainty.LIKELY if one.claim.is_whole else None
    return certainty


def gives_a_reason(tail: str) -> bool:
    """`pas că am numai consoane`, unlike `pas cu pas`."""
    return bool(phrases.phrase(phrases.WHY_PASS).match(tail.lstrip(" ")))


_Cases = tuple[tuple[Callable[[Candidate], bool], Certainty | None], ...]


def _first_that_holds(cases: _Cases, one: Candidate) -> Certainty | None:
    return next((certainty for holds, certainty in cases if holds(one)), None)


def _plainly_written(one: Candidate) -> bool:
    """`h4 venit`, `VENIT H4`; but not `venit h4`, a form into which everyday words fall."""
    is_a_safe_form = one.found.numbered or not one.found.form.needs_score or one.has_capitals
    return one.stands_apart and one.is_tight and is_a_safe_form


def _backed_by_its_score(one: Candidate) -> bool:
    """`h 4 VENIT 40`, `Tur 1. h 4 venit 40`."""
    is_marked = one.found.numbered or one.has_capitals or one.has_score_and_letters
    return one.stands_apart and one.has_score and is_marked


def _loosely_written(one: Candidate) -> bool:
    """`h 4 venit`; but not `10 lei`, whose 0 would have to be row O."""
    is_a_number = one.typed_position.isdigit() and not one.typed_position.startswith("0")
    return one.stands_apart and (one.found.numbered or not is_a_number)


def _stressed_in_a_sentence(one: Candidate) -> bool:
    """`Hei! H4 VENIT spor`, `azi pun venit la h4`."""
    return one.has_capitals or one.has_score_and_letters or "verb" in one.found.parts


def _inside_a_sentence(_one: Candidate) -> bool:
    """`clasa 5b are 28 de elevi`."""
    return True


_OF_A_WHOLE_MOVE: _Cases = (
    (_plainly_written, Certainty.SURE),
    (_backed_by_its_score, Certainty.SURE),
    (_loosely_written, Certainty.LIKELY),
    (_stressed_in_a_sentence, Certainty.LIKELY),
    (_inside_a_sentence, Certainty.FAINT),
)


def _turn_and_position(one: Candidate) -> bool:
    """`Tur 4. D8`."""
    return one.is_labelled and one.is_tight


def _turn_and_score(one: Candidate) -> bool:
    """`Tur 4. ABROG 42`."""
    return one.is_labelled and one.has_score and (one.is_alone or one.has_score_and_letters)


def _nothing_but_parts(one: Candidate) -> bool:
    """`D8 42`, `abrog 42. CU+ETMAN`."""
    return one.is_alone and ((one.is_tight and one.has_score) or one.has_score_and_letters)


def _turn_and_word_among_talk(one: Candidate) -> bool:
    """`la tur 4 ABROG 42 a fost tare`."""
    return one.is_labelled and one.claim.word.isupper()


_OF_HALF_A_MOVE: _Cases = (
    (_turn_and_position, Certainty.SURE),
    (_turn_and_score, Certainty.SURE),
    (_nothing_but_parts, Certainty.SURE),
    (_turn_and_word_among_talk, Certainty.LIKELY),
)


def _hedged(one: Candidate) -> bool:
    """`pas?`, `poate zic pas`."""
    asks = one.tail.partition("\n")[0].rstrip(" !") in ("?", "??")
    return (asks and "score" not in one.found.parts) or bool(_HEDGE.search(one.before))


def _hedged_but_complete(one: Candidate) -> bool:
    """`poate zic pas`, `Tur 3 pas?`"""
    return _hedged(one) and (one.ends_its_clause or one.is_labelled)


def _labelled_or_alone(one: Candidate) -> bool:
    """`Tur 3. PAS`, `pas`."""
    return one.is_labelled or one.is_alone


def _a_clause_of_its_own(one: Candidate) -> bool:
    """`n-am nimic, pas`, `azi zic pas`."""
    opens = not one.before.rstrip()[-1:].isalnum() or "verb" in one.found.parts
    return one.ends_its_clause and (opens or one.found.numbered)


def _the_end_of_a_clause(one: Candidate) -> bool:
    """`am făcut primul pas`."""
    return one.ends_its_clause


_OF_A_PASS: _Cases = (
    (_hedged_but_complete, Certainty.FAINT),
    (_hedged, None),
    (_labelled_or_alone, Certainty.SURE),
    (_a_clause_of_its_own, Certainty.LIKELY),
    (_the_end_of_a_clause, Certainty.FAINT),
)


def _reads_as_talk(one: Candidate) -> bool:
    """`e 12 la 13`, `in 2h revin`, `5B, tu?`: the parts of a move, and a phrase as well."""
    if one.claim.letters.has_plus or one.has_capitals:
        return False
    if one.is_labelled and not one.claim.word and one.typed_position.isupper():
        return False
    if _EVERYDAY.fullmatch(one.typed_position):
        return True
    is_bare = not (one.found.numbered or one.has_score)
    return is_bare and (bool(_OPENS_AS_A_PHRASE.match(one.claim.text)) or one.tail.startswith("?"))
