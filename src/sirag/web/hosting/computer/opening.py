"""Starts the desk, or opens the one that runs. That must be quick, so Django is not set up here."""

import os
import time
from collections.abc import Iterator
from contextlib import suppress

from filelock import BaseFileLock, Timeout

from sirag.language import Unusable, _
from sirag.web.hosting.computer import pigeonhole, screen
from sirag.web.hosting.computer.pigeonhole import Greeting, Order
from sirag.web.links import new_token

_MOST_SECONDS_TO_WAIT = 180


def open_desk(port: int) -> None:
    screen.log_if_unheard()
    lock = pigeonhole.only_desk()
    for _moment in _while_another_has(lock):
        # The other may be closing, and take its folder along.
        with suppress(FileNotFoundError):
            if address := pigeonhole.address():
                screen.browse(_way_in(address, Greeting())).join()
                return
    try:
        pigeonhole.clear()
        _serve(port)
    finally:
        pigeonhole.clear()
        lock.release()


def close_desk() -> None:
    """Returns once none of its processes is left."""
    lock = pigeonhole.only_desk()
    for _moment in _while_another_has(lock):
        # A restore that she has asked for goes first.
        if not pigeonhole.order():
            with suppress(OSError):
                pigeonhole.leave_order(Order())
    lock.release()


def _while_another_has(lock: BaseFileLock) -> Iterator[None]:
    """Ends with the lock taken."""
    deadline = time.monotonic() + _MOST_SECONDS_TO_WAIT
    while time.monotonic() < deadline:
        try:
            lock.acquire(timeout=0.2)
        except Timeout:
            yield
        else:
            return
    raise Unusable(_("Sirag is running, but doesn't answer. Restart the computer and try again."))


def _serve(port: int) -> None:
    for name in ("SIRAG_URL", "SIRAG_PROXIES", "SIRAG_SMTP_HOST"):
        os.environ.pop(name, None)
    os.environ |= {"SIRAG_THIS_COMPUTER_ONLY": "1", "SIRAG_PROCESSES": "1"}
    with screen.starting_sign() as take_down:
        from sirag.web.hosting.computer.serving import serve

        def on_opening(address: str, greeting: Greeting) -> None:
            screen.browse(_way_in(address, greeting))
            take_down()

        serve(port, on_opening)


def _way_in(address: str, greeting: Greeting) -> str:
    token = new_token()
    pigeonhole.issue_ticket(token, greeting)
    return f"{address}/in/{token}/"
