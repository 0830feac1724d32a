"""All the data in one file, which restores into SQLite or PostgreSQL.

It is a zip: `manifest.json` names the migrations that its tables had, and each table is a file of
JSON rows. Both ways go through the models as they were at those migrations, so a later version
restores an old backup by building the old tables, filling them, and migrating.
"""

import base64
import io
import json
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import date, datetime
from hashlib import sha256
from itertools import islice
from pathlib import Path
from typing import IO, Any, NamedTuple

from django.conf import settings
from django.core.exceptions import FieldDoesNotExist, ValidationError
from django.core.management.color import no_style
from django.db import DataError, IntegrityError, connection, models, transaction
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone
from filelock import BaseFileLock, FileLock

from sirag import __version__
from sirag.door.archives import DAMAGED_ZIP
from sirag.language import Unusable, _
from sirag.saving import replacing
from sirag.web.hosting.schema import (
    applied_migrations,
    missing_migrations,
    models_at,
    unknown_among,
)
from sirag.web.wordlists import store

_FORMAT = 1
_MANIFEST, _CONTESTS = "manifest.json", "desk.contest"
# Sign-ins, counts and prints are made again when they are needed.
_MADE_AGAIN = ("auth.", "contenttypes.", "sessions.", "jobs.", "limits.", "hosting.tally")
# A file that waits to be read may hold a whole conversation, which no backup may keep.
_WAITING = ("desk.upload", "desk.part", "inbox.snapshot")
# As the tables are named in a database that has not been updated yet.
_ONCE_WAITING = ("inbox.upload", "inbox.part")
# Restored, an old erasure would be news, and delete the backup of what was replaced.
_LEFT_OUT = (*_MADE_AGAIN, *_WAITING, *_ONCE_WAITING, "hosting.lasterasure")
_ROWS_AT_ONCE, _FILES_AT_ONCE = 2000, 5

Model = type[models.Model]


class Contents(NamedTuple):
    made: datetime
    contests: list[str]


def _kept(all_models: list[Model]) -> dict[str, Model]:
    labelled = {model._meta.label_lower: model for model in all_models}
    return {label: model for label, model in labelled.items() if not label.startswith(_LEFT_OUT)}


def _batch(model: Model) -> int:
    has_files = any(isinstance(field, models.BinaryField) for field in model._meta.fields)
    return _FILES_AT_ONCE if has_files else _ROWS_AT_ONCE


def save_backup(path: Path) -> None:
    # Another Sirag may be writing its own backup into the same folder.
    mark = f"sirag-{sha256(bytes(settings.DATA)).hexdigest()[:8]}-"
    with only_backup(), replacing(path, mark) as scratch:
        for abandoned in scratch.parent.glob(f".{mark}*.part"):
            abandoned.unlink()
        scratch.touch(mode=0o600)
        with scratch.open("wb") as file:
            write_backup(file)


def only_backup() -> BaseFileLock:
    """Whoever holds this knows that any unfinished backup is one that was killed."""
    return FileLock(settings.DATA / "locks/backup")


def write_backup(file: IO[bytes]) -> None:
    # A list added by command is only a file until it is taken in, which needs today's tables.
    if not missing_migrations():
        store.take_from_shelf()
    with _snapshot(), zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        migrations, tables = applied_migrations(), {}
        for label, model in _kept(models_at(migrations)).items():
            columns, count = [field.attname for field in model._meta.fields], 0
            rows = model._base_manager.order_by("pk").values_list(*columns)
            with io.TextIOWrapper(
                archive.open(f"{label}.jsonl", "w", force_zip64=True), "ascii"
            ) as out:
                for row in rows.iterator(_batch(model)):
                    out.write(json.dumps(row, default=_as_text) + "\n")
                    count += 1
            tables[label] = {"columns": columns, "rows": count}
        about = {"format": _FORMAT, "sirag": __version__, "made": timezone.now().isoformat()}
        archive.writestr(
            _MANIFEST, json.dumps(about | {"migrations": migrations, "tables": tables})
        )


def _as_text(value: date | bytes) -> str:
    return value.isoformat() if isinstance(value, date) else base64.b64encode(value).decode()


@contextmanager
def _snapshot() -> Iterator[None]:
    """One moment of the database, while moves go on being written."""
    is_sqlite = connection.vendor == "sqlite"
    if not is_sqlite or connection.in_atomic_block:
        is_outermost = not connection.in_atomic_block
        with transaction.atomic(), connection.cursor() as cursor:
            if is_outermost:
                cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
            yield
        return
    # `atomic` would begin an immediate transaction, which locks the writers out.
    with connection.cursor() as cursor:
        cursor.execute("BEGIN DEFERRED")
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")


def looks_like_a_backup(path: Path) -> bool:
    """An empty file counts, since scripts make one to reserve its name."""
    with suppress(Unusable), _opened(path):
        return True
    return path.stat().st_size == 0


def contents_of(path: Path) -> Contents:
    """What a person knows it by."""
    with _opened(path) as (archive, manifest):
        made, contests = timezone.localtime(datetime.fromisoformat(manifest["made"])), []
        if table := manifest["tables"].get(_CONTESTS):
            with archive.open(f"{_CONTESTS}.jsonl") as lines:
                contests = [json.loads(line)[table["columns"].index("name")] for line in lines]
        return Contents(made, contests)


def check_backup(path: Path) -> None:
    """Reads all of it, and refuses one that is damaged or from a newer Sirag."""
    with _opened(path) as (archive, manifest):
        if manifest["format"] > _FORMAT or unknown_among(manifest["migrations"]):
            raise Unusable(_("This backup was made by a newer Sirag; update this one first."))
        for label, model in _kept(models_at(manifest["migrations"])).items():
            table = manifest["tables"][label]
            if sum(1 for _row in _rows(archive, label, model, table["columns"])) != table["rows"]:
                raise ValueError


def restore_backup(path: Path) -> None:
    """In one transaction, so that the data is either all as it was or all as in the backup."""
    with (
        _opened(path) as (archive, manifest),
        connection.constraint_checks_disabled(),
        transaction.atomic(),
    ):
        _drop_tables()
        migrations = [(app, name) for app, name in manifest["migrations"]]
        # The last of each app's, because migrating to an earlier one would go backwards.
        MigrationExecutor(connection).migrate(list(dict(sorted(migrations)).items()))
        # This also defers again the foreign keys that a migration made immediate on PostgreSQL.
        connection.check_constraints()
        tables = _kept(models_at(migrations))
        for label, model in tables.items():
            rows = _rows(archive, label, model, manifest["tables"][label]["columns"])
            while batch := [model(**row) for row in islice(rows, _batch(model))]:
                model._base_manager.bulk_create(batch)
        connection.check_constraints()
        with connection.cursor() as cursor:
            for statement in connection.ops.sequence_reset_sql(no_style(), list(tables.values())):
                cursor.execute(statement)
        executor = MigrationExecutor(connection, _check_keys_between_migrations)
        executor.migrate(executor.loader.graph.leaf_nodes())


def _check_keys_between_migrations(step: str, *_migration: object) -> None:
    """PostgreSQL alters no table while the foreign keys of rows just written are unchecked."""
    if step == "apply_success" and connection.vendor == "postgresql":
        connection.check_constraints()


def _drop_tables() -> None:
    """Only ours: a PostgreSQL database may hold another program's too."""
    ours = [model._meta.db_table for model in models_at(applied_migrations())]
    cascade = " CASCADE" * (connection.vendor == "postgresql")
    with connection.cursor() as cursor:
        for table in (*ours, "django_migrations"):
            cursor.execute(f"DROP TABLE IF EXISTS {connection.ops.quote_name(table)}{cascade}")


@contextmanager
def _opened(path: Path) -> Iterator[tuple[zipfile.ZipFile, dict[str, Any]]]:
    wrong_content = (
        AttributeError,
        LookupError,
        TypeError,
        ValidationError,
        FieldDoesNotExist,
        IntegrityError,
        DataError,
    )
    with path.open("rb") as file:
        try:
            with zipfile.ZipFile(file) as archive:
                yield archive, json.loads(archive.read(_MANIFEST))
        except (*DAMAGED_ZIP, *wrong_content, OSError):
            raise Unusable(
                _("This file is damaged, or is no Sirag backup; nothing was changed.")
            ) from None


def _rows(
    archive: zipfile.ZipFile, label: str, model: Model, columns: list[str]
) -> Iterator[dict[str, Any]]:
    fields = {field.attname: field for field in model._meta.fields}
    with archive.open(f"{label}.jsonl") as lines:
        for line in lines:
            row = zip(columns, json.loads(line), strict=True)
            yield {column: fields[column].to_python(value) for column, value in row}
