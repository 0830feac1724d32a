"""The processes that the supervisor starts: `web ADDRESS PORT COUNT`, or `worker`."""

import gc
import multiprocessing
import os
import signal
import socket
import sys
import warnings
from typing import Any

from sirag.web.lifeline import supervisor_is_gone, when


def application() -> Any:
    """Granian calls this in each of its processes."""
    from django.core.wsgi import get_wsgi_application
    from django.template.loader import get_template
    from django.urls import reverse

    from sirag.web.hosting.computer.screen import log_if_unheard
    from sirag.web.hosting.gateway import Gateway
    from sirag.web.hosting.startup import load_django
    from sirag.words.shelf import built_in

    log_if_unheard()
    if parent := multiprocessing.parent_process():
        when(parent.join, then=lambda: os._exit(1))
    # Static files are served from the package, so there is no collected folder to warn about.
    warnings.filterwarnings("ignore", "No directory at")
    load_django()
    # Loaded now, and not during someone's first request.
    reverse("home")
    for name in ("base", "macros"):
        get_template(f"{name}.html")
    built_in()
    application = Gateway(get_wsgi_application())
    # What is loaded by now stays, so the collector need not stop a request to walk through it.
    gc.freeze()
    return application


def _web(address: str, port: str, count: str) -> None:
    from granian import Granian
    from granian.constants import HTTPModes, Interfaces
    from granian.log import LogLevels

    server = Granian(
        "sirag.web.hosting.processes:application",
        factory=True,
        address=address,
        port=int(port),
        interface=Interfaces.ASGINL,
        http=HTTPModes.http1,
        websockets=False,
        workers=int(count),
        respawn_failed_workers=True,
        workers_kill_timeout=5,
        log_level=LogLevels.error,
    )
    when(supervisor_is_gone, then=server.signal_handler_interrupt)
    server.serve()


def _worker() -> None:
    # Unfinished work is a row, and is taken up again, so the worker may end at any moment.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    from sirag.web.helper import exit_with_helpers

    when(supervisor_is_gone, then=exit_with_helpers)
    from django.conf import settings

    from sirag.web.hosting.startup import load_django

    load_django()
    from sirag.web.hosting.worker import work

    with socket.socket(type=socket.SOCK_DGRAM) as doorbell:
        doorbell.bind(("127.0.0.1", settings.BELL_PORT))
        work(doorbell)


if __name__ == "__main__":
    {"web": _web, "worker": _worker}[sys.argv[1]](*sys.argv[2:])  # type: ignore[operator]
