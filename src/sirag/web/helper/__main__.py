"""The helper process: does the tasks that come on standard input, until that is closed."""

import os
import pickle
import signal
import sys
import traceback
from functools import partial

from sirag import language
from sirag.language import Unusable
from sirag.rules import RuleError
from sirag.web import lifeline
from sirag.web.helper.process import Answer, Task


def main() -> None:
    # Ctrl-C reaches every process of the terminal; this one ends with its parent.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # In the middle of a task it would go on, and write files after they have been swept.
    if lifeline.LOCK_VARIABLE in os.environ:
        lifeline.when(lifeline.supervisor_is_gone, then=lambda: os._exit(0))
    if hasattr(os, "nice"):
        os.nice(5)
    answers = os.fdopen(os.dup(1), "wb")
    # What a library prints must not get among the answers.
    os.dup2(2, 1)

    def answer(kind: Answer, value: object) -> None:
        answers.write(pickle.dumps((kind, value)))
        answers.flush()

    while True:
        task: Task = pickle.load(sys.stdin.buffer)
        language.follow(partial(str, task.language))
        options = {"progress": partial(answer, Answer.PROGRESS)} if task.shows_progress else {}
        try:
            answer(Answer.RESULT, task.function(*task.arguments, **options))
        except (Unusable, RuleError) as refusal:
            answer(Answer.ERROR, refusal)
        except Exception:
            answer(Answer.ERROR, RuntimeError(traceback.format_exc()))
        del task


if __name__ == "__main__":
    try:
        main()
    except (OSError, EOFError, pickle.UnpicklingError):
        # The parent has ended, perhaps in the middle of a task. Windows calls that pipe invalid.
        os._exit(0)
