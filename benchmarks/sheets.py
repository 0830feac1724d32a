"""How long a sheet takes to draw: `uv run benchmarks/sheets.py`."""

import statistics
import time
from pathlib import Path

from sirag.referee import check
from sirag.sheet import draw_sheet

GAME = Path(__file__).parents[1] / "tests/data/games/rulebook.txt"


def report(what, work, runs=15):
    work()
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    print(f"{what}: {1000 * statistics.median(times):.1f} ms")


def main():
    # Typst remembers what it has laid out, so each run gets a sheet that it has not seen.
    games = sorted(GAME.parent.glob("*.txt"))
    for form in ("pdf", "svg", "png"):
        records = iter([check(path.read_text("utf-8")).record for path in games])
        report(f"a sheet as {form}, warm", lambda r=records, f=form: draw_sheet(next(r), f))


if __name__ == "__main__":
    main()
