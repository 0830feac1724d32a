"""What a transport is given, and how it says no."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import timedelta


@dataclass(frozen=True)
class Message:
    subject: str
    paragraphs: list[str]
    unsubscribe: str = ""
    attachments: Mapping[str, bytes] = field(default_factory=dict)
    path: str = ""
    """The page that a tap on it opens."""
    topic: str = ""
    """On a phone, it takes the place of an earlier one with the same."""


Sending = Callable[[], None]
"""Hands one message to its service, or raises `Undelivered`. It uses no database."""


class Undelivered(Exception):
    """It may go through later. The text is the cause."""


class Busy(Undelivered):
    """The whole service is slow, or asks for a pause."""

    def __init__(self, cause: str, pause: timedelta = timedelta()) -> None:
        super().__init__(cause)
        self.pause = pause


class BadAddress(Undelivered):
    """It never will."""


class Lapsed(BadAddress):
    """The address no longer exists, and can be forgotten."""
