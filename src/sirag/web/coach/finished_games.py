"""A contest's accepted games, each with the top move of every turn."""

from collections.abc import Container, Iterable
from dataclasses import dataclass
from itertools import islice

from sirag.helper.messages import Progress
from sirag.notation import Record
from sirag.rules import Player, Turn
from sirag.web import helper
from sirag.web.coach import engine_tasks
from sirag.web.coach.live import live_among
from sirag.web.desk.models import Contest, Pairing
from sirag.web.games.state import states_of
from sirag.web.wordlists.store import word_list

_GAMES_AT_ONCE = 50


@dataclass(frozen=True)
class FinishedGame:
    pairing: Pairing
    record: Record
    """With the players' full names."""
    tops: list[Turn | None]
    """For each turn, the top score that makes no obscene word. None where nothing fits."""
    is_live: bool
    """Someone still plays its string, so none of its words or tiles may be shown."""

    def scored_and_top(self, player: Player) -> tuple[int, int]:
        """A move with a word that the coach doesn't know may beat its top, and is then the top."""
        turns = zip(self.record.game.turns, self.tops, strict=True)
        own = [(one.score, top.score if top else 0) for one, top in turns if one.player is player]
        return sum(scored for scored, _top in own), sum(map(max, own))


def share_of_the_top(played: Iterable[tuple[FinishedGame, Player]]) -> int | None:
    """In percent, rounded down as the phone does. None if there was nothing to score."""
    sums = [game.scored_and_top(player) for game, player in played]
    top = sum(top for _scored, top in sums)
    return 100 * sum(scored for scored, _top in sums) // top if top else None


def finished_games(
    contest: Contest, progress: Progress, among: Container[Pairing] | None = None
) -> list[FinishedGame]:
    """Those in the standings whose moves are known, round by round. Only for the worker to call."""
    pairings = [
        one for one in contest.pairings if one.game and one.is_accepted and one.game.summary.moves
    ]
    pairings = [one for one in pairings if among is None or one in among]
    live = live_among({one.game.string for one in pairings if one.game})
    words, waiting = word_list(contest.word_list), iter(pairings)
    found: list[FinishedGame] = []
    while some := list(islice(waiting, _GAMES_AT_ONCE)):
        states = states_of([one.game for one in some if one.game]).values()
        tops = helper.call(engine_tasks.top_moves, [state.game for state in states], words)
        found += [
            FinishedGame(pairing, state.record, own, state.stored.string in live)
            for pairing, state, own in zip(some, states, tops, strict=True)
        ]
        progress(len(found) / len(pairings))
    return found
