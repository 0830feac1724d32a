"""What the worker's sweeps have in common."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

from django.db.models import Q
from django.utils import timezone

AT_ONCE = datetime(2000, 1, 1, tzinfo=UTC)
"""Due whatever the clock says."""

log = logging.getLogger(__name__)


@contextmanager
def one_item(name: object) -> Iterator[None]:
    """If it fails the sweep goes on to the next, and a later sweep tries it again."""
    try:
        yield
    except Exception:
        log.exception("A sweep failed at %s.", name)


def is_due(longest_wait: timedelta) -> Q:
    """Of a row with `due_at`. A time too far ahead was written before the clock was set back."""
    now = timezone.now()
    return Q(due_at__lte=now) | Q(due_at__gt=now + longest_wait)
