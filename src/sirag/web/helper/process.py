"""One helper process, as its parent sees it."""

import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from typing import Any, NamedTuple

from sirag.language import Unusable, _

Progress = Callable[[float], None]
"""Takes the share that is done, from 0 to 1."""

# A server has others waiting. An old laptop has not, and may need minutes to compile the engine.
MOST_SILENT_SECONDS = 900 if os.environ.get("SIRAG_THIS_COMPUTER_ONLY") else 170


class Unfinished(Unusable):
    """The helper died, or was too slow."""

    def __str__(self) -> str:
        return _("Sirag could not finish this. Try again, or try less.")


class Task(NamedTuple):
    function: Callable[..., Any]
    arguments: tuple[object, ...]
    language: str
    shows_progress: bool


class Answer(Enum):
    PROGRESS = auto()
    RESULT = auto()
    ERROR = auto()


class Helper:
    def __init__(self, subject: str) -> None:
        self.subject = subject
        """The module whose functions it runs. With several, their libraries would add up."""
        command = [sys.executable, "-P", "-m", "sirag.web.helper"]
        # Without a console, Windows hands on only the streams that are named.
        pipe = subprocess.PIPE
        self._process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=2)
        assert self._process.stdin
        assert self._process.stdout
        self._tasks, self._answers = self._process.stdin, self._process.stdout

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    def do(self, task: Task, progress: Progress | None) -> Any:
        try:
            pickle.dump(task, self._tasks)
            self._tasks.flush()
            kind, value = self._next_answer()
            while progress and kind is Answer.PROGRESS:
                progress(value)
                kind, value = self._next_answer()
        except BaseException as error:
            # Its answer would be taken for the next task's.
            self.end()
            if isinstance(error, OSError | EOFError | pickle.UnpicklingError):
                raise Unfinished from error
            raise
        if kind is Answer.ERROR:
            raise value
        return value

    def _next_answer(self) -> Any:
        watch = threading.Timer(MOST_SILENT_SECONDS, self._process.kill)
        watch.daemon = True
        watch.start()
        try:
            return pickle.load(self._answers)
        finally:
            watch.cancel()

    def end(self) -> None:
        self._process.kill()
        self._process.wait()
        for pipe in (self._tasks, self._answers):
            with suppress(OSError):
                pipe.close()
