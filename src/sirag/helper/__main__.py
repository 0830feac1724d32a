"""The helper process: does the tasks that come on standard input, until its parent has gone."""

import os
import pickle
import signal
import sys
import threading
import time
import traceback
from functools import partial
from itertools import count

from sirag import language
from sirag.helper import steps
from sirag.helper.messages import Answer, Task
from sirag.language import Unusable
from sirag.rules import RuleError

_SECONDS_BETWEEN_BEATS = 0.2


class _Parent:
    def __init__(self) -> None:
        self._pipe, self._lock = os.fdopen(os.dup(1), "wb"), threading.Lock()
        # What a library prints must not get among the answers.
        os.dup2(2, 1)

    def tell(self, kind: Answer, value: object = None) -> None:
        message = pickle.dumps((kind, value))
        with self._lock:
            try:
                self._pipe.write(message)
                self._pipe.flush()
            except OSError:
                os._exit(0)

    def beat(self) -> None:
        """However the parent dies, the next beat fails, and that ends a task in its middle."""
        while True:
            time.sleep(_SECONDS_BETWEEN_BEATS)
            self.tell(Answer.ALIVE, os.getpid())


def _do(task: Task, parent: _Parent) -> None:
    numbers = count(1)

    def begin_step() -> None:
        parent.tell(Answer.STEP, step := next(numbers))
        if step in task.refusals:
            raise task.refusals[step]

    steps.listener.set(begin_step)
    language.follow(partial(str, task.language))
    options = {"progress": partial(parent.tell, Answer.PROGRESS)} if task.shows_progress else {}
    try:
        parent.tell(Answer.RESULT, task.function(*task.arguments, **options))
    except (Unusable, RuleError, MemoryError) as refusal:
        parent.tell(Answer.ERROR, refusal)
    except Exception:
        parent.tell(Answer.ERROR, RuntimeError(traceback.format_exc()))


def main(niceness: int) -> None:
    # Ctrl-C reaches every process of the terminal; this one ends with its parent.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    parent = _Parent()
    parent.tell(Answer.ALIVE, os.getpid())
    threading.Thread(target=parent.beat, daemon=True).start()
    while True:
        _do(pickle.load(sys.stdin.buffer), parent)


if __name__ == "__main__":
    try:
        main(int(sys.argv[1]))
    except (OSError, EOFError, pickle.UnpicklingError):
        # The parent has ended. Windows calls that pipe invalid.
        os._exit(0)
