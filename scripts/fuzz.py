"""Feeds damaged samples to the readers: `uv run scripts/fuzz.py SECONDS`."""

import random
import sys
import tempfile
import time
import traceback
from contextlib import suppress
from pathlib import Path

from sirag.language import Unusable
from sirag.notation import Record, write_game_file
from sirag.notation.gcg import write_gcg
from sirag.notation.sheet_code import read_code, sheet_code
from sirag.notation.sources import read_source
from sirag.referee import check
from sirag.rules import BadString

DATA = Path(__file__).parents[1] / "tests/data"
SECONDS_THAT_ARE_A_HANG = 3
PIECES = "Tur 1|pas|H8 |(|?|*|0|9|+|>|\n|: |(joker=|Abandon: A\n|Decizie: |Lista: |a scris:|²|\0"


def damaged(data, samples, rng):
    for _ in range(rng.randint(1, 6)):
        at, size = rng.randrange(len(data) + 1), rng.choice([1, 1, 3, 40, 200])
        other = rng.choice([data, data, rng.choice(samples)])
        piece = rng.choice(
            [
                b"",
                rng.randbytes(size),
                other[rng.randrange(len(other) + 1) :][:size],
                rng.choice(PIECES.split("|")).encode() * rng.choice([1, 1, 1, 1, 300]),
            ]
        )
        data = data[:at] + piece + data[at + rng.choice([0, size]) :]
    lines = data.split(b"\n")
    lines.insert(rng.randrange(len(lines)), rng.choice(lines) if rng.random() < 0.5 else b"")
    return b"\n".join(lines) if rng.random() < 0.5 else data


def read_game(data):
    report = check(read_source(data))
    report.as_json(), write_game_file(report.record), write_gcg(report.record)


def main(seconds):
    games = [path.read_bytes() for path in sorted(DATA.glob("[gm]*/*")) if "json" not in path.name]
    readers = [
        (read_game, games, 100),
        (read_game, [path.read_bytes() for path in DATA.glob("sheets/*")], 1),
        (read_code, [sheet_code(Record(check(read_source(games[0])).record.game))], 10),
    ]
    rng, end, runs, faults = random.Random(), time.monotonic() + seconds, 0, 0
    while (start := time.monotonic()) < end:
        ((read, samples, _),) = rng.choices(readers, [weight for *_, weight in readers])
        data, runs = damaged(rng.choice(samples), samples, rng), runs + 1
        try:
            with suppress(Unusable, BadString):
                read(data)
            assert time.monotonic() - start < SECONDS_THAT_ARE_A_HANG, "a hang"
        except Exception:
            faults += 1
            with tempfile.NamedTemporaryFile(prefix="fuzzed-", delete=False) as kept:
                kept.write(data)
            print(kept.name, traceback.format_exc(-2), flush=True)
    print(f"{runs} inputs, {faults} faults")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(float(sys.argv[1])))
