"""A link's code: `sirag`, the version, the number and a checksum, in letters and digits alone.

Chat apps take `_`, `*` and `~` for formatting, and leave a closing `-` or `.` out of a link.
Every version keeps this envelope, which is how a newer link is told from a damaged one.
"""

from hashlib import sha256
from string import ascii_lowercase, ascii_uppercase, digits

from sirag.language import Unusable, _
from sirag.notation.links.contents import Link
from sirag.notation.links.fields import first_version_from, link_from, number_of

MARK = "sirag"
MOST_CHARACTERS = 2000
_VERSION = "2"
_READERS = {"1": first_version_from, _VERSION: link_from}
_DIGITS = digits + ascii_uppercase + ascii_lowercase
_CHECKSUM_LENGTH = 6


def encode(link: Link) -> str:
    try:
        code = sealed(_VERSION + _written(number_of(link)))
    except OverflowError:
        code = ""
    if not 0 < len(code) <= MOST_CHARACTERS:
        raise Unusable(_("This game is too long for a link; send its game file."))
    return code


def decode(code: str) -> Link:
    if not is_sound(code):
        raise damaged()
    body = code[len(MARK) : -_CHECKSUM_LENGTH]
    if body[0] not in _READERS:
        raise Unusable(_("This link was made by a newer Sirag; update yours to read it."))
    number = 0
    for digit in body[1:]:
        number = number * len(_DIGITS) + _DIGITS.index(digit)
    try:
        return _READERS[body[0]](number)
    except (ValueError, ArithmeticError):
        raise damaged() from None


def damaged() -> Unusable:
    return Unusable(_("This link is cut short or changed; ask for it to be sent again."))


def sealed(body: str) -> str:
    digest = sha256(body.encode()).digest()[:_CHECKSUM_LENGTH]
    return MARK + body + "".join(_DIGITS[byte % len(_DIGITS)] for byte in digest)


def is_sound(code: str) -> bool:
    body = code[len(MARK) : -_CHECKSUM_LENGTH]
    return (
        len(code) <= MOST_CHARACTERS and body.isascii() and body.isalnum() and sealed(body) == code
    )


def _written(number: int) -> str:
    written = ""
    while number:
        number, digit = divmod(number, len(_DIGITS))
        written = _DIGITS[digit] + written
    return written
