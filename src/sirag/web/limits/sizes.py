"""How much a request may hold."""

import re
from typing import Any, NamedTuple

from django.core.exceptions import TooManyFilesSent
from django.core.files.uploadhandler import FileUploadHandler
from django.utils.crypto import constant_time_compare, salted_hmac

from sirag.web.links import TOKEN_LENGTH


class Size(NamedTuple):
    megabytes: int
    files: int


# Comparing takes two copies of four photos. Each file of a request stays open until its end, and
# a Mac lets a process have 256.
USUAL, API, PILE = Size(40, 8), Size(1, 0), Size(500, 200)
BACKUP = Size(20_000, 1)
_PILE = re.compile(r"/desk/([0-9]{1,9})/inbox/drop/(\w+)/")
_JSON = re.compile(r"/api/|/app/|/g/\w+/(command|join|reclaim)$")
_BACKUP = re.compile(r"/computer/offer/(\w+)/")


def pile_token(contest: int) -> str:
    return _vouching("pile", str(contest))


def backup_token() -> str:
    return _vouching("backup", "")


def _vouching(kind: str, subject: str) -> str:
    """A body is taken in before anyone looks at who sent it, so the address must vouch for it."""
    return salted_hmac(kind, subject, algorithm="sha256").hexdigest()[:TOKEN_LENGTH]


def limit_of(path: str) -> Size:
    if (pile := _PILE.fullmatch(path)) and constant_time_compare(pile[2], pile_token(int(pile[1]))):
        return PILE
    if (backup := _BACKUP.fullmatch(path)) and constant_time_compare(backup[1], backup_token()):
        return BACKUP
    return API if _JSON.match(path) else USUAL


def most_megabytes(path: str) -> int:
    return limit_of(path).megabytes


class FileCounter(FileUploadHandler):
    """Django's own count of files is the same for all addresses."""

    _count = 0

    def new_file(self, *file: Any, **facts: Any) -> None:
        self._count += 1
        if self.request and self._count > limit_of(self.request.path).files:
            raise TooManyFilesSent

    def receive_data_chunk(self, raw_data: bytes, start: int) -> bytes:
        return raw_data

    def file_complete(self, file_size: int) -> None:
        return None
