"""The disk that holds the data folder: its room, and what is sure to be on it."""

import errno
import os
import shutil
import sqlite3
from pathlib import Path

from django.conf import settings

from sirag.language import _
from sirag.sizes import MEGABYTE

# Large writes leave this much, so that results can still be saved and files deleted.
_RESERVE = 5 * MEGABYTE
NO_ROOM_FOR_THE_BODY = "sirag.no_room"
"""Set in the WSGI environment of a request whose body could not be taken in."""


def has_room_for(size: int) -> bool:
    return shutil.disk_usage(settings.DATA).free >= size + _RESERVE


def is_full(error: BaseException | None) -> bool:
    """Whether a full disk is the cause of this error, in a file or in SQLite."""
    if error is None:
        return False
    if isinstance(error, OSError):
        return error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    # Where SQLite can't make the index of its log, it reports no more than a failed write.
    if code == sqlite3.SQLITE_IOERR:
        return not has_room_for(0)
    return code == sqlite3.SQLITE_FULL or is_full(error.__cause__)


def advice() -> str:
    """Only on her own computer can the reader do something about it."""
    if settings.THIS_COMPUTER_ONLY:
        return _("The disk is full. Delete some files that you don't need, and try again.")
    return _("The server's disk is full, so nothing more can be saved for now.")


def sync_folder(folder: Path) -> None:
    """So that a new name in it outlives a power cut. Windows has no such call."""
    if os.name == "posix":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
