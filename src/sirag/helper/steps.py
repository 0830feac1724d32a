"""How a task tells its parent that it has come to the next step of its work."""

from collections.abc import Callable
from contextvars import ContextVar

listener: ContextVar[Callable[[], None]] = ContextVar("listener")
"""Is set only in a helper."""


def begin_step() -> None:
    """Raises the refusal that the parent has given for this step, if there is one."""
    if listen := listener.get(None):
        listen()
