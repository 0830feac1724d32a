"""Taking a game on by link, and bringing it back."""

from django.utils import timezone

from sirag.language import _
from sirag.notation.links import Absence, Correction, Link
from sirag.rules import Player
from sirag.web.games.actions.common import append, require, require_version
from sirag.web.games.ledger import locked
from sirag.web.games.models import EventKind, Seat
from sirag.web.games.phase import Deed, Phase
from sirag.web.games.refusals import Refused
from sirag.web.games.state import State


def go_by_link(seat: Seat, version: int) -> State:
    with locked(seat.game_id) as state:
        if state.phase is not Phase.MOVED:
            require_version(state, version)
            require_portable(state)
            append(state, EventKind.LEFT, seat.role)
        return state


def require_portable(state: State) -> None:
    require(state, Deed.MOVE)
    if state.game.next is None or state.phase is Phase.HANDED_IN:
        raise Refused(_("The game is over."))


def come_back(seat: Seat) -> State:
    """As it was left: a link proves nothing, so it can't bring moves made in the partner's name."""
    with locked(seat.game_id) as state:
        if state.phase is Phase.MOVED:
            append(state, EventKind.RETURNED, seat.role)
        return state


def link_for(state: State, receiver: Player) -> Link:
    pace, asked = state.stored.pace, state.proposal
    is_correction = asked and asked.index is not None
    coming = [one for one in state.absences if one[1].last >= timezone.localdate()]
    return Link(
        state.record,
        sender=receiver.partner,
        receiver=receiver,
        request=Correction(asked.asker, asked.index, asked.move) if is_correction else None,
        first_day=pace.first_day,
        moved_on=pace.waiting_since,
        last_day=pace.last_day,
        absences={player: Absence(*days) for player, days in sorted(coming, reverse=True)},
    )
