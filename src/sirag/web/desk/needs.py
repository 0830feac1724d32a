"""What needs the arbiter today, on the daily page and in the daily digest."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from django.conf import settings
from django.db import transaction
from django.utils import timezone, translation

from sirag.contest.pace import Period, morning_of
from sirag.language import _
from sirag.web.desk.models import Contest, Pairing
from sirag.web.games.models import Status, StoredGame
from sirag.web.jobs.sweeps import one_item
from sirag.web.links import absolute
from sirag.web.notices.models import Letter

_MOST_LISTED_IN_A_DIGEST = 30


class Glance(NamedTuple):
    """A game, as one row of the daily page."""

    pairing: Pairing
    game: StoredGame
    days_waiting: int
    absences: list[Period]
    need: str
    """A key of `titles()`, or empty."""


def titles() -> dict[str, str]:
    """The most urgent first."""
    return {
        "mediation": _("Mediation asked for"),
        "silence": _("No sign of life"),
        "result": _("Results to accept"),
        "slow": _("Won't end in time"),
    }


def glances(contest: Contest) -> list[Glance]:
    today = timezone.localdate()
    # A join would build each player anew for every round, which is a third of the page's time.
    pairings = list(contest.pairings.select_related(None).select_related("game"))
    entries = contest.entries.in_bulk()
    found = []
    for pairing in pairings:
        if pairing.game and pairing.b_id:
            pairing.a, pairing.b = entries[pairing.a_id], entries[pairing.b_id]
            found.append(_glance(pairing, pairing.game, today))
    return found


def _glance(pairing: Pairing, game: StoredGame, today: date) -> Glance:
    if game.summary["mediation"]:
        return Glance(pairing, game, 0, [], "mediation")
    if pairing.awaits_acceptance:
        return Glance(pairing, game, 0, [], "result")
    if pairing.is_accepted or game.is_clock_stopped:
        return Glance(pairing, game, 0, [], "")
    pace, need = game.pace, ""
    if game.summary["on_paper"]:
        return Glance(pairing, game, 0, [], "slow" if today > pace.last_day else "")
    if pace.days_silent(today) >= game.alert_after and not pace.is_paused(today):
        need = "silence"
    elif game.status == Status.PLAYING and pace.is_too_slow(today):
        need = "slow"
    absences = [absence for absence in pace.absences if absence.last >= today]
    return Glance(pairing, game, pace.days_waiting(today), absences, need)


def by_need(found: Sequence[Glance]) -> list[tuple[str, list[Glance]]]:
    groups = (
        (title, [one for one in found if one.need == need]) for need, title in titles().items()
    )
    return [(title, group) for title, group in groups if group]


def send_digests() -> None:
    today = timezone.localdate()
    if not settings.EMAIL_HOST or timezone.now() < morning_of(today):
        return
    due = Contest.objects.filter(is_archived=False, sends_digest=True, digest_day__lt=today)
    for contest in list(due):
        with one_item(f"contest {contest.pk}"):
            found = glances(contest)
            with transaction.atomic():
                # Of two workers only one changes the row.
                if due.filter(pk=contest.pk).update(digest_day=today) and by_need(found):
                    _write_digests(contest, found)


def _write_digests(contest: Contest, found: list[Glance]) -> None:
    for arbiter in contest.arbiters.all():
        with translation.override(arbiter.language or settings.LANGUAGE_CODE):
            _write_digest(contest, found, arbiter.email)


def _write_digest(contest: Contest, found: list[Glance], to: str) -> None:
    paragraphs = [
        "\n".join([f"{title}: {len(group)}", *(f"- {one.pairing}" for one in listed)])
        for title, group in by_need(found)
        if (listed := group[:_MOST_LISTED_IN_A_DIGEST])
    ]
    paragraphs += [
        absolute(contest.get_absolute_url()),
        _("You can stop this e-mail in the contest's settings."),
    ]
    subject = _("%(contest)s: what needs you today", contest=contest.name)
    Letter.objects.create(to=to, subject=subject, body="\n\n".join(paragraphs))
