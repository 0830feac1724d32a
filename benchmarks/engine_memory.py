"""The engine from an empty cache, and at its limits: `uv run benchmarks/engine_memory.py LOC`."""

import os
import random
import subprocess
import sys
import tempfile
from pathlib import Path

from sirag.words import shelf
from sirag.words.reading import MOST_LINES

GAME = Path(__file__).parents[1] / "tests/data/games/rulebook.txt"


def measure(what, *arguments):
    """The memory is that of its largest process."""
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    process = subprocess.Popen([sys.executable, *arguments], **quiet)
    _pid, status, used = os.wait4(process.pid, 0)
    print(
        f"{what}: status {os.waitstatus_to_exitcode(status)}, "
        f"{used.ru_utime + used.ru_stime:.1f} s of CPU, {used.ru_maxrss / 1000:.0f} MB",
        flush=True,
    )


def write_longest_lists(folder):
    words, rng = shelf.built_in().text().decode().split(), random.Random(1)
    longer = [f"RE{word}" for word in words if len(word) < 14]
    (folder / "words.txt").write_text("\n".join([*words, *longer][:MOST_LINES]))
    with (folder / "noise.txt").open("w") as file:
        for _line in range(MOST_LINES):
            print("".join(rng.choices("ABCDEFGHILMNOPRSTU", k=15)), file=file)


def main(listed, folder):
    os.environ["SIRAG_CACHE"] = str(folder / "cache")
    review = ("-m", "sirag", "review", GAME, "--words")
    measure("a review that compiles, from an empty cache", *review, "built-in")
    measure("a review that builds its graph", *review, listed)
    late = folder / "late.txt"
    late.write_text("\n".join(GAME.read_text("utf-8").splitlines()[:26]), "utf-8")
    measure("a minute's search", "-m", "sirag", "solve", late, "--words", listed, "--seconds", "60")
    write_longest_lists(folder)
    measure("a review with the longest list", *review, folder / "words.txt")
    measure("refusing as many random words", *review, folder / "noise.txt")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(sys.argv[1], Path(scratch))
