"""A message, whichever app carried it."""

from datetime import datetime
from enum import StrEnum
from typing import NamedTuple


class Mark(StrEnum):
    """What the app says about a message."""

    EDITED = "edited"
    FORWARDED = "forwarded"
    DELETED = "deleted"
    MEDIA = "media"
    """A picture, a recording or a file. Only its caption is text."""
    POLL = "poll"
    REACTION = "reaction"
    SYSTEM = "system"


class Message(NamedTuple):
    line: int
    """Where `text` starts; in a source without lines, the message's place, from 1."""
    sender: str
    """Empty where nothing says who wrote."""
    text: str
    """The sender's own words. Lines that are not are left blank, so that the rest keep theirs."""
    time: datetime | None = None
    """Exports seldom name a time zone, so this serves only for order and gaps."""
    quote: str = ""
    """What it quotes, answers or reacts to, or a poll. Never a move."""
    mark: Mark | None = None
