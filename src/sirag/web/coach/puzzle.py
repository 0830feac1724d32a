"""The puzzle of the day. Nothing is kept of who has tried it."""

import random
from collections.abc import Iterator
from datetime import date
from functools import reduce

from sirag.referee.vocabulary import Vocabulary
from sirag.rules import JOKER, Game, TileString
from sirag.web.coach.asking import awaited_job, found_by
from sirag.web.coach.exercises import Exercise
from sirag.web.coach.kind_strings import kind_string
from sirag.web.coach.live import is_live, would_help_at
from sirag.web.games.events import move_from
from sirag.web.jobs.models import Job
from sirag.web.wordlists import store

_MOST_STRINGS = 5


def puzzle_of(day: date) -> Exercise | Job | None:
    """Or the job that is making it. If two people play its string, the day gets another."""
    word_list = store.usual()
    for number, string in enumerate(strings_of(day)):
        if is_live(string.tiles):
            continue
        key = f"puzzle:{day}:{number}:{word_list}"
        job = awaited_job(key, "puzzle", string=string.tiles, word_list=word_list)
        if (moves := found_by(job)) is None:
            return job
        solved = reduce(Game.make, map(move_from, moves), Game.start(string))
        if moves and not would_help_at(game := solved.rewound(len(moves) - 1)):
            return Exercise(game, solved.turns[-1], Vocabulary(store.word_list(word_list)))
    return None


def strings_of(day: date) -> Iterator[TileString]:
    """The jokers come last: with one on the rack there are too many words to think of."""
    rng = random.Random(day.isoformat())
    for _string in range(_MOST_STRINGS):
        tiles = kind_string(rng).tiles
        yield TileString("".join(sorted(tiles, key=JOKER.__eq__)))
