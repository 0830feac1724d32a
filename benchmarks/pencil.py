"""How well and how fast photos of handwritten sheets are read.

    OPENBLAS_NUM_THREADS=1 uv run benchmarks/pencil.py FOLDER [--each] [--no-string] [--first N]

scripts/pencil/photos.py makes the folder. The reader has only the built-in word list. It is given
the string of a form or a notebook's page, unless `--no-string` asks how often that is read.
"""

import argparse
import json
import resource
import statistics
import time
from collections import Counter, defaultdict
from pathlib import Path

from sirag.language import Unusable
from sirag.notation.claim import Claim
from sirag.notation.source import Container, Source
from sirag.pencil import read_photos
from sirag.referee import check
from sirag.rules import TileString
from sirag.words import shelf

MOST_SECONDS = 8


def outcome(source):
    """What the referee makes of it: the turns, the mistakes, and the turns that it asks about."""
    report = check(source, words=shelf.built_in())
    turns = [str(turn) for turn in report.record.game.turns]
    mistakes = {(one.index, str(one.kind)) for one in report.findings if one.kind != "unsure"}
    return turns, mistakes, {one.index for one in report.findings if one.kind == "unsure"}


def tally(facts, source):
    """`source` is None for a photo that was refused."""
    rows = [Claim.written(*row, line=line) for line, row in enumerate(facts["rows"], 1)]
    written = Source(Container.SHEET, string=TileString(facts["string"]), claims=rows)
    true_turns, true_mistakes, _asked = outcome(written)
    turns, mistakes, asked = outcome(source) if source else ([], set(), set())
    printed, at = facts["printed"], facts["slip_at"]
    is_right = (turns, mistakes) == (true_turns, true_mistakes)
    slip_is_read = at is not None and (
        turns[: at + 1] == true_turns[: at + 1] and true_mistakes <= mistakes
    )
    return Counter(
        photos=1,
        refused=not source,
        moves=len(true_turns[printed:]),
        moves_right=sum(
            a == b for a, b in zip(turns[printed:], true_turns[printed:], strict=False)
        ),
        right=is_right,
        right_but_unsure=is_right and bool(asked),
        wrong_but_unsure=not is_right and bool(asked),
        wrong_string=bool(source) and str(source.string) != facts["string"],
        wrong_in_silence=bool(source) and not is_right and not asked,
        slips=at is not None,
        slips_found=slip_is_read,
        slips_asked_about=not slip_is_read and at in asked,
        slips_missed=bool(source) and at is not None and not slip_is_read and at not in asked,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--each", action="store_true", help="a line for each photo")
    parser.add_argument("--no-string", action="store_true")
    parser.add_argument("--first", type=int, help="only so many photos")
    options = parser.parse_args()
    totals, seconds = defaultdict(Counter), []
    lines = (options.folder / "expected.jsonl").read_text().splitlines()
    for facts in map(json.loads, lines[: options.first]):
        is_given = facts["sheet"] in ("form", "notebook") and not options.no_string
        photo, started = (options.folder / facts["file"]).read_bytes(), time.process_time()
        try:
            source = read_photos([photo], facts["string"] if is_given else None)
        except Unusable:
            source = None
        seconds.append(time.process_time() - started)
        totals[facts["case"]].update(counts := tally(facts, source))
        if options.each:
            print(facts["file"], facts["case"], f"{seconds[-1]:.1f} s", dict(+counts), flush=True)
    for case, counts in totals.items():
        print(f"{case}:", ", ".join(f"{name} {count:d}" for name, count in counts.items()))
    warm = seconds[1:]
    print(f"CPU time, warm: median {statistics.median(warm):.1f} s, longest {max(warm):.1f} s")
    print(f"over {MOST_SECONDS} s: {sum(one > MOST_SECONDS for one in warm)} of {len(warm)}")
    print(f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")


if __name__ == "__main__":
    main()
