"""What a helper and its parent send each other, pickled."""

from collections.abc import Callable, Mapping
from enum import Enum, auto
from typing import Any, NamedTuple

Progress = Callable[[float], None]
"""Takes the share that is done, from 0 to 1."""


class Task(NamedTuple):
    function: Callable[..., Any]
    arguments: tuple[object, ...]
    language: str
    shows_progress: bool
    refusals: Mapping[int, Exception]
    """What to raise as these steps begin. The first one is number 1."""


class Answer(Enum):
    ALIVE = auto()
    """With the helper's process id. On Windows, the process that was started only launches it."""
    STEP = auto()
    PROGRESS = auto()
    RESULT = auto()
    ERROR = auto()
