"""Asking for a job, and the sweep that does it."""

import logging
from collections.abc import Callable, Mapping
from datetime import timedelta
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone, translation

from sirag.helper.messages import Progress
from sirag.language import language
from sirag.web.jobs.bell import Bell, ring
from sirag.web.jobs.models import Job, ResultPart
from sirag.web.jobs.sweeps import AT_ONCE, is_due
from sirag.web.storage import delete_in_batches, in_short_transactions, kept

Runner = Callable[[dict[str, Any], Progress], bytes]
"""What it adds to the facts is kept with its result."""

# A job whose worker shows no progress for this long is taken to have died with it.
_LEASE = timedelta(minutes=3)
_MOST_ATTEMPTS = 3
_KEPT_FOR = timedelta(days=1)
_PART = 2_000_000

log = logging.getLogger(__name__)


def ask_for(key: str, kind: str, /, **facts: Any) -> Job:
    """The job with this key. It is new unless one is already waiting or done."""
    Job.objects.filter(key=key, due_at=None, result=None).delete()
    defaults = {"kind": kind, "facts": facts, "language": language(), "due_at": AT_ONCE}
    job, _is_new = Job.objects.get_or_create(key=key, defaults=defaults)
    ring(Bell.JOBS)
    return job


def run_due_jobs(runners: Mapping[str, Runner]) -> None:
    due = Job.objects.filter(kind__in=runners).order_by("asked_at")
    while job := due.filter(is_due(_LEASE)).first():
        # Of two workers only one changes the row.
        mine = Job.objects.filter(key=job.key, due_at=job.due_at)
        if mine.update(due_at=timezone.now() + _LEASE, attempts=job.attempts + 1):
            _run(job, runners[job.kind])


def _run(job: Job, runner: Runner) -> None:
    row = Job.objects.filter(key=job.key, asked_at=job.asked_at)

    def progress(done: float) -> None:
        row.update(percent=round(100 * done), due_at=timezone.now() + _LEASE)

    result = None
    try:
        if job.attempts < _MOST_ATTEMPTS:
            with translation.override(job.language):
                result = runner(job.facts, progress)
    except Exception:
        log.exception("A job failed.")
    _finish(row, job.facts, result)


def _finish(row: QuerySet[Job], facts: dict[str, Any], result: bytes | None) -> None:
    def write(start: int) -> None:
        for job in kept(row):
            job.parts.create(data=(result or b"")[start : start + _PART])

    delete_in_batches(ResultPart.objects.filter(job__in=row), 1)
    in_short_transactions(write, range(_PART, len(result or b""), _PART))
    row.update(facts=facts, result=result and result[:_PART], due_at=None)


def forget(jobs: QuerySet[Job]) -> None:
    # First, so that nobody is given a result that has lost a part.
    in_short_transactions(
        lambda key: jobs.filter(pk=key).update(result=None, due_at=None),
        jobs.values_list("pk", flat=True),
    )
    delete_in_batches(ResultPart.objects.filter(job__in=jobs), 1)
    delete_in_batches(jobs, 1)


def forget_old_jobs() -> None:
    now = timezone.now()
    forget(Job.objects.exclude(asked_at__range=(now - _KEPT_FOR, now + _KEPT_FOR)))
