"""The files in a zip, unpacked only as far as a limit allows."""

import io
import zipfile
import zlib
from typing import BinaryIO

from sirag.language import Unusable, _
from sirag.sizes import refuse_above

DAMAGED_ZIP = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OverflowError)
_ENCRYPTED = 0x1


def is_zip(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


class Archive:
    def __init__(self, data: bytes | BinaryIO, most_megabytes: int) -> None:
        """The limit is on all that is read from it, together."""
        file = io.BytesIO(data) if isinstance(data, bytes) else data
        try:
            self._zip = zipfile.ZipFile(file)
        except DAMAGED_ZIP:
            raise _damaged() from None
        self._most_megabytes = most_megabytes
        self._unpacked = 0
        self._files = {
            name: one
            for one in self._zip.infolist()
            if not _is_clutter(name := one.filename.replace("\\", "/"))
        }

    @property
    def names(self) -> list[str]:
        return list(self._files)

    def __contains__(self, name: str) -> bool:
        return name in self._files

    def size(self, name: str) -> int:
        return self._files[name].file_size

    def read(self, name: str) -> bytes:
        file = self._files[name]
        self._unpacked += file.file_size
        refuse_above(self._most_megabytes, self._unpacked)
        if file.flag_bits & _ENCRYPTED:
            raise Unusable(_("The archive has a password; unpack it, and give the file inside."))
        # The other methods can't be told to stop at a size.
        if file.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise _damaged()
        try:
            with self._zip.open(file) as opened:
                # With a size, so that a file which lies about its own is not unpacked whole.
                return opened.read(file.file_size + 1)
        except DAMAGED_ZIP:
            raise _damaged() from None


def _is_clutter(name: str) -> bool:
    """A folder, or what a Mac, Windows or Word leaves beside a file."""
    own = name.rpartition("/")[2]
    is_hidden = own.startswith((".", "~$")) or own.lower() in ("thumbs.db", "desktop.ini")
    return not own or is_hidden or name.startswith("__MACOSX/")


def _damaged() -> Unusable:
    return Unusable(_("The archive is damaged; download or export it again."))
