"""Whether a turn is missing before a claim."""

from collections.abc import Sequence

from sirag.notation.claim import Claim
from sirag.referee.reading import Reading
from sirag.rules import JOKER, Game, Player
from sirag.rules.tiles import without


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
