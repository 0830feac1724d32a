"""A contest's settings, its arbiters, and its end."""

from typing import Any

from django.db import transaction

from sirag.contest.pace import day_of
from sirag.language import _
from sirag.rules import Player
from sirag.web.accounts.models import Account, Invitation
from sirag.web.desk import letters
from sirag.web.desk.actions.clocks import set_clocks
from sirag.web.desk.models import Contest, Photo
from sirag.web.games.actions import presence
from sirag.web.games.actions.common import Refused
from sirag.web.games.models import Event, EventKind, Role, Status, StoredGame
from sirag.web.jobs.models import Job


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
        resume_mail(contest)
    if "first_day" in changed:
        for game_id, created_at in games.values_list("id", "created_at"):
            first_day = max(contest.first_day, day_of(created_at))
            StoredGame.objects.filter(pk=game_id).update(first_day=first_day)
    if "on_paper" in changed:
        _follow_paper(contest)
    if {"first_day", "remind_after", "alert_after"} & set(changed):
        set_clocks(_unconfirmed_games(contest))


def resume_mail(contest: Contest) -> None:
    wants_mail = bool(contest.arbiter_email) and not contest.is_archived
    contest.seats.filter(role=Role.ARBITER).update(wants_mail=wants_mail)


def _unconfirmed_games(contest: Contest) -> list[str]:
    games = StoredGame.objects.filter(pairing__round__contest=contest)
    return list(games.exclude(status=Status.CONFIRMED).values_list("id", flat=True))


def _follow_paper(contest: Contest) -> None:
    for pairing in contest.pairings.filter(game__status=Status.PLAYING):
        game_id = str(pairing.game_id)
        for player, entry in zip(Player, (pairing.a, pairing.b), strict=True):
            has_own_reason = (entry and entry.on_paper) or _was_seated_alone(game_id, player)
            if contest.on_paper or not has_own_reason:
                presence.set_on_paper(
                    game_id, player, contest.on_paper, by=Role.ARBITER, with_contest=True
                )


def _was_seated_alone(game_id: str, player: Player) -> bool:
    """Whether the last choice of paper or screen was made for this seat, not for the contest."""
    last = Event.objects.filter(game=game_id, kind=EventKind.SEATED, facts__player=player).last()
    return bool(last and not last.facts.get("with_contest"))


@transaction.atomic
def remove_arbiter(contest: Contest, arbiter: Account) -> None:
    lock(contest)
    if not contest.arbiters.exclude(pk=arbiter.pk).exists():
        raise Refused(_("A contest can't be left without an arbiter."))
    contest.arbiters.remove(arbiter)
    # With an invitation made earlier, they could let themselves in again.
    Invitation.objects.filter(contest=contest).delete()
    letters.digests(contest).filter(to=arbiter.email).delete()


def job_prefix(contest: Contest) -> str:
    return f"contest-{contest.pk}-"


def forget_prints(contest: Contest) -> None:
    """A finished print holds names, contacts and links as they were."""
    Job.objects.filter(key__startswith=job_prefix(contest)).delete()


@transaction.atomic
def archive(contest: Contest) -> None:
    """Names, games and standings stay. Contacts and photos go."""
    letters.forget_all(contest)
    contest.entries.update(email="", phone="")
    contest.seats.exclude(role=Role.ARBITER).update(email="", phone="")
    contest.seats.update(wants_mail=False, mail_key="")
    Photo.objects.filter(pairing__round__contest=contest).delete()
    contest.rounds.filter(has_started=False).delete()
    forget_prints(contest)
    contest.is_archived = True
    contest.save(update_fields=["is_archived"])
    set_clocks(_unconfirmed_games(contest))


@transaction.atomic
def delete(contest: Contest) -> None:
    lock(contest)
    letters.forget_all(contest)
    forget_prints(contest)
    games = list(contest.pairings.exclude(game=None).values_list("game_id", flat=True))
    for key, facts in Job.objects.filter(kind="review").values_list("key", "facts"):
        if facts["game"] in games:
            Job.objects.filter(key=key).delete()
    contest.delete()
    StoredGame.objects.filter(id__in=games).delete()
