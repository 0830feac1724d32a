"""Which commands a seat may send now. The actions' own rules say so."""

from collections.abc import Callable

from sirag.rules import Player
from sirag.web.games.actions import appointing, leaving, mediation, playing, rematches, seating
from sirag.web.games.models import Seat
from sirag.web.games.phase import Deed, Phase
from sirag.web.games.refusals import Refused
from sirag.web.games.state import State


def may(state: State, seat: Seat) -> list[str]:
    if not seat.player:
        return []
    stored, player = state.stored, seat.player
    is_in_touch = state.phase.allows(Deed.KEEP_IN_TOUCH)
    allowed = _in_play(state, player, reported=False)
    allowed |= {
        "answer": allowed["answer"]
        or is_asked_about_arbiter(state, player)
        or is_asked_for_seat(seat),
        "withdraw": allowed["withdraw"] and not is_asked_for_seat(seat),
        "name": _passes(seating.require_own_names, state),
        "way": is_in_touch and state.phase.allows(Deed.CALL),
        "rematch": _passes(rematches.require_possible, state, seat),
        "phone": is_in_touch,
        "notices": is_in_touch,
        "add_arbiter": _passes(appointing.require_vacancy, state),
        "go_by_link": _passes(leaving.require_portable, state),
        "come_back": state.phase is Phase.MOVED,
        "hand_in": bool(stored.panel_id) and state.phase.allows(Deed.HAND_IN),
    }
    return [kind for kind, is_allowed in allowed.items() if is_allowed]


def may_report(state: State, seat: Seat) -> list[str]:
    if not seat.player:
        return []
    partner = seat.partner
    allowed = _in_play(state, seat.player.partner, reported=True) if partner.on_paper else {}
    if partner.is_unclaimed and _passes(seating.require_own_names, state):
        allowed |= {"name": True, "way": state.phase.allows(Deed.CALL)}
    return [kind for kind, is_allowed in allowed.items() if is_allowed]


def is_asked_about_arbiter(state: State, player: Player) -> bool:
    appointment = state.appointment
    return bool(appointment and appointment.role != player and state.phase.allows(Deed.CALL))


def is_asked_for_seat(seat: Seat) -> bool:
    return bool(seat.partner.wanted_token)


def _in_play(state: State, player: Player, reported: bool) -> dict[str, bool]:
    """What a partner on paper can do too."""
    phase, asker = state.phase, state.proposal and state.proposal.asker
    may_move = state.game.next is player and _passes(playing.require_turn, state, player)
    is_in_touch = phase.allows(Deed.KEEP_IN_TOUCH) and phase is not Phase.MOVED
    is_unfinished = is_in_touch and not phase.is_settled
    return {
        "move": may_move,
        "resign": _passes(playing.require_resignable, state),
        "confirm": phase.allows(Deed.CONFIRM)
        and not playing.has_confirmed(state, player, reported),
        "correct": phase.allows(Deed.ASK) and bool(state.game.turns),
        "admit": phase.allows(Deed.ASK) and may_move,
        "answer": phase.allows(Deed.ANSWER) and asker is player.partner,
        "withdraw": phase.allows(Deed.ANSWER) and asker is player,
        "away": is_unfinished,
        "back": is_unfinished and any(away is player for away, _days in state.absences),
        "say": is_in_touch,
        "call_arbiter": not state.call and _passes(mediation.require_callable, state, player),
        "withdraw_call": bool(state.call and state.call.role == player),
    }


def _passes(rule: Callable[..., None], *facts: object) -> bool:
    try:
        rule(*facts)
    except Refused:
        return False
    return True
