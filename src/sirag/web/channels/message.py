"""What a transport is given, and how it says no."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Message:
    subject: str
    paragraphs: list[str]
    unsubscribe: str = ""
    attachments: Mapping[str, bytes] = field(default_factory=dict)


class Undelivered(Exception):
    """It may go through later. The text is the cause."""


class BadAddress(Undelivered):
    """It never will."""
