"""Wakes a sweep of this machine's worker, so that it need not look for work all the time.

A ring may be lost. The work is a row all the same, and the sweep's next round finds it.
"""

import socket
from contextlib import suppress
from enum import StrEnum
from functools import partial

from django.conf import settings
from django.db import transaction


class Bell(StrEnum):
    DELIVERIES = "deliveries"
    JOBS = "jobs"


def ring(bell: Bell) -> None:
    """Once the transaction is committed, or the sweep would find nothing yet."""
    if settings.BELL_PORT:
        transaction.on_commit(partial(_send, bell))


def _send(bell: Bell) -> None:
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as sender:
        sender.sendto(bell.encode(), ("127.0.0.1", settings.BELL_PORT))
