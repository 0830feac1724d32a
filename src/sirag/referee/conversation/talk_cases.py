"""What a line of talk does to the game. Each case says whether the line was its own."""

import re

from sirag.language import _
from sirag.notation.claim import Tone
from sirag.notation.conversation.remarks import Remark, read_remark
from sirag.notation.conversation.utterances import Utterance, is_solid
from sirag.notation.moves import phrases
from sirag.notation.moves.phrases import phrase
from sirag.referee.conversation.amendments import Afterthought, amended
from sirag.referee.conversation.hearing import Hearing, doubtful
from sirag.referee.conversation.retractions import Regret, regret_in
from sirag.referee.findings import Kind
from sirag.rules.turn import turn_index

_NEAR = 16
"""So many lines after a move are all listened to. Further on, a line must have a cue."""
_A_DIGIT_OR_STAR = re.compile("[0-9*]")
_A_PART = re.compile(r"\*|\d (?:nu|not) \d|tur\w{0,2} ?\d\d?\D+\d")
_A_LAST_WORD = re.compile(
    r"mut[aă]|depu|cuv[aâ]nt|retrag|napoi|zg[aâ]nd|pun |tut|abandon|predau|cedez|renun|mai joc|move"
    r"|resign|give up"
)
"""Later moves would settle whatever these begin, so they count only after the last."""
_ANSWER_WITHIN = 4


def is_worth_hearing(hearing: Hearing, utterance: Utterance) -> bool:
    """Most of a long chat is far from any move."""
    thread, last = hearing.thread, hearing.steps[-1] if hearing.steps else None
    if thread.at - (last.at if last else 0) <= _NEAR:
        return True
    text = utterance.text
    if last and last.claim.word and last.claim.word.upper() in text:
        return True
    if _A_DIGIT_OR_STAR.search(text) and _A_PART.search(text.lower()):
        return True
    return thread.is_past_its_moves and bool(_A_LAST_WORD.search(text.lower()))


def hear(hearing: Hearing, utterance: Utterance) -> bool:
    remark = read_remark(utterance.text)
    if utterance.claim and utterance.claim.tone > max(remark.tone, Tone.PASSING):
        remark = remark._replace(tone=utterance.claim.tone)
    index = _turn_meant(hearing, utterance.sender, remark)
    if index is not None and (
        _amends(hearing, index, utterance, remark) or _retracts(hearing, index, utterance, remark)
    ):
        return True
    if not utterance.is_beside_a_move and not hearing.is_onlooker(utterance.sender):
        _corrects_the_partner(hearing, utterance, remark)
    return False


def _turn_meant(hearing: Hearing, sender: str, remark: Remark) -> int | None:
    """The sender's latest, unless the remark names another by its number."""
    latest = hearing.last_of(sender)
    if latest is None or remark.number is None:
        return latest
    index = turn_index(remark.number, hearing.steps[latest].turn.player)
    return index if 0 <= index < len(hearing.steps) else None


def _amends(hearing: Hearing, index: int, utterance: Utterance, remark: Remark) -> bool:
    """`*CLON`, `29 nu 28`, `40 p`."""
    step = hearing.steps[index]
    is_next = _is_next(hearing, index, utterance.sender)
    amendment = amended(Afterthought(hearing, step.before, step.claim, remark, is_next))
    if not amendment:
        return False
    new = amendment.claim
    if not amendment.is_sure or (new.move != step.claim.move and hearing.gain(index, new) < 0):
        hearing.doubt(index, new, _("“%(text)s” may correct this move.", text=remark.text))
        return False
    hearing.thread.use(hearing.thread.at)
    if not amendment.is_a_correction:
        was = step.claim
        new = new._replace(others=was.others, doubt=was.doubt, may_settle=was.may_settle)
    hearing.replace(index, new, amendment.is_a_correction)
    return True


def _retracts(hearing: Hearing, index: int, utterance: Utterance, remark: Remark) -> bool:
    """`nu stai, nu pun aia`; or `ai dreptate` to a partner who says that it is no word."""
    step = hearing.steps[index]
    is_last = index == len(hearing.steps) - 1 and not _is_answered(hearing, index)
    regret = regret_in(remark, step.claim, is_last and _is_next(hearing, index, utterance.sender))
    if step.is_a_correction or utterance.is_beside_a_move or not is_last:
        # `Am greșit` is about the move that was replaced, or comes too late to act alone.
        names_the_old = any(one.letters.upper() != step.claim.word.upper() for one in remark.words)
        is_clear = regret is Regret.TAKES_BACK and not names_the_old
        is_about_the_old = step.is_a_correction and utterance.is_beside_a_move
        regret = Regret.WAVERS if is_clear and not is_about_the_old else Regret.NONE
    previous = _what_it_answers(hearing, utterance.sender, step.at)
    if previous and regret is Regret.WAVERS and _only_says_no(remark):
        regret = Regret.NONE
    if is_last and previous and previous.says(phrases.CHALLENGES) and _agrees(remark):
        regret = max(regret, Regret.WAVERS)
    if not regret:
        return False
    why = _("“%(text)s” seems to take this move back.", text=remark.text)
    if regret is Regret.WAVERS or _is_kept(hearing, utterance) or hearing.gain(index, None) < 0:
        hearing.doubt(index, None, why)
        return False
    hearing.take_back(index)
    if _is_agreed(hearing, utterance.sender):
        message = _("This move was taken back, and the partner agreed.")
        hearing.note(step.claim, Kind.CORRECTION, message)
    else:
        hearing.set_aside(step.claim, why)
    return False


def _corrects_the_partner(hearing: Hearing, utterance: Utterance, remark: Remark) -> None:
    """`ai vrut CLON?`. Only its player can change a move, so this is one more reading."""
    if not (hearing.steps and utterance.sender and remark.words):
        return
    step, index = hearing.steps[-1], len(hearing.steps) - 1
    if step.claim.sender == utterance.sender or not hearing.vocabulary.unknown(step.turn.breakdown):
        return
    asked = remark._replace(positions=(), scores=(), tone=Tone.PLAIN)
    amendment = amended(Afterthought(hearing, step.before, step.claim, asked, is_next=False))
    if not amendment or not amendment.is_sure:
        return
    why = _("“%(text)s” may correct this move.", text=remark.text)
    if is_answered_yes(hearing, utterance.sender):
        hearing.replace(index, doubtful(amendment.claim, step.claim, why))
    else:
        hearing.doubt(index, amendment.claim, why)


def is_answered_yes(hearing: Hearing, asker: str) -> bool:
    answers = hearing.thread.after(_ANSWER_WITHIN)
    texts = (one.text for _at, one in answers if one.sender != asker or not asker)
    return any(_agrees(read_remark(text)) for text in texts if text)


def _is_kept(hearing: Hearing, retraction: Utterance) -> bool:
    """`ba nu, rămâne`, and no other move in its place."""
    later = (one for _at, one in hearing.thread.after(_NEAR) if one.sender == retraction.sender)
    remarks = (read_remark(one.text) for one in later if one.text)
    return hearing.thread.is_past_its_moves and any(
        one.says(phrases.KEEPS) and not one.says(f"nu (?:mai )?(?:{phrases.KEEPS})")
        for one in remarks
    )


def _is_agreed(hearing: Hearing, sender: str) -> bool:
    """The partner says yes, and nobody speaks of keeping the move after all."""
    later = (read_remark(one.text) for _at, one in hearing.thread.after(_NEAR) if one.text)
    wavers = any(remark.says(f"{phrases.STAYS}|{phrases.DENIES}") for remark in later)
    return bool(sender) and is_answered_yes(hearing, sender) and not wavers


def _agrees(remark: Remark) -> bool:
    opens_so = phrase(rf"(?:\w+ )?(?:{phrases.AGREES})").match(remark.said.lstrip(" ,.!"))
    return ("👍" in remark.said or bool(opens_so)) and not remark.said.startswith(("nu ", "no "))


def _only_says_no(remark: Remark) -> bool:
    """After a message of the partner's, `nu` answers that."""
    return not remark.says(f"{phrases.REGRETS}|{phrases.FALTERS}|{phrases.THE_MOVE}")


def _what_it_answers(hearing: Hearing, sender: str, since: int) -> Remark | None:
    for at, one in hearing.thread.before(1):
        if at > since and one.text and (one.sender != sender or not sender):
            return read_remark(one.text)
    return None


def _is_answered(hearing: Hearing, index: int) -> bool:
    """Whether the partner has sent a move since, if only one that they took back."""
    step = hearing.steps[index]
    since = (one for at, one in hearing.thread.before(_NEAR) if at > step.at)
    return any(
        one.claim and is_solid(one.claim) and one.sender not in ("", step.claim.sender)
        for one in since
    )


def _is_next(hearing: Hearing, index: int, sender: str) -> bool:
    """Whether the sender has written of nothing else since that move."""
    since = hearing.steps[index].at
    if hearing.thread.at - since > _NEAR:
        return False
    between = (one for at, one in hearing.thread.before(_NEAR) if at > since)
    own = (one.text for one in between if one.sender == sender and not one.is_beside_a_move)
    return all(_is_small_talk(read_remark(text)) for text in own if text)


def _is_small_talk(remark: Remark) -> bool:
    about_the_move = remark.says(f"{phrases.CORRECTS}|{phrases.REGRETS}")
    return remark.tone is Tone.PLAIN and remark.other_words <= about_the_move and not remark.scores
