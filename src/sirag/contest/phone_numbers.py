"""Phone numbers, as people and spreadsheets write them."""

import re

import phonenumbers

_DIGITS = re.compile(r"\+? ?\d[\d ()./–-]*")
_FEWEST_DIGITS = 8


def international(typed: str) -> str | None:
    """`+40700000001`, or None if this is no phone number. With no country it is Romanian."""
    try:
        number = phonenumbers.parse(typed, "RO")
    except phonenumbers.NumberParseException:
        return None
    if phonenumbers.is_possible_number_with_reason(number):
        return None
    written = phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.E164)
    # The library finds a Romanian number possible when it is a digit short.
    if written.startswith("+40") and not re.fullmatch(r"\+40[237]\d{8}", written):
        return None
    return written if len(str(number.national_number)) >= _FEWEST_DIGITS else None


def first_phone(text: str) -> str | None:
    """In a text that may hold words and further numbers."""
    starts = (start for digits in _DIGITS.findall(text[:200]) for start in _starts(digits))
    return next(filter(None, map(international, starts)), None)


def _starts(digits: str) -> list[str]:
    """The whole, then each part that a slash or another number follows."""
    return [digits] + [
        digits[: gap.start()]
        for gap in re.finditer(r"\D+", digits)
        if "/" in gap[0] or sum(map(str.isdigit, digits[gap.end() :])) >= _FEWEST_DIGITS
    ]
