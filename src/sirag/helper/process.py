"""One helper process, as its parent sees it."""

import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import IO, Any, NamedTuple

import psutil

from sirag.helper.messages import Answer, Progress, Task
from sirag.language import Unusable, _

# A process can fill about 10 MB in this time.
_SECONDS_BETWEEN_LOOKS = 0.01


class Unfinished(Unusable):
    """The helper died, or was silent for too long."""

    def __str__(self) -> str:
        return _("Sirag could not finish this. Try again, or try less.")


class Usage(NamedTuple):
    seconds: float
    """Of CPU time, since the task began, showed progress or began a step."""
    memory: int
    """In bytes."""
    step: int
    is_first_task: bool


Watch = Callable[[Usage], None]
"""Is called many times a second while a task runs. If it raises, the helper is ended."""


class Helper:
    def __init__(self, subject: str, most_silent_seconds: float, niceness: int) -> None:
        self.subject = subject
        """The module whose functions it runs. With several, their libraries would add up."""
        self._most_silent_looks = most_silent_seconds / _SECONDS_BETWEEN_LOOKS
        self._tasks_begun = self._step = 0
        self._watched: psutil.Process | None = None
        self._answers: SimpleQueue[tuple[Answer, Any]] = SimpleQueue()
        command = [sys.executable, "-P", "-m", "sirag.helper", str(niceness)]
        # Without a console, Windows hands on only the streams that are named.
        pipe = subprocess.PIPE
        self._process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=2)
        assert self._process.stdin
        self._tasks = self._process.stdin
        threading.Thread(target=self._listen, args=[self._process.stdout], daemon=True).start()

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    def do(self, task: Task, progress: Progress | None, watch: Watch | None) -> Any:
        self._tasks_begun, self._step = self._tasks_begun + 1, 0
        try:
            self._send(task)
            kind, value = self._next_answer(watch)
            while progress and kind is Answer.PROGRESS:
                progress(value)
                kind, value = self._next_answer(watch)
        except BaseException:
            # Its answer would be taken for the next task's.
            self.end()
            raise
        if kind is not Answer.ERROR:
            return value
        if isinstance(value, Unfinished):
            self.end()
        raise value

    def end(self) -> None:
        self._process.kill()
        self._process.wait()
        with suppress(OSError):
            self._tasks.close()

    def _send(self, task: Task) -> None:
        try:
            pickle.dump(task, self._tasks)
            self._tasks.flush()
        except OSError as error:
            raise Unfinished from error

    def _listen(self, pipe: IO[bytes]) -> None:
        """In a thread, since Windows can't wait for a pipe with a timeout."""
        try:
            with pipe, suppress(OSError, EOFError, pickle.UnpicklingError, psutil.Error):
                while True:
                    self._take(*pickle.load(pipe))
        finally:
            self._answers.put((Answer.ERROR, Unfinished()))

    def _take(self, kind: Answer, value: Any) -> None:
        if kind is not Answer.ALIVE:
            self._answers.put((kind, value))
        elif not self._watched:
            self._watched = psutil.Process(value)

    def _next_answer(self, watch: Watch | None) -> tuple[Answer, Any]:
        """Silence is counted in looks, so the time for which a laptop sleeps is not."""
        step_began_at, looks = self._usage().seconds, 0
        while looks < self._most_silent_looks:
            try:
                kind, value = self._answers.get(timeout=_SECONDS_BETWEEN_LOOKS)
            except Empty:
                looks += 1
            else:
                if kind is not Answer.STEP:
                    return kind, value
                step_began_at, self._step = self._usage().seconds, value
            # With answers in line, the helper may be at a later step than the last one heard of.
            if watch and self._answers.empty():
                usage = self._usage()
                watch(usage._replace(seconds=usage.seconds - step_began_at))
        raise Unfinished

    def _usage(self) -> Usage:
        """Since its start. Nothing before it has answered, or once it has died."""
        seconds, memory = 0.0, 0
        if self._watched:
            with suppress(psutil.Error):
                times, memory = self._watched.cpu_times(), self._watched.memory_info().rss
                seconds = times.user + times.system
        return Usage(seconds, memory, self._step, self._tasks_begun == 1)
