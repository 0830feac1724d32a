"""Whether a turn is missing before a claim, or was a pass in words that are not known."""

from collections.abc import Sequence

from sirag.language import _
from sirag.notation.claim import Claim
from sirag.notation.conversation.small_talk import Speaker, Talk
from sirag.referee.conversation.draft import Draft
from sirag.referee.reading import Reading, best_reading, misfit
from sirag.rules import JOKER, Game, Player
from sirag.rules.tiles import without

_NEAR = 16


def unsaid_pass(draft: Draft, claim: Claim) -> Claim | None:
    """The partner's talk before the claim as a pass, if the game goes on from a pass."""
    if not (claim.sender and draft.game.next) or claim.is_pass:
        return None
    if draft.seats.get(claim.sender) is draft.game.next or draft.is_onlooker(claim.sender):
        return None
    since = draft.steps[-1].at if draft.steps else -1
    for at, said in draft.thread.before(_NEAR):
        is_the_partners = said.sender != claim.sender and not draft.is_onlooker(said.sender)
        if at > since and is_the_partners and not Talk(said.text, Speaker.ON_TURN).is_harmless:
            passed = Claim(said.text, is_pass=True, line=said.line, sender=said.sender)
            return _as_far_as_shown(draft, passed, claim)
    return None


def _as_far_as_shown(draft: Draft, passed: Claim, claim: Claim) -> Claim | None:
    """Had a word been played there, tiles would have been drawn, and later moves would show it."""
    reading, later = best_reading(draft.game.pass_turn(), claim), draft.thread.later()
    if not reading or reading.slips or misfit(reading.game, later):
        return None
    if claim.number not in (None, reading.turn.number):
        return None
    # Before the second move the partner can't be told from the arbiter, but by who moves next.
    is_the_partner = passed.sender in draft.seats or not later or later[0].sender == passed.sender
    if not is_the_partner:
        return None
    if (reading.letters_agree and reading.turn.drawn) or sum(not one.is_pass for one in later) > 1:
        return passed
    why = _("I can't tell whether “%(text)s” is a move or only talk.", text=passed.text)
    return passed._replace(others=(None,), doubt=why)


def follows_a_gap(
    game: Game, claim: Claim, seat: Player | None, as_next: Reading | None, later: Sequence[Claim]
) -> bool:
    """`seat` is the sender's, if known. `as_next` is the claim read as the turn that is due."""
    if game.next is None:
        return False
    if seat is game.next.partner:
        return True
    due_after_it = game.turn_number + (game.next is Player.B)
    numbers_run_on = bool(later) and (later[0].number or 0) > due_after_it
    if claim.number is not None and claim.number > game.turn_number:
        if not as_next or as_next.letters_agree is False:
            return True
        if as_next.slips and not as_next.letters_agree:
            # With no message after it to tell, a move that fits now has two slips and no gap.
            return bool(later)
        has_no_proof = not as_next.letters_agree and (claim.is_pass or claim.score is None)
        return numbers_run_on and not claim.sender and has_no_proof
    if seat or (as_next and as_next.letters_agree is not False):
        return False
    scores_right = as_next and as_next.score_agrees and not claim.is_pass
    if not claim.sender and numbers_run_on and game.next is Player.A and not scores_right:
        return True
    return not as_next and _shows_partners_rack(game, game.next, claim)


def _shows_partners_rack(game: Game, player: Player, claim: Claim) -> bool:
    """Every tile of a rack is either in the word or among the letters for the next turn."""
    if not claim.letters.readings:
        return False
    shown = claim.word.upper() + claim.letters.readings[0] + 2 * JOKER
    own, partners = (len(without(game.racks[one], shown)) for one in (player, player.partner))
    return partners == 0 and own > 1
