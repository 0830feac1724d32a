"""Taking files in for the worker, and giving them to it."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import timedelta
from pathlib import Path

from django.db import OperationalError
from django.db.models import Sum
from django.utils import timezone

from sirag.language import _
from sirag.sizes import MEGABYTE
from sirag.text import tidy
from sirag.web import disk
from sirag.web.desk.actions.folders import folder_of
from sirag.web.desk.actions.locking import locked
from sirag.web.desk.dossiers import waiting_uploads
from sirag.web.desk.models import FILE_NAME_LENGTH, Contest, Part, Upload
from sirag.web.games.refusals import Refused
from sirag.web.inbox.models import Snapshot
from sirag.web.jobs.bell import Bell, ring
from sirag.web.storage import delete_in_batches, wipe_deleted

PART_SIZE = 2 * MEGABYTE
MOST_WAITING_MEGABYTES, MOST_WAITING_FILES = 2000, 5000
# In SQLite's log, in its database, and in the folder where it is unpacked.
_COPIES_ON_DISK = 3
_ABANDONED_AFTER = timedelta(days=1)


def short_name(name: str) -> str:
    """The end of a path says the most."""
    name = tidy(name[-4 * FILE_NAME_LENGTH :])
    return name if len(name) <= FILE_NAME_LENGTH else f"…{name[1 - FILE_NAME_LENGTH :]}"


def take_in(contest: Contest, name: str, size: int, parts: Iterable[bytes]) -> None:
    with locked(contest) as contest:
        folder = folder_of(contest, None)
        waiting = folder.uploads.aggregate(size=Sum("size", default=0))["size"] + size
        if (
            waiting > MOST_WAITING_MEGABYTES * MEGABYTE
            or folder.uploads.count() >= MOST_WAITING_FILES
        ):
            raise Refused(_("Too many files are waiting. Add the rest when they have been read."))
        if not disk.has_room_for(_COPIES_ON_DISK * size):
            raise Refused(disk.advice())
        _store(folder.uploads.create(name=short_name(name), size=size), parts)
        folder.changed_at = timezone.now()
        folder.save(update_fields=["changed_at"])
    ring(Bell.JOBS)


def _store(upload: Upload, parts: Iterable[bytes]) -> None:
    try:
        for data in parts:
            upload.parts.create(data=data)
        Upload.objects.filter(pk=upload.pk).update(is_whole=True)
    except (OSError, OperationalError):
        # Deleting needs room too. If there is none, `forget_abandoned` does it later.
        with suppress(OperationalError):
            discard(upload)
            wipe_deleted()
        raise


def write_out(upload: Upload, path: Path) -> None:
    with path.open("wb") as file:
        for number in list(upload.parts.order_by("pk").values_list("pk", flat=True)):
            file.writelines(Part.objects.filter(pk=number).values_list("data", flat=True))


def cancel(contest: Contest, number: int) -> Upload:
    """The worker notices within a second. What it has filed by then stays."""
    with locked(contest) as contest:
        if not (upload := waiting_uploads(contest).filter(pk=number).first()):
            raise Refused(_("This file has been dealt with meanwhile."))
        discard(upload)
        return upload


def discard(upload: Upload) -> None:
    Upload.objects.filter(pk=upload.pk).update(is_whole=False)
    delete_in_batches(upload.parts.all(), 1)
    Upload.objects.filter(pk=upload.pk).delete()


def forget_abandoned() -> None:
    """Uploads that were cut short, and photos whose scores were never confirmed."""
    long_ago = timezone.now() - _ABANDONED_AFTER
    for upload in Upload.objects.filter(is_whole=False, at__lt=long_ago):
        discard(upload)
    delete_in_batches(Snapshot.objects.filter(at__lt=long_ago), 1)
