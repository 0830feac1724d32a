"""The text of an e-mail saved as a file (.eml)."""

import email
import email.policy
from html.parser import HTMLParser

from sirag.files import decode
from sirag.language import Unusable, _


class _Text(HTMLParser):
    """Gives a `blockquote` the `>` marks of plain mail."""

    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []
        self._depth = 0

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._boundary(tag, 1)

    def handle_endtag(self, tag: str) -> None:
        if tag == "blockquote":
            self._boundary(tag, -1)

    def handle_data(self, data: str) -> None:
        self.parts.append(data.replace("\n", " "))

    def _boundary(self, tag: str, change: int) -> None:
        if tag == "blockquote":
            self._depth = min(max(0, self._depth + change), 200)
        if tag in ("blockquote", "br", "div", "p", "tr", "li"):
            self.parts.append("\n" + ">" * self._depth + " ")


def text_of_mail(data: bytes) -> str:
    try:
        letter = email.message_from_bytes(data, policy=email.policy.default)
        body, sender = letter.get_body(("plain", "html")), str(letter["From"] or "")
        content = body.get_payload(decode=True) if body else None
        if not body or not isinstance(content, bytes):
            raise ValueError
        charset = body.get_content_charset()
        text = decode(content.decode(charset, "replace").encode() if charset else content)
        if body.get_content_subtype() == "html":
            parser = _Text()
            parser.feed(text)
            parser.close()
            text = "".join(parser.parts)
    # The standard library's parsers raise all of these on damaged headers and markup.
    except (ValueError, LookupError, AttributeError, TypeError, AssertionError, RecursionError):
        raise Unusable(_("This e-mail has no text that can be read; paste its text.")) from None
    return f"From: {sender}\n{text}" if sender else text
