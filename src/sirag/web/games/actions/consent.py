"""Requests that need the partner's consent: changing a move, taking it back, admitting a word."""

from collections.abc import Sequence
from typing import Any

from sirag.language import _
from sirag.referee import Kind
from sirag.referee.verdict import judge_message
from sirag.rules import Game, Move, Player
from sirag.web.games.actions.common import (
    Actor,
    Refused,
    Unplayable,
    require_no_mediation,
    require_version,
)
from sirag.web.games.in_contest import is_accepted
from sirag.web.games.ledger import append, locked
from sirag.web.games.models import EventKind, Status
from sirag.web.games.state import Request, State, move_facts


def replacement(state: State, index: int, message: str, as_played: bool = False) -> Move | None:
    """The move that `message` puts in the place of a turn; none if it is empty.

    With `as_played`, the letters that it gives are the ones taken, right or not.
    """
    if not 0 <= index < len(state.game.turns):
        raise Refused(_("That turn has not been played."))
    if not message.strip():
        return None
    verdict = judge_message(state.game.rewound(index), message, state.vocabulary, as_played)
    if verdict.findings or not verdict.game:
        raise Unplayable(verdict.findings)
    move = verdict.game.turns[-1].move
    if move == state.game.turns[index].move:
        raise Refused(_("That is the move as it already stands."))
    return move


def outcome_of(state: State, index: int, move: Move | None) -> Game:
    return state.game.corrected(index, move, state.vocabulary.allows)


def ask_correction(
    actor: Actor, index: int, message: str, version: int, as_played: bool = False
) -> State:
    with locked(actor.game_id) as state:
        player = _may_ask(state, actor, version)
        move = replacement(state, index, message, as_played)
        facts: dict[str, Any] = {
            "index": index,
            "move": None if move is None else move_facts(move),
            "words": [],
        }
        append(state, EventKind.ASKED, player, actor.for_partner, **facts)
        return state


def ask_admission(actor: Actor, message: str, version: int) -> State:
    """Ask for the words that the strict list refuses in the move `message`."""
    with locked(actor.game_id) as state:
        player = _may_ask(state, actor, version)
        words = refused_words(state, message)
        if not words:
            raise Refused(_("This move has no word that needs admitting."))
        append(
            state, EventKind.ASKED, player, actor.for_partner, index=None, move=None, words=words
        )
        return state


def refused_words(state: State, message: str) -> Sequence[str]:
    verdict = judge_message(state.game, message, state.vocabulary)
    return [str(finding.found) for finding in verdict.findings if finding.kind is Kind.WORD]


def _may_ask(state: State, actor: Actor, version: int) -> Player:
    player = actor.player_in(state)
    require_version(state, version)
    require_no_mediation(state)
    if state.request:
        raise Refused(_("A request is still open. Settle it first."))
    _require_unsettled(state)
    return player


def _require_unsettled(state: State) -> None:
    if state.status is Status.CONFIRMED or state.is_ended_by_arbiter or is_accepted(state):
        raise Refused(_("The result is settled. Only an arbiter can change it now."))


def answer(actor: Actor, number: int, version: int, agree: bool) -> State:
    """Consent names the request and the version that it was shown for."""
    with locked(actor.game_id) as state:
        player = actor.player_in(state)
        request = _open_request(state, number, asker=player.partner)
        require_version(state, version)
        require_no_mediation(state)
        if not agree:
            append(state, EventKind.REFUSED, player, actor.for_partner)
            return state
        _require_unsettled(state)
        after = state.game
        if request.index is not None:
            after = outcome_of(state, request.index, request.move)
        append(state, EventKind.AGREED, player, actor.for_partner, turns=len(after.turns))
        return state


def withdraw(actor: Actor, number: int) -> State:
    with locked(actor.game_id) as state:
        player = actor.player_in(state)
        _open_request(state, number, asker=player)
        append(state, EventKind.WITHDREW, player, actor.for_partner)
        return state


def _open_request(state: State, number: int, asker: Player) -> Request:
    if not state.request or (state.request.number, state.request.asker) != (number, asker):
        raise Refused(_("That request is no longer open."))
    return state.request
