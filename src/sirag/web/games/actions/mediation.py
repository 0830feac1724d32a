"""Calling the arbiter, and the arbiter's rulings."""

from dataclasses import asdict
from typing import Any

from sirag.language import _
from sirag.notation.headings import MOST_RULINGS
from sirag.rules import Move, Player
from sirag.rules.ruling import Ruling, RulingKind
from sirag.rules.turn import turn_index
from sirag.web.games.actions.appointing import require_agreed
from sirag.web.games.actions.common import (
    Actor,
    append,
    require,
    require_no_ending_ruling,
    require_version,
)
from sirag.web.games.actions.consent import checked_replacement
from sirag.web.games.actions.undoing import require_undoable
from sirag.web.games.events import move_facts
from sirag.web.games.ledger import locked
from sirag.web.games.models import EventKind, Role
from sirag.web.games.phase import Deed
from sirag.web.games.refusals import Refused
from sirag.web.games.state import State

MOST_EXTRA_DAYS = 365
_KEPT_FREE = 5


def call_arbiter(actor: Actor) -> State:
    with locked(actor.game_id) as state:
        player = actor.player_in(state)
        require_callable(state, player)
        if not state.call:
            append(state, EventKind.CALLED, player, actor.for_partner)
        return state


def require_callable(state: State, player: Player) -> None:
    if not state.stored.arbiter:
        raise Refused(_("This game has no arbiter, so the move stands."))
    require(state, Deed.CALL)
    if state.appointment and state.appointment.player is player:
        require_agreed(state)


def withdraw_call(actor: Actor) -> State:
    with locked(actor.game_id) as state:
        player = actor.player_in(state)
        if not state.call or state.call.role != player:
            raise Refused(_("That request is no longer open."))
        append(state, EventKind.UNCALLED, player, actor.for_partner)
        return state


def rule(
    game_id: str, ruling: Ruling, events: int | None = None, move: Move | None = None
) -> State:
    """`events` is how many the arbiter had seen. `move` is a turn to accept as played."""
    with locked(game_id) as state:
        if events is not None:
            require_version(state, state.version if events == len(state.history) else -1)
        give(state, ruling, move)
        return state


def give(state: State, ruling: Ruling, move: Move | None = None) -> None:
    """To a state that is locked or, for a preview, to one that is never saved."""
    append(state, EventKind.RULED, Role.ARBITER, **ruling_facts(state, ruling, move))


def ruling_facts(state: State, ruling: Ruling, move: Move | None = None) -> dict[str, Any]:
    """The facts of the ruling's event, if it can be given."""
    require(state, Deed.RULE)
    require_agreed(state)
    number = ruling.number or 0
    index = turn_index(number, ruling.player or Player.A)
    facts = asdict(ruling)
    # The last few are kept for what must never be refused: the award that an erasure brings.
    if len(state.rulings) >= (most := MOST_RULINGS - _KEPT_FREE):
        raise Refused(_("A game has at most %(most)d rulings.", most=most))
    if not ruling.is_complete:
        raise Refused(_("Fill in all the fields of this ruling."))
    if ruling.kind in (RulingKind.ZERO, RulingKind.REPLAY, RulingKind.AS_PLAYED, RulingKind.RESUME):
        require_no_ending_ruling(state)
    match ruling.kind:
        case RulingKind.ZERO | RulingKind.REPLAY if not 0 <= index < len(state.game.turns):
            raise Refused(_("That turn has not been played."))
        case RulingKind.CLOSE if state.game.next is None:
            raise Refused(_("The game is over."))
        case RulingKind.EXTEND if not 0 < number <= MOST_EXTRA_DAYS:
            raise Refused(_("Give between 1 and %(most)d days.", most=MOST_EXTRA_DAYS))
        case RulingKind.RESUME if state.game.resigner is not ruling.player:
            raise Refused(_("That player has not resigned."))
        case RulingKind.UNDO:
            require_undoable(state, number)
            facts["reopens"] = number in state.settled
        case RulingKind.AS_PLAYED if move is not None:
            facts |= {"index": index, "move": move_facts(checked_replacement(state, index, move))}
    return facts
