"""`sirag desk` as real processes: what it held comes back, and what was erased does not."""

import http.cookiejar
import io
import os
import re
import shutil
import sqlite3
import subprocess
import sys
import urllib.error
import urllib.request
import zipfile
from contextlib import closing

import psutil
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

from tests.hosting.players import Remote
from tests.samples import MESSAGES
from tests.servers import Computer, eventually, is_alive

pytestmark = pytest.mark.long
TOLD = "le-a luat locul copia de siguranță"
WITH_A_CONTEST = """
from sirag.web.hosting.startup import prepare
prepare()
from sirag.web.accounts.models import Account
from tests.web.contests import Desk
desk = Desk(["Zenovia Pop", "Bogdan Ionescu"], way="paper").start()
desk.contest.panel.arbiters.add(Account.owner_of_this_computer())
"""


class Arbiter(Computer):
    """Her computer, and her browser signed in."""

    def __init__(self, folder):
        (folder / "temporary").mkdir()
        super().__init__(folder, TMPDIR=str(folder / "temporary"))
        self.data = folder / "data"
        self.database = self.data / "sirag.sqlite3"

    def start(self):
        super().start()
        self.come_in()

    def come_in(self):
        self.cookies = http.cookiejar.CookieJar()
        self.browser = urllib.request.build_opener(
            urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor(self.cookies)
        )
        self.first_page = self.browser.open(self.next_address()).read().decode()

    def python(self, source):
        subprocess.run([sys.executable, "-c", source], env=self.environment, check=True)

    def get(self, path):
        return self.browser.open(self.url + path).read().decode()

    def post(self, path, **fields):
        token = next(one.value for one in self.cookies if one.name == "csrftoken")
        headers = {"X-CSRFToken": token, "Content-Type": MULTIPART_CONTENT}
        request = urllib.request.Request(
            self.url + path, encode_multipart(BOUNDARY, fields), headers
        )
        try:
            answer = self.browser.open(request)
        except urllib.error.HTTPError as refusal:
            answer = refusal
        with answer:
            return answer.status, answer.read().decode(errors="replace")

    def drop(self, name, content):
        path = re.search(r'action="(/desk/1/inbox/drop/\w+/)"', self.get("/desk/1/inbox/"))[1]
        return self.post(path, files=SimpleUploadedFile(name, content))

    def close(self):
        assert "Șirag s-a închis" in self.post("/computer/close/")[1]
        assert self.process.wait(60) == 0

    def files_holding(self, text):
        def content(file):
            if file.suffix != ".zip":
                return file.read_bytes()
            with zipfile.ZipFile(file) as archive:
                return b"".join(map(archive.read, archive.namelist()))

        files = [*self.data.rglob("*"), *(self.folder / "temporary").rglob("*")]
        return [file for file in files if file.is_file() and text in content(file)]


@pytest.fixture(scope="module")
def closed_twice(tmp_path_factory):
    """A move before each of one day's two closes, and the database's files from between them."""
    her = Arbiter(tmp_path_factory.mktemp("closed-twice"))
    with her:
        game = Remote(her)
        game.move(her, 0)
        her.close()
    shutil.copy(her.database, her.folder / "earlier")
    shutil.copy(her.database, her.folder / "logged")
    with closing(sqlite3.connect(her.folder / "logged")) as logged:
        logged.execute("VACUUM")
        shutil.copy(her.folder / "logged-wal", her.folder / "earlier-log")
    with her:
        assert TOLD not in her.first_page
        game.move(her, 1)
        her.close()
    return her.folder, game


def write_over(file, at, content):
    with file.open("rb+") as opened:
        opened.seek(at)
        opened.write(content)


def damage_the_newest_backup_too(database, _earlier):
    newest = max(database.parent.glob("backups/*.zip"), key=os.path.getmtime)
    write_over(newest, 500, bytes(500))
    database.write_bytes(b"")


DAMAGES = {
    "empty": lambda file, _: file.write_bytes(b""),
    "deleted": lambda file, _: file.unlink(),
    "cut short": lambda file, _: os.truncate(file, file.stat().st_size // 2),
    "header": lambda file, _: write_over(file, 0, b"\xff" * 100),
    "one word": lambda file, _: file.write_bytes(file.read_bytes().replace(b"TIV", b"VIT")),
    "earlier file": lambda file, earlier: shutil.copy(earlier / "earlier", file),
    "stale log": lambda file, earlier: shutil.copy(earlier / "earlier-log", f"{file}-wal"),
    "newest backup too": damage_the_newest_backup_too,
}


@pytest.mark.parametrize(
    ("damage", "was_closed"),
    [*((name, True) for name in DAMAGES), ("empty", False), ("stale log", False)],
)
def test_all_of_the_last_close_comes_back_and_she_is_told(
    closed_twice, tmp_path, damage, was_closed
):
    (earlier, game), her = closed_twice, Arbiter(tmp_path)
    shutil.copytree(earlier / "data", her.data)
    if not was_closed:
        (her.data / "seal").unlink(missing_ok=True)
    DAMAGES[damage](her.database, earlier)
    with her:
        assert (TOLD in her.first_page, game.messages(her)) == (True, MESSAGES[:2])


def test_a_server_refuses_an_emptied_database(closed_twice, tmp_path):
    her = Arbiter(tmp_path)
    shutil.copytree(closed_twice[0] / "data", her.data, ignore=shutil.ignore_patterns("seal"))
    her.database.write_bytes(b"")
    assert "--replace" in her.run("rebuild").stderr


def test_damage_while_the_desk_is_open_is_mended_too(closed_twice, tmp_path):
    (earlier, game), her = closed_twice, Arbiter(tmp_path)
    shutil.copytree(earlier / "data", her.data)
    with her:
        her.database.unlink()
        her.come_in()
        assert (TOLD in her.first_page, game.messages(her)) == (True, MESSAGES[:2])


def test_a_recovery_does_not_bring_back_a_child_erased_just_before_the_crash(tmp_path):
    her = Arbiter(tmp_path)
    her.python(WITH_A_CONTEST)
    with her:
        her.close()
    her.python(
        "from sirag.web.hosting.startup import prepare; prepare()\n"
        "from sirag.web.desk.actions.privacy import Entry, erase\n"
        "erase(Entry.objects.get(given='Zenovia'))"
    )
    write_over(her.database, 0, b"\xff" * 100)
    with her:
        players = her.get("/desk/1/players/")
        assert (TOLD in her.first_page, "Bogdan" in players) == (True, True)
        assert "Zenovia" not in players
        eventually(lambda: not her.files_holding(b"Zenovia"))


def test_nothing_is_left_after_a_kill_while_sorting_and_a_close_right_after_erasing(tmp_path):
    her, packed = Arbiter(tmp_path), io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for number in range(200):
            archive.writestr(f"chat-{number}.txt", "01.07.2027, 12:00 - Zenovia Pop: H4 VENIT")
    her.python(WITH_A_CONTEST)
    with her:
        her.drop("chats.zip", packed.getvalue())
        eventually(lambda: list(tmp_path.glob("**/upload")))
    assert list(tmp_path.glob("**/upload"))
    with her:
        her.post("/desk/1/delete/", name="Cupa Verii")
        processes = her.tree()
        her.close()
        assert not any(map(is_alive, processes))
    assert her.files_holding(b"Zenovia") == []
    assert list(her.data.glob("backups/*.zip"))


@pytest.mark.skipif(not hasattr(psutil, "RLIMIT_FSIZE"), reason="needs Linux's limit on file size")
def test_with_a_full_disk_she_is_told_and_the_desk_closes(tmp_path):
    her = Arbiter(tmp_path)
    # Its output is on the full disk too, and Python exits with 120 if any is left unwritten.
    her.environment["PYTHONUNBUFFERED"] = "1"
    her.python(WITH_A_CONTEST)
    with her:
        for process in her.tree():
            process.rlimit(psutil.RLIMIT_FSIZE, (0, psutil.RLIM_INFINITY))
        for status, page in (her.post("/owner/backup/"), her.drop("a.jpg", bytes(3_000_000))):
            assert (status, "Discul este plin" in page) == (503, True)
        her.close()
    with her:
        assert ("Cupa Verii" in her.first_page, TOLD in her.first_page) == (True, False)
