"""What files cost, as whole processes: `uv run python -m benchmarks.door [WORD…]`, on Linux.

Only the parts whose names hold one of the words are run. CPU time includes the helper's.
"""

import io
import json
import os
import random
import statistics
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path
from typing import NamedTuple

import xlsxwriter
from PIL import Image

from benchmarks.chats import chat
from sirag.door.sources import MOST_PICTURES
from tests.door.writers import zipped
from tests.pencil import sheets
from tests.samples import DATA, played
from tests.typists import LAYOUTS

PROJECT = Path(__file__).parents[1]
RELEASE = "c11b591"
BLANK_PAGES = PROJECT.parent / "shared/odd-files/heavy-300-blank-pages.pdf"
SIRAG = (sys.executable, "-m", "sirag")
# A child's peak memory begins at its parent's, so the parent is a small Python.
METER = """
import json, os, subprocess, sys, time
start, child = time.perf_counter(), subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL)
_pid, status, used = os.wait4(child.pid, 0)
cpu, clock = used.ru_utime + used.ru_stime, time.perf_counter() - start
print(json.dumps([cpu, clock, used.ru_maxrss * 1024 / 1e6, os.waitstatus_to_exitcode(status)]))
"""
INBOX = """
import os, sys
from pathlib import Path
from sirag.web.hosting.startup import prepare
prepare()
from sirag.web import helper
from sirag.web.desk.models import Piece
from tests.web.piles import Inbox
inbox, file = Inbox(), Path(sys.argv[1])
before = sum(os.times()[:4])
inbox.drop({file.name: file.read_bytes()})
helper._pool.close()
seconds, pieces = sum(os.times()[:4]) - before, Piece.objects.count()
print(f"{seconds:.1f} s of CPU after the set-up; {pieces} kept", file=sys.stderr)
"""


class Cost(NamedTuple):
    cpu: float
    clock: float
    megabytes: float
    """Of the largest process."""
    status: int
    said: str

    def __str__(self):
        outcome = f"; refused: {self.said}" if self.status == 2 else ""
        return f"CPU {self.cpu:.3f} s, clock {self.clock:.3f} s, {self.megabytes:.0f} MB{outcome}"


def cost(*command, **variables):
    done = subprocess.run(
        [sys.executable, "-S", "-c", METER, *map(str, command)],
        env=os.environ | {"SIRAG_LANG": "en"} | variables,
        capture_output=True,
        text=True,
        check=True,
    )
    assert "Traceback" not in done.stderr, done.stderr
    return Cost(*json.loads(done.stdout), done.stderr.strip().rpartition(".bin: ")[2])


def middle(costs):
    return statistics.median_low(costs)


def saved(folder, data, name="file.bin"):
    (path := folder / name).write_bytes(data)
    return path


def game_file(folder):
    """The release runs on today's libraries, turn and turn about with today's code."""
    sources = subprocess.check_output(["git", "archive", RELEASE, "src"], cwd=PROJECT)
    with tarfile.open(fileobj=io.BytesIO(sources)) as archive:
        archive.extractall(folder, filter="data")
    costs = {folder / "src": [], PROJECT / "src": []}
    for _run in range(16):
        for path, own in costs.items():
            own.append(cost(*SIRAG, "check", DATA / "games/rulebook.txt", PYTHONPATH=str(path)))
    for name, own in zip((RELEASE, "today"), costs.values(), strict=True):
        yield f"a game file, {name}", middle(own[1:])


def whatsapp(megabytes):
    return chat(megabytes, LAYOUTS[0], tricky=0.1).encode()


def roster(children, columns=3):
    file, rng = io.BytesIO(), random.Random(1)
    with xlsxwriter.Workbook(file) as book:
        sheet, others = book.add_worksheet(), range(columns - 3)
        sheet.write_row(0, 0, ["Nume", "Club", "E-mail", *(f"Întrebarea {n}" for n in others)])
        for at in range(1, children + 1):
            name = f"P{''.join(rng.choices('aeioulmnrst', k=7))} Ana"
            answers = (f"da {at}-{n}" for n in others)
            sheet.write_row(at, 0, [name, f"Club {at % 40}", f"a{at}@example.org", *answers])
    return file.getvalue()


def tenfold(folder):
    for what, command, data in (
        ("a chat of 0.2 MB", "check", whatsapp(0.2)),
        ("a chat of 2 MB", "check", whatsapp(2)),
        ("a roster of 200, XLSX", "roster", roster(200)),
        ("a roster of 2,000, XLSX", "roster", roster(2000)),
    ):
        yield what, middle(cost(*SIRAG, command, saved(folder, data)) for _run in range(3))


def picture(kind, size, mode="RGB", **options):
    Image.new(mode, size, "grey").save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def heaviest(folder):
    """Each is just within a stated limit. The pictures show no sheet, which is said last."""
    files = {
        "a chat of 10 MB": lambda: whatsapp(9.9),
        "a JPEG of 64 MP": lambda: picture("JPEG", (9248, 6936)),
        "a progressive JPEG": lambda: picture("JPEG", (7600, 7600), progressive=True),
        "a PNG": lambda: picture("PNG", (6800, 6800), "RGBA", compress_level=1),
        "a WebP": lambda: picture("WEBP", (3700, 3700), lossless=True, method=0),
        "a TIFF": lambda: picture(
            "TIFF", (4240, 4240), "RGBA", compression="tiff_deflate", strip_size=2**30
        ),
    }
    for what, make in files.items():
        yield what, cost(*SIRAG, "check", saved(folder, make()))
    yield "5,000 children in 29 columns", cost(*SIRAG, "roster", saved(folder, roster(5000, 29)))


def most_photos(folder):
    """The bytes after each one's end make them count as different photos."""
    photo = Image.open(io.BytesIO(sheets.photo(sheets.filled(played()), 0)))
    photo.resize((4000 * photo.width // photo.height, 4000)).save(file := io.BytesIO(), "JPEG")
    photos = {f"{at}.jpg": file.getvalue() + bytes(at) for at in range(MOST_PICTURES)}
    yield f"{len(photos)} photos of a game", cost(*SIRAG, "check", saved(folder, zipped(photos)))


def past_the_bounds(folder):
    body = "<w:p><w:r><w:t>a</w:t></w:r></w:p>" * 1_000_000
    space = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    document = f'<w:document xmlns:w="{space}"><w:body>{body}</w:body></w:document>'
    files = {
        "a Word file of 1,000,000 paragraphs": zipped(
            {"[Content_Types].xml": "<a/>", "word/document.xml": document}
        ),
        "a page of 3,000,000 open tags": b"<html>" + b"<b>" * 3_000_000,
    }
    for what, data in files.items():
        yield what, cost(*SIRAG, "check", saved(folder, data))


def in_the_inbox(file):
    with tempfile.TemporaryDirectory() as data:
        found = cost(sys.executable, "-c", INBOX, file, SIRAG_DATA=data)
    return f"{found.said}; {found.megabytes:.0f} MB"


def many_items(folder):
    if BLANK_PAGES.exists():
        yield "300 blank pages", cost(*SIRAG, "check", BLANK_PAGES)
        yield "the same in the inbox", in_the_inbox(BLANK_PAGES)
    game, chats = played(), {}
    for at in range(100):
        said = [f"Șir: {game.string}", *game.turns[: 5 + at % 20]]
        lines = (
            LAYOUTS[0].format(name=f"Copil {at}{'AB'[n % 2]}", text=one)
            for n, one in enumerate(said)
        )
        chats[f"WhatsApp {at}.zip"] = zipped({"_chat.txt": "\n".join(lines)})
    file = saved(folder, zipped(chats), "chats.zip")
    yield "100 zipped chats", cost(*SIRAG, "check", file)
    yield "the same in the inbox", in_the_inbox(file)


if __name__ == "__main__":
    for part in (game_file, tenfold, heaviest, most_photos, past_the_bounds, many_items):
        if any(word in part.__name__ for word in sys.argv[1:] or [""]):
            with tempfile.TemporaryDirectory() as scratch:
                for what, figure in part(Path(scratch)):
                    print(f"{what}: {figure}", flush=True)
