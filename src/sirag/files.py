"""Reading files as people save them, and writing them whole or not at all."""

import codecs
import io
import os
import re
import secrets
import shutil
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sirag.language import Unusable, _

MEGABYTE = 1_000_000
DAMAGED_ZIP = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OverflowError)
_TEXT_FILE = re.compile(r"(?:^|/)[^./][^/]*\.txt$", re.IGNORECASE)
_CHAT = re.compile(r"_chat|whatsapp", re.IGNORECASE)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")


def encoding_of(data: bytes) -> str:
    """A byte order mark, if there is one, stays in the text decoded with this."""
    if data.startswith(codecs.BOM_UTF16_LE):
        return "utf-16-le"
    if data.startswith(codecs.BOM_UTF16_BE):
        return "utf-16-be"
    head = data[:200]
    if head.count(0) > len(head) // 4:
        return "utf-16-le" if head[1::2].count(0) > head[::2].count(0) else "utf-16-be"
    try:
        data.decode()
    except UnicodeDecodeError:
        # A few damaged bytes don't make a UTF-8 file a Windows-1250 one.
        text = data.decode(errors="replace")
        damaged = text.count("\ufffd")
        if len(text) - len(text.encode("ascii", "ignore")) <= 2 * damaged:
            return "cp1250"
    return "utf-8"


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 or Windows-1250, with any line ends, as text with `\\n`."""
    text = data.decode(encoding_of(data), errors="replace").replace("\ufeff", "").rstrip("\0\x1a")
    if len(_CONTROL.findall(text[:4096])) > len(text[:4096]) // 100:
        raise Unusable(_("This is not a text file."))
    if not text.strip():
        raise Unusable(_("The file is empty."))
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def is_zip(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def text_in_zip(data: bytes, most_megabytes: int) -> bytes:
    """The chat of a WhatsApp export, or else the largest text file."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            texts = [one for one in archive.infolist() if _TEXT_FILE.search(one.filename)]
            if not texts:
                raise Unusable(_("There is no .txt file in this archive."))
            text = max(texts, key=lambda one: (bool(_CHAT.search(one.filename)), one.file_size))
            refuse_above(most_megabytes, text.file_size)
            if text.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile
            with archive.open(text) as opened:
                # With a size, so that a member which lies about its own is not unpacked whole.
                return opened.read(text.file_size + 1)
    except DAMAGED_ZIP:
        raise Unusable(_("The archive is damaged; download or export it again.")) from None


def refuse_above(megabytes: int, size: int) -> None:
    if size > megabytes * MEGABYTE:
        raise Unusable(_("This is too large: the limit is %(limit)d MB.", limit=megabytes))


@contextmanager
def replacing(path: Path, mark: str = "") -> Iterator[Path]:
    """A scratch file that takes the place of `path` only if the block ends well."""
    path = path.resolve()
    scratch = path.with_name(f".{mark}{secrets.token_hex(8)}.part")
    try:
        yield scratch
        with scratch.open("rb+") as file:
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, scratch)
        scratch.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error
    finally:
        scratch.unlink(missing_ok=True)


def write_whole(path: Path, data: bytes) -> None:
    with replacing(path) as scratch:
        scratch.write_bytes(data)


def data_folder() -> Path:
    if chosen := os.environ.get("SIRAG_DATA"):
        return Path(chosen).expanduser().absolute()
    from platformdirs import user_data_path

    return user_data_path("sirag", appauthor=False)
