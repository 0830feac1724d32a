"""The running desk: serves until she closes it, and stops for a restore or a recovery."""

import http.client
import logging
import os
import sys
import threading
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from django.conf import settings
from django.db import connection, connections
from django.utils import translation

from sirag.language import Unusable, _
from sirag.web import scratch
from sirag.web.hosting import supervisor
from sirag.web.hosting.computer import pigeonhole
from sirag.web.hosting.computer.pigeonhole import Greeting, Order
from sirag.web.hosting.startup import database, load_django, prepare
from sirag.web.jobs.sweeps import one_item

_HOST = "127.0.0.1"
_SECONDS_FOR_THE_LAST_PAGE = 1
_SECONDS_BETWEEN_CHECKS = 60

log = logging.getLogger(__name__)


def serve(port: int, on_opening: Callable[[str, Greeting], object]) -> None:
    stopping = supervisor.stop_on_signals()
    greeting = _recover()
    prepare()
    port = _free_port(port)
    address = os.environ["SIRAG_SERVED_AT"] = f"http://{_HOST}:{port}"
    order: Order | None = None
    while True:
        with supervisor.running(_HOST, port, stopping, lambda: _is_healthy(port)) as revive:
            if stopping.is_set():
                return
            pigeonhole.announce(address)
            if order:
                pigeonhole.issue_ticket(order.ticket, greeting)
            else:
                print(_("The desk opens in your browser, at %(url)s", url=address + "/desk/"))
                print(_("Your data is in %(folder)s. Ctrl-C stops Sirag.", folder=settings.DATA))
                sys.stdout.flush()
                on_opening(address, greeting)
            order = _next_order(stopping, revive)
        if order is None:
            greeting = _recover()
        elif order.backup:
            with translation.override(order.language):
                greeting = _restore(Path(order.backup))
        else:
            _put_away()
            return
        pigeonhole.clear()
        prepare()


def _next_order(stopping: threading.Event, revive: Callable[[], None]) -> Order | None:
    """None if the database is damaged, since nothing that she did from then on could be kept."""
    from sirag.web.hosting import damage

    checked = time.monotonic()
    while not stopping.wait(0.25):
        if order := pigeonhole.order():
            stopping.wait(_SECONDS_FOR_THE_LAST_PAGE)
            return order
        revive()
        if time.monotonic() - checked > _SECONDS_BETWEEN_CHECKS:
            with closing(connection):
                if damage.is_damaged():
                    return None
            checked = time.monotonic()
    return Order()


def _free_port(wanted: int) -> int:
    try:
        return supervisor.probe(_HOST, wanted)[1]
    except OSError:
        return supervisor.probe(_HOST, 0)[1]


def _is_healthy(port: int) -> bool:
    with (
        suppress(OSError, http.client.HTTPException),
        closing(http.client.HTTPConnection(_HOST, port, timeout=5)) as web,
    ):
        web.request("GET", "/healthz")
        return web.getresponse().status == 200
    return False


def _restore(backup: Path) -> Greeting:
    from sirag.web.hosting.recovery import restore

    try:
        with database():
            restore(backup, replace=True)
    except (Unusable, OSError) as problem:
        log.exception("The backup was not restored.")
        return Greeting(_("The backup was not restored: %(cause)s", cause=problem), True)
    return Greeting(_("The backup is restored. What was here before is kept, under “Backups”."))


def _recover() -> Greeting:
    """With a damaged database no page would open, not even the one that restores a backup."""
    load_django()
    from sirag.web.hosting import damage, recovery
    from sirag.web.pages.dates import day

    if not damage.is_damaged():
        return Greeting()
    if made := recovery.recover():
        sentence = _(
            "Sirag's data was damaged, so the backup of %(day)s, %(time)s has taken its "
            "place. Whatever you did after that is missing.",
            day=day(made.date()),
            time=made.strftime("%H:%M"),
        )
        return Greeting(sentence, True)
    sentence = _(
        "Sirag's data was damaged, so it has started empty. "
        "If you have saved a backup, bring it back under “Backups”."
    )
    return Greeting(sentence, True)


def _put_away() -> None:
    """The worker may have been stopped in the middle of anything, and she may not be back soon."""
    from sirag.web.hosting import backup_schedule, damage
    from sirag.web.hosting.erasures import finish_erasures

    scratch.sweep()
    with one_item("the erasures"):
        finish_erasures()
    with one_item("the closing backup"):
        backup_schedule.back_up()
        connections.close_all()
        damage.seal()
    connections.close_all()
