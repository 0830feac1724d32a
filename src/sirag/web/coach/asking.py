"""Asking for the coach's jobs, and reading what they found."""

import json
from datetime import timedelta
from typing import Any

from django.utils import timezone

from sirag.web.games.state import State
from sirag.web.jobs.bell import Bell, ring
from sirag.web.jobs.models import Job
from sirag.web.jobs.running import ask_for

_REST_AFTER_FAILING = timedelta(minutes=1)


def job_about(state: State, kind: str, **facts: int) -> Job | None:
    return Job.objects.filter(key=_key(state, kind, facts)).first()


def ask_about(state: State, kind: str, **facts: int) -> Job:
    return ask_for(_key(state, kind, facts), kind, **_game_in(state), **facts)


def hint_job(state: State) -> Job:
    return awaited_job(_key(state, "hint", {}), "hint", **_game_in(state))


def awaited_job(key: str, kind: str, **facts: object) -> Job:
    """For a page that keeps asking until it is done, and must not repeat a failure as often."""
    job = Job.objects.filter(key=key).first()
    if not job or (job.has_failed and abs(timezone.now() - job.asked_at) > _REST_AFTER_FAILING):
        job = ask_for(key, kind, **facts)
        ring(Bell.PRACTICE)
    return job


def found_by(job: Job | None) -> Any:
    """None until it is done."""
    return json.loads(bytes(job.result)) if job and job.result else None


def _game_in(state: State) -> dict[str, object]:
    return {"game": state.stored.id, "events": len(state.history)}


def _key(state: State, kind: str, facts: dict[str, int]) -> str:
    return ":".join(map(str, (kind, state.stored.id, state.version, *facts.values())))
