"""A number in a cell, as text."""

from datetime import date, timedelta

_DAY_0, _OLD_MACS_DAY_0 = date(1899, 12, 30), date(1904, 1, 1)
_LAST_DAY = 100_000


def number_text(written: str | float) -> str:
    try:
        number = float(written)
    except ValueError:
        return str(written)
    return str(int(number)) if number.is_integer() else str(number)


def date_text(written: str | float, counts_from_1904: bool) -> str:
    """A year or a phone typed into a cell that is formatted for dates stays a number."""
    text = number_text(written)
    days = int(whole) if (whole := text.partition(".")[0][:9]).isdecimal() else 0
    if not 0 < days < _LAST_DAY or 1900 <= days <= 2100:
        return text
    return ((_OLD_MACS_DAY_0 if counts_from_1904 else _DAY_0) + timedelta(days)).isoformat()
