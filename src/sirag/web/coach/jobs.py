"""What the worker asks of the engine."""

import json
from dataclasses import asdict
from typing import Any

from sirag.rules import TileString
from sirag.web.desk.models import Pairing
from sirag.web.games.models import StoredGame
from sirag.web.games.state import State, move_facts
from sirag.web.jobs.running import Progress, Runner
from sirag.web.wordlists.store import word_list


def _review(facts: dict[str, Any], progress: Progress) -> bytes:
    from sirag.engine.review import review

    stored = StoredGame.objects.get(pk=facts["game"])
    turns = [
        {
            "placements": one.placements,
            "best": [move_facts(turn.move) for turn in one.best],
            "familiar": move_facts(one.familiar.move) if one.familiar else None,
        }
        for one in review(State.of(stored).game, word_list(stored.word_list), progress)
    ]
    return json.dumps(turns).encode()


def _fair_strings(facts: dict[str, Any], progress: Progress) -> bytes:
    """Judge the prepared strings. With `redraw`, those with a flaw give way to fair ones."""
    from sirag.engine import fairness
    from sirag.engine.finder import Finder

    finder = Finder.familiar(word_list(facts["word_list"]))
    prepared = Pairing.objects.filter(round__contest=facts["contest"], game=None).exclude(b=None)
    strings = list(dict.fromkeys(prepared.values_list("string", flat=True)))
    for done, tiles in enumerate(strings, start=1):
        string = TileString(tiles)
        found = fairness.judge(finder, string)
        if found.flaw and facts["redraw"]:
            string, found = fairness.draw_fair(finder)
        prepared.filter(string=tiles).update(string=string.tiles, fairness=asdict(found))
        progress(done / len(strings))
    return b""


COACHING: dict[str, Runner] = {"review": _review, "fair_strings": _fair_strings}
