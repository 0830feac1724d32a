"""The coach's long work."""

import json
from typing import Any

from sirag.rules import TileString
from sirag.web import helper
from sirag.web.coach import engine_tasks
from sirag.web.desk.actions import preparing
from sirag.web.desk.models import Contest
from sirag.web.games.ledger import current
from sirag.web.helper.process import Progress
from sirag.web.jobs.running import Runner
from sirag.web.wordlists.store import word_list


def _review(facts: dict[str, Any], progress: Progress) -> bytes:
    state = current(facts["game"])
    words = word_list(state.stored.word_list)
    turns = helper.call(engine_tasks.reviewed_turns, state.game, words, progress=progress)
    return json.dumps(turns).encode()


def _fair_strings(facts: dict[str, Any], progress: Progress) -> bytes:
    contest, words = Contest.objects.get(pk=facts["contest"]), word_list(facts["word_list"])
    strings = list(dict.fromkeys(contest.prepared_games.values_list("string", flat=True)))
    for done, tiles in enumerate(strings, start=1):
        string, found = helper.call(engine_tasks.judged, TileString(tiles), words, facts["redraw"])
        preparing.note_fairness(contest, tiles, string, found)
        progress(done / len(strings))
    return b""


COACHING: dict[str, Runner] = {"review": _review, "fair_strings": _fair_strings}
