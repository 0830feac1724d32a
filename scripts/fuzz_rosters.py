"""Feeds damaged rosters to their reader: `uv run scripts/fuzz_rosters.py SECONDS`."""

import io
import random
import re
import sys
import tempfile
import time
import traceback
import zipfile
from contextlib import suppress
from pathlib import Path

from sirag.contest.rosters import read_roster
from sirag.language import Unusable

DATA = Path(__file__).parents[1] / "tests/data"
SECONDS_THAT_ARE_A_HANG = 3
NUMBERS = [b"", b"0", b"-1", b"1916", b"99999999", b"1e999", b"nan", "²".encode(), b"9" * 5000]
PIECES = 'Nume|Vârsta|Categoria|cadeți|U12|ani|tel|;|,|\t|\n|"|(|@|-|+40|2015|1.|<|</|<c>|<td>'


def damaged(data, rng):
    """A zip is damaged inside, or its checksums would keep the readers from seeing it."""
    if data.startswith(b"PK") and rng.random() < 0.9:
        old, packed = zipfile.ZipFile(io.BytesIO(data)), io.BytesIO()
        chosen = rng.choice(old.namelist())
        with zipfile.ZipFile(packed, "w") as new:
            for name in old.namelist():
                new.writestr(
                    name, spoiled(old.read(name), rng) if name == chosen else old.read(name)
                )
        return packed.getvalue()
    return spoiled(data, rng)


def spoiled(data, rng):
    for _ in range(rng.randint(1, 4)):
        at, size = rng.randrange(len(data) + 1), rng.choice([1, 1, 3, 40])
        if rng.random() < 0.4 and (number := re.compile(rb"\d+").search(data, at)):
            data = data[: number.start()] + rng.choice(NUMBERS) + data[number.end() :]
            continue
        typed = rng.choice(PIECES.split("|")).encode() * rng.choice([1, 1, 1, 300])
        moved = data[rng.randrange(len(data) + 1) :][:size]
        piece = rng.choice([b"", rng.randbytes(size), moved, typed, typed])
        # An old workbook is only read if everything stays in its place.
        gone = len(piece) if data.startswith(b"\xd0") else rng.choice([0, size])
        data = data[:at] + piece + data[at + gone :]
    return data


def main(seconds):
    samples = [path.read_bytes() for path in DATA.glob("roster*/*") if "json" not in path.suffix]
    rng, end, runs, faults = random.Random(), time.monotonic() + seconds, 0, 0
    while time.monotonic() < end:
        data, runs, start = damaged(rng.choice(samples), rng), runs + 1, time.process_time()
        try:
            with suppress(Unusable):
                read_roster(data)
            assert time.process_time() - start < SECONDS_THAT_ARE_A_HANG, "a hang"
        except Exception:
            faults += 1
            with tempfile.NamedTemporaryFile(prefix="fuzzed-", delete=False) as kept:
                kept.write(data)
            print(kept.name, traceback.format_exc(-2), flush=True)
    print(f"{runs} inputs, {faults} faults")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(float(sys.argv[1])))
