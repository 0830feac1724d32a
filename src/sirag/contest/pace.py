"""How a game is getting on. Everything here is in Europe/Bucharest calendar days."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from math import ceil
from typing import NamedTuple
from zoneinfo import ZoneInfo

ZONE = ZoneInfo("Europe/Bucharest")
GAME_DAYS = 30
REMIND_AFTER, ALERT_AFTER = 2, 5
ONE_DAY = timedelta(days=1)

_MORNING = time(9)
# A game ends with about four tiles unplayed, after about 28 moves.
_TILES_PLAYED, _USUAL_TILES_A_MOVE = 96, 3.5
# The forecast starts from a few imagined usual moves, so that one slow day doesn't swing it.
_IMAGINED_MOVES = 4


def day_of(moment: datetime) -> date:
    return moment.astimezone(ZONE).date()


def morning_of(day: date) -> datetime:
    """When that day's reminders go out: nobody's phone should ring at midnight."""
    return datetime.combine(day, _MORNING, ZONE)


class Period(NamedTuple):
    first: date
    last: date

    def holds(self, day: date) -> bool:
        return self.first <= day <= self.last


def days_counted(since: date, until: date, pauses: Sequence[Period]) -> int:
    """The days after `since`, up to `until`, that lie in no pause."""
    if not pauses:
        return max(0, (until - since).days)
    days = (since + ONE_DAY * ahead for ahead in range(1, (until - since).days + 1))
    return sum(not any(pause.holds(day) for pause in pauses) for day in days)


def day_when(count: int, since: date, pauses: Sequence[Period]) -> date:
    """The day on which `days_counted` reaches `count`."""
    if not pauses:
        return since + ONE_DAY * count
    day = since
    while count > 0:
        day += ONE_DAY
        count -= not any(pause.holds(day) for pause in pauses)
    return day


@dataclass(frozen=True)
class Pace:
    first_day: date
    last_day: date
    waiting_since: date
    silent_since: date
    """The start of the wait, or the awaited player's last sign of life."""
    absences: Sequence[Period] = ()
    mediations: Sequence[Period] = ()
    moves: int = 0
    tiles_placed: int = 0
    is_stopped: bool = False
    """Nobody is waited for: the game is with the arbiter."""
    is_in_mediation: bool = False

    @property
    def pauses(self) -> list[Period]:
        return [*self.absences, *self.mediations]

    def is_paused(self, today: date) -> bool:
        return (
            self.is_stopped
            or self.is_in_mediation
            or any(pause.holds(today) for pause in self.pauses)
        )

    def day_number(self, today: date) -> int:
        return 1 + days_counted(self.first_day, today, self.mediations)

    def days_in_all(self) -> int:
        return self.day_number(self.last_day)

    def days_waiting(self, today: date) -> int:
        return self._days_since(self.waiting_since, today)

    def days_silent(self, today: date) -> int:
        return self._days_since(self.silent_since, today)

    def reminder_day(self, after: int, today: date) -> date:
        return self._due(after, self.waiting_since, today)

    def alert_day(self, after: int, today: date) -> date:
        return self._due(after, self.silent_since, today)

    def expected_end(self, today: date) -> date:
        """When the game ends if it goes on as fast as so far."""
        days = days_counted(self.first_day, today, self.pauses) + _IMAGINED_MOVES
        tiles = self.tiles_placed + _IMAGINED_MOVES * _USUAL_TILES_A_MOVE
        to_go = ceil(max(1, _TILES_PLAYED - self.tiles_placed) * days / tiles)
        return day_when(min(to_go, 999), max(today, self.first_day), self.pauses)

    def is_too_slow(self, today: date) -> bool:
        """Nobody knows how long a mediation will take, so there is no forecast during one."""
        return not self.is_in_mediation and self.expected_end(today) > self.last_day

    def _days_since(self, since: date, today: date) -> int:
        return (
            0 if self.is_stopped else days_counted(max(self.first_day, since), today, self.pauses)
        )

    def _due(self, after: int, since: date, today: date) -> date:
        """What is overdue falls due today, or on the first day after a pause."""
        due = day_when(after, max(self.first_day, since), self.pauses)
        return max(due, day_when(1, today - ONE_DAY, self.pauses))
