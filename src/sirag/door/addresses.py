"""A game's link that stands behind other words, as „aici” in a letter or a card in a chat."""

import re

from sirag.notation.links import has_link

_QUOTED = re.compile(r'"([^"]*)"')


def address_in_field(code: str) -> str:
    """Word keeps what follows the `#` apart: `HYPERLINK "https://club.ro/" \\l "sirag1…"`."""
    return "#".join(_QUOTED.findall(code)[:2])


def with_link(text: str, address: str) -> str:
    """Any other address is left out, as its reader doesn't see it."""
    if not has_link(address):
        return text
    # A link that is shown as well is often shown cut short.
    return f" {address} " if has_link(text) and len(text.split()) == 1 else f"{text} {address} "
