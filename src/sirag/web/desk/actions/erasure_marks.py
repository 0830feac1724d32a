"""An erasure leaves a mark in the data folder, until no copy of what it erased is left.

The mark is an empty file, outside the database, so that it outlives any damage to that. It holds
no name. `hosting/erasures.py` acts on it.
"""

from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from django.conf import settings

from sirag.language import _
from sirag.web.desk.models import Contest, Entry
from sirag.web.disk import sync_folder


class Erased(StrEnum):
    CHILD = "child"
    CONTACTS = "contacts"
    CONTEST = "contest"


class Mark(NamedTuple):
    erased: Erased
    contest_token: str
    """Not its number, which another contest may have after a restore."""
    entry_number: int

    @property
    def path(self) -> Path:
        return _folder() / "-".join(map(str, self))


def mark_erasure(erased: Erased, contest: Contest, entry: Entry | None = None) -> None:
    """Under the contest's lock, after any refusal and before the first change."""
    _folder().mkdir(mode=0o700, exist_ok=True)
    Mark(erased, contest.public_token, entry.pk if entry else 0).path.touch()
    sync_folder(_folder())


def marks() -> list[Mark]:
    names = (path.name.split("-") for kind in Erased for path in _folder().glob(f"{kind}-*-*"))
    return [Mark(Erased(erased), token, int(number)) for erased, token, number in names]


def when_copies_go() -> str:
    """For the question before an erasure."""
    return _(
        "Within ten minutes, the data are gone from Sirag's own backups too. "
        "Delete any backup that you saved yourself."
    )


def _folder() -> Path:
    return Path(settings.DATA, "erasures")
