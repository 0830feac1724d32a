"""How a process learns that the Sirag which started it has stopped."""

import os
import threading
from collections.abc import Callable

from filelock import FileLock

LOCK_VARIABLE = "SIRAG_SUPERVISOR_LOCK"


def when(waited_for: Callable[[], object], then: Callable[[], object]) -> None:
    def watch() -> None:
        waited_for()
        then()

    threading.Thread(target=watch, daemon=True).start()


def supervisor_is_gone() -> None:
    """It holds this lock for as long as it wants us, and loses it however it dies."""
    with FileLock(os.environ[LOCK_VARIABLE]).acquire(poll_interval=0.2):
        pass
