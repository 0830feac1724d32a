"""From what a person typed to a `Move`, by the referee. No lock is held meanwhile."""

from sirag.referee import Kind
from sirag.referee.verdict import Verdict, judge_message
from sirag.rules import Game, Move
from sirag.web.games.actions import consent, playing
from sirag.web.games.actions.common import Actor, require_version
from sirag.web.games.pasted_moves import judge_pasted
from sirag.web.games.refusals import Unplayable
from sirag.web.games.state import State

MESSAGE_LENGTH = 1000


def judged(state: State, actor: Actor, message: str, game: Game | None = None) -> Verdict:
    """As the next move of `game`, or of the state's."""
    game = game or state.game
    if actor.for_partner and game.next:
        return judge_pasted(game, message, state.vocabulary, state.stored.names[game.next])
    return judge_message(game, message, state.vocabulary)


def send(state: State, actor: Actor, message: str, version: int, insist: bool = False) -> State:
    """`insist` plays a word that only the built-in list doubts."""
    player = actor.player_in(state)
    last = playing.move_that_answered(state, player, version)
    if last and judged(state, actor, message, last.before).game == last.after:
        return state
    require_version(state, version)
    # After the end it is the referee that says no, with a finding.
    if state.game.next or state.call:
        playing.require_turn(state, player)
    verdict = judged(state, actor, message)
    doubts = [] if insist else [note for note in verdict.notes if note.kind is Kind.WORD]
    if verdict.findings or doubts or not verdict.game:
        raise Unplayable(verdict.findings or doubts)
    return playing.make_move(actor, verdict.game.turns[-1].move, version, seen=state)


def replacement(state: State, index: int, message: str, as_played: bool = False) -> Move | None:
    """The move that `message` puts in the place of a turn; none if it is empty.

    With `as_played`, the letters that it gives are the ones taken, right or not.
    """
    consent.require_played(state, index)
    if not message.strip():
        return None
    verdict = judge_message(state.game.rewound(index), message, state.vocabulary, as_played)
    if verdict.findings or not verdict.game:
        raise Unplayable(verdict.findings)
    return consent.checked_replacement(state, index, verdict.game.turns[-1].move)


def refused_words(state: State, actor: Actor, message: str) -> list[str]:
    """Those that the strict list lacks."""
    verdict = judged(state, actor, message)
    return [str(finding.found) for finding in verdict.findings if finding.kind is Kind.WORD]
