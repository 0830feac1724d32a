"""What the worker's sweeps have in common."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

log = logging.getLogger(__name__)


@contextmanager
def one_item(name: object) -> Iterator[None]:
    """If it fails the sweep goes on to the next, and a later sweep tries it again."""
    try:
        yield
    except Exception:
        log.exception("A sweep failed at %s.", name)
