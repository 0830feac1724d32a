"""The move generator: `uv run benchmarks/engine.py POSITIONS.jsonl --words LIST [--json]`.

Warm, on one thread, in CPU time: the mean for a position in the best of several passes. Each
position starts from its text, and nothing is kept from one to the next.
"""

import argparse
import json
import time
import zlib
from pathlib import Path

from sirag.engine.finder import Finder
from sirag.engine.packing import packed
from sirag.words import find_list

# MAGPIE's microseconds a position on LOC 5.0, for each second that zlib takes on that list.
MAGPIE = {"all_moves_us": 546, "best_move_us": 172}


def best_seconds(work, passes):
    times = []
    for _ in range(passes):
        start = time.thread_time()
        work()
        times.append(time.thread_time() - start)
    return min(times)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("positions", type=Path)
    parser.add_argument("--words")
    parser.add_argument("--json", action="store_true")
    given = parser.parse_args()
    words = find_list(given.words)
    finder = Finder.of(words)
    rows = map(json.loads, filter(str.strip, given.positions.read_text("utf-8").splitlines()))
    positions = [(row["board"], row["rack"]) for row in rows]

    def all_moves():
        return sum(len(finder.placements(packed(board), packed(rack))) for board, rack in positions)

    def best_move():
        return [finder.top(packed(board), packed(rack)) for board, rack in positions]

    figures = {"placements": all_moves()}
    for name, work in (("all_moves_us", all_moves), ("best_move_us", best_move)):
        figures[name] = round(1e6 * best_seconds(work, 15) / len(positions), 1)
    if given.json:
        print(json.dumps(figures))
        return
    text = words.text()
    calibration = best_seconds(lambda: zlib.compress(text, 6), 5)
    print(f"{figures['placements']} placements; calibration {calibration:.3f} s")
    for name, peer in MAGPIE.items():
        print(f"{name}: {figures[name]} (MAGPIE, scaled: {peer * calibration:.0f})")


if __name__ == "__main__":
    main()
