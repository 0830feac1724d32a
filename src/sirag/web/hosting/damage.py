"""A SQLite file that the disk has damaged. PostgreSQL has its own tools for that."""

import sqlite3
from pathlib import Path

from django.db import Error, connection

from sirag.language import _


def advice() -> str:
    return _("The database is damaged; bring a backup back with “sirag restore FILE --replace”.")


def shows_in(error: Error) -> bool:
    code = getattr(error.__cause__, "sqlite_errorcode", 0)
    return code & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def is_damaged() -> bool:
    """A database that is only locked, or out of reach, is not."""
    if connection.vendor != "sqlite":
        return False
    try:
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA quick_check")
            return bool(cursor.fetchone() != ("ok",))
    except Error as error:
        return shows_in(error)


def move_database(to: Path) -> None:
    """With its log, which would otherwise be applied to the next database of that name."""
    connection.close()
    for ending in ("-wal", "-shm", ""):
        if (part := Path(f"{connection.settings_dict['NAME']}{ending}")).exists():
            part.replace(f"{to}{ending}")
