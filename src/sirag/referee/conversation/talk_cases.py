"""What a line of talk does to the game. Each case says whether the line was its own."""

import re

from sirag.language import _
from sirag.notation.claim import Tone
from sirag.notation.conversation.remarks import Remark, read_remark
from sirag.notation.conversation.small_talk import Speaker, Talk
from sirag.notation.conversation.utterances import Utterance, is_solid
from sirag.notation.moves import phrases
from sirag.notation.moves.phrases import phrase
from sirag.referee.conversation.amendments import Afterthought, amended
from sirag.referee.conversation.draft import Draft, doubtful
from sirag.referee.conversation.retractions import takes_back
from sirag.referee.findings import Kind
from sirag.rules.turn import turn_index

_NEAR = 16
"""So many lines after a move are all listened to. Further on, a line must have a cue."""
_A_DIGIT_OR_STAR = re.compile("[0-9*]")
_A_PART = re.compile(r"\*|\d (?:nu|not) \d|tur\w{0,2} ?\d\d?\D+\d")
_ANSWER_WITHIN = 4


def is_worth_hearing(draft: Draft, utterance: Utterance) -> bool:
    """Most of a long chat is far from any move."""
    thread, last = draft.thread, draft.steps[-1] if draft.steps else None
    if thread.at - (last.at if last else 0) <= _NEAR:
        return True
    text = utterance.text
    if last and last.claim.word and last.claim.word.upper() in text:
        return True
    return bool(_A_DIGIT_OR_STAR.search(text) and _A_PART.search(text.lower()))


def hear(draft: Draft, utterance: Utterance) -> bool:
    if _is_a_courtesy(utterance.text):
        return False
    remark = read_remark(utterance.text)
    if utterance.claim and utterance.claim.tone > max(remark.tone, Tone.PASSING):
        remark = remark._replace(tone=utterance.claim.tone)
    index = _turn_meant(draft, utterance.sender, remark)
    if index is not None:
        if _amends(draft, index, utterance, remark):
            return True
        _retracts(draft, index, utterance, remark)
    if not utterance.is_beside_a_move and not draft.is_onlooker(utterance.sender):
        _corrects_the_partner(draft, utterance, remark)
    return False


def _is_a_courtesy(text: str) -> bool:
    """`lol` is no correction of ROL."""
    if not (text.isalpha() and text[1:].islower()):
        return False
    talk = Talk(text, Speaker.WAITING)
    return talk.is_harmless and not any(clause.words_to_play for clause in talk.clauses)


def _turn_meant(draft: Draft, sender: str, remark: Remark) -> int | None:
    """The sender's latest, unless the remark names another by its number."""
    latest = draft.last_of(sender)
    if latest is None or remark.number is None:
        return latest
    index = turn_index(remark.number, draft.steps[latest].turn.player)
    return index if 0 <= index < len(draft.steps) else None


def _amends(draft: Draft, index: int, utterance: Utterance, remark: Remark) -> bool:
    """`*CLON`, `29 nu 28`, `40 p`."""
    step = draft.steps[index]
    is_next = _is_next(draft, index, utterance.sender)
    amendment = amended(Afterthought(draft, step.before, step.claim, remark, is_next))
    if not amendment:
        return False
    new = amendment.claim
    if not amendment.is_sure or (new.move != step.claim.move and draft.gain(index, new) < 0):
        draft.doubt(index, new, _("“%(text)s” may correct this move.", text=remark.text))
        return False
    draft.thread.use(draft.thread.at)
    if not amendment.is_a_correction:
        was = step.claim
        new = new._replace(others=was.others, doubt=was.doubt, may_settle=was.may_settle)
    draft.replace(index, new, amendment.is_a_correction)
    return True


def _retracts(draft: Draft, index: int, utterance: Utterance, remark: Remark) -> None:
    """`nu stai, nu pun aia`."""
    step = draft.steps[index]
    is_last = index == len(draft.steps) - 1 and not _is_answered(draft, index)
    if not takes_back(remark, step.claim, is_last and _is_next(draft, index, utterance.sender)):
        return
    why = _("“%(text)s” seems to take this move back.", text=remark.text)
    if step.is_a_correction or utterance.is_beside_a_move or not is_last:
        # It may be about the move that was replaced, or comes too late to act alone.
        names_the_old = any(one.letters.upper() != step.claim.word.upper() for one in remark.words)
        if not (names_the_old or (step.is_a_correction and utterance.is_beside_a_move)):
            draft.doubt(index, None, why)
    elif _says_more(draft, utterance.sender) or draft.gain(index, None) < 0:
        draft.doubt(index, None, why)
    else:
        draft.take_back(index)
        draft.settled_until = draft.thread.at
        if utterance.sender and is_answered_yes(draft, utterance.sender):
            message = _("This move was taken back, and the partner agreed.")
            draft.note(step.claim, Kind.CORRECTION, message)
        else:
            draft.set_aside(step.claim, why)


def _corrects_the_partner(draft: Draft, utterance: Utterance, remark: Remark) -> None:
    """`ai vrut CLON?`. Only its player can change a move, so this is one more reading."""
    if not (draft.steps and utterance.sender and remark.words):
        return
    step, index = draft.steps[-1], len(draft.steps) - 1
    if step.claim.sender == utterance.sender or not draft.vocabulary.unknown(step.turn.breakdown):
        return
    asked = remark._replace(positions=(), scores=(), tone=Tone.PLAIN)
    amendment = amended(Afterthought(draft, step.before, step.claim, asked, is_next=False))
    if not amendment or not amendment.is_sure:
        return
    why = _("“%(text)s” may correct this move.", text=remark.text)
    if is_answered_yes(draft, utterance.sender):
        draft.replace(index, doubtful(amendment.claim, step.claim, why))
    else:
        draft.doubt(index, amendment.claim, why)


def is_answered_yes(draft: Draft, asker: str) -> bool:
    answers = draft.thread.after(_ANSWER_WITHIN)
    texts = (one.text for _at, one in answers if one.sender != asker or not asker)
    return any(agrees(text) for text in texts if text)


def agrees(text: str) -> bool:
    said = read_remark(text).said
    opens_so = phrase(rf"(?:\w+ )?(?:{phrases.AGREES})").match(said.lstrip(" ,.!"))
    return ("👍" in said or bool(opens_so)) and not said.startswith(("nu ", "no "))


def _says_more(draft: Draft, sender: str) -> bool:
    """`ba nu, rămâne`: after a retraction, with no other move in its place."""
    later = (one.text for _at, one in draft.thread.after(_NEAR) if one.sender == sender)
    is_harmless = (Talk(text, Speaker.ON_TURN).is_harmless for text in later)
    return draft.thread.is_past_its_moves and not all(is_harmless)


def _is_answered(draft: Draft, index: int) -> bool:
    """Whether the partner has sent a move since, if only one that they took back."""
    step = draft.steps[index]
    since = (one for at, one in draft.thread.before(_NEAR) if at > step.at)
    return any(
        one.claim and is_solid(one.claim) and one.sender not in ("", step.claim.sender)
        for one in since
    )


def _is_next(draft: Draft, index: int, sender: str) -> bool:
    """Whether the sender has written of nothing else since that move."""
    since = draft.steps[index].at
    if draft.thread.at - since > _NEAR:
        return False
    between = (one for at, one in draft.thread.before(_NEAR) if at > since)
    own = (one.text for one in between if one.sender == sender and not one.is_beside_a_move)
    return all(_is_small_talk(read_remark(text)) for text in own if text)


def _is_small_talk(remark: Remark) -> bool:
    about_the_move = remark.says(f"{phrases.CORRECTS}|{phrases.TAKES_BACK}")
    return remark.tone is Tone.PLAIN and remark.other_words <= about_the_move and not remark.scores
