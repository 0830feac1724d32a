"""The browser's move generator, in Node: `uv run benchmarks/generator.py POSITIONS.jsonl LIST`.

The same work as in `engine.py`: all placements with their scores, warm, in CPU time.
"""

import json
import subprocess
import sys
import tempfile
import zlib
from pathlib import Path

from engine import MAGPIE, best_seconds

from sirag.pocket.word_graph import word_graph
from sirag.words import find_list

if __name__ == "__main__":
    positions, words = sys.argv[1], find_list(sys.argv[2])
    with tempfile.TemporaryDirectory() as folder:
        graph = Path(folder, "words.bin")
        graph.write_bytes(word_graph(words))
        script = Path(__file__).with_suffix(".js")
        found = json.loads(subprocess.check_output(["node", script, positions, graph]))
    text = words.text()
    peer = MAGPIE["all_moves_us"] * best_seconds(lambda: zlib.compress(text, 6), 5)
    ours = found["microseconds"]
    print(f"{found['placements']} placements, {ours:.0f} µs a position")
    print(f"MAGPIE, scaled: {peer:.0f} µs; ours is {ours / peer:.2f} times that")
