"""Proposals that need the partner's consent: changing a move, taking it back, admitting a word."""

from collections.abc import Sequence

from sirag.language import _
from sirag.rules import Game, Move, Player
from sirag.web.games.actions.common import Actor, append, require, require_version
from sirag.web.games.actions.playing import played
from sirag.web.games.events import Proposal, move_facts
from sirag.web.games.ledger import locked
from sirag.web.games.models import EventKind
from sirag.web.games.phase import Deed
from sirag.web.games.refusals import Refused
from sirag.web.games.state import State


def require_played(state: State, index: int) -> None:
    if not 0 <= index < len(state.game.turns):
        raise Refused(_("That turn has not been played."))


def checked_replacement(state: State, index: int, move: Move) -> Move:
    require_played(state, index)
    move = played(state.game.rewound(index), move, state).turns[-1].move
    if move == state.game.turns[index].move:
        raise Refused(_("That is the move as it already stands."))
    return move


def outcome_of(state: State, index: int, move: Move | None) -> Game:
    return state.game.corrected(index, move, state.vocabulary.allows)


def doubted_in(state: State, index: int, after: Game) -> list[str]:
    """The words that a correction brings onto the board, and that the list lacks."""

    def unknown(game: Game) -> list[str]:
        return [
            one for turn in game.turns[index:] for one in state.vocabulary.unknown(turn.breakdown)
        ]

    known_before = set(unknown(state.game))
    return [word for word in dict.fromkeys(unknown(after)) if word not in known_before]


def ask_correction(actor: Actor, index: int, move: Move | None, version: int) -> State:
    """With no move, to take the turn back."""
    with locked(actor.game_id) as state:
        player = _may_ask(state, actor, version)
        require_played(state, index)
        facts = None if move is None else move_facts(checked_replacement(state, index, move))
        append(state, EventKind.ASKED, player, actor.for_partner, index=index, move=facts, words=[])
        return state


def ask_admission(actor: Actor, words: Sequence[str], version: int) -> State:
    with locked(actor.game_id) as state:
        player = _may_ask(state, actor, version)
        if not words:
            raise Refused(_("This move has no word that needs admitting."))
        facts = {"index": None, "move": None, "words": list(words)}
        append(state, EventKind.ASKED, player, actor.for_partner, **facts)
        return state


def _may_ask(state: State, actor: Actor, version: int) -> Player:
    player = actor.player_in(state)
    require_version(state, version)
    require(state, Deed.ASK)
    return player


def answer(actor: Actor, number: int, version: int, agree: bool) -> State:
    """Consent names the proposal and the version that it was shown for."""
    with locked(actor.game_id) as state:
        player = actor.player_in(state)
        proposal = _open_proposal(state, number, asker=player.partner)
        require_version(state, version)
        require(state, Deed.ANSWER)
        if not agree:
            append(state, EventKind.REFUSED, player, actor.for_partner)
            return state
        after = state.game
        if proposal.index is not None:
            after = outcome_of(state, proposal.index, proposal.move)
        append(state, EventKind.AGREED, player, actor.for_partner, turns=len(after.turns))
        return state


def withdraw(actor: Actor, number: int) -> State:
    with locked(actor.game_id) as state:
        player = actor.player_in(state)
        _open_proposal(state, number, asker=player)
        append(state, EventKind.WITHDREW, player, actor.for_partner)
        return state


def _open_proposal(state: State, number: int, asker: Player) -> Proposal:
    if not state.proposal or (state.proposal.number, state.proposal.asker) != (number, asker):
        raise Refused(_("That request is no longer open."))
    return state.proposal
