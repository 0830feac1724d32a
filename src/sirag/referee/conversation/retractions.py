"""Whether a remark plainly takes a move back. What is less plain is left to `closing_talk`."""

import re

from sirag.notation.claim import Claim, Tone
from sirag.notation.conversation.remarks import Remark
from sirag.notation.moves import phrases
from sirag.notation.moves.phrases import SMALL_WORDS, clauses, phrase

_NOT_MEANT = r"nu|n|not|t|daca|pot|poti|as|vrei|if|can|may"


def takes_back(remark: Remark, claim: Claim, is_next: bool) -> bool:
    """`nu pun aia`, `retrag mutarea`. `is_next`: the sender has written of nothing else since."""
    said = remark.said
    for part in (claim.position, claim.word):
        if part and part.lower() not in SMALL_WORDS:
            said = re.sub(rf"\b{re.escape(part.lower())}\b", "cuvantul", said)
    is_about_it = is_next or phrase(phrases.THE_MOVE).search(said)
    if not is_about_it or "?" in said or remark.tone not in (Tone.PLAIN, Tone.SUPPOSED):
        return False
    return any(map(_says_only_that, clauses(said)))


def _says_only_that(clause: str) -> bool:
    """Unlike `nu o retrag` and `anulez excursia`."""
    if not (found := phrase(phrases.TAKES_BACK).search(clause)):
        return False
    before, after = clause[: found.start()], clause[found.end() :]
    is_meant = not phrase(_NOT_MEANT).search(before.rpartition("stai")[2])
    return is_meant and SMALL_WORDS.issuperset(f"{before} {after}".split())
