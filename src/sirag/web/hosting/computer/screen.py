"""Reaching someone who has no terminal: her browser, a message box, and a log to pass on."""

import ctypes
import os
import sys
import tempfile
import threading
import webbrowser
from html import escape
from pathlib import Path

from sirag.files import MEGABYTE, data_folder
from sirag.language import _, language

_WARNING_IN_FRONT = 0x30 | 0x10000
_PAGE = '<!doctype html><html lang="{}"><meta charset="utf-8"><title>Sirag</title><h1>{}</h1><p>{}'


def log_file() -> Path:
    return data_folder() / "sirag.log"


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


def _message_box(text: str) -> bool:
    """Only Windows has one that needs no library."""
    if sys.platform == "win32":
        return bool(ctypes.windll.user32.MessageBoxW(None, text, "Sirag", _WARNING_IN_FRONT))
    return False
