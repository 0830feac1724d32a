"""Taking a game on by link, and bringing it back."""

from sirag.language import _
from sirag.notation.links import Absence, Admission, Contest, Correction, Link
from sirag.rules import Player
from sirag.web.games.actions.common import append, require, require_version
from sirag.web.games.events import Proposal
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
    stored, pace = state.stored, state.stored.pace
    away = {player for player, _days in state.absences}
    seats = {player: stored.seat[player] for player in Player}
    on_paper = (player for player, seat in seats.items() if seat.on_paper and not seat.by_link)
    contest = Contest(stored.round_number, stored.may_look_up, stored.shares_string)
    return Link(
        state.record,
        sender=receiver.partner,
        receiver=receiver,
        requests=(_request(state.proposal),) if state.proposal else (),
        first_day=pace.first_day,
        moved_on=pace.waiting_since,
        last_day=pace.last_day,
        absences={
            player: tuple(Absence(*days) for who, days in state.absences if who == player)
            for player in away
        },
        contest=contest if stored.panel_id else None,
        on_paper=frozenset(on_paper),
    )


def _request(asked: Proposal) -> Admission | Correction:
    if asked.index is None:
        return Admission(asked.asker, asked.words)
    return Correction(asked.asker, asked.index, asked.move)
