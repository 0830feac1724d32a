"""Reviews, endgames and fair strings: `uv run benchmarks/coach.py ENDGAMES.jsonl LIST`."""

import json
import resource
import statistics
import subprocess
import sys
import time
from pathlib import Path

from sirag.engine import fairness
from sirag.engine.finder import Finder
from sirag.engine.review import review
from sirag.engine.search import solve
from sirag.referee import check
from sirag.words import find_list

GAME = Path(__file__).parents[1] / "tests/data/games/rulebook.txt"


def seconds(work, *arguments):
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start


def main(endgames, listed):
    command = [sys.executable, "-m", "sirag", "review", GAME, "--words", listed, "--json"]
    for which in ("first", "second"):
        took = seconds(lambda: subprocess.run(command, check=True, capture_output=True))
        megabytes = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1000
        print(f"sirag review, {which} process: {took:.2f} s, at most {megabytes:.0f} MB so far")
    words, game = find_list(listed), check(GAME.read_text("utf-8")).record.game
    print(f"a review, warm: {min(seconds(review, game, words) for _ in range(3)):.3f} s")
    rows = map(json.loads, Path(endgames).read_text("utf-8").splitlines())
    times = [seconds(solve, Finder.of(words), check(row["file"]).record.game, 600) for row in rows]
    print(f"an endgame: median {statistics.median(times):.2f} s, longest {max(times):.2f} s")
    drawing = [seconds(fairness.draw_fair, Finder.familiar(words)) for _ in range(10)]
    print(f"a fair string: {statistics.mean(drawing):.1f} s")


if __name__ == "__main__":
    main(*sys.argv[1:])
