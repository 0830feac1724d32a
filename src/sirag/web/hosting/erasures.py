"""After an erasure, what is left of it: in backups, SQLite's files, scratch files and the log."""

import os
from contextlib import suppress
from pathlib import Path

from django.conf import settings

from sirag.saving import write_whole
from sirag.web import scratch, storage
from sirag.web.desk.actions import contests, privacy
from sirag.web.desk.actions.erasure_marks import Erased, Mark, marks
from sirag.web.desk.actions.locking import locked
from sirag.web.desk.models import Contest
from sirag.web.games.refusals import Refused
from sirag.web.hosting import backup_folder, backup_schedule
from sirag.web.hosting.backup_folder import Occasion
from sirag.web.hosting.backups import check_backup
from sirag.web.hosting.logs import log_file
from sirag.web.hosting.models import LastErasure
from sirag.web.links import new_token


def finish_erasures() -> None:
    """Outside any transaction. The marks go last, so whatever cuts this short, it is done again."""
    pending = marks()
    for mark in pending:
        _carry_out(mark)
    if pending:
        LastErasure.objects.update_or_create(pk=1, defaults={"token": new_token()})
    last = LastErasure.objects.first()
    if not last or last.token == _last_finished():
        return
    scratch.sweep()
    with suppress(FileNotFoundError):
        os.truncate(log_file(), 0)
    _replace_backups()
    storage.wipe_deleted()
    write_whole(_receipt(), last.token.encode())
    for mark in pending:
        mark.path.unlink(missing_ok=True)


def repeat_erasures() -> None:
    """A backup that has just been restored may be from before them."""
    for mark in marks():
        _carry_out(mark)


def _carry_out(mark: Mark) -> None:
    """Waits for an erasure that is under way, and completes one that was cut short."""
    if not (contest := Contest.objects.filter(public_token=mark.contest_token).first()):
        return
    # One that is complete is refused.
    with suppress(Refused):
        with locked(contest, when_archived=True) as contest:
            entry = contest.entries.filter(pk=mark.entry_number).first()
        if mark.erased is Erased.CONTEST:
            contests.delete(contest)
        elif mark.erased is Erased.CONTACTS and not contest.is_archived:
            contests.archive(contest, is_repeated=True)
        elif mark.erased is Erased.CHILD and entry:
            privacy.erase(entry, is_repeated=True)


def _receipt() -> Path:
    return Path(settings.DATA, "last-erasure")


def _last_finished() -> str:
    """On this machine."""
    return _receipt().read_text("ascii", "replace") if _receipt().exists() else ""


def _replace_backups() -> None:
    with backup_schedule.keeping():
        if not backup_schedule.has_room() and backup_folder.kept_backups():
            backup_folder.delete_all_but_the_newest()
        check_backup(backup_schedule.keep_backup(Occasion.ROUTINE))
        backup_folder.delete_all_but_the_newest()
