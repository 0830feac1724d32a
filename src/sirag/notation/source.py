"""What a reader found in a file."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from sirag.notation.claim import Claim
from sirag.notation.headings import Headings
from sirag.notation.message import Message, sender_named
from sirag.rules import TileString


class Container(StrEnum):
    GAME_FILE = "game file"
    SHEET = "sheet"
    LINK = "link"
    """The newest link as `claims`, and the `messages` that follow it."""
    TEXT = "text"
    DOCUMENT = "document"
    CHAT = "chat"
    """Lines that start with their sender's name, from no app in particular."""
    WHATSAPP = "whatsapp"
    TELEGRAM = "telegram"
    MESSENGER = "messenger"
    SMS = "sms"
    MAIL = "mail"


@dataclass(frozen=True)
class Source:
    """People's words are `messages`. What Sirag wrote itself is `string` and `claims` already."""

    container: Container
    messages: Sequence[Message] = ()
    """The oldest first."""
    headings: Headings = field(default_factory=Headings)
    string: TileString | None = None
    claims: Sequence[Claim] = ()
    remarks: Sequence[str] = ()
    """Sentences about what the reader had to leave out."""
    has_lines: bool = True
    """Whether a `line` is one that a person can find in the file, and not a message's place."""
    title: str = ""
    """What tells it from the others in its file: a contact, or an attachment's name."""
    earlier: Sequence["Source"] = ()
    """The other games of its file, such as the sheets on the pages before it."""


def numbered(
    container: Container, messages: Iterable[Message], title: str = "", remarks: Sequence[str] = ()
) -> Source:
    """A source whose messages are found by their place."""
    placed = [Message(place, *one[1:]) for place, one in enumerate(messages, start=1)]
    return Source(container, placed, remarks=remarks, has_lines=False, title=sender_named(title))
