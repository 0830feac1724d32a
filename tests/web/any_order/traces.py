"""Where a child's name can still be read on the disk."""

import io
import shutil
import tempfile
import zipfile
from pathlib import Path

from django.conf import settings
from django.core.management import call_command
from django.db import connection


def traces_of(name):
    """Of either of its words, in any case: in files' names and bytes, and inside zips."""
    words = name.lower().encode().split()
    return [place for path in _files() for place in _places(words, str(path), path.read_bytes())]


def start_afresh():
    """The same children play every contest, so nothing of the last one may be left on the disk."""
    call_command("flush", interactive=False)
    shutil.rmtree(settings.DATA)
    settings.DATA.mkdir()
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            cursor.execute("VACUUM")
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def _files():
    """SQLite's database and log, the data folder, and the temporary one."""
    database = Path(connection.settings_dict["NAME"])
    paths = [database, Path(f"{database}-wal")]
    paths += [*settings.DATA.rglob("*"), *Path(tempfile.gettempdir()).rglob("*")]
    return filter(Path.is_file, paths)


def _places(words, place, data):
    searched = place.lower().encode() + data.lower()
    if any(word in searched for word in words):
        yield place
    if data.startswith(b"PK\3\4"):
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            for member in archive.namelist():
                yield from _places(words, f"{place}/{member}", archive.read(member))
