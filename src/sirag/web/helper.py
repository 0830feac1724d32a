"""Files, printing and the engine run in helper processes, which end when idle to free memory."""

import os
from collections.abc import Callable
from typing import Any, TypeVar

from sirag.door.bounds import within_bounds
from sirag.helper.pool import Pool

_Result = TypeVar("_Result")

# A server has others waiting. An old laptop has not, and may need minutes to compile the engine.
_MOST_SILENT_SECONDS = 900 if os.environ.get("SIRAG_THIS_COMPUTER_ONLY") else 170

_pool = Pool(_MOST_SILENT_SECONDS, niceness=5)
call, exit_with_helpers = _pool.call, _pool.exit


def read(function: Callable[..., _Result], *arguments: object, **options: Any) -> _Result:
    """As `call`, for a task that opens someone's file."""
    return within_bounds(call, function, *arguments, **options)
