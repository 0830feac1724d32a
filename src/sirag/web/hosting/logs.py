"""The log, which holds no link or address."""

import logging
import re
from pathlib import Path

from sirag.saving import data_folder

_PRIVATE = re.compile(r"(?<=[/.-])[A-Za-z0-9]{22,}\b|[^\s'\"<(]+@[^\s'\">)]+")


def log_file() -> Path:
    """Used only where Sirag has no terminal."""
    return data_folder() / "sirag.log"


class Discreet(logging.Formatter):
    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s")

    def format(self, record: logging.LogRecord) -> str:
        return _PRIVATE.sub("…", super().format(record))
