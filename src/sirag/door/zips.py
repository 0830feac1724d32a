"""Which files of a zip to read, and which of them are parts of one chat."""

import re
from collections import defaultdict
from collections.abc import Sequence

from sirag.door.chats.telegram import next_page_remark
from sirag.notation.source import Container, Source, numbered

# Beside a chat stand the files that were sent in it, and all else that the app keeps.
_WANTED = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"(?:_chat|whatsapp)[^/]*\.txt$",
        r"(?:^|/)(?:message(?:s|_)\d*\.(?:json|html|ndjson)|result\.json)$",
        r"\.(?:txt|md|json|ndjson|html?|xml|csv|eml|mbox|docx|odt|xlsx?|ods|rtf|zip|pdf)$|(?:^|/)mbox$",
        r"\.(?:jpe?g|png|heic|webp)$",
    )
]
_PART = re.compile(r"(.*message(?:s|_))(\d{0,6})(\.\w+)", re.IGNORECASE)


def wanted_groups(names: Sequence[str]) -> list[list[str]]:
    """The files to read, each with the other parts of its chat, in the order of their numbers."""
    wanted = next(filter(None, (list(filter(one.search, names)) for one in _WANTED)), [])
    groups: dict[str, list[tuple[int, str]]] = defaultdict(list)
    for name in sorted(wanted):
        part = _PART.fullmatch(name)
        groups[part[1] + part[3] if part else name].append((int(part[2] or 1) if part else 1, name))
    return [[name for _number, name in sorted(group)] for group in groups.values()]


def is_chat_export(name: str) -> bool:
    return any(pattern.search(name) for pattern in _WANTED[:2])


def is_account_export(names: Sequence[str]) -> bool:
    """All of someone's chats, and whatever else the app keeps of them."""
    return len({name.rpartition("/")[0] for name in names if _WANTED[1].search(name)}) > 1


def joined(parts: Sequence[Source]) -> Source:
    """Telegram numbers its files from the oldest, and Meta from the newest."""
    parts = list(reversed(parts) if parts[0].container is Container.MESSENGER else parts)
    starts = [one.messages[0].time for one in parts if one.messages]
    if starts and (first := starts[0]) and (last := starts[-1]) and first > last:
        parts.reverse()
    messages = (message for part in parts for message in part.messages)
    goes_on = [remark for remark in parts[-1].remarks if remark == next_page_remark()]
    return numbered(parts[0].container, messages, parts[0].title, goes_on)
