"""Days as the app counts them: see `browser/days.js`."""

from datetime import date, timedelta

_FIRST_DAY = date(2020, 1, 1)
LAST_DAY_NUMBER = (date(2099, 1, 1) - _FIRST_DAY).days


def number_of(day: date) -> int:
    return (day - _FIRST_DAY).days


def date_of(number: int) -> date:
    return _FIRST_DAY + timedelta(days=number)
