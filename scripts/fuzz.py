"""Feeds damaged samples to the readers: `uv run scripts/fuzz.py SECONDS`."""

import io
import json
import random
import sys
import tempfile
import time
import traceback
import zipfile
from contextlib import suppress
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from sirag.door.rosters import roster_in
from sirag.door.sources import read_source
from sirag.language import Unusable
from sirag.notation import write_game_file
from sirag.notation.formats.gcg import write_gcg
from sirag.notation.formats.sheet_code import read_code, sheet_code
from sirag.referee import check
from sirag.rules import BadString
from tests.door.test_every_container import conversation
from tests.door.test_own_files import any_record
from tests.door.writers import WRITERS, zipped

DATA = Path(__file__).parents[1] / "tests/data"
SECONDS_THAT_ARE_A_HANG = 3
PIECES = (
    "Tur 1|pas|H8 |(|?|*|0|9|+|>|\n|: |(joker=|Abandon: A\n|Decizie: |Lista: |a scris:|²|\0"
    '|<|</div>|<table>|<td colspan=²>|&#|&#55357;|"|„|~|{|}|\\|\\u-1|=?utf-8?b?|\n\n|--|@|٣|,|;'
    "|[03.07, 18:05] |\nFrom: |99:99|9999|\nFrom a 1:11\n"
    "|Nume|Vârsta|cadeți|U12| ani|+40|2015|e999|\t"
)
ODD_VALUES = [
    None,
    True,
    -1,
    1e308,
    10**30,
    float("nan"),
    "",
    "\ud83d",
    [],
    {},
    [[]],
    [{}],
    "9" * 30,
]


def damaged(data, samples, rng):
    """Damage to a zip or to JSON as bytes would seldom get past its first check."""
    if data.startswith(b"PK") and rng.random() < 0.8:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            files = {name: archive.read(name) for name in archive.namelist()}
        name = rng.choice(list(files))
        return zipped(files | {name: damaged(files[name], samples, rng)})
    if data.startswith(b"{\n") and rng.random() < 0.8:
        return json.dumps(with_odd_values(json.loads(data), rng)).encode()
    return with_odd_bytes(data, samples, rng)


def with_odd_values(value, rng):
    if rng.random() < 0.02:
        return rng.choice(ODD_VALUES)
    if isinstance(value, dict):
        return {key: with_odd_values(one, rng) for key, one in value.items() if rng.random() > 0.01}
    return [with_odd_values(one, rng) for one in value] if isinstance(value, list) else value


def with_odd_bytes(data, samples, rng):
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
    json.dumps(report.as_json(), ensure_ascii=False).encode()
    write_gcg(report.record).encode()
    read_source(write_game_file(report.record))


def main(seconds):
    games = [path.read_bytes() for path in sorted(DATA.glob("[gm]*/*")) if "json" not in path.name]
    exports = [write(conversation(seed)[:12]) for write in WRITERS.values() for seed in range(3)]
    readers = [
        (read_game, games, 30),
        (read_game, exports, 100),
        # With no referee after them, the readers get through many more.
        (read_source, exports, 600),
        (read_game, [path.read_bytes() for path in DATA.glob("sheets/*")], 1),
        (roster_in, [path.read_bytes() for path in DATA.glob("roster*/*")], 100),
        (read_code, [sheet_code(any_record(seed)) for seed in range(9)], 10),
    ]
    rng, end, runs, faults = random.Random(), time.monotonic() + seconds, 0, 0
    while time.monotonic() < end:
        ((read, samples, _),) = rng.choices(readers, [weight for *_, weight in readers])
        data, runs, start = (
            damaged(rng.choice(samples), samples, rng),
            runs + 1,
            time.process_time(),
        )
        try:
            with suppress(Unusable, BadString):
                read(data)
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
