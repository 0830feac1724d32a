"""A contest of 1,000 players: `uv run benchmarks/desk.py`."""

import os
import random
import statistics
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))


@contextmanager
def timed(what):
    start = time.perf_counter()
    yield
    print(f"{what}: {time.perf_counter() - start:.2f} s", flush=True)


def daily_page(desk):
    from django.db import connection
    from django.test.utils import CaptureQueriesContext

    times = []
    for _ in range(9):
        with CaptureQueriesContext(connection) as queries:
            start = time.perf_counter()
            desk.get()
            times.append(time.perf_counter() - start)
    games = desk.contest.pairings.count()
    median = 1000 * statistics.median(times)
    print(f"daily page, {games} games: {median:.0f} ms, {len(queries)} queries")


def main():
    from sirag.web.hosting.startup import prepare

    prepare()
    from sirag.web.desk.actions import players, results, rounds
    from sirag.web.desk.actions.preparing import Method, Strings
    from sirag.web.desk.actions.preparing import prepare as pair
    from tests.web.contests import Desk

    desk = Desk([f"Copil{number} Popescu" for number in range(1000)])
    for number in (1, 2, 3):
        with timed(f"Swiss round {number}, paired and started"):
            pair(desk.contest, Method.SWISS, Strings())
            rounds.start_prepared(desk.contest)
        daily_page(desk)
        if number == 1:
            for kind in ("sheets", "slips"):
                with timed(f"the pack of {kind}"):
                    desk.printed(kind, round=1)
        for pairing in desk.contest.pairings.filter(round__number=number):
            results.accept_scores(pairing, [random.randrange(200, 400) for _ in "AB"], 0)
    with timed("a round-robin round, paired and started"):
        desk = Desk([f"Copil{number} Popescu" for number in range(1000)]).start()
    players.withdraw(desk.entry("Copil500"))
    with timed("the next one, after a withdrawal"):
        desk.start()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["SIRAG_DATA"]:
        main()
