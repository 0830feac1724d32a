"""A chat that its app has split over several files."""

from collections.abc import Sequence

from sirag.door.chats.telegram import next_page_remark
from sirag.notation.source import Container, Source, numbered


def joined(parts: Sequence[Source]) -> Source:
    """Telegram numbers its files from the oldest, and Meta from the newest."""
    parts = list(reversed(parts) if parts[0].container is Container.MESSENGER else parts)
    starts = [one.messages[0].time for one in parts if one.messages]
    if starts and (first := starts[0]) and (last := starts[-1]) and first > last:
        parts.reverse()
    messages = (message for part in parts for message in part.messages)
    goes_on = [remark for remark in parts[-1].remarks if remark == next_page_remark()]
    return numbered(parts[0].container, messages, parts[0].title, goes_on)
