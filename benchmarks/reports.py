"""Reports for 100 and for 1,000 children: `uv run benchmarks/reports.py [CHILDREN…]`."""

import os
import sys
import tempfile
import time
from pathlib import Path

import psutil

sys.path.insert(0, str(Path(__file__).parents[1]))

ROUNDS, STRINGS_A_ROUND = 5, 10


def cpu_seconds():
    """With that of the helper processes."""
    me = psutil.Process()
    return sum(sum(one.cpu_times()[:4]) for one in (me, *me.children(recursive=True)))


def measure(children, label=""):
    from sirag.web.hosting import worker
    from tests.web.contests import Desk
    from tests.web.summers import beginners_game, play_round

    names = [f"Copil{number} Popescu" for number in range(children)]
    desk = Desk(names, way="paper", pocket_address="https://club.example/sirag/")
    for first in range(0, ROUNDS * STRINGS_A_ROUND, STRINGS_A_ROUND):
        play_round(desk.contest, list(map(beginners_game, range(first, first + STRINGS_A_ROUND))))
    for kind, what in (("reports", "one PDF"), ("own_reports", "a zip")):
        address = desk.post("reports/print/", kind=kind).redirect_chain[-1][0]
        clock, cpu = time.perf_counter(), cpu_seconds()
        worker.print_papers()
        clock, cpu = time.perf_counter() - clock, cpu_seconds() - cpu
        file = desk.client.get(f"{address}?download")
        assert file["Content-Type"].startswith("application/"), "The job failed."
        print(
            f"{children} children{label}, {what}: {clock:.1f} s, {cpu:.1f} s of CPU, "
            f"{len(file.content) / 1e6:.1f} MB",
            flush=True,
        )


def main():
    from sirag.web.hosting.startup import prepare

    prepare()
    measure(6, ", with the word graphs")
    for children in map(int, sys.argv[1:] or (100, 1000)):
        measure(children)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["SIRAG_DATA"]:
        main()
