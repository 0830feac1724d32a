"""The background worker.

Work to be done is a row, written in the transaction that calls for it, and a sweep does what it
finds. So Huey's own queue holds nothing but the next sweeps, and may be lost with the process.
"""

import logging
from collections.abc import Callable

from django.contrib.sessions.backends.db import SessionStore
from django.db import close_old_connections
from huey import MemoryHuey

from sirag.web.coach.jobs import COACHING
from sirag.web.coach.partner import answer_players
from sirag.web.desk.needs import send_digests
from sirag.web.desk.printing import PRINTS
from sirag.web.hosting.backup_schedule import back_up_nightly
from sirag.web.hosting.checkpoints import checkpoint
from sirag.web.jobs.running import forget_old_jobs, run_due_jobs
from sirag.web.limits.rates import forget_old_tallies
from sirag.web.notices.delivery import send_due_mail
from sirag.web.notices.reminders import remind

log = logging.getLogger(__name__)


def print_papers() -> None:
    run_due_jobs(PRINTS)


def coach() -> None:
    run_due_jobs(COACHING)


def tidy_up() -> None:
    forget_old_jobs()
    forget_old_tallies()
    SessionStore.clear_expired()


SECONDS_BETWEEN: dict[Callable[[], object], float] = {
    send_due_mail: 2,
    remind: 30,
    send_digests: 60,
    print_papers: 1,
    coach: 1,
    answer_players: 0.3,
    checkpoint: 2,
    tidy_up: 3600,
    back_up_nightly: 600,
}
# A server that has just come back has its players to answer first.
_NOT_AT_ONCE = (back_up_nightly,)


def work() -> None:
    huey = MemoryHuey(results=False)
    sweeps = list(SECONDS_BETWEEN)

    def sweep(index: int) -> None:
        try:
            close_old_connections()
            sweeps[index]()
        except Exception:
            log.exception("A sweep failed, and will be tried again.")
        task.schedule((index,), delay=SECONDS_BETWEEN[sweeps[index]])

    task = huey.task()(sweep)
    for index, one in enumerate(sweeps):
        task.schedule((index,), delay=SECONDS_BETWEEN[one] * (one in _NOT_AT_ONCE))
    huey.create_consumer(
        workers=len(sweeps), periodic=False, max_delay=0.3, shutdown_timeout=5
    ).run()
