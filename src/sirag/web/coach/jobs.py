"""The coach's jobs."""

import json
from typing import Any

from sirag.rules import Game, TileString
from sirag.web import helper
from sirag.web.coach import engine_tasks
from sirag.web.desk.actions import strings
from sirag.web.desk.models import Contest
from sirag.web.games.ledger import current
from sirag.web.games.state import State
from sirag.web.helper.process import Progress
from sirag.web.jobs.running import Runner
from sirag.web.wordlists.store import word_list
from sirag.words import WordList


def _game_of(facts: dict[str, Any]) -> tuple[Game, WordList]:
    """As the job's asker saw it, whatever has been played or taken back since."""
    state = current(facts["game"])
    seen = State.of(state.stored, (one.event for one in state.history[: facts["events"]]))
    return seen.game, word_list(state.stored.word_list)


def _hint(facts: dict[str, Any], _progress: Progress) -> bytes:
    return json.dumps(helper.call(engine_tasks.hint, *_game_of(facts))).encode()


def _puzzle(facts: dict[str, Any], _progress: Progress) -> bytes:
    string, words = TileString(facts["string"]), word_list(facts["word_list"])
    return json.dumps(helper.call(engine_tasks.puzzle, string, words)).encode()


def _review(facts: dict[str, Any], progress: Progress) -> bytes:
    turns = helper.call(engine_tasks.reviewed_turns, *_game_of(facts), progress=progress)
    return json.dumps(turns).encode()


def _search(facts: dict[str, Any], progress: Progress) -> bytes:
    game, words = _game_of(facts)
    before, played = game.rewound(facts["turn"]), game.turns[facts["turn"]].move
    found = helper.call(engine_tasks.searched, before, played, words, progress=progress)
    return json.dumps(found).encode()


def _fair_strings(facts: dict[str, Any], progress: Progress) -> bytes:
    """Rounds may be started, discarded or made again meanwhile, so each turn looks anew."""
    for contest in Contest.objects.filter(pk=facts["contest"]):
        words, games = word_list(contest.word_list), contest.prepared_games
        while game := games.filter(fairness__isnull=True).first():
            string = TileString(game.string)
            string, found = helper.call(engine_tasks.judged, string, words, game.is_drawn)
            strings.note_fairness(contest, game, string, found)
            progress(games.filter(fairness__isnull=False).count() / max(1, games.count()))
    return b""


# Each has a sweep of its own, so that a hint never waits for a search.
PRACTISING: dict[str, Runner] = {"hint": _hint, "puzzle": _puzzle}
SEARCHING: dict[str, Runner] = {"search": _search}
COACHING: dict[str, Runner] = {"review": _review, "fair_strings": _fair_strings}
