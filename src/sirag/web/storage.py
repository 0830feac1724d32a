"""All that Sirag does to its database beyond the ORM: locks, quick reads, and SQLite's log."""

import sqlite3
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from functools import cache
from hashlib import sha256
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

from django.conf import settings
from django.db import DEFAULT_DB_ALIAS, OperationalError, connection, connections, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import Model, QuerySet
from filelock import FileLock

_Item = TypeVar("_Item")
_Row = TypeVar("_Row", bound=Model)

_MOST_SECONDS_TO_WAIT = 5
_SECONDS_A_TRANSACTION, _SECONDS_BETWEEN = 0.04, 0.005


def wait_in_short_steps(connection: BaseDatabaseWrapper, **_signal: Any) -> None:
    """SQLite itself sleeps longer after each miss, so whoever has waited longest would go last."""
    if connection.vendor == "sqlite":
        connection.connection.execute("PRAGMA busy_timeout = 1")
        if _retrying not in connection.execute_wrappers:
            connection.execute_wrappers.insert(0, _retrying)


def _retrying(execute: Callable[..., Any], *statement: Any) -> Any:
    deadline = time.monotonic() + _MOST_SECONDS_TO_WAIT
    while True:
        try:
            return execute(*statement)
        except OperationalError as error:
            code = getattr(error.__cause__, "sqlite_errorcode", 0)
            if code & 0xFF != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise


def checkpoint() -> None:
    """Copies SQLite's log into its database, while holding the write lock.

    Before 3.51.3, a write that restarts the log during a checkpoint can corrupt the database. So
    the settings turn SQLite's own checkpoints off, and during this one nobody can write.
    """
    if connection.vendor == "sqlite":
        # A connection can't make a checkpoint inside its own transaction.
        other = sqlite3.connect(connection.settings_dict["NAME"])
        with closing(other), transaction.atomic():
            other.execute("PRAGMA wal_checkpoint(PASSIVE)")


def empty_log() -> bool:
    """SQLite writes over its log from the start, so an erased name could stay in the far end.

    The first write after a checkpoint cuts the log to its limit. `TRUNCATE` would do that too, but
    makes its checkpoint without the write lock if that is taken. Gives whether the log was cut,
    which a long read or another's write can prevent.
    """
    if connection.vendor != "sqlite":
        return True
    with connection.cursor() as cursor:
        (usual,) = cursor.execute("PRAGMA journal_size_limit").fetchone()
        (page_size,) = cursor.execute("PRAGMA page_size").fetchone()
        cursor.execute("PRAGMA journal_size_limit = 0")
        try:
            checkpoint()
            # A write of one page, which changes nothing.
            cursor.execute("PRAGMA application_id = 0")
        finally:
            cursor.execute(f"PRAGMA journal_size_limit = {usual}")
    log = Path(f"{connection.settings_dict['NAME']}-wal")
    return log.stat().st_size < 2 * int(page_size)


def wipe_deleted() -> None:
    """Writes the database anew, which also gives the room of deleted rows back to the disk.

    `secure_delete` is not enough: a row that SQLite has moved leaves a copy in its former page.
    """
    if connection.vendor != "sqlite":
        return
    with connection.cursor() as cursor:
        cursor.execute("VACUUM")
    deadline = time.monotonic() + _MOST_SECONDS_TO_WAIT
    while not empty_log():
        if time.monotonic() > deadline:
            raise OperationalError("SQLite's log is in use.")
        time.sleep(_SECONDS_A_TRANSACTION)


def data_version() -> object:
    """Changes whenever another connection has written to SQLite."""
    with connection.cursor() as cursor:
        return connection.connection, cursor.execute("PRAGMA data_version").fetchone()


def shows_damage(error: BaseException) -> bool:
    code = getattr(error.__cause__ or error, "sqlite_errorcode", 0)
    return code & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


@contextmanager
def alone(name: str) -> Iterator[None]:
    """One at a time under this name, on all machines. It is no transaction, so moves go on."""
    if connection.vendor == "sqlite":
        with FileLock(settings.DATA / "locks" / name):
            yield
        return
    number = int.from_bytes(sha256(name.encode()).digest()[:7])
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [number])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [number])


def in_short_transactions(write: Callable[[_Item], object], items: Iterable[_Item]) -> None:
    """SQLite has one write lock for all games, so long work lets their moves in between.

    A little work is one transaction. The caller orders more so that it can be begun again.
    """
    waiting = deque(items)
    while waiting:
        with transaction.atomic():
            end = time.monotonic() + _SECONDS_A_TRANSACTION
            while waiting and time.monotonic() < end:
                write(waiting.popleft())
        time.sleep(_SECONDS_BETWEEN * bool(waiting))


def in_batches(
    write: Callable[[list[_Item]], object], items: Iterable[_Item], size: int = 50
) -> None:
    """As `in_short_transactions`, where one statement serves several items."""
    source = iter(items)
    in_short_transactions(write, iter(lambda: list(islice(source, size)), []))


def lock(rows: QuerySet[Any]) -> None:
    """Until the transaction ends. Always in one order, so that no two wait for each other."""
    list(rows.select_for_update(of=("self",)).order_by("pk").values_list("pk"))


def kept(rows: QuerySet[_Row]) -> list[_Row]:
    """Nobody can delete them until the transaction ends, so new rows may refer to them."""
    if connection.vendor == "sqlite":
        return list(rows)
    query, parameters = rows.query.sql_with_params()
    return list(rows.raw(f"{query} FOR KEY SHARE", parameters))


@transaction.atomic
def delete(rows: QuerySet[Any]) -> None:
    """Locked first, or the cascade would miss a row that is just being written."""
    lock(rows)
    rows.delete()


def delete_in_batches(rows: QuerySet[Any], size: int = 50) -> None:
    keys = rows.values_list("pk", flat=True)
    in_batches(lambda batch: delete(rows.model.objects.filter(pk__in=batch)), keys, size)


def quick_values(
    model: type[Model], names: tuple[str, ...], where: str, *facts: object
) -> list[list[Any]]:
    """For the reads of a move, which the ORM takes longer to build than all the rest takes.

    `where` is SQL from our own source, with `%s` for each fact. The fields convert the values.
    """
    sql, converters = _selecting(model, names, where)
    with connection.cursor() as cursor:
        cursor.execute(sql, facts)  # type: ignore[arg-type]
        rows = list(map(list, cursor.fetchall()))
    database = connections[DEFAULT_DB_ALIAS]
    for row in rows:
        for at, convert, column in converters:
            row[at] = convert(row[at], column, database)
    return rows


def quick_rows(model: type[_Row], where: str, *facts: object) -> list[_Row]:
    names = tuple(field.attname for field in model._meta.fields)
    rows = quick_values(model, names, where, *facts)
    return [model.from_db(DEFAULT_DB_ALIAS, names, row) for row in rows]


@cache
def _selecting(model: type[Model], names: tuple[str, ...], where: str) -> tuple[str, list[Any]]:
    database, table = connections[DEFAULT_DB_ALIAS], model._meta.db_table
    fields: list[Any] = [model._meta.get_field(name) for name in names]
    converters = [
        (at, convert, column)
        for at, column in enumerate(field.get_col(table) for field in fields)
        for convert in database.ops.get_db_converters(column) + column.get_db_converters(database)
    ]
    columns = ", ".join(f'"{field.column}"' for field in fields)
    return f"SELECT {columns} FROM {table} WHERE {where}", converters
