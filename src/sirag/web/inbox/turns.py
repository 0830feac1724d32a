"""The worker's order of work: which upload it sorts or which game it reads next."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from django.conf import settings
from django.db.models import QuerySet
from django.utils import translation

from sirag.web.desk.models import Contest, Folder, Upload
from sirag.web.games.refusals import Gone, Refused
from sirag.web.inbox.readings import read_folder, unread_folders
from sirag.web.inbox.retries import awaiting_retry, retry
from sirag.web.inbox.sorting import Sorting
from sirag.web.jobs.sweeps import one_item
from sirag.web.scratch import scratch_folder
from sirag.web.storage import alone

SECONDS_OF_A_TURN = 5
# Each lies unpacked on the disk while it is paused.
_MOST_UNPACKED = 4


def read_all() -> None:
    if not (_whole_uploads().exists() or unread_folders().exists() or awaiting_retry().exists()):
        return
    with alone("inbox"), scratch_folder() as scratch:
        for row, contest, step in _Turns(scratch).in_order():
            with one_item(row), _in_language_of(contest), suppress(Refused, Gone):
                step()


def _whole_uploads() -> QuerySet[Upload]:
    return Upload.objects.filter(is_whole=True).order_by("pk")


class _Turns:
    """New uploads come first, so that a game is read once, with all its photos.

    An upload that needs more than one turn then gives way to the games that it has not added to.
    """

    def __init__(self, scratch: Path) -> None:
        self._scratch = scratch
        self._begun: set[int] = set()
        self._paused: list[Sorting] = []
        self._tried: set[tuple[int, int]] = set()
        self._retried: set[int] = set()

    def in_order(self) -> Iterator[tuple[object, Contest, Callable[[], None]]]:
        while True:
            for cancelled in [one for one in self._paused if not one.is_waiting]:
                self._drop(cancelled)
            if sorting := self._new_sorting():
                yield sorting.upload, sorting.contest, partial(self._sort, sorting)
            elif folder := self._next_folder():
                yield folder, folder.contest, partial(read_folder, folder)
            elif self._paused:
                sorting = self._paused[0]
                yield sorting.upload, sorting.contest, partial(self._sort, sorting)
            elif piece := awaiting_retry().exclude(pk__in=self._retried).first():
                self._retried.add(piece.pk)
                yield piece, piece.folder.contest, partial(retry, piece)
            else:
                return

    def _new_sorting(self) -> Sorting | None:
        upload = next((one for one in _whole_uploads() if one.pk not in self._begun), None)
        if not upload or len(self._paused) >= _MOST_UNPACKED:
            return None
        self._begun.add(upload.pk)
        self._paused.append(sorting := Sorting(upload, self._scratch))
        return sorting

    def _next_folder(self) -> Folder | None:
        growing = {number for sorting in self._paused for number in sorting.folders}
        for folder in unread_folders().order_by("pk"):
            if folder.pk not in growing and (folder.pk, folder.revision) not in self._tried:
                self._tried.add((folder.pk, folder.revision))
                return folder
        return None

    def _sort(self, sorting: Sorting) -> None:
        try:
            sorting.go_on(SECONDS_OF_A_TURN)
        except Exception:
            self._drop(sorting)
            raise

    def _drop(self, sorting: Sorting) -> None:
        self._paused.remove(sorting)
        sorting.close()


@contextmanager
def _in_language_of(contest: Contest) -> Iterator[None]:
    with translation.override(contest.recipient.language or settings.LANGUAGE_CODE):
        yield
