"""Moving, resigning and confirming."""

from sirag.language import _
from sirag.referee import Kind
from sirag.referee.verdict import judge_message
from sirag.rules import Player
from sirag.web.games.actions.common import (
    Actor,
    Refused,
    Unplayable,
    require_no_mediation,
    require_version,
)
from sirag.web.games.ledger import append, locked
from sirag.web.games.models import EventKind
from sirag.web.games.state import Entry, State, move_facts


def send_move(actor: Actor, message: str, version: int, insist: bool = False) -> State:
    """`insist` plays a word that only the built-in list doubts."""
    with locked(actor.game_id) as state:
        player = actor.player_in(state)
        if _is_retry(state, player, message, version):
            return state
        require_version(state, version)
        require_turn(state, player)
        verdict = judge_message(state.game, message, state.vocabulary)
        doubts = [] if insist else [note for note in verdict.notes if note.kind is Kind.WORD]
        if verdict.findings or doubts or not verdict.game:
            raise Unplayable(verdict.findings or doubts)
        move = verdict.game.turns[-1].move
        append(state, EventKind.MOVED, player, actor.for_partner, **move_facts(move))
        return state


def require_turn(state: State, player: Player) -> None:
    require_no_mediation(state)
    if state.game.next is player.partner:
        raise Refused(_("It is %(name)s's turn.", name=state.stored.names[player.partner]))
    if state.request and state.request.asker is not player:
        raise Refused(_("Answer your partner's request first."))


def _is_retry(state: State, player: Player, message: str, version: int) -> bool:
    if version != state.version - 1:
        return False
    last: Entry = next(entry for entry in reversed(state.history) if entry.before != entry.after)
    if last.event.kind != EventKind.MOVED or last.event.role != player:
        return False
    return judge_message(last.before, message, state.vocabulary).game == last.after


def resign(actor: Actor, version: int) -> State:
    with locked(actor.game_id) as state:
        player = actor.player_in(state)
        require_version(state, version)
        require_no_mediation(state)
        if state.game.next is None:
            raise Refused(_("The game is over."))
        append(state, EventKind.RESIGNED, player, actor.for_partner)
        return state


def confirm(actor: Actor, version: int) -> State:
    with locked(actor.game_id) as state:
        player = actor.player_in(state)
        require_version(state, version)
        if state.game.next:
            raise Refused(_("The game is not over yet."))
        # A player's own confirmation is still worth having after a reported one.
        if player in state.confirmed and (actor.for_partner or not state.confirmed[player]):
            return state
        require_no_mediation(state)
        if state.request:
            raise Refused(_("A request is still open. Settle it first."))
        append(state, EventKind.CONFIRMED, player, actor.for_partner)
        return state
