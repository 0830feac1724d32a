"""No copy of an erased child stays in the data folder, and no restore of ours brings one back."""

import os
import shutil
import tempfile
import zipfile
from contextlib import suppress
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection

from sirag.web import disk, scratch
from sirag.web.desk.actions import contests, players, privacy
from sirag.web.desk.actions.erasure_marks import marks
from sirag.web.desk.models import Entry
from sirag.web.hosting import backup_folder, backup_schedule, erasures
from sirag.web.hosting.backup_folder import Occasion
from sirag.web.hosting.backups import check_backup
from sirag.web.hosting.erasures import finish_erasures
from tests.web.contests import Desk
from tests.web.games import text_of

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def desk(data):
    return Desk(["Zenovia Pop", "Bogdan Ionescu"]).start()


def holding(text, folder):
    """The files of the folder, and SQLite's, that hold the text."""
    database = Path(connection.settings_dict["NAME"])
    files = [*folder.rglob("*"), *database.parent.glob(f"{database.name}*")]
    # Closing the index of SQLite's log would take this process's locks off it.
    files = [file for file in files if file.is_file() and not file.name.endswith("-shm")]
    return [file.name for file in files if text.encode() in unpacked(file)]


def unpacked(file):
    if file.suffix != ".zip":
        return file.read_bytes()
    with zipfile.ZipFile(file) as archive:
        return b"".join(map(archive.read, archive.namelist()))


@pytest.mark.parametrize(
    ("act", "gone"),
    [
        (lambda desk: privacy.erase(desk.entry("Zenovia")), "Zenovia"),
        (lambda desk: contests.archive(desk.contest), "p0@example.org"),
        (lambda desk: contests.delete(desk.contest), "Bogdan"),
    ],
    ids=["child", "archive", "delete"],
)
def test_every_copy_goes_and_a_sound_backup_stays(desk, data, act, gone):
    backup_schedule.keep_backup(Occasion.BEFORE_UPDATE)
    for name in (
        "backups/sirag-2020-01-01-030000-damaged.sqlite3",
        "backups/sirag-2020-01-01-030000-damaged.sqlite3-wal",
        "backups/.killed.part",
        "scratch/killed/upload",
        "sirag.log",
    ):
        (data / name).parent.mkdir(parents=True, exist_ok=True)
        (data / name).write_text(gone)
    (data / "desk").mkdir()
    shutil.copy(backup_folder.kept_backups()[0], data / "desk/offered-1.zip")
    act(desk)
    assert len(holding(gone, data)) >= 8
    finish_erasures()
    assert (holding(gone, data), marks()) == ([], [])
    (backup,) = backup_folder.kept_backups()
    check_backup(backup)


def test_the_old_backup_stays_until_a_new_one_is_made(desk, data, monkeypatch):
    for _ in range(2):
        newest = backup_schedule.keep_backup(Occasion.ROUTINE)
    privacy.erase(desk.entry("Zenovia"))
    with monkeypatch.context() as full, pytest.raises(OSError, match="No space"):  # noqa: PT012
        full.setattr(disk, "has_room_for", lambda size: False)
        finish_erasures()
    assert backup_folder.kept_backups() == [newest]
    finish_erasures()
    assert holding("Zenovia", data) == []


def test_another_machine_on_the_database_replaces_its_backups_once(desk, data, settings, tmp_path):
    backup_schedule.back_up()
    settings.DATA = tmp_path / "other"
    settings.DATA.mkdir()
    # Their stamps would differ, which only SQLite, on one machine, looks at.
    shutil.copytree(data / "backups", settings.DATA / "backups")
    privacy.erase(desk.entry("Zenovia"))
    finish_erasures()
    settings.DATA = data
    assert holding("Zenovia", data)
    finish_erasures()
    kept = backup_folder.kept_backups()
    finish_erasures()
    assert (holding("Zenovia", data), backup_folder.kept_backups()) == ([], kept)


def test_an_erasure_that_was_cut_short_is_completed(desk, data, monkeypatch):
    def killed(*_arguments):
        raise KeyboardInterrupt

    with monkeypatch.context() as patched, suppress(KeyboardInterrupt):
        patched.setattr(players, "write_new_links", killed)
        privacy.erase(desk.entry("Zenovia"))
    assert desk.entry("Zenovia")
    finish_erasures()
    assert holding("Zenovia", data) == []


def test_a_mark_never_erases_from_another_contest_with_the_same_numbers(desk):
    privacy.erase(desk.entry("Zenovia"))
    (mark,) = marks()
    mark.path.rename(mark._replace(contest_token="x", entry_number=desk.entry("Bogdan").pk).path)
    erasures.repeat_erasures()
    assert Entry.objects.filter(given="Bogdan").exists()


def test_each_question_says_how_soon_the_backups_follow(desk):
    for path in (f"players/{desk.entry('Zenovia').pk}/erase/", "archive/", "delete/"):
        assert "zece minute" in text_of(desk.get(path)), path


def test_what_an_earlier_version_left_in_the_temporary_folder_is_swept(data, tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    for name in ("sirag-old/upload", "sirag-in-use/upload", "sirag-demo-1/sirag.sqlite3"):
        (tmp_path / name).parent.mkdir()
        (tmp_path / name).touch()
        if "in-use" not in name:
            os.utime(tmp_path / name, (0, 0))
    scratch.sweep()
    assert {path.name for path in tmp_path.glob("sirag-*")} == {"sirag-in-use", "sirag-demo-1"}


def test_a_folder_in_use_is_not_swept(data):
    with scratch.scratch_folder() as folder:
        scratch.sweep()
        assert folder.is_dir()
    assert not folder.exists()


def test_a_large_upload_is_never_a_named_file(rf, data, tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    content = os.urandom(3_000_000)
    request = rf.post("/", {"file": SimpleUploadedFile("Zenovia.zip", content)})
    with request.FILES["file"] as file:
        assert (file.name, file.read() == content) == ("Zenovia.zip", True)
        assert list(tmp_path.rglob("*")) == [data]
