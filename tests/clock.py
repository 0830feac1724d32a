"""A summer that tests can walk through, with the worker's sweeps run along the way."""

from datetime import datetime, timedelta

from django.utils import timezone

from sirag.contest.pace import ZONE
from sirag.web.desk.digests import queue_digests
from sirag.web.hosting.worker import deliver
from sirag.web.notices.reminders import remind


def noon(day):
    return datetime.fromisoformat(f"2027-{day}T12:00").replace(tzinfo=ZONE)


class Clock:
    def __init__(self, traveller):
        self._traveller = traveller

    def jump_to(self, day):
        self._traveller.move_to(noon(day).timestamp())

    def sweep(self):
        remind()
        queue_digests()
        deliver()

    def live_until(self, day):
        while timezone.now() < noon(day):
            self.sweep()
            self._traveller.shift(timedelta(hours=6))
        self.sweep()
