"""Asking for a file. It is kept for a day, or until the results that it shows have changed."""

import hashlib
from typing import Any

from sirag.web.desk.actions.locking import job_prefix
from sirag.web.desk.models import Contest
from sirag.web.desk.tables import standings_by_group
from sirag.web.jobs.models import Job
from sirag.web.jobs.running import ask_for
from sirag.web.links import new_token

_WITHOUT_RESULTS = ("sheets", "own_sheets", "slips")


def ask_for_file(contest: Contest, kind: str, /, **facts: Any) -> str:
    """Gives the token of its page."""
    if kind not in _WITHOUT_RESULTS:
        facts["results"] = _digest_of_results(contest)
    token = new_token()
    ask_for(job_prefix(contest) + token, kind, contest=contest.pk, **facts)
    return token


def current_job(contest: Contest, token: str) -> Job | None:
    job = Job.objects.filter(key=job_prefix(contest) + token).first()
    shown = job.facts.get("results") if job and job.result else None
    return None if shown and shown != _digest_of_results(contest) else job


def _digest_of_results(contest: Contest) -> str:
    groups = standings_by_group(contest).values()
    rows = [(row, entry.has_withdrawn) for ranked in groups for entry, row in ranked]
    return hashlib.sha256(repr(rows).encode()).hexdigest()
