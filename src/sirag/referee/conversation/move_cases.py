"""What a claim does to the game. The first case that knows it takes it."""

import re
from collections.abc import Callable

from sirag.language import _
from sirag.notation.claim import Certainty, Claim, Tone
from sirag.notation.conversation.remarks import read_remark
from sirag.notation.moves.tones import is_about_the_game
from sirag.referee.conversation import repeats
from sirag.referee.conversation.draft import Draft, doubtful
from sirag.referee.conversation.fragments import is_on_the_rack
from sirag.referee.conversation.gaps import follows_a_gap, unsaid_pass
from sirag.referee.conversation.rescues import play
from sirag.referee.conversation.talk_cases import is_answered_yes
from sirag.referee.findings import Kind
from sirag.referee.reading import Reading, best_reading, misfit, misfit_after
from sirag.rules import Player
from sirag.rules.turn import turn_index

_FAR_AHEAD, _MOST_FAINT = 120, 24
_STRETCHED = re.compile(r"(.)\1{2,}", re.IGNORECASE)


def take(draft: Draft, claim: Claim) -> None:
    claim = _unstretched(draft, claim)
    as_next = draft.as_next(claim)
    claim = _in_its_tone(draft, claim, as_next)
    if not any(case(draft, claim, as_next) for case in _CASES):
        play(draft, claim)


def _unstretched(draft: Draft, claim: Claim) -> Claim:
    """`RESETEZZZ`; but COPIII is a word, so only where it can't be played as typed."""
    word = _STRETCHED.sub(r"\1", claim.word)
    if word == claim.word or claim.marked or draft.as_next(claim):
        return claim
    reading = draft.as_next(claim._replace(word=word))
    return claim._replace(word=word) if reading and not reading.slips else claim


def _in_its_tone(draft: Draft, claim: Claim, as_next: Reading | None) -> Claim:
    """The game and the messages around may say more than the claim's own line does."""
    if claim.tone is Tone.TENTATIVE and claim.rest.lstrip().startswith("?"):
        again = [best_reading(step.before, claim) for step in draft.steps[-1:]]
        if any(one and one.letters_agree for one in (as_next, *again)):
            # The question mark was the joker.
            return claim._replace(tone=Tone.PLAIN)
    if claim.is_pass and not (claim.tone or claim.number or claim.score is not None):
        for _at, before in draft.thread.before(1):
            said = read_remark(before.text).said
            is_the_partners = before.sender != claim.sender or not claim.sender
            if is_the_partners and "?" in said and not is_about_the_game(said):
                return claim._replace(tone=Tone.TENTATIVE)
    return claim


def _quoted(draft: Draft, claim: Claim, as_next: Reading | None) -> bool:
    """A reply that quotes a move which is nowhere else, because its message was deleted."""
    if claim.tone is not Tone.QUOTED:
        return False
    is_due = claim.number in (None, draft.game.turn_number) and not claim.is_pass
    if as_next and is_due and claim.move.upper() not in draft.withdrawn:
        draft.set_aside(claim, _("“%(text)s” is quoted, but nobody sent it.", text=claim.text))
    return True


def _withdrawn(draft: Draft, claim: Claim, as_next: Reading | None) -> bool:
    """`Deci ștergem G5 TIP 15?` Only its own player, and plainly, can bring a move back."""
    owner = draft.withdrawn.get(claim.move.upper())
    if owner is None:
        return False
    if owner != claim.sender and as_next and as_next.is_borne_out and claim.tone is Tone.PLAIN:
        return False
    if owner == claim.sender and claim.tone is Tone.PLAIN and claim.certainty is Certainty.SURE:
        if owner or as_next or not draft.steps:
            return False
    elif as_next and owner == claim.sender:
        return False
    last = len(draft.steps) - 1
    is_its_turn = draft.last_of(owner) == last and best_reading(draft.steps[-1].before, claim)
    if owner == claim.sender and claim.tone < Tone.SUPPOSED and is_its_turn:
        draft.doubt(last, claim, _("“%(text)s” may correct this move.", text=claim.text))
    else:
        draft.ignore(claim)
    return True


def _hedged(draft: Draft, claim: Claim, as_next: Reading | None) -> bool:
    """`pot să pun EVOC la I2?`, `nu, eu zic pas, sunt răcită`."""
    if claim.tone < Tone.TENTATIVE:
        return False
    why = _("I can't tell whether “%(text)s” is a move or only talk.", text=claim.text)
    is_full = claim.certainty is Certainty.SURE and bool(claim.number or claim.letters.has_plus)
    if not as_next:
        return _hedged_and_out_of_turn(draft, claim, is_full, why)
    gain = _gain(draft, claim, as_next)
    is_made = claim.tone is Tone.TENTATIVE and (is_full or claim.score is not None)
    is_a_figure_of_speech = claim.is_pass and claim.certainty is Certainty.FAINT and not gain
    if draft.is_onlooker(claim.sender) or gain < 0 or is_a_figure_of_speech:
        draft.ignore(claim)
    elif gain > 0 or is_made:
        play(draft, doubtful(claim, None, why))
    elif claim.tone is Tone.TENTATIVE or (
        claim.tone is Tone.ASKED and is_answered_yes(draft, claim.sender)
    ):
        draft.set_aside(claim, why)
    else:
        draft.ignore(claim)
    return True


def _hedged_and_out_of_turn(draft: Draft, claim: Claim, is_full: bool, why: str) -> bool:
    """`pot să schimb cu H4 VIN?` A move written in full is judged like any other."""
    if not claim.is_whole or repeats.same_move(draft, claim, None) is not None:
        return True
    last = len(draft.steps) - 1
    if draft.last_of(claim.sender) == last and best_reading(draft.steps[-1].before, claim):
        if claim.tone < Tone.SUPPOSED and (claim.apologises or not claim.is_pass):
            draft.doubt(last, claim, why)
        return True
    return not (is_full and claim.tone is Tone.TENTATIVE)


def _inside_a_sentence(draft: Draft, claim: Claim, as_next: Reading | None) -> bool:
    """`am ales h4 venit până la urmă` is a move, and `clasa 5B are 28 de elevi` is none."""
    if claim.certainty is not Certainty.FAINT:
        return False
    if not as_next or draft.is_onlooker(claim.sender):
        return True
    gain = _gain(draft, claim, as_next)
    is_known = not (claim.is_pass or draft.vocabulary.unknown(as_next.turn.breakdown))
    is_likely = is_known and (not as_next.slips or claim.tone is Tone.PLAIN)
    if gain > 0 or (gain == 0 and as_next.is_borne_out):
        play(draft, claim)
    elif gain == 0 and is_likely and draft.thread.is_past_its_moves:
        play(draft, _unless_only_talk(claim, as_next))
    elif claim.tone is Tone.PLAIN and draft.thread.is_past_its_moves:
        why = _("I can't tell whether “%(text)s” is a move or only talk.", text=claim.text)
        draft.set_aside(claim, why)
    else:
        draft.ignore(claim)
    return True


def _due(draft: Draft, claim: Claim, as_next: Reading | None) -> bool:
    """The turn that was awaited, with nothing wrong in it."""
    is_in_step = claim.number in (None, draft.game.turn_number)
    if not (as_next and is_in_step and not as_next.slips and claim.certainty is Certainty.SURE):
        return False
    if not claim.sender and draft.steps and not as_next.is_borne_out and not claim.number:
        # With no sender and no proof, `scuze, H4 VIN` may as well replace the last move.
        correction = repeats.correction_by(draft, claim)
        if correction:
            why = _("“%(text)s” may correct the move before it.", text=claim.text)
            claim = doubtful(claim, None, why)
    if draft.is_onlooker(claim.sender) and not _has_stood_in(draft, claim):
        why = _(
            "“%(text)s” was sent by %(name)s, not a player.", text=claim.text, name=claim.sender
        )
        claim = doubtful(claim, None, why)
    play(draft, claim)
    return True


def _has_stood_in(draft: Draft, claim: Claim) -> bool:
    """A child may play on from a parent's phone. A mere hint has no turn and no letters."""
    is_in_full = bool(claim.number) and claim.letters.certainty is Certainty.SURE
    return is_in_full or any(step.claim.sender == claim.sender for step in draft.steps)


def _sent_twice(draft: Draft, claim: Claim, as_next: Reading | None) -> bool:
    """The same move again: as it was, or by its own player with another score or joker."""
    index = repeats.same_move(draft, claim, as_next)
    if index is None:
        return False
    step = draft.steps[index]
    is_own = claim.sender == step.claim.sender or not step.claim.sender
    reading = best_reading(step.before, claim)
    if is_own and reading and repeats.says_more(step, claim, reading):
        draft.replace(index, claim)
        return True
    if is_own and claim.certainty is Certainty.SURE:
        # Sent again, it stands, whatever was said in between.
        standing = step.claim.alone if step.claim.may_settle else step.claim
        draft.steps[index] = step._replace(claim=standing, at=draft.thread.at)
    draft.note(claim, Kind.REPEAT, _("This move was sent twice. It counts once."), step.before)
    return True


def _corrects(draft: Draft, claim: Claim, as_next: Reading | None) -> bool:
    """Another move for a turn that has been played; see `repeats`."""
    if draft.is_onlooker(claim.sender) or (as_next and not as_next.slips):
        return False
    if not (correction := repeats.correction_by(draft, claim)):
        return False
    index, is_sure = correction
    if not is_sure or (claim.tone and not claim.apologises):
        why = _("“%(text)s” may correct this move.", text=claim.text)
        claim = doubtful(claim, draft.steps[index].claim, why)
    if index < len(draft.steps) - 1 or best_reading(draft.steps[index].before, claim):
        draft.replace(index, claim)
    else:
        draft.take_back(index)
        draft.note_correction(claim, answered=False)
        play(draft, claim)
    return True


def _among_other_words(draft: Draft, claim: Claim, as_next: Reading | None) -> bool:
    """`Hei! H4 VENIT 40 Spor!`, or anything from an onlooker: a move if it can be played."""
    is_onlooker = draft.is_onlooker(claim.sender)
    if claim.certainty is Certainty.SURE and not is_onlooker:
        return False
    if as_next and not _was_only_an_idea(draft, as_next):
        in_passing = claim._replace(tone=Tone.PASSING) if is_onlooker else claim
        play(draft, _unless_only_talk(in_passing, as_next))
    elif as_next or is_onlooker or not _was_meant(draft, claim):
        draft.ignore(claim)
    elif claim.score is None or _is_superseded(draft) or not draft.attempt(claim):
        why = _("“%(text)s” looks like a move, but it can't be played.", text=claim.text)
        draft.set_aside(claim, why)
    return True


def _aside(draft: Draft, claim: Claim, as_next: Reading | None) -> bool:
    """`Tur 2: ANA 65`, half a move that can't be the one due; `A8 TRIPLU`, out of turn."""
    if not claim.is_whole and (claim.number or not draft.game.next):
        index = turn_index(claim.number or 0, draft.seats.get(claim.sender, Player.B))
        is_aside = not draft.game.next or index < len(draft.steps)
    else:
        is_labelled = claim.number or claim.letters.has_plus
        is_off_turn = not (is_labelled or draft.is_on_turn(claim.sender))
        is_aside = is_off_turn and _is_superseded(draft)
    if is_aside:
        draft.ignore(claim)
    return is_aside


def _after_a_pass_in_other_words(draft: Draft, claim: Claim, as_next: Reading | None) -> bool:
    """`dau skip`, and the partner moves again."""
    if as_next or not (passed := unsaid_pass(draft, claim)):
        return False
    draft.attempt(passed, [claim])
    play(draft, claim)
    return True


def _after_a_gap(draft: Draft, claim: Claim, as_next: Reading | None) -> bool:
    """`Tur 3` where turn 2 was due, or the same player twice."""
    seat = draft.seats.get(claim.sender)
    if follows_a_gap(draft.game, claim, seat, as_next, draft.thread.later()):
        draft.stuck = [Claim("", line=claim.line), claim]
    return bool(draft.stuck)


_CASES: tuple[Callable[[Draft, Claim, Reading | None], bool], ...] = (
    _quoted,
    _withdrawn,
    _hedged,
    _inside_a_sentence,
    _due,
    _sent_twice,
    _corrects,
    _among_other_words,
    _aside,
    _after_a_pass_in_other_words,
    _after_a_gap,
)


def _gain(draft: Draft, claim: Claim, as_next: Reading) -> int:
    """How much better the conversation goes on if the claim is played."""
    draft.count_trials(2)
    game, later = draft.game, draft.thread.later()
    ahead = (one.claim for _at, one in draft.thread.after(_FAR_AHEAD))
    even_faint = [
        one for one in ahead if one and one.line != claim.line and one.tone <= Tone.PASSING
    ]
    del even_faint[_MOST_FAINT:]
    for one in even_faint:
        is_own = bool(claim.sender) and one.sender == claim.sender
        reading = best_reading(game, one) if is_own else None
        if reading and (reading.is_borne_out or one.certainty is Certainty.SURE):
            return -1
        if one.certainty or (not is_own and best_reading(as_next.game, one)):
            break
    if not later:
        return 0
    gains = (misfit(game, one) - misfit(as_next.game, one) for one in (later, even_faint or later))
    is_answered = claim.is_pass and later[0].sender != claim.sender
    return max(gains) or is_answered


def _unless_only_talk(claim: Claim, as_next: Reading) -> Claim:
    if claim.tone is Tone.PLAIN or (as_next.is_borne_out and not claim.is_pass):
        return claim
    why = _("I can't tell whether “%(text)s” is a move or only talk.", text=claim.text)
    return doubtful(claim, None, why)


def _was_only_an_idea(draft: Draft, as_next: Reading) -> bool:
    """The messages that follow go on as if the move had not been made."""
    later = draft.thread.later()[:2]
    if later and not draft.is_on_turn(later[0].sender):
        return False
    return misfit(draft.game, later) == 0 < misfit(as_next.game, later)


def _was_meant(draft: Draft, claim: Claim) -> bool:
    """Its sender is on turn, and holds its tiles."""
    is_offered = claim.tone is Tone.PLAIN or claim.score is not None
    is_on_turn = claim.is_whole and draft.is_on_turn(claim.sender)
    return is_offered and is_on_turn and is_on_the_rack(draft.game, claim.word)


def _is_superseded(draft: Draft) -> bool:
    """The next move sent is the one that is due."""
    return any(
        draft.is_on_turn(one.sender)
        and one.number in (None, draft.game.turn_number)
        and not (one.is_pass or misfit_after(draft.game, None, [one]))
        for one in draft.thread.later()[:1]
    )
