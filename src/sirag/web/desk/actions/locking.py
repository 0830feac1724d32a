"""One desk action at a time in a contest, each on the contest as it is then."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager

from sirag.language import _
from sirag.web.desk.models import Contest, Entry
from sirag.web.games.refusals import Refused
from sirag.web.jobs.models import Job
from sirag.web.jobs.running import forget
from sirag.web.storage import alone, delete_in_batches


@contextmanager
def locked(contest: Contest, when_archived: bool = False) -> Iterator[Contest]:
    """This is no transaction: an action may think for seconds, and moves go on meanwhile."""
    with _lock_of(contest.pk):
        fresh = Contest.objects.filter(pk=contest.pk).first()
        if not fresh:
            raise Refused(_("“%(name)s” has been deleted.", name=contest))
        if fresh.is_archived and not when_archived:
            raise Refused(_("This contest is archived."))
        delete_strays(fresh)
        yield fresh


@contextmanager
def locked_entry(entry: Entry, when_archived: bool = False) -> Iterator[Entry]:
    with locked(entry.contest, when_archived) as contest:
        fresh = contest.entries.filter(pk=entry.pk, is_erased=False).first()
        if not fresh:
            raise Refused(_("This player's data have been erased."))
        yield fresh


@contextmanager
def locked_child(entry: Entry) -> Iterator[list[Entry]]:
    """Her entries in all contests. The locks are taken in order, so no two wait for each other."""
    fresh = Entry.objects.filter(pk=entry.pk).first() or entry
    numbers = sorted({one.contest_id for one in fresh.in_all_contests})
    with ExitStack() as locks:
        for number in numbers:
            locks.enter_context(_lock_of(number))
        entries = list(fresh.in_all_contests.filter(contest__in=numbers))
        if entry not in entries:
            raise Refused(_("This player's data have been erased."))
        for one in entries:
            delete_strays(one.contest)
        yield entries


def _lock_of(contest: int) -> AbstractContextManager[None]:
    return alone(f"contest-{contest}")


def delete_strays(contest: Contest) -> None:
    """Games in no round: their round was deleted, or Sirag stopped while starting it."""
    delete_in_batches(contest.games.filter(pairing=None), 10)


def drop_planned_rounds(contest: Contest) -> None:
    """Those not started were made for other children or days, and one click makes them again."""
    delete_in_batches(contest.rounds.filter(is_planned=True, has_started=False).reverse(), 1)


def job_prefix(contest: Contest) -> str:
    return f"contest-{contest.pk}-"


def forget_prints(contest: Contest) -> None:
    """A finished print holds names, contacts and links as they were."""
    forget(Job.objects.filter(key__startswith=job_prefix(contest)))
