"""A message, whichever app carried it."""

from datetime import datetime
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from sirag.text import tidy

_LONGEST_SENDER = 80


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


def sender_named(written: str) -> str:
    return _tidied(written[: 4 * _LONGEST_SENDER])


@lru_cache(maxsize=1024)
def _tidied(name: str) -> str:
    return tidy(name)[:_LONGEST_SENDER].rstrip()


def oldest_first(messages: list[Message]) -> list[Message]:
    """By their times, if all have one. Those of one minute keep their order, or all turn round."""
    times = [message.time for message in messages if message.time]
    if times and times[0] > times[-1]:
        messages, times = messages[::-1], times[::-1]
    if len(times) < len(messages):
        return messages
    return [messages[at] for at in sorted(range(len(times)), key=times.__getitem__)]
