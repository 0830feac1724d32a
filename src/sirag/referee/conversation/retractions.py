"""Whether a remark takes a move back."""

import re
from enum import IntEnum

from sirag.notation.claim import Claim, Tone
from sirag.notation.conversation.remarks import Remark
from sirag.notation.moves import phrases
from sirag.notation.moves.phrases import SMALL_WORDS, clauses, phrase

_THE_WORD = "cuvantul"
_NO_ENTRY = re.compile("[❌❎🚫⛔↩🔙]")
_NOT_MEANT = r"(?:nu|n|not|don t|won t)(?: (?:o|il|l|mai|imi|am|mi|m|sa|vreau))*$"
_IF = r"daca|pot|poti|as|vrei|if|can|may"


class Regret(IntEnum):
    NONE = 0
    WAVERS = 1
    """`stai`, `am greșit`: something may follow, or nothing."""
    TAKES_BACK = 2
    """`nu pun aia`, `retrag mutarea`."""


def regret_in(remark: Remark, claim: Claim, is_next: bool) -> Regret:
    """`is_next` says that the sender has written of nothing else since the move."""
    said = remark.said
    for part in (claim.position, claim.word):
        if part and part.lower() not in SMALL_WORDS:
            said = re.sub(rf"\b{re.escape(part.lower())}\b", _THE_WORD, said)
    names_it = bool(phrase(phrases.THE_MOVE).search(said))
    regret = max(_in_clause(clause, is_next, names_it) for clause in clauses(said))
    if is_next and _NO_ENTRY.search(said):
        regret = max(regret, Regret.WAVERS)
    is_clear = (is_next or names_it) and remark.tone in (Tone.PLAIN, Tone.SUPPOSED)
    return regret if is_clear and "?" not in said else min(regret, Regret.WAVERS)


def _in_clause(clause: str, is_next: bool, names_it: bool) -> Regret:
    if phrase(phrases.NO_REGRET).search(clause):
        return Regret.NONE
    if found := phrase(phrases.TAKES_BACK).search(clause):
        before = clause[: found.start()].rstrip()
        if phrase(_NOT_MEANT).search(before):
            return Regret.NONE
        if _is_all_small(f"{before} {clause[found.end() :]}") and not phrase(_IF).search(before):
            return Regret.TAKES_BACK
        return Regret(is_next or names_it)
    if found := phrase(phrases.REGRETS).search(clause):
        is_all = _is_all_small(phrase(phrases.REGRETS).sub("", clause))
        # `Am greșit autobuzul`, `am șters poza`.
        its_object = re.sub(r"^(?: (?:l|o|pe|la))*", "", clause[found.end() :]).split()[:1]
        return Regret(names_it or is_all or (is_next and _is_all_small("".join(its_object))))
    if phrase(phrases.FALTERS).search(clause) and (names_it or _is_all_small(clause)):
        return Regret.WAVERS
    points_at_it = is_next and (_is_all_small(clause) or phrase(phrases.POINTS_AT).search(clause))
    is_about_it = phrase(phrases.THE_MOVE).search(clause) or points_at_it
    return Regret(bool(is_about_it and phrase(phrases.DENIES).search(clause)))


def _is_all_small(said: str) -> bool:
    return SMALL_WORDS.issuperset(re.findall("[a-z]+", phrase(phrases.FALTERS).sub("", said)))
