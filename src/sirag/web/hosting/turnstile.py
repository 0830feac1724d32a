"""Lets a process serve its quick requests one after another.

Threads that all compute take turns at Python's one lock, and the one inside a transaction then
keeps every other process waiting. A request that takes long no longer holds the others back.
"""

import threading
import time
from collections.abc import Callable
from typing import Any

_LONG = 0.05


class Turnstile:
    def __init__(self, application: Callable[..., Any]) -> None:
        self._application = application
        self._lock = threading.Lock()
        self._entered_at = 0.0

    def __call__(self, environ: Any, start_response: Any) -> Any:
        if not self._enter():
            return self._application(environ, start_response)
        self._entered_at = time.monotonic()
        try:
            return self._application(environ, start_response)
        finally:
            self._lock.release()

    def _enter(self) -> bool:
        while not self._lock.acquire(blocking=False):
            patience = self._entered_at + _LONG - time.monotonic()
            if patience <= 0:
                return False
            if self._lock.acquire(timeout=patience):
                break
        return True
