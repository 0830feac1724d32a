"""How sure it is, from the text alone, that a move was meant."""

import re

from sirag.notation.claim import Certainty, Claim
from sirag.notation.moves import grammar, phrases
from sirag.notation.moves.form_matches import FormMatch

_HEDGE = grammar.compiled(r"\b(?:sa|poate|daca|cand|oare|as|aproape|maybe|if|might)\b[^.,;!]*$")
_EVERYDAY = grammar.compiled(r"[aeo] \d+|\d+ [aeo]")
_OPENS_AS_A_PHRASE = grammar.compiled(grammar.AT)
_TIGHT = re.compile(r"[A-Za-z]-?\d+|\d+-?[A-Za-z]|[A-Z][ -]+\d+|\d+[ -]+[A-Z]")


def certainty_of(
    found: FormMatch, claim: Claim, alone: bool, before: str, tail: str
) -> Certainty | None:
    """None where it is surely no move. `alone` says that its line holds nothing else."""
    if claim.is_pass:
        return _pass_certainty(found, alone, before, tail)
    certainty = _word_certainty(found, claim, alone)
    if certainty is Certainty.SURE and _reads_as_talk(found, claim, tail):
        return Certainty.LIKELY if claim.is_whole else None
    return certainty


def _word_certainty(found: FormMatch, claim: Claim, alone: bool) -> Certainty | None:
    typed = found.parts.get("position", "")
    tight = bool(_TIGHT.fullmatch(typed))
    scored = claim.score is not None
    lettered = scored and claim.letters.certainty is Certainty.SURE
    if not claim.is_whole:
        labelled = "number" in found.parts and (tight or (scored and (alone or lettered)))
        parts_only = alone and ((tight and scored) or lettered)
        if labelled or parts_only:
            return Certainty.SURE
        return Certainty.LIKELY if "number" in found.parts and claim.word.isupper() else None
    capitals = sum(map(str.isupper, claim.word)) > 1
    if found.numbered or alone or (lettered and tight):
        plainly = tight and (found.numbered or not found.form.needs_score or capitals)
        if plainly or (scored and (found.numbered or capitals or lettered)):
            return Certainty.SURE
        if not typed.isdigit() or typed.startswith("0") or found.numbered:
            return Certainty.LIKELY
    return Certainty.LIKELY if capitals or lettered or "verb" in found.parts else Certainty.FAINT


def _reads_as_talk(found: FormMatch, claim: Claim, tail: str) -> bool:
    """`e 12 la 13`, `in 2h revin`, `5B, tu?`: the parts of a move, and a phrase as well."""
    if claim.letters.has_plus or sum(map(str.isupper, claim.word)) > 1:
        return False
    if "number" in found.parts and not claim.word and found.parts.get("position", "").isupper():
        return False
    is_bare = not found.numbered and claim.score is None
    return bool(_EVERYDAY.fullmatch(found.parts.get("position", ""))) or (
        is_bare and (bool(_OPENS_AS_A_PHRASE.match(claim.text)) or tail.startswith("?"))
    )


def gives_a_reason(tail: str) -> bool:
    """`pas că am numai consoane`, unlike `pas cu pas`."""
    return bool(phrases.phrase(phrases.WHY_PASS).match(tail.lstrip(" ")))


def _pass_certainty(found: FormMatch, alone: bool, before: str, tail: str) -> Certainty | None:
    asks = tail.partition("\n")[0].rstrip(" !") in ("?", "??") and "score" not in found.parts
    closes = not re.match(r" ?[a-z?-]", tail) or gives_a_reason(tail)
    if asks or _HEDGE.search(before):
        return Certainty.FAINT if closes or "number" in found.parts else None
    if "number" in found.parts or alone:
        return Certainty.SURE
    opens = not before.rstrip()[-1:].isalnum() or "verb" in found.parts or found.numbered
    return (Certainty.LIKELY if opens else Certainty.FAINT) if closes else None
