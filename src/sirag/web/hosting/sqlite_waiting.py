"""Waits for SQLite's lock in short steps.

SQLite itself sleeps longer after each miss, up to a tenth of a second, so on a busy server the
request that has waited longest is the least likely to go next.
"""

import sqlite3
import time
from collections.abc import Callable
from typing import Any

from django.db import OperationalError
from django.db.backends.base.base import BaseDatabaseWrapper

_MOST_SECONDS = 5


def wait_in_short_steps(connection: BaseDatabaseWrapper, **_signal: Any) -> None:
    if connection.vendor == "sqlite":
        connection.connection.execute("PRAGMA busy_timeout = 1")
        if _retrying not in connection.execute_wrappers:
            connection.execute_wrappers.insert(0, _retrying)


def _retrying(execute: Callable[..., Any], *statement: Any) -> Any:
    deadline = time.monotonic() + _MOST_SECONDS
    while True:
        try:
            return execute(*statement)
        except OperationalError as error:
            code = getattr(error.__cause__, "sqlite_errorcode", 0)
            if code & 0xFF != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
