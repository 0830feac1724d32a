"""A whole game after the `#` of an address. docs/links.md describes the format."""

from sirag.notation.links.address import Found, found_links, has_link, read_link, write_link
from sirag.notation.links.contents import Absence, Admission, Contest, Correction, Link
from sirag.notation.links.envelope import decode

__all__ = [
    "Absence",
    "Admission",
    "Contest",
    "Correction",
    "Found",
    "Link",
    "decode",
    "found_links",
    "has_link",
    "read_link",
    "write_link",
]
