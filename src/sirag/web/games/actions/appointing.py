"""Giving an arbiter to a game that has none.

Whoever adds one holds the link that gives rulings. So it works only once the partner has agreed,
has played on, or has been silent for as long as the rulebook allows.
"""

from django.utils import timezone

from sirag.language import _
from sirag.web.games.actions.common import Actor, append, require
from sirag.web.games.actions.starting import arbiters_seat
from sirag.web.games.ledger import locked
from sirag.web.games.models import EventKind, Role, Seat
from sirag.web.games.phase import Deed
from sirag.web.games.refusals import Refused
from sirag.web.games.state import State


def appoint(actor: Actor, name: str, email: str = "") -> State:
    with locked(actor.game_id) as state:
        player, stored = actor.player_in(state), state.stored
        require_vacancy(state)
        stored.seat[Role.ARBITER] = seat = arbiters_seat(name, email)
        seat.game = stored
        seat.save()
        append(state, EventKind.APPOINTED, player, actor.for_partner)
        return state


def require_vacancy(state: State) -> None:
    if state.stored.arbiter:
        raise Refused(_("This game has an arbiter already."))
    require(state, Deed.CALL)


def answer(actor: Actor, agree: bool) -> State:
    with locked(actor.game_id) as state:
        player = actor.player_in(state)
        if not state.appointment or state.appointment.player is player:
            raise Refused(_("That request is no longer open."))
        if not agree:
            seat = state.stored.seat.pop(Role.ARBITER)
            if seat.recipient:
                seat.recipient.delete()
            seat.delete()
        kind = EventKind.WELCOMED if agree else EventKind.DISMISSED
        append(state, kind, player, actor.for_partner)
        return state


def yet_to_agree(state: State) -> Seat | None:
    """The player without whose word the added arbiter can't act."""
    if not state.appointment:
        return None
    stored = state.stored
    partner = stored.seat[state.appointment.player.partner]
    is_silent = stored.pace.days_silent(timezone.localdate()) >= stored.alert_after
    return None if partner.on_paper or (is_silent and partner.role in state.awaited) else partner


def require_agreed(state: State) -> None:
    if partner := yet_to_agree(state):
        raise Refused(_("First %(name)s must agree to this arbiter.", name=partner.name))


def link_to_pass_on(state: State, seat: Seat) -> str:
    """The arbiter's, for the player who added them, until it has been used."""
    roles = [one.event.role for one in state.history if one.event.kind == EventKind.APPOINTED]
    is_used = any(one.event.role == Role.ARBITER for one in state.history if not one.event.reported)
    arbiter = state.stored.arbiter
    is_theirs = arbiter and roles[-1:] == [seat.role] and not is_used
    return arbiter.get_absolute_url() if arbiter and is_theirs else ""
