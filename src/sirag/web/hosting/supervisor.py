"""`sirag serve`: starts the web server and the worker, and keeps them running."""

import ipaddress
import logging
import os
import signal
import socket
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import ifaddr
from django.conf import settings
from django.db import connections
from filelock import FileLock

from sirag.language import Unusable, _
from sirag.web.hosting.startup import database, prepare
from sirag.web.lifeline import LOCK_VARIABLE

_EVERYWHERE = ("0.0.0.0", "::")
_SECONDS_TO_START, _SECONDS_TO_STOP = 150, 10

log = logging.getLogger(__name__)


def serve(host: str, port: int, before_opening: Callable[[], str] = str) -> None:
    """`before_opening` runs on the ready database, and gives lines to add to the greeting."""
    address = _free_address(host, port)
    here = _url("127.0.0.1" if host in _EVERYWHERE else host, port)
    network = _url(_network_address() or "127.0.0.1", port)
    os.environ["SIRAG_SERVED_AT"] = network if host in _EVERYWHERE else here
    prepare()
    added = before_opening()
    greeting = f"{_greeting(here, network, address)}\n{added}".strip()
    stopping = stop_on_signals()
    with running(address, port, stopping, lambda: _answers(address, port)) as revive:
        print(greeting, flush=True)
        while not stopping.wait(1):
            revive()
    from sirag.web.hosting.erasures import finish_erasures

    # The worker may have been stopped before it came to them.
    with database():
        finish_erasures()


def stop_on_signals() -> threading.Event:
    stopping = threading.Event()
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_ignored: stopping.set())
    return stopping


@contextmanager
def running(
    address: str, port: int, stopping: threading.Event, is_ready: Callable[[], bool]
) -> Iterator[Callable[[], None]]:
    """The web server and the worker. Gives the function that replaces any that has ended."""
    connections.close_all()
    web, worker = ("web", address, str(port), str(settings.WEB_PROCESSES)), ("worker",)
    os.environ["SIRAG_BELL_PORT"] = str(_free_bell_port())
    lifeline = FileLock(settings.DATA / f"locks/serve-{os.getpid()}")
    os.environ[LOCK_VARIABLE] = lifeline.lock_file
    lifeline.acquire()
    children = {job: _start(job) for job in (web, worker)}

    def revive() -> None:
        for job, child in children.items():
            if child.poll() is not None and not stopping.is_set():
                log.warning("The %s process ended; starting another.", job[0])
                children[job] = _start(job)

    try:
        deadline = time.monotonic() + _SECONDS_TO_START
        while not (is_ready() or stopping.wait(0.05)):
            if children[web].poll() is not None or time.monotonic() > deadline:
                raise Unusable(_("The web server did not start; the log says why."))
        yield revive
    finally:
        lifeline.release()
        _stop(list(children.values()))
        with suppress(OSError):
            Path(lifeline.lock_file).unlink()


def _start(job: tuple[str, ...]) -> subprocess.Popen[bytes]:
    command = [sys.executable, "-P", "-Xutf8", "-m", "sirag.web.hosting.processes", *job]
    # Without a console, Windows hands on only the streams that are named.
    return subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=1, stderr=2)


def _stop(children: list[subprocess.Popen[bytes]]) -> None:
    for child in children:
        with suppress(subprocess.TimeoutExpired):
            child.wait(_SECONDS_TO_STOP)
        child.kill()


def probe(host: str, port: int) -> tuple[str, int]:
    """Granian shares a port with whoever else offers to, so a taken one is caught here."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    with socket.create_server((host, port), family=family) as listener:
        address, port = listener.getsockname()[:2]
        return address, port


def _free_address(host: str, port: int) -> str:
    try:
        return probe(host, port)[0]
    except OSError as error:
        raise Unusable(
            _(
                "Sirag can't listen on %(host)s:%(port)d (%(cause)s); "
                "try another --port or --host.",
                host=host,
                port=port,
                cause=(error.strerror or "").partition(" (")[0],
            )
        ) from None


def _free_bell_port() -> int:
    with socket.socket(type=socket.SOCK_DGRAM) as bell:
        bell.bind(("127.0.0.1", 0))
        return int(bell.getsockname()[1])


def _answers(address: str, port: int) -> bool:
    address = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(address, address)
    with suppress(OSError), socket.create_connection((address, port), timeout=1):
        return True
    return False


def _network_address() -> str | None:
    found = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips]
    addresses = [ipaddress.ip_address(one) for one in found if isinstance(one, str)]
    usable = [str(one) for one in addresses if not (one.is_loopback or one.is_link_local)]
    # Home routers hand out 192.168.x.x; the others are more often a VPN's or a container's.
    return max(usable, key=lambda one: one.startswith("192.168."), default=None)


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _greeting(here: str, network: str, address: str) -> str:
    lines = [_("Sirag is running. Open %(url)s", url=settings.PUBLIC_URL or here)]
    if not settings.PUBLIC_URL:
        if ipaddress.ip_address(address).is_loopback:
            phone = _(
                "For a phone on the same network, start with --host 0.0.0.0 and open %(url)s",
                url=network,
            )
        else:
            phone = _("On a phone on the same network, open %(url)s", url=settings.SERVED_AT)
        lines.append(phone)
    if not settings.EMAIL_HOST:
        lines.append(
            _("No mail server is set (SIRAG_SMTP_HOST), so notices appear only in the app.")
        )
    from sirag.web.accounts.models import Invitation

    if set_up := Invitation.for_set_up():
        link = (settings.PUBLIC_URL or here) + set_up.get_absolute_url()
        lines.append(
            _("To run contests, make the owner's account at this one-time link: %(url)s", url=link)
        )
    lines.append(_("Your data is in %(folder)s. Ctrl-C stops Sirag.", folder=settings.DATA))
    return "\n".join(lines)
