"""How practice goes for made-up players: `uv run benchmarks/practice.py LOC [GAMES]`.

It writes the word files of the built-in list, and `practice.js` plays with the browser's engine.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

from sirag.pocket.word_files import coachs_graph
from sirag.pocket.word_graph import word_graph
from sirag.words import find_list, shelf


def main(listed, games="100"):
    with tempfile.TemporaryDirectory() as folder:
        coachs, official = Path(folder, "coach.bin"), Path(folder, "official.bin")
        coachs.write_bytes(coachs_graph(shelf.built_in()))
        official.write_bytes(word_graph(find_list(listed)))
        script = Path(__file__).with_suffix(".js")
        subprocess.run(["node", script, coachs, official, games], check=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
