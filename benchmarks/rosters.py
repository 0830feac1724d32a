"""The largest and the worst rosters, each in a fresh process: `uv run benchmarks/rosters.py`."""

import multiprocessing
import re
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from sirag.door.rosters import roster_in
from sirag.language import Unusable
from tests.door.test_roster_files import cells_at, xlsx_with
from tests.door.writers.tables import docx, ods, placed, xlsx


def children(count, others=0):
    header = ["Nume", "Club", "E-mail", *(f"Întrebarea {at}" for at in range(others))]
    rows = (
        ["Pop Ana", f"Club {at}", f"a{at}@example.org", *(f"da {at}-{n}" for n in range(others))]
        for at in range(count)
    )
    return [header, *rows]


def csv(rows):
    return "\n".join(map(";".join, rows)).encode()


def formatted(rows):
    """As Excel saves a sheet whose borders were drawn down whole columns."""
    cells = "".join(f'<c r="{column}{{0}}" s="0"/>' for column in "ABC")
    row = f'<row r="{{0}}" spans="1:3" ht="15" customHeight="1">{cells}</row>'
    empty = "".join(map(row.format, range(4, rows)))
    return xlsx_with(b"</sheetData>", f"{empty}</sheetData>".encode())


def files():
    yield "a stray cell at XFD1048576, XLSX", xlsx(cells_at() | {(1_048_575, 16_383): "x"})
    yield "a stray cell at XFD1048576, ODS", ods(cells_at() | {(1_048_575, 16_383): "x"})
    yield "a million formatted empty rows, XLSX", formatted(1_048_576)
    for count in (500, 5000):
        yield f"{count} namesakes, CSV", csv(children(count))
        yield f"{count} namesakes in 6 columns, XLSX", xlsx(placed(children(count, 3)))
        yield f"{count} namesakes in 6 columns, ODS", ods(placed(children(count, 3)))
        yield f"{count} namesakes in 6 columns, DOCX", docx(children(count, 3))
    yield "5,000 children in 29 columns, XLSX", xlsx(placed(children(5000, 26)))
    yield "too long, CSV", csv(children(200_000))


def measure(data):
    # Loading the libraries is the same for any size.
    roster_in(xlsx(cells_at()))
    start = time.process_time()
    try:
        result = f"{len(roster_in(data).players)} players"
    except Unusable:
        result = "refused"
    seconds = time.process_time() - start
    kilobytes = re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[1]
    return f"{result}, {seconds:.2f} s, {int(kilobytes) // 1000} MB"


if __name__ == "__main__":
    for name, data in files():
        with multiprocessing.get_context("spawn").Pool(1) as pool:
            print(f"{name}: {pool.apply(measure, [data])}", flush=True)
