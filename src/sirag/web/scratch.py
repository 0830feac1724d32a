"""Temporary files, which may hold a whole conversation and so must not outlive their use."""

import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.files.uploadedfile import UploadedFile
from django.core.files.uploadhandler import FileUploadHandler
from filelock import BaseFileLock, FileLock, Timeout

_SECONDS_UNTIL_ABANDONED = 3600


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """One at a time, in the data folder, where `sweep` finds what a killed process left."""
    with _lock():
        _clear()
        try:
            _root().mkdir(mode=0o700, exist_ok=True)
            yield Path(tempfile.mkdtemp(dir=_root()))
        finally:
            _clear()


def sweep() -> None:
    """Whoever holds the lock has swept on taking it, and will again."""
    with suppress(Timeout), _lock().acquire(blocking=False):
        _clear()
    # With a full disk, Python finds no temporary folder.
    with suppress(FileNotFoundError):
        _sweep_system_folder()


def _sweep_system_folder() -> None:
    """Earlier versions unpacked uploads there, and one may still be running."""
    for upload in Path(tempfile.gettempdir()).glob("sirag-*/upload"):
        with suppress(OSError):
            if abs(time.time() - upload.stat().st_mtime) > _SECONDS_UNTIL_ABANDONED:
                shutil.rmtree(upload.parent)


def _root() -> Path:
    return Path(settings.DATA, "scratch")


def _lock() -> BaseFileLock:
    return FileLock(settings.DATA / "locks/scratch")


def _clear() -> None:
    shutil.rmtree(_root(), ignore_errors=True)


class NamelessFiles(FileUploadHandler):
    """Takes in large uploads. Django's own handler names its files, so a kill leaves them."""

    def new_file(self, *file: Any, **facts: Any) -> None:
        super().new_file(*file, **facts)
        # Django closes an attribute of this name if the request breaks off.
        self.file = tempfile.TemporaryFile(dir=settings.DATA)  # noqa: SIM115

    def receive_data_chunk(self, raw_data: bytes, start: int) -> None:
        try:
            self.file.write(raw_data)
            self.file.flush()
        except OSError:
            # Otherwise a full disk stays full until the next collection of garbage.
            with suppress(OSError):
                self.file.close()
            raise

    def file_complete(self, file_size: int) -> "UploadedFile[bytes]":
        self.file.seek(0)
        return UploadedFile(self.file, self.file_name, self.content_type, file_size, self.charset)
