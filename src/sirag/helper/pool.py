"""The helpers of this process: started when needed, and ended when idle."""

import atexit
import math
import os
import threading
from collections.abc import Callable, Mapping
from typing import NoReturn, TypeVar, cast

from sirag.helper.messages import Progress, Task
from sirag.helper.process import Helper, Watch
from sirag.language import _, language

_Result = TypeVar("_Result")

IDLE_SECONDS = 30
MOST_HELPERS = 2
# Fewer than a web process has threads, so that a move always finds one.
MOST_CALLERS = 10


class Busy(Exception):
    def __str__(self) -> str:
        return _("Sirag is busy with other files just now. Try again in a minute.")


class Pool:
    def __init__(self, most_silent_seconds: float = math.inf, niceness: int = 0) -> None:
        """A task that neither ends nor shows progress for so long is `Unfinished`."""
        self._manners = most_silent_seconds, niceness
        self._callers = threading.Semaphore(MOST_CALLERS)
        self._turns = threading.Semaphore(MOST_HELPERS)
        self._lock = threading.Lock()
        self._working: set[Helper] = set()
        self._idle: dict[Helper, threading.Timer] = {}
        atexit.register(self.close)

    def call(
        self,
        function: Callable[..., _Result],
        *arguments: object,
        progress: Progress | None = None,
        watch: Watch | None = None,
        refusals: Mapping[int, Exception] = {},
    ) -> _Result:
        """`function` stands at the top of a module that needs no Django; all else is pickled.

        With `progress`, it is given one under that name.
        """
        if not self._callers.acquire(blocking=False):
            raise Busy
        try:
            with self._turns:
                task = Task(function, arguments, language(), bool(progress), refusals)
                return cast(_Result, self._do(task, progress, watch))
        finally:
            self._callers.release()

    def _do(self, task: Task, progress: Progress | None, watch: Watch | None) -> object:
        helper = self._helper_for(task.function.__module__)
        with self._lock:
            self._working.add(helper)
        try:
            return helper.do(task, progress, watch)
        finally:
            timer = threading.Timer(IDLE_SECONDS, self._end, [helper])
            timer.daemon = True
            with self._lock:
                self._working.remove(helper)
                self._idle[helper] = timer
            timer.start()

    def _helper_for(self, subject: str) -> Helper:
        with self._lock:
            # The one used last, so that another can end.
            for helper in reversed(self._idle):
                if helper.subject == subject and helper.is_alive:
                    self._idle.pop(helper).cancel()
                    return helper
            surplus = list(self._idle)[: max(0, len(self._idle) - MOST_HELPERS + 1)]
        for helper in surplus:
            self._end(helper)
        return Helper(subject, *self._manners)

    def _end(self, helper: Helper) -> None:
        with self._lock:
            timer = self._idle.pop(helper, None)
        if timer:
            timer.cancel()
            helper.end()

    def close(self) -> None:
        for helper in list(self._idle):
            self._end(helper)

    def exit(self) -> NoReturn:
        """Ends this process at once, and even a helper that is deep in a library's call."""
        # While the lock is held, no caller gets to take its helper's death for its file's fault.
        with self._lock:
            for helper in self._working:
                helper.end()
            os._exit(0)
