"""The helpers of this process: started when needed, and ended when idle."""

import atexit
import threading
from collections.abc import Callable
from typing import TypeVar, cast

from sirag.language import _, language
from sirag.web.helper.process import Helper, Progress, Task

_Result = TypeVar("_Result")

IDLE_SECONDS = 30
MOST_HELPERS = 2
# Fewer than a web process has threads, so that a move always finds one.
MOST_CALLERS = 10


class Busy(Exception):
    def __str__(self) -> str:
        return _("Sirag is busy with other files just now. Try again in a minute.")


class Pool:
    def __init__(self) -> None:
        self._callers = threading.Semaphore(MOST_CALLERS)
        self._working = threading.Semaphore(MOST_HELPERS)
        self._lock = threading.Lock()
        self._idle: dict[Helper, threading.Timer] = {}

    def call(
        self, function: Callable[..., _Result], *arguments: object, progress: Progress | None = None
    ) -> _Result:
        """`function` stands at the top of a module that needs no Django; all else is pickled.

        With `progress`, it is given one under that name.
        """
        if not self._callers.acquire(blocking=False):
            raise Busy
        try:
            with self._working:
                task = Task(function, arguments, language(), bool(progress))
                return cast(_Result, self._do(task, progress))
        finally:
            self._callers.release()

    def _do(self, task: Task, progress: Progress | None) -> object:
        helper = self._helper_for(task.function.__module__)
        try:
            return helper.do(task, progress)
        finally:
            timer = threading.Timer(IDLE_SECONDS, self._end, [helper])
            timer.daemon = True
            with self._lock:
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
        return Helper(subject)

    def _end(self, helper: Helper) -> None:
        with self._lock:
            timer = self._idle.pop(helper, None)
        if timer:
            timer.cancel()
            helper.end()

    def close(self) -> None:
        for helper in list(self._idle):
            self._end(helper)


_pool = Pool()
atexit.register(_pool.close)
call = _pool.call
