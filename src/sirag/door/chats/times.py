"""Dates and times as phones and mail programs write them, in any order and several languages."""

import re
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from functools import lru_cache
from typing import NamedTuple

from sirag.rules.tiles import plain

_CLOCK = re.compile(r"(\d\d?):(\d\d)(?::(\d\d))?")
_OTHER_CLOCK = re.compile(r"(?<![\d.])(\d\d?)(?:\.| h )(\d\d)(?:\.(\d\d))?(?=\D*$)")
_ZONE = re.compile(r"^\.\d+|(?:^|UTC|GMT| )[+-]\d\d?:?\d*")
_AFTERNOON = re.compile(r"(?<![a-z])(?:p\.?\s?m|du)\b|下午|午後|오후", re.IGNORECASE)
_MORNING = re.compile(r"(?<![a-z])a\.?\s?m\b\W*$|上午|午前|오전", re.IGNORECASE)
_NUMBERS = re.compile(r"\d{1,4}")
_WORDS = re.compile(r"[a-z]{3,}")
_MONTHS = {
    name: number
    for number, names in enumerate(
        (
            *("jan ian ene gen", "feb fev", "mar", "apr avr abr", "may mai maj mag"),
            *("jun iun giu juin", "jul iul lug juil", "aug ago aou", "sep set sze"),
            *("oct okt ott", "nov noi", "dec dez dic"),
        ),
        start=1,
    )
    for name in names.split()
}
_LONGEST = 80
_HALF_A_YEAR = timedelta(days=183)
_ANY_LEAP_YEAR = 2000


class _Day(NamedTuple):
    year: int | None
    first: int
    second: int
    is_ambiguous: bool = False
    """If it is not, `first` is the day and `second` the month."""
    is_afternoon: bool = False
    is_morning: bool = False
    looks_american: bool = False


def times_of(stamps: Sequence[str]) -> list[datetime | None]:
    """Those of one file, together: only others can tell whether 7/3 is in March or July."""
    parts = [_parts(stamp) for stamp in stamps]
    months_first = _are_months_first({part[0] for part in parts if part and part[0].is_ambiguous})
    times: list[datetime | None] = []
    last = None
    for part in parts:
        time = _time(*part, months_first, last) if part else None
        times.append(time)
        last = time or last
    return times


def time_at(unix_time: object) -> datetime | None:
    """From seconds or milliseconds, as a number or as its digits."""
    try:
        number = float(unix_time) if isinstance(unix_time, int | float | str) else 0
        return (
            datetime.fromtimestamp(number / (1000 if number > 1e11 else 1), UTC) if number else None
        )
    except (ValueError, OverflowError, OSError):
        return None


def _parts(stamp: str) -> tuple[_Day, int, int, int] | None:
    clock = _CLOCK.search(stamp, 0, _LONGEST) or _OTHER_CLOCK.search(stamp, 0, _LONGEST)
    if not clock or not (day := _day(stamp[: clock.start()], stamp[clock.end() : _LONGEST])):
        return None
    hour, minute, second = clock.groups()
    return day, int(hour), int(minute), int(second or 0)


@lru_cache(maxsize=4096)
def _day(before: str, after: str) -> _Day | None:
    written = f"{before} {_ZONE.sub('', after)}"
    numbers = _NUMBERS.findall(written)
    year = next((one for one in numbers if len(one) == 4), None)
    small = [int(one) for one in numbers if len(one) < 3]
    # The last, because `mar.` is also a Tuesday.
    words = reversed(_WORDS.findall(plain(written).lower()))
    month = next(filter(None, (_MONTHS.get(one[:4]) or _MONTHS.get(one[:3]) for one in words)), 0)
    halves = bool(_AFTERNOON.search(written)), bool(_MORNING.search(written))
    if month and small:
        return _Day(int(year) if year else None, small[0], month, False, *halves)
    if len(small) < 2:
        return None
    if year == numbers[0]:
        return _Day(int(numbers[0]), small[1], small[0], False, *halves)
    whole_year = int(year) if year else 2000 + small[2] if small[2:] else None
    return _Day(whole_year, small[0], small[1], True, *halves, "/" in written and any(halves))


def _are_months_first(days: set[_Day]) -> bool:
    if any(day.first > 12 for day in days):
        return False
    return any(day.second > 12 or day.looks_american for day in days)


def _time(
    day: _Day, hour: int, minute: int, second: int, months_first: bool, last: datetime | None
) -> datetime | None:
    date, month = day.first, day.second
    if day.is_ambiguous and (month > 12 or months_first):
        date, month = month, date
    if day.is_afternoon or day.is_morning:
        hour = hour % 12 + 12 * day.is_afternoon
    try:
        year = day.year or (last.year if last else _ANY_LEAP_YEAR)
        time = datetime(year, month, date, hour, minute, second, tzinfo=UTC)
        if not day.year and last and abs(time - last) > _HALF_A_YEAR:
            return time.replace(year=year + (1 if time < last else -1))
    except ValueError:
        return None
    return time
