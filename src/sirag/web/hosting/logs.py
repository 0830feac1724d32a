"""Keeps links and addresses out of the log."""

import logging
import re

_PRIVATE = re.compile(r"(?<=[/.-])[A-Za-z0-9]{22,}\b|[^\s'\"<(]+@[^\s'\">)]+")


class Discreet(logging.Formatter):
    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s")

    def format(self, record: logging.LogRecord) -> str:
        return _PRIVATE.sub("…", super().format(record))
