"""The app counts a game's days as `contest/pace.py` does."""

import json
import random
from datetime import date, timedelta

from sirag.contest import pace
from sirag.contest.pace import Pace, Period
from sirag.referee import check
from sirag.web.games.actions.presence import LONGEST_ABSENCE
from sirag.web.games.days import number_of
from tests.samples import DATA
from tests.scripts.test_in_node import HERE, node

JULY = date(2027, 7, 1)


def random_case(seed, game):
    rng = random.Random(seed)

    def day():
        return JULY + timedelta(rng.randrange(-5, 45))

    def periods(most):
        firsts = [day() for _ in range(rng.randrange(most + 1))]
        return [Period(first, first + timedelta(rng.randrange(12))) for first in firsts]

    moves = rng.randrange(len(game.turns) + 1)
    tiles = sum(letter.isalpha() for letter in game.rewound(moves).board.squares)
    first, last = sorted([day(), day()])
    return Pace(first, last, day(), day(), periods(3), periods(2), moves, tiles), day()


def for_the_app(case, today):
    def periods(some):
        return [{"first": number_of(first), "last": number_of(last)} for first, last in some]

    return {
        "now": number_of(today),
        "moves": case.moves,
        "first": number_of(case.first_day),
        "last": number_of(case.last_day),
        "waitingSince": number_of(case.waiting_since),
        "silentSince": number_of(case.silent_since),
        "absences": periods(case.absences),
        "mediations": periods(case.mediations),
    }


def by_python(case, today):
    return {
        "dayNumber": case.day_number(today),
        "daysInAll": case.days_in_all(),
        "daysWaiting": case.days_waiting(today),
        "daysSilent": case.days_silent(today),
        "isPaused": case.is_paused(today),
        "end": number_of(case.expected_end(today)),
    }


def test_the_days_and_their_limits_are_pythons(tmp_path):
    game = check((DATA / "games/rulebook.txt").read_text("utf-8")).record.game
    cases = [random_case(seed, game) for seed in range(200)]
    (tmp_path / "cases.json").write_text(json.dumps([for_the_app(*case) for case in cases]))
    answer = json.loads(node(HERE / "pace.js", CASES=str(tmp_path / "cases.json")))
    assert answer["paces"] == [by_python(*case) for case in cases]
    assert answer["limits"] == {
        "GAME_DAYS": pace.GAME_DAYS,
        "REMIND_AFTER": pace.REMIND_AFTER,
        "ALERT_AFTER": pace.ALERT_AFTER,
        "LONGEST_ABSENCE": LONGEST_ABSENCE,
    }
