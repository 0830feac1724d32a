"""The files by which the running desk, its pages and a second start reach one another.

They lie in the data folder, so only whoever may read the data can use them. None outlives a run.
"""

import json
import shutil
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from filelock import BaseFileLock, FileLock

from sirag.saving import data_folder, write_whole

_SECONDS_A_TICKET_LASTS = 600


class Order(NamedTuple):
    """Stop serving. With a backup: restore it, say how that went on the ticket, and serve again."""

    backup: str = ""
    ticket: str = ""
    language: str = ""


class Greeting(NamedTuple):
    """What she is told as she comes in."""

    sentence: str = ""
    is_bad_news: bool = False


def folder() -> Path:
    return data_folder() / "desk"


def only_desk() -> BaseFileLock:
    """Held by the running desk, which loses it however it ends."""
    data_folder().mkdir(mode=0o700, parents=True, exist_ok=True)
    return FileLock(data_folder() / "locks/desk")


def clear() -> None:
    shutil.rmtree(folder(), ignore_errors=True)
    folder().mkdir(mode=0o700, exist_ok=True)


def announce(address: str) -> None:
    write_whole(folder() / "address", address.encode())


def address() -> str:
    """Empty while the desk starts, restores or closes."""
    with suppress(OSError):
        return "" if order() else (folder() / "address").read_text("ascii")
    return ""


def leave_order(new: Order) -> None:
    folder().mkdir(mode=0o700, exist_ok=True)
    if new == Order():
        # An empty file, which a full disk still takes.
        (folder() / "order").touch()
    else:
        write_whole(folder() / "order", json.dumps(new).encode())


def order() -> Order | None:
    with suppress(OSError, ValueError):
        return Order(*json.loads((folder() / "order").read_bytes() or "[]"))
    return None


def issue_ticket(token: str, greeting: Greeting) -> None:
    """It signs one browser in, once."""
    write_whole(_ticket(token), json.dumps(greeting).encode())


def has_ticket(token: str) -> bool:
    with suppress(OSError):
        return time.time() - _ticket(token).stat().st_mtime < _SECONDS_A_TICKET_LASTS
    return False


def take_ticket(token: str) -> Greeting | None:
    with suppress(OSError):
        if has_ticket(token):
            greeting = Greeting(*json.loads(_ticket(token).read_bytes()))
            # Of two who come with one ticket, only one deletes it.
            _ticket(token).unlink()
            return greeting
    return None


def _ticket(token: str) -> Path:
    return folder() / f"ticket-{token}"
