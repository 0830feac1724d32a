"""Whether the words around a move play it, ask about it, or only imagine it."""

import re

from sirag.notation.claim import Claim, Tone
from sirag.notation.moves import phrases
from sirag.notation.moves.phrases import clauses, phrase, spoken

_NEAR = 5
"""A hedge more words away than this is about something else."""
_STARRED = re.compile(r"\s*\*[^*]*$|[^*]*\*\s*$")
_A_BARE_NO = re.compile(r"(?:nu|no)[.!]+")
_SENTENCE_END = re.compile(r"[^a-z0-9 ,:]")


def apologises(before: str, head: str, rest: str) -> bool:
    """`Scuze, H4 VENIT`, `*H4 VENIT`."""
    if not (before or rest):
        return False
    if "*" in before + rest and _STARRED.match(before + head + rest):
        return True
    return bool(phrase(phrases.CORRECTS).search(spoken(f"{before} {rest}")))


def tone_of(claim: Claim, before: str, verb: str) -> Tone:
    said_before, after = spoken(before), spoken(claim.rest)
    if claim.is_pass:
        return _of_a_pass(claim, said_before, after)
    lead = " ".join(f"{clauses(said_before)[-1]} {verb.lower()}".split()[-_NEAR:])
    tone = max(_by_lead(lead, claim, asks="?" in after), _by_sequel(after, claim))
    if _A_BARE_NO.fullmatch(said_before):
        tone = max(tone, Tone.TENTATIVE)
    if claim.letters.has_plus or (claim.number and claim.score is not None):
        # Nobody goes to that length for a move that they only think of.
        return Tone.PLAIN if tone is Tone.PASSING else min(tone, Tone.TENTATIVE)
    return tone


def _by_lead(lead: str, claim: Claim, asks: bool) -> Tone:
    def ends_with(pattern: str) -> bool:
        return bool(phrase(f"(?:{pattern}){phrases.BETWEEN}$").search(lead))

    if not lead:
        return Tone.PLAIN
    if ends_with(phrases.SUPPOSES):
        return Tone.SUPPOSED
    if ends_with(phrases.ASKS_LEAVE) and (asks or not ends_with("is")):
        return Tone.ASKED if asks else Tone.TENTATIVE
    if ends_with(phrases.HESITATES):
        return Tone.TENTATIVE
    is_full = claim.number or claim.letters.has_plus
    if not is_full and phrase(phrases.ASKS_LEAVE if asks else phrases.SUPPOSES).search(lead):
        return Tone.TENTATIVE
    # `În alt joc am pus…` has the verb of a move, and is about something else.
    says_more = set(lead.split()[:-1]) - phrases.SMALL_WORDS - set(phrases.ANNOUNCES.split("|"))
    is_announced = ends_with(phrases.ANNOUNCES) and not (says_more and ends_with(phrases.PUTS))
    return Tone.PLAIN if claim.number or is_announced else Tone.PASSING


def _by_sequel(after: str, claim: Claim) -> Tone:
    sequel = after.lstrip(" ,.:")
    if sequel.startswith("?") or phrase(phrases.IS_UNSURE).search(sequel):
        return Tone.TENTATIVE
    if re.match(rf"{phrases.IS_IT_GOOD} ?\?", sequel):
        # With its score the move is made, and the question is a courtesy.
        return Tone.TENTATIVE if claim.score is None and not claim.number else Tone.PLAIN
    if phrase(phrases.WOULD_HAVE).match(after):
        return Tone.SUPPOSED if claim.score is None else Tone.TENTATIVE
    if phrase(rf"(?:dar |but )?(?:{phrases.IN_JEST})(?= ?[^a-z ]|$)").match(sequel):
        return Tone.TENTATIVE
    runs_on = re.match(r"[a-z]+ [a-z]", after)
    if runs_on and "?" in after and claim.score is None and not claim.number:
        return Tone.TENTATIVE
    return Tone.PASSING if runs_on and not claim.number else Tone.PLAIN


def _of_a_pass(claim: Claim, before: str, after: str) -> Tone:
    """“Zic pas” also turns down an invitation."""
    if after.startswith("?") and claim.score is None:
        return Tone.ASKED
    lead = clauses(before)[-1]
    if phrase(f"(?:{phrases.SUPPOSES}|{phrases.ASKS_LEAVE}){phrases.BETWEEN}$").search(lead):
        return Tone.SUPPOSED
    if phrase(f"(?:{phrases.HESITATES}){phrases.BETWEEN}$").search(lead):
        return Tone.TENTATIVE
    if claim.number or claim.score is not None or claim.letters.has_plus:
        return Tone.PLAIN
    sentence = f"{_SENTENCE_END.split(before)[-1]} {_SENTENCE_END.split(after)[0]}"
    others = set(re.findall("[a-z]+", sentence)) - phrases.SMALL_WORDS
    return Tone.TENTATIVE if others and not is_about_the_game(sentence) else Tone.PLAIN


def is_about_the_game(said: str) -> bool:
    return bool(phrase(phrases.OF_THE_GAME).search(said))
