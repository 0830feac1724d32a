import io
import json
import sqlite3
import zipfile
from contextlib import closing

import pytest

from tests.hosting.players import Remote
from tests.release.visitor import shown_at
from tests.samples import DATA, MESSAGES
from tests.servers import Server

RELEASED = DATA / "format-1"
LINKS = json.loads((RELEASED / "links.json").read_text("utf-8"))
# What the release's page said in words, the app is told as a fact.
IN_THE_APP = {"a acceptat rezultatul": "'phase': 'accepted'", "TIV este în lista": "/words/"}


def server_in(folder, **settings):
    folder.mkdir()
    return Server(folder, **settings)


def tables(path):
    with zipfile.ZipFile(path) as archive:
        names = [name for name in archive.namelist() if name.endswith(".jsonl")]
        rows = {name: list(map(json.loads, archive.read(name).splitlines())) for name in names}
    return {name: sorted(json.dumps(row, sort_keys=True) for row in rows[name]) for name in names}


def assert_opens_whole(server):
    for link, said in LINKS.items():
        assert IN_THE_APP.get(said, said) in shown_at(server, link), link


@pytest.mark.long
def test_a_backup_goes_to_postgresql_and_back_unchanged(tmp_path, postgres):
    there, back = server_in(tmp_path / "there", DATABASE_URL=postgres), server_in(tmp_path / "back")
    assert there.run("restore", RELEASED / "backup.zip").returncode == 0
    assert there.run("backup", tmp_path / "first.zip").returncode == 0
    assert back.run("restore", tmp_path / "first.zip").returncode == 0
    assert back.run("backup", tmp_path / "second.zip").returncode == 0
    assert tables(tmp_path / "first.zip") == tables(tmp_path / "second.zip")
    assert back.run("words", "check", "--words", "club", "venit").returncode == 0
    with there:
        assert_opens_whole(there)
        assert Remote(there).move(there, 0)[0] == 200


def test_the_first_formats_database_opens_and_is_backed_up_before_it_is_migrated(tmp_path):
    with zipfile.ZipFile(RELEASED / "database.zip") as archive:
        archive.extractall(tmp_path / "data")
    with closing(sqlite3.connect(tmp_path / "data/sirag.sqlite3")) as database, database:
        database.execute("DROP TABLE django_session")
        database.execute("DELETE FROM django_migrations WHERE app = 'sessions'")
    with Server(tmp_path) as server:
        assert_opens_whole(server)
    (before,) = (tmp_path / "data/backups").iterdir()
    assert server_in(tmp_path / "again").run("restore", before).returncode == 0
    assert (
        tables(before)["games.event.jsonl"] == tables(RELEASED / "backup.zip")["games.event.jsonl"]
    )


def changed(path, name, change):
    packed = io.BytesIO()
    with zipfile.ZipFile(path) as source, zipfile.ZipFile(packed, "w") as archive:
        for member in source.namelist():
            content = source.read(member)
            archive.writestr(member, change(content) if member == name else content)
    return packed.getvalue()


@pytest.mark.long
def test_restoring_refuses_before_it_touches_anything_and_never_overwrites_unasked(tmp_path):
    backup, bad = tmp_path / "backup.zip", tmp_path / "bad.zip"
    with Server(tmp_path) as server:
        game = Remote(server)
        game.move(server, 0)
        assert server.run("backup", backup).returncode == 0
        game.move(server, 1)
        for content, said in (
            (backup.read_bytes()[:-30], "stricat"),
            (changed(backup, "games.event.jsonl", lambda rows: b""), "stricat"),
            (
                changed(backup, "games.event.jsonl", lambda rows: rows.replace(b'"]', b'x"]')),
                "stricat",
            ),
            (
                changed(backup, "manifest.json", lambda text: text.replace(b"0001_", b"0999_")),
                "mai nou",
            ),
        ):
            bad.write_bytes(content)
            done = server.run("restore", bad, "--replace")
            assert (done.returncode, said in done.stderr, done.stderr.count("\n")) == (2, True, 1)
        assert "--replace" in server.run("restore", backup).stderr
        assert game.messages(server) == MESSAGES[:2]
        assert "before-restore" in server.run("restore", backup, "--replace").stdout
        assert game.messages(server) == MESSAGES[:1]


@pytest.mark.long
@pytest.mark.parametrize("damaged_from", [0, 20_000])
def test_a_damaged_database_is_named_as_such_and_can_be_replaced(tmp_path, damaged_from):
    server, database = Server(tmp_path), tmp_path / "data/sirag.sqlite3"
    server.run("restore", RELEASED / "backup.zip")
    whole = database.read_bytes()
    database.write_bytes(damaged := whole[:damaged_from].ljust(len(whole), b"\x01"))
    done = server.run("doctor")
    assert ("--replace" in done.stdout + done.stderr, "Traceback" in done.stderr) == (True, False)
    assert server.run("restore", RELEASED / "links.json", "--replace").returncode == 2
    assert database.read_bytes() == damaged
    assert server.run("restore", RELEASED / "backup.zip", "--replace").returncode == 0
    assert [kept.read_bytes() for kept in (tmp_path / "data/backups").iterdir()] == [damaged]
    assert server.run("doctor").stdout.count("--replace") == 0


@pytest.mark.long
def test_a_wrong_word_list_goes_with_a_restore_or_by_command(tmp_path):
    (tmp_path / "wrong.txt").write_text("ana\nare\nmere\n")
    with Server(tmp_path) as server:
        Remote(server)
        server.run("backup", "before.zip")
        for undoing in (("words", "remove", "wrong"), ("restore", "before.zip", "--replace")):
            server.run("words", "add", "wrong.txt")
            assert Remote(server).move(server, 0)[0] == 422
            assert server.run(*undoing).returncode == 0
            assert Remote(server).move(server, 0)[0] == 200


def test_a_list_added_by_command_is_in_the_next_backup(tmp_path):
    server = Server(tmp_path)
    (tmp_path / "fruit.txt").write_text("ana\nare\nmere\n")
    server.run("restore", RELEASED / "backup.zip")
    server.run("words", "add", "fruit.txt")
    server.run("backup", "after.zip")
    lists = tables(tmp_path / "after.zip")["wordlists.storedlist.jsonl"]
    assert any('"fruit"' in row for row in lists)
