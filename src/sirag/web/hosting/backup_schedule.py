"""When Sirag makes a backup by itself."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from django.db import connection
from filelock import FileLock

from sirag.web import disk, storage
from sirag.web.hosting import backup_folder, damage
from sirag.web.hosting.backup_folder import Occasion
from sirag.web.hosting.backups import only_backup, save_backup


@contextmanager
def keeping() -> Iterator[None]:
    """For whoever adds or deletes backups. A damaged database must push no sound backup out."""
    with FileLock(settings.DATA / "locks/keeping"):
        if damage.is_damaged():
            raise damage.Damaged
        yield


def has_room() -> bool:
    newest = backup_folder.kept_backups()[-1:]
    return disk.has_room_for(sum(path.stat().st_size for path in newest))


def keep_backup(occasion: Occasion) -> Path:
    if not has_room():
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
    path = backup_folder.new_backup_path(damage.stamp_database(), occasion)
    save_backup(path)
    with only_backup():
        backup_folder.keep_spare(path)
    return path


def back_up() -> None:
    with keeping():
        backup_folder.clear_unfinished()
        keep_backup(Occasion.ROUTINE)
        # Only after a new one has been made, so that the last good backup never goes.
        backup_folder.rotate()


class BackupSweep:
    """Backs up once a day, and on SQLite whenever something was written since its last round."""

    def __init__(self) -> None:
        self._backed_up: object = None

    def __call__(self) -> None:
        version = storage.data_version() if connection.vendor == "sqlite" else None
        if version != self._backed_up or not backup_folder.has_one_of_today():
            back_up()
            self._backed_up = version
        # On this sweep's connection, whose own writes don't count as changes.
        storage.empty_log()
