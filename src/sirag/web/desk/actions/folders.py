"""The folders in which the inbox keeps what has come in."""

from django.db.models import F
from django.utils import timezone

from sirag.web.desk.models import Contest, Folder, Pairing
from sirag.web.jobs.bell import Bell, ring


def folder_of(contest: Contest, pairing: Pairing | None) -> Folder:
    """The contest must be locked, or else the pairing's game."""
    return contest.folders.get_or_create(pairing=pairing)[0]


def touch(folder: Folder) -> None:
    """What it holds has changed, or its game's photos have, so the worker reads it again."""
    changes = {"revision": F("revision") + 1, "changed_at": timezone.now()}
    Folder.objects.filter(pk=folder.pk).update(**changes)
    ring(Bell.JOBS)
