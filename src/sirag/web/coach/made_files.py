"""A file that shows moves is kept for a day, and another contest may take up its strings."""

from typing import Any

from sirag.web.coach.live import live_among
from sirag.web.jobs.models import Job
from sirag.web.jobs.running import forget


def note_shown(facts: dict[str, Any], strings: set[str]) -> None:
    """For a job's runner: the strings whose moves its file gives away."""
    facts["shown_strings"] = sorted(strings)


def forget_if_live(key: str) -> None:
    jobs = Job.objects.filter(key=key)
    for facts in jobs.values_list("facts", flat=True):
        if live_among(set(facts.get("shown_strings", ()))):
            forget(jobs)
