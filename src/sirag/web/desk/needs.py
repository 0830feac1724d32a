"""What needs the arbiter today, on the daily page and in the daily digest."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from django.utils import timezone

from sirag.contest.pace import Period
from sirag.language import _
from sirag.web.desk.dossiers import Dossier, Situation, dossiers
from sirag.web.desk.models import Contest
from sirag.web.games.models import Status
from sirag.web.games.phase import Phase

_NEEDS = {
    Situation.IN_MEDIATION: "mediation",
    Situation.BEING_READ: "",
    Situation.TO_LOOK_AT: "look",
    Situation.READY: "result",
    Situation.ENDED: "result",
    Situation.ABANDONED: "abandoned",
    Situation.ACCEPTED: "",
}
"""In the other situations the game is being played, and its pace decides."""


class Glance(NamedTuple):
    """A game, as one row of the daily page."""

    dossier: Dossier
    need: str
    """A key of `titles()`, or empty."""
    days_waiting: int = 0
    absences: Sequence[Period] = ()


def titles() -> dict[str, str]:
    """The most urgent first."""
    return {
        "mediation": _("Mediation asked for"),
        "silence": _("No sign of life"),
        "look": _("To look at"),
        "result": _("Results to accept"),
        "abandoned": _("A player has left"),
        "slow": _("Won't end in time"),
        "unfinished": _("Unfinished"),
    }


def glances(contest: Contest) -> list[Glance]:
    today = timezone.localdate()
    return [_glance(dossier, contest, today) for dossier in dossiers(contest)]


def _glance(dossier: Dossier, contest: Contest, today: date) -> Glance:
    game = dossier.game
    if game.phase is Phase.ARCHIVED:
        return Glance(dossier, "")
    if dossier.situation in _NEEDS:
        return Glance(dossier, _NEEDS[dossier.situation])
    if contest.is_from_sheets:
        return Glance(dossier, "unfinished")
    pace, need = game.pace, ""
    if game.summary.is_on_paper:
        return Glance(dossier, "slow" if today > pace.last_day else "")
    if pace.days_silent(today) >= game.alert_after and not pace.is_paused(today):
        need = "silence"
    elif game.status == Status.PLAYING and pace.is_too_slow(today):
        need = "slow"
    absences = [absence for absence in pace.absences if absence.last >= today]
    return Glance(dossier, need, pace.days_waiting(today), absences)


def by_need(found: Sequence[Glance]) -> list[tuple[str, list[Glance]]]:
    groups = (
        (title, [one for one in found if one.need == need]) for need, title in titles().items()
    )
    return [(title, group) for title, group in groups if group]
