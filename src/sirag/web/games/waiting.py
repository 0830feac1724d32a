"""The days of a game, and who is late, in words for its players."""

from datetime import date
from typing import Literal

from sirag.contest.pace import Pace
from sirag.language import _, ngettext
from sirag.web.games.derived import is_timed
from sirag.web.games.models import Seat, StoredGame


def day_line(pace: Pace, today: date) -> str:
    if pace.is_stopped or pace.is_in_mediation:
        return ""
    if today > pace.last_day:
        return _("Day %(day)d", day=pace.day_number(today))
    return _("Day %(day)d of %(days)d", day=pace.day_number(today), days=pace.days_in_all())


def after_the_last_day(stored: StoredGame) -> str:
    if stored.arbiter:
        return _("The last day has passed. You can play on until the arbiter ends the game.")
    return _("The last day has passed, but you can play on.")


def lateness(seat: Seat, today: date) -> Literal["", "mine", "late", "silent"]:
    """The player's own, or how far the partner's has gone."""
    stored, pace = seat.game, seat.game.pace
    if not (seat.player and is_timed(stored)) or pace.is_paused(today) or seat.partner.is_unclaimed:
        return ""
    is_late = pace.days_waiting(today) >= stored.remind_after
    if seat.role in stored.awaited:
        return "mine" if is_late else ""
    if pace.days_silent(today) >= stored.alert_after:
        return "silent"
    return "late" if is_late else ""


def advice_on_silence(seat: Seat, days: int) -> str:
    """For the player who waits."""
    silence = ngettext(
        "%(name)s has not answered for %(num)d day.",
        "%(name)s has not answered for %(num)d days.",
        days,
        name=seat.partner.name,
    )
    advice = _("Tell the arbiter.") if seat.game.arbiter else _("Tell a grown-up.")
    return f"{silence} {advice}"
