"""Which backups are made, in which order they count, and which stay."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import time_machine
from django.db import connection, connections

from sirag.web.hosting import backup_folder, backup_schedule, backups, damage
from sirag.web.hosting.backup_folder import Occasion
from sirag.web.hosting.models import Secret


def pretend(occasion=Occasion.ROUTINE):
    path = backup_folder.new_backup_path(backup_folder.newest_number() + 1, occasion)
    path.touch()
    backup_folder.rotate()
    return path


def test_the_last_of_each_of_14_days_stays_and_the_newest_three(clock, data):
    for day in range(1, 21):
        clock.jump_to(f"07-{day:02}")
        made = [pretend() for _ in range(5)]
    kept = backup_folder.kept_backups()
    assert [int(path.name[14:16]) for path in kept] == [*range(7, 21), 20, 20]
    assert kept[-3:] == made[-3:]


def test_what_a_restore_or_a_recovery_set_aside_stays_two_weeks(clock, data):
    aside = [pretend(Occasion.BEFORE_RESTORE), backup_folder.new_damaged_path()]
    aside[1].touch()
    for day, is_kept in (("07-01", True), ("07-14", True), ("07-15", False)):
        clock.jump_to(day)
        for _ in range(4):
            pretend()
        assert [path.exists() for path in aside] == [is_kept] * 2


def test_the_one_made_last_is_the_newest_whatever_the_clock_said(data):
    (data / "backups").mkdir()
    (data / "backups/sirag-2029-01-01-030000-nightly.zip").touch()
    made = []
    for day in ("2027-07-01", "2028-08-04", "2027-07-02", "2001-01-01"):
        with time_machine.travel(f"{day} 12:00+03:00"):
            made.append(pretend())
    assert backup_folder.newest_first() == made[:0:-1]


@pytest.mark.django_db(transaction=True)
def test_the_worker_backs_up_again_only_after_a_change(data):
    if connection.vendor != "sqlite":
        pytest.skip("PostgreSQL is backed up once a day")
    sweep = backup_schedule.BackupSweep()
    sweep()
    sweep()
    assert len(backup_folder.kept_backups()) == 1
    with ThreadPoolExecutor(1) as other:
        other.submit(Secret.named, "new").result()
        other.submit(connections.close_all).result()
    sweep()
    assert len(backup_folder.kept_backups()) == 2


@pytest.mark.django_db(transaction=True)
def test_a_database_that_has_fallen_behind_is_not_backed_up(data):
    if connection.vendor != "sqlite":
        pytest.skip("only SQLite is stamped")
    newer = backup_folder.new_backup_path(1000, Occasion.ROUTINE)
    newer.touch()
    with pytest.raises(damage.Damaged):
        backup_schedule.back_up()
    assert backup_folder.newest_first() == [newer]


@pytest.mark.django_db
def test_what_a_killed_backup_left_is_cleared(settings, tmp_path, monkeypatch):
    settings.DATA = tmp_path / "data"
    folders = (tmp_path, settings.DATA / "backups")
    folders[1].mkdir(parents=True)
    with monkeypatch.context() as killed:
        for step in ("replace", "unlink"):
            killed.setattr(Path, step, lambda *_arguments, **_options: None)
        for folder in folders:
            backups.save_backup(folder / "out.zip")
    assert len(list(tmp_path.rglob("*.part"))) == 2
    backup_folder.clear_unfinished()
    backups.save_backup(tmp_path / "out.zip")
    assert list(tmp_path.rglob("*.part")) == []
