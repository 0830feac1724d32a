"""Days as people say them."""

from datetime import date, datetime

from django.utils import dateformat

from sirag.contest.pace import day_of
from sirag.language import language


def day(value: date | datetime) -> str:
    """`3 iulie`, `3 July`."""
    text = dateformat.format(day_of(value) if isinstance(value, datetime) else value, "j F")
    return text.lower() if language() == "ro" else text
