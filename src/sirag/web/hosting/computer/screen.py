"""Reaching someone who has no terminal: her browser, a message box, and a log to pass on."""

import ctypes
import os
import sys
import tempfile
import threading
import webbrowser
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from html import escape
from pathlib import Path

from sirag.language import _, language
from sirag.sizes import MEGABYTE
from sirag.web.hosting.logs import log_file

# Windows calls them MB_ICONWARNING, MB_SETFOREGROUND and WM_CLOSE.
_WARNING, _IN_FRONT, _CLOSE = 0x30, 0x10000, 0x10
_SECONDS_OF_PATIENCE = 1.5
_PAGE = '<!doctype html><html lang="{}"><meta charset="utf-8"><title>Sirag</title><h1>{}</h1><p>{}'


def log_if_unheard() -> None:
    """Started from an icon, a Windows program has no standard streams. Its children need them."""
    if sys.stderr is not None:
        return
    log_file().parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    log = log_file().open("a", buffering=1, encoding="utf-8", errors="replace")
    if log.tell() > MEGABYTE:
        log.truncate(0)
    for stream in (1, 2):
        os.dup2(log.fileno(), stream)
    sys.stdout = sys.stderr = log


def browse(address: str) -> threading.Thread:
    """In a thread, because some browsers return only when they are closed."""

    def open_or_tell() -> None:
        if not webbrowser.open(address):
            sentence = _("No browser would open. Open one, and go to %(url)s", url=address)
            print(sentence, flush=True)
            _message_box(sentence)

    thread = threading.Thread(target=open_or_tell, daemon=True)
    thread.start()
    return thread


def show_failure(sentence: str) -> None:
    """Where no terminal shows it."""
    if sys.stderr is not None and sys.stderr.isatty():
        return
    lines = [_("Sirag could not start."), sentence]
    if sys.__stderr__ is None and log_file().exists():
        advice = _("If it happens again, show this file to whoever helps you:")
        lines.append(f"{advice} {log_file()}")
    if not _message_box("\n\n".join(lines)):
        page = _PAGE.format(language(), *map(escape, lines))
        with tempfile.NamedTemporaryFile(prefix="sirag-", suffix=".html", delete=False) as file:
            file.write(page.encode(errors="replace"))
        webbrowser.open(Path(file.name).as_uri())


@contextmanager
def starting_sign() -> Iterator[Callable[[], None]]:
    """A slow start would look like none at all. Gives the function that takes the sign down."""
    is_over, title = threading.Event(), _("Sirag is starting…")
    text = _("It opens in the browser in a few moments. This window closes by itself.")

    def show() -> None:
        if sys.__stderr__ is None and not is_over.wait(_SECONDS_OF_PATIENCE):
            _message_box(text, title, _IN_FRONT)

    def take_down() -> None:
        is_over.set()
        while thread.is_alive():
            if sys.platform == "win32" and (box := ctypes.windll.user32.FindWindowW(None, title)):
                ctypes.windll.user32.PostMessageW(box, _CLOSE, 0, 0)
            thread.join(0.05)

    thread = threading.Thread(target=show, daemon=True)
    thread.start()
    try:
        yield take_down
    finally:
        take_down()


def _message_box(text: str, title: str = "Sirag", style: int = _WARNING | _IN_FRONT) -> bool:
    """Only Windows has one that needs no library."""
    if sys.platform == "win32":
        return bool(ctypes.windll.user32.MessageBoxW(None, text, title, style))
    return False
