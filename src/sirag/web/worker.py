"""The background worker.

Work to be done is a row, written in the transaction that calls for it, and a sweep does what it
finds. So Huey's own queue holds nothing but the next sweeps, and may be lost with the process.
"""

import logging
from collections.abc import Callable

from django.db import close_old_connections
from huey import MemoryHuey

from sirag.web.notices.delivery import send_due_mail
from sirag.web.notices.reminders import remind

log = logging.getLogger(__name__)

SECONDS_BETWEEN: dict[Callable[[], object], float] = {
    send_due_mail: 2,
    remind: 30,
}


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
    for index in range(len(sweeps)):
        task(index)
    huey.create_consumer(workers=3, periodic=False, max_delay=0.3, shutdown_timeout=5).run()
