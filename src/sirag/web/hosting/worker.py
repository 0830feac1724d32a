"""The background worker.

Work to be done is a row, written in the transaction that calls for it, and a sweep does what it
finds. Each sweep is a loop in a thread of its own, so a slow one holds up no other.
"""

import logging
import socket
import threading
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from django.contrib.sessions.backends.db import SessionStore
from django.db import close_old_connections

from sirag.web import scratch
from sirag.web.accounts import mail as account_mail
from sirag.web.bulletin.jobs import BULLETINS
from sirag.web.channels.models import Transport
from sirag.web.channels.outbox import deliver_due
from sirag.web.coach.jobs import JUDGING, SEARCHING
from sirag.web.desk import digests, handing_out
from sirag.web.desk.printing import PRINTS
from sirag.web.hosting.backup_schedule import BackupSweep
from sirag.web.hosting.erasures import finish_erasures
from sirag.web.inbox.turns import read_all
from sirag.web.inbox.uploads import forget_abandoned
from sirag.web.jobs.bell import Bell
from sirag.web.jobs.running import forget_old_jobs, run_due_jobs
from sirag.web.limits.rates import forget_old_tallies
from sirag.web.notices import composing
from sirag.web.notices.reminders import remind
from sirag.web.reports import handing_out as report_mail
from sirag.web.reports.printing import REPORTS
from sirag.web.storage import checkpoint

log = logging.getLogger(__name__)


class Sweep(NamedTuple):
    run: Callable[[], object]
    seconds_between: float
    bell: Bell | None = None
    seconds_before_first: float = 0


def deliver(*only: Transport) -> None:
    writers = (account_mail, composing, digests, handing_out, report_mail)
    composers = {kind: one for writer in writers for kind, one in writer.COMPOSERS.items()}
    for transport in only or Transport:
        deliver_due(transport, composers)


def print_papers() -> None:
    run_due_jobs(PRINTS | BULLETINS | REPORTS)


def judge_strings() -> None:
    run_due_jobs(JUDGING)


def search() -> None:
    run_due_jobs(SEARCHING)


def tidy_up() -> None:
    forget_old_jobs()
    forget_old_tallies()
    forget_abandoned()
    scratch.sweep()
    SessionStore.clear_expired()


SWEEPS = (
    *(Sweep(partial(deliver, transport), 5, Bell.DELIVERIES) for transport in Transport),
    Sweep(print_papers, 5, Bell.JOBS),
    Sweep(read_all, 5, Bell.JOBS),
    Sweep(judge_strings, 5, Bell.JOBS),
    Sweep(search, 5, Bell.JOBS),
    Sweep(remind, 30),
    Sweep(digests.queue_digests, 60),
    Sweep(checkpoint, 1),
    Sweep(tidy_up, 3600),
    Sweep(finish_erasures, 5),
    Sweep(BackupSweep(), 240, seconds_before_first=240),
)


def work(doorbell: socket.socket, sweeps: Sequence[Sweep] = SWEEPS) -> None:
    """Until the process ends. `doorbell` gets the name of each bell that is rung."""
    alarms = {sweep: threading.Event() for sweep in sweeps}
    for sweep, alarm in alarms.items():
        threading.Thread(target=_repeat, args=(sweep, alarm), daemon=True).start()
    while True:
        rung = doorbell.recv(65536).decode(errors="replace")
        for sweep, alarm in alarms.items():
            if sweep.bell == rung:
                alarm.set()


def _repeat(sweep: Sweep, alarm: threading.Event) -> None:
    """Waiting goes by the monotonic clock, so setting the date stalls nothing."""
    alarm.wait(sweep.seconds_before_first)
    while True:
        alarm.clear()
        try:
            close_old_connections()
            sweep.run()
        except Exception:
            log.exception("A sweep failed, and will be tried again.")
        alarm.wait(sweep.seconds_between)
