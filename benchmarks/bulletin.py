"""A bulletin for 100 and for 1,000 children: `uv run benchmarks/bulletin.py [CHILDREN…]`."""

import os
import sys
import tempfile
import time
from pathlib import Path

import psutil

sys.path.insert(0, str(Path(__file__).parents[1]))

ROUNDS = 5


def cpu_seconds():
    """With that of the helper processes."""
    me = psutil.Process()
    return sum(sum(one.cpu_times()[:4]) for one in (me, *me.children(recursive=True)))


def measure(children, label=""):
    from sirag.web.hosting import worker
    from tests.web.contests import Desk
    from tests.web.summers import demo_games, play_round

    desk = Desk([f"Copil{number} Popescu" for number in range(children)])
    whole = [game for game in demo_games() if game.result]
    games = sum(len(play_round(desk.contest, whole[at::ROUNDS])) for at in range(ROUNDS))
    address = desk.post("bulletin/").redirect_chain[-1][0]
    clock, cpu = time.perf_counter(), cpu_seconds()
    worker.print_papers()
    clock, cpu = time.perf_counter() - clock, cpu_seconds() - cpu
    size = len(desk.client.get(f"{address}?download=zip").content) / 1e6
    print(
        f"{children} children, {games} games{label}: {clock:.1f} s, {cpu:.1f} s of CPU, "
        f"a zip of {size:.1f} MB",
        flush=True,
    )


def main():
    from sirag.web.hosting.startup import prepare

    prepare()
    measure(6, ", with the helpers' start and the word graphs")
    for children in map(int, sys.argv[1:] or (100, 1000)):
        measure(children)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["SIRAG_DATA"]:
        main()
