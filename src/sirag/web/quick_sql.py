"""Statements built once, for the path of a move.

The ORM takes longer to build each of a move's eight statements than the database takes to run them
all. Values are still converted by the models' own fields.
"""

from collections.abc import Sequence
from functools import cache
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections, models

_Model = TypeVar("_Model", bound=models.Model)
_Names = tuple[str, ...]


@cache
def _fields(model: type[models.Model], names: _Names) -> list[Any]:
    return [model._meta.get_field(name) for name in names] or list(model._meta.fields)


@cache
def _selecting(model: type[models.Model], names: _Names, where: str) -> tuple[str, list[Any]]:
    database, table, fields = (
        connections[DEFAULT_DB_ALIAS],
        model._meta.db_table,
        _fields(model, names),
    )
    converters = [
        (at, convert, column)
        for at, column in enumerate(field.get_col(table) for field in fields)
        for convert in database.ops.get_db_converters(column) + column.get_db_converters(database)
    ]
    columns = ", ".join(f'"{field.column}"' for field in fields)
    return f"SELECT {columns} FROM {table} WHERE {where}", converters


def values(model: type[models.Model], names: _Names, where: str, *facts: object) -> list[list[Any]]:
    """`where` is SQL from our own source, with `%s` for each fact."""
    database, (sql, converters) = connections[DEFAULT_DB_ALIAS], _selecting(model, names, where)
    with database.cursor() as cursor:
        cursor.execute(sql, facts)  # type: ignore[arg-type]
        rows = list(map(list, cursor.fetchall()))
    for row in rows:
        for at, convert, column in converters:
            row[at] = convert(row[at], column, database)
    return rows


def select(model: type[_Model], where: str, *facts: object) -> list[_Model]:
    names = [field.attname for field in _fields(model, ())]
    return [model.from_db(DEFAULT_DB_ALIAS, names, row) for row in values(model, (), where, *facts)]


def insert(row: models.Model) -> None:
    """The row is not told its number."""
    fields = [field for field in _fields(type(row), ()) if not field.primary_key]
    columns = ", ".join(f'"{field.column}"' for field in fields)
    places = ", ".join(["%s"] * len(fields))
    _write(f"INSERT INTO {row._meta.db_table} ({columns}) VALUES ({places})", row, fields)


def update(row: models.Model, names: _Names) -> None:
    fields = _fields(type(row), (*names, "id"))
    changes = ", ".join(f'"{field.column}" = %s' for field in fields[:-1])
    _write(f"UPDATE {row._meta.db_table} SET {changes} WHERE id = %s", row, fields)


def _write(sql: str, row: models.Model, fields: Sequence[Any]) -> None:
    database = connections[DEFAULT_DB_ALIAS]
    with database.cursor() as cursor:
        cursor.execute(
            sql, [one.get_db_prep_save(getattr(row, one.attname), database) for one in fields]
        )
