"""How much a file may hold. Each limit is checked before the work that it bounds."""

from sirag.language import Unusable, _

MOST_TEXT_MEGABYTES = 10
MOST_MAIL_MEGABYTES = 40
"""With its attachments."""
MOST_MEGABYTES_IN_ALL = 20
"""Of all the texts in an archive or a mailbox, together."""
MOST_FILES = 2000
MOST_CHATS = 5000
MOST_MESSAGES = 200_000
MOST_LINES = 700_000


def refuse_many_chats(count: int) -> None:
    if count > MOST_CHATS:
        raise Unusable(_("This has too many chats: the limit is %(most)d.", most=MOST_CHATS))


def refuse_many_messages(count: int) -> None:
    if count > MOST_MESSAGES:
        raise Unusable(_("This has too many messages: the limit is %(most)d.", most=MOST_MESSAGES))


def refuse_many_lines(*texts: str) -> None:
    if sum(max(text.count("\n"), text.count("\r")) for text in texts) > MOST_LINES:
        raise Unusable(_("This has too many lines: the limit is %(most)d.", most=MOST_LINES))
