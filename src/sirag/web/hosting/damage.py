"""Telling whether the SQLite database is still what Sirag wrote. PostgreSQL has its own tools.

SQLite's own check passes a file that is empty, one that has fallen back to an earlier state, and
wrong bytes inside a text or a photo. So the database is stamped with the number of each backup,
which shows the first two, and closing the desk seals it with a digest, which shows all three.
"""

import hashlib
import sqlite3
from pathlib import Path

from django.conf import settings
from django.db import Error, connection

from sirag.language import Unusable, _
from sirag.saving import write_whole
from sirag.web.hosting import backup_folder
from sirag.web.hosting.schema import applied_migrations
from sirag.web.storage import shows_damage


class Damaged(Unusable):
    def __str__(self) -> str:
        return _(
            "The database is damaged; bring a backup back with “sirag restore FILE --replace”."
        )


def is_damaged() -> bool:
    """A database that is only locked, or out of reach, is not."""
    if connection.vendor != "sqlite":
        return False
    if differs_from_seal():
        return True
    try:
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA integrity_check(1)")
            return cursor.fetchone() != ("ok",) or is_behind_its_backups()
    except Error as error:
        # The check's own statement is right, so a plain error is the file's: an unknown format.
        is_plain = getattr(error.__cause__, "sqlite_errorcode", 0) == sqlite3.SQLITE_ERROR
        return is_plain or shows_damage(error)
    except UnicodeDecodeError:
        # SQLite's complaint quotes the damaged bytes.
        return True


def is_behind_its_backups() -> bool:
    if connection.vendor != "sqlite" or not backup_folder.newest_first():
        return False
    # Read first, because a backup that is being made stamps the database before it appears.
    newest, stamp = backup_folder.newest_number(), _stamp()
    return stamp < newest or not (stamp or applied_migrations())


def stamp_database() -> int:
    """Says that it holds all that any backup so far does. Gives the next backup's number."""
    number = backup_folder.newest_number() + 1
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            cursor.execute(f"PRAGMA user_version = {number}")
    return number


def _stamp() -> int:
    with connection.cursor() as cursor:
        return int(cursor.execute("PRAGMA user_version").fetchone()[0])


def seal() -> None:
    """Right after a backup, with every connection closed. A log shows that another is open."""
    if connection.vendor == "sqlite" and not _file("-wal").exists():
        write_whole(_seal(), _digest())


def differs_from_seal() -> bool:
    if connection.vendor != "sqlite" or not _seal().exists():
        return False
    has_a_log = _file("-wal").exists() and _file("-wal").stat().st_size > 0
    return has_a_log or not _file().exists() or _digest() != _seal().read_bytes()


def unseal(**_signal: object) -> None:
    """As a connection opens, since Sirag may then write."""
    if _seal().exists():
        _seal().unlink(missing_ok=True)


def set_aside() -> Path:
    """With its log, which would otherwise be applied to the next database of that name."""
    connection.close()
    kept = backup_folder.new_damaged_path()
    for ending in ("-wal", "-shm", ""):
        if _file(ending).exists():
            _file(ending).replace(f"{kept}{ending}")
    unseal()
    return kept


def _file(ending: str = "") -> Path:
    return Path(f"{connection.settings_dict['NAME']}{ending}")


def _seal() -> Path:
    return Path(settings.DATA, "seal")


def _digest() -> bytes:
    with _file().open("rb") as file:
        return hashlib.file_digest(file, "sha256").digest()
