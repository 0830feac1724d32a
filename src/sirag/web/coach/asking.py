"""Asking for the coach's jobs, and reading what they found."""

import json
from typing import Any

from sirag.web.games.state import State
from sirag.web.jobs.models import Job
from sirag.web.jobs.running import ask_for


def job_about(state: State, kind: str, **facts: int) -> Job | None:
    return Job.objects.filter(key=_key(state, kind, facts)).first()


def ask_about(state: State, kind: str, **facts: int) -> Job:
    key = _key(state, kind, facts)
    return ask_for(key, kind, game=state.stored.id, events=len(state.history), **facts)


def found_by(job: Job | None) -> Any:
    """None until it is done."""
    return json.loads(bytes(job.result)) if job and job.result else None


def _key(state: State, kind: str, facts: dict[str, int]) -> str:
    return ":".join(map(str, (kind, state.stored.id, state.version, *facts.values())))
