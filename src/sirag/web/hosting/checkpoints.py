"""Copies SQLite's log into its database in the background.

Left to itself, SQLite does that inside whichever request fills the log, and the larger the
database, the more scattered the pages and the longer that request and those behind it wait.
"""

from django.db import connection


def checkpoint() -> None:
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA wal_checkpoint(PASSIVE)")
            # The log starts over only once it is all copied, so writers wait for the few pages
            # that came meanwhile.
            cursor.execute("PRAGMA wal_checkpoint(FULL)")
