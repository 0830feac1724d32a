"""A contest's settings, and its end."""

from typing import Any

from django.db import transaction

from sirag.rules import Player
from sirag.web.desk.models import Contest, Photo
from sirag.web.games.actions import presence
from sirag.web.games.ledger import locked, save_derived
from sirag.web.games.models import Role, Status, StoredGame
from sirag.web.jobs.models import Job
from sirag.web.notices.models import Letter


def lock(contest: Contest) -> None:
    """Until the transaction ends, so that a double click or a second arbiter waits its turn."""
    Contest.objects.select_for_update().get(pk=contest.pk)


def game_settings(contest: Contest) -> dict[str, Any]:
    shared = ("last_day", "remind_after", "alert_after", "may_look_up")
    return {"contest_name": contest.name} | {name: getattr(contest, name) for name in shared}


def arbiter_contact(contest: Contest) -> dict[str, Any]:
    return {fact: getattr(contest, f"arbiter_{fact}") for fact in ("name", "phone", "email")}


@transaction.atomic
def save(contest: Contest, changed: list[str]) -> None:
    """Games that have started follow the new settings, but keep their word list."""
    contest.save()
    games = StoredGame.objects.filter(pairing__round__contest=contest)
    games.update(**game_settings(contest))
    arbiter_seats = contest.seats.filter(role=Role.ARBITER)
    arbiter_seats.update(**arbiter_contact(contest))
    if "arbiter_email" in changed:
        arbiter_seats.update(wants_mail=bool(contest.arbiter_email))
    if "on_paper" in changed:
        for seat in contest.seats.filter(role__in=list(Player), game__status=Status.PLAYING):
            presence.set_on_paper(
                seat.game_id, Player(seat.role), contest.on_paper, by=Role.ARBITER
            )
    if {"remind_after", "alert_after"} & set(changed):
        for game_id in games.exclude(status=Status.CONFIRMED).values_list("id", flat=True):
            with locked(game_id) as state:
                save_derived(state)


def job_prefix(contest: Contest) -> str:
    return f"contest-{contest.pk}-"


def forget_prints(contest: Contest) -> None:
    """A finished print holds names, contacts and links as they were."""
    Job.objects.filter(key__startswith=job_prefix(contest)).delete()


@transaction.atomic
def archive(contest: Contest) -> None:
    """Names, games and standings stay. Contacts and photos go."""
    Letter.objects.filter(notice__seat__in=contest.seats).delete()
    Letter.objects.filter(notice=None, to__in=contest.entries.values("email")).delete()
    contest.entries.update(email="", phone="")
    contest.seats.exclude(role=Role.ARBITER).update(email="", phone="")
    contest.seats.update(wants_mail=False, mail_key="")
    Photo.objects.filter(pairing__round__contest=contest).delete()
    contest.rounds.filter(has_started=False).delete()
    forget_prints(contest)
    contest.is_archived = True
    contest.save(update_fields=["is_archived"])
