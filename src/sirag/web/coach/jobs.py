"""The coach's jobs."""

import json
from functools import reduce
from typing import Any

from sirag.helper.messages import Progress
from sirag.rules import Game, TileString
from sirag.web import helper
from sirag.web.coach import engine_tasks
from sirag.web.desk.actions import strings
from sirag.web.desk.models import Contest
from sirag.web.games.events import move_from
from sirag.web.jobs.running import Runner
from sirag.web.wordlists.store import word_list


def _search(facts: dict[str, Any], progress: Progress) -> bytes:
    *earlier, played = map(move_from, facts["moves"])
    before = reduce(Game.make, earlier, Game.start(TileString(facts["string"])))
    words = word_list(facts["word_list"])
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


# Each has a sweep of its own, so that an arbiter's round never waits for a search.
SEARCHING: dict[str, Runner] = {"search": _search}
JUDGING: dict[str, Runner] = {"fair_strings": _fair_strings}
