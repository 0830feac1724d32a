"""Moving, resigning and confirming."""

from sirag.language import _
from sirag.referee.wording import explain
from sirag.rules import Game, IllegalMove, Move, Player
from sirag.web.games.actions.common import Actor, append, require, require_version
from sirag.web.games.events import Moment, move_facts
from sirag.web.games.ledger import locked
from sirag.web.games.models import EventKind
from sirag.web.games.phase import Deed
from sirag.web.games.refusals import Refused, UnknownWords
from sirag.web.games.state import State


def make_move(actor: Actor, move: Move, version: int, seen: State | None = None) -> State:
    with locked(actor.game_id, seen) as state:
        player = actor.player_in(state)
        last = move_that_answered(state, player, version)
        if last and played(last.before, move, state) == last.after:
            return state
        require_version(state, version)
        require_turn(state, player)
        # Whoever reports a partner's letters consents to them.
        if move.drawn is not None and not actor.for_partner:
            raise Refused(
                _("Other letters than the string's next ones need the partner's consent.")
            )
        move = played(state.game, move, state).turns[-1].move
        append(state, EventKind.MOVED, player, actor.for_partner, **move_facts(move))
        return state


def played(game: Game, move: Move, state: State) -> Game:
    """`game` after the move, if the rules and the words of `state` allow it."""
    try:
        after = game.make(move)
    except IllegalMove as error:
        raise Refused(explain(error)) from None
    vocabulary, turn = state.vocabulary, after.turns[-1]
    if not vocabulary.allows(turn):
        words = vocabulary.unknown(turn.breakdown)
        raise UnknownWords(" ".join(map(vocabulary.opinion, words)), words)
    return after


def move_that_answered(state: State, player: Player, version: int) -> Moment | None:
    """The player's move, if it was the last change and answered that version. For retries."""
    if not 0 <= version == state.version - 1:
        return None
    last = next(moment for moment in reversed(state.history) if moment.before != moment.after)
    return last if (last.event.kind, last.event.role) == (EventKind.MOVED, player) else None


def require_turn(state: State, player: Player) -> None:
    require(state, Deed.MOVE)
    if state.game.next is player.partner:
        raise Refused(_("It is %(name)s's turn.", name=state.stored.names[player.partner]))
    if state.proposal and state.proposal.asker is not player:
        raise Refused(_("Answer your partner's request first."))


def resign(actor: Actor, version: int) -> State:
    with locked(actor.game_id) as state:
        player = actor.player_in(state)
        require_version(state, version)
        require_resignable(state)
        append(state, EventKind.RESIGNED, player, actor.for_partner)
        return state


def require_resignable(state: State) -> None:
    require(state, Deed.RESIGN)
    if state.game.next is None:
        raise Refused(_("The game is over."))


def confirm(actor: Actor, version: int) -> State:
    with locked(actor.game_id) as state:
        player = actor.player_in(state)
        require_version(state, version)
        if not has_confirmed(state, player, actor.for_partner):
            require(state, Deed.CONFIRM)
            append(state, EventKind.CONFIRMED, player, actor.for_partner)
        return state


def has_confirmed(state: State, player: Player, reported: bool) -> bool:
    """A player's own confirmation is still worth having after a reported one."""
    return player in state.confirmed and (reported or not state.confirmed[player])
