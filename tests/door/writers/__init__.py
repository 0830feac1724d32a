"""Conversations as each app exports them.

A writer takes `Said`s, or plain tuples of the same fields, and gives the file's bytes.
"""

from tests.door.writers import chats, documents, mail, messenger, sms, telegram
from tests.door.writers.said import Said, zipped

__all__ = ["NAMELESS", "WRITERS", "Said", "zipped"]

_ALL = {
    name.replace("_", "-"): getattr(module, name)
    for module in (chats, telegram, messenger, sms, mail, documents)
    for name in module.__all__
}
WRITERS = {
    name: lambda said, write=write: write([Said(*one) for one in said])
    for name, write in _ALL.items()
}
NAMELESS = {"plain-text", "word", "open-document", "rich-text", "web-page"}
"""These don't say who wrote. Backups of SMS call the first sender „Eu”."""
