"""Where a link opens, unless a contest names a pocket of its own."""

from pathlib import Path
from urllib.parse import urlsplit

from sirag.language import Unusable, _

PUBLISHED = Path(__file__).with_name("published_at.txt")
"""Only an installer has it. It holds the address of the pocket that was released with it."""


def server_address(setting: str) -> str:
    """From the text of `SIRAG_URL`, which may be empty."""
    address = setting.strip().rstrip("/")
    parts = urlsplit(address)
    if address and (parts.scheme not in ("http", "https") or not parts.hostname or parts.path):
        raise Unusable(_("SIRAG_URL must look like https://sirag.example.org, with no path."))
    return address


def usual_pocket(server: str) -> str:
    """A Sirag with a public address serves a pocket itself. Empty where none is known."""
    if server:
        return f"{server}/pocket/"
    return PUBLISHED.read_text("utf-8").strip() if PUBLISHED.is_file() else ""
