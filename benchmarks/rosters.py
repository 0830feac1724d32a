"""The largest and the worst rosters, each in a fresh process: `uv run benchmarks/rosters.py`."""

import multiprocessing
import re
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from sirag.door.rosters import roster_in
from sirag.language import Unusable
from tests.door.test_roster_files import ROWS, cells_at, docx, ods, xlsx, zipped


def children(count, others=0):
    header = ["Nume", "Club", "E-mail", *(f"Întrebarea {at}" for at in range(others))]
    rows = (
        ["Pop Ana", f"Club {at}", f"a{at}@example.org", *(f"da {at}-{n}" for n in range(others))]
        for at in range(count)
    )
    return [header, *rows]


def csv(rows):
    return "\n".join(map(";".join, rows)).encode()


def sheet(content):
    link = '<a><Relationship Id="1" Target="s.xml"/></a>'
    book = {"xl/workbook.xml": '<a><sheet id="1"/></a>', "xl/_rels/workbook.xml.rels": link}
    return zipped(book | {"xl/s.xml": f"<a>{content}</a>"})


def files():
    diagonal = {(9 + 2 * at, 9 + 2 * at): "x" for at in range(5000)}
    yield "a stray cell at ZZ99999", xlsx(cells_at() | {(99_998, 701): "x"})
    yield "a stray cell at XFD1048576, ODS", ods(cells_at() | {(1_048_575, 16_383): "x"})
    yield "5,000 stray cells on a diagonal", xlsx(cells_at() | diagonal)
    for count in (1000, 2000, 4000):
        yield f"{count} namesakes", csv(children(count))
    yield "5,000 children in 29 columns, XLSX", xlsx(cells_at(rows=children(5000, 26)))
    yield "5,000 children, DOCX", docx(children(5000, 3))
    yield "5,000 typed lines", b"Pop Ana, Argus, 2015, tel. 0722 123 456\n" * 5000
    yield "5,000 typed lines of 29 cells", csv(children(5000, 26)[1:])
    yield "650,000 formatted cells", sheet('<row><c s="1"/></row>' * 650_000)
    yield "too long, XLSX", xlsx(cells_at(rows=children(6000, 26)))
    yield "too long, CSV", csv(children(200_000))
    yield "too many sheets", xlsx(*[cells_at(rows=ROWS)] * 100)
    yield "one tag of 30 MB", sheet("<c " + " ".join(f"a{at}=''" for at in range(2_500_000)) + "/>")
    yield "10 MB of separators", ("😀" + (";" * 999 + "\n") * 9990).encode()


def measure(data):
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
