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
_OF_THE_MOVE = r"(?:ultim(?:a|ul)|pe (?:tabla|grila|fisa))$"
_IF = r"daca|pot|poti|as|vrei|if|can|may"


class Regret(IntEnum):
    NONE = 0
    WAVERS = 1
    """`stai`, `am greșit`: something may follow, or nothing."""
    TAKES_BACK = 2
    """`nu pun aia`, `retrag mutarea`."""


def regret_in(remark: Remark, claim: Claim, is_next: bool) -> Regret:
    """`is_next` says that the sender has written of nothing else since the move."""
    said = _respelt(remark.said) if is_next else remark.said
    for part in (claim.position, claim.word):
        if part and part.lower() not in SMALL_WORDS:
            said = re.sub(rf"\b{re.escape(part.lower())}\b", _THE_WORD, said)
    names_it = bool(phrase(phrases.THE_MOVE).search(said))
    regrets = {clause: _in_clause(clause, is_next, names_it) for clause in clauses(said)}
    regret = max(regrets.values())
    if not names_it and _is_about_something_else(regrets):
        regret = min(regret, Regret.WAVERS)
    if is_next and (_NO_ENTRY.search(said) or _returns_to_it(remark.said)):
        regret = max(regret, Regret.WAVERS)
    is_clear = (is_next or names_it) and remark.tone in (Tone.PLAIN, Tone.SUPPOSED)
    return regret if is_clear and "?" not in said else min(regret, Regret.WAVERS)


def _respelt(said: str) -> str:
    """`retarg`, `retrg`."""

    def meant(typed: re.Match[str]) -> str:
        for word in phrases.CHANGES_OF_MIND:
            shorter = (word[:at] + word[at + 1 :] for at in range(1, len(word) - 1))
            if word[0] == typed[0][0] and (sorted(word) == sorted(typed[0]) or typed[0] in shorter):
                return word
        return typed[0]

    return re.sub(r"\b[a-z]{5,9}\b", meant, said)


def _returns_to_it(said: str) -> bool:
    """`Mutarea de mai sus pică`. No list has all the ways to undo a move; fewer leave it be."""
    rest = phrase(phrases.POINTS_BACK).sub("", said)
    return rest != said and not (_is_all_small(rest) or phrase(phrases.LEAVES_IT).search(said))


def _is_about_something_else(regrets: dict[str, Regret]) -> bool:
    """`M-am răzgândit, nu mai vin la bazin`."""
    is_vague = all("razgandit" in clause for clause, regret in regrets.items() if regret)
    return is_vague and any(not (one or _is_all_small(clause)) for clause, one in regrets.items())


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
        is_its_object = _is_all_small("".join(its_object)) or phrase(_OF_THE_MOVE).search(clause)
        return Regret(names_it or is_all or (is_next and bool(is_its_object)))
    if phrase(phrases.FALTERS).search(clause) and (names_it or _is_all_small(clause)):
        return Regret.WAVERS
    points_at_it = is_next and (_is_all_small(clause) or phrase(phrases.POINTS_AT).search(clause))
    is_about_it = phrase(phrases.THE_MOVE).search(clause) or points_at_it
    return Regret(bool(is_about_it and phrase(phrases.DENIES).search(clause)))


def _is_all_small(said: str) -> bool:
    return SMALL_WORDS.issuperset(re.findall("[a-z]+", phrase(phrases.FALTERS).sub("", said)))
