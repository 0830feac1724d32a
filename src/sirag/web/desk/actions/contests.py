"""A contest's beginning, its settings, its arbiters, and its end."""

from collections.abc import Mapping
from typing import Any

from django.db import transaction

from sirag.contest.pace import day_of
from sirag.language import Unusable, _
from sirag.rules import Player
from sirag.web.accounts.models import Account, Invitation, Panel
from sirag.web.channels.addresses import keep_on_file, new_recipient
from sirag.web.channels.models import Consent, Recipient
from sirag.web.desk.actions.erasure_marks import Erased, mark_erasure
from sirag.web.desk.actions.locking import delete_strays, drop_planned_rounds, forget_prints, locked
from sirag.web.desk.actions.results import secure
from sirag.web.desk.actions.striking import strike_from_rematches
from sirag.web.desk.actions.strings import stop_judging
from sirag.web.desk.dossiers import dossiers
from sirag.web.desk.models import Contest, Logo, Photo, Way
from sirag.web.games import ledger
from sirag.web.games.actions import presence, results
from sirag.web.games.models import Role, Status
from sirag.web.games.phase import Phase
from sirag.web.games.refusals import Refused
from sirag.web.jobs.models import Job
from sirag.web.storage import alone, delete_in_batches, in_batches

_OF_THE_CLOCK = {"first_day", "remind_after", "alert_after"}
_OF_THE_PLAN = {"first_day", "last_day", "age_limits"}


@transaction.atomic
def create(arbiter: Account, **settings: Any) -> Contest:
    recipient = new_recipient(settings.get("arbiter_email", ""), Consent.GIVEN)
    panel = Panel.objects.create(maker=arbiter)
    contest = Contest.objects.create(panel=panel, recipient=recipient, **settings)
    contest.panel.arbiters.add(arbiter)
    return contest


def create_once(arbiter: Account, settings: Mapping[str, Any]) -> Contest:
    """A form sent twice, by a double click or after Back, makes one contest."""
    with alone(f"arbiter-{arbiter.pk}"):
        if not arbiter.name:
            Account.objects.filter(pk=arbiter.pk).update(name=settings["arbiter_name"])
        year = settings["first_day"].year
        alike = Contest.of(arbiter).filter(name=settings["name"], first_day__year=year)
        if not (twin := alike.filter(is_archived=False).last()):
            return create(arbiter, **settings)
        is_of_this_kind = twin.is_from_sheets == settings.get("is_from_sheets", False)
        if twin.entries.exists() or not is_of_this_kind:
            raise Unusable(_("You already have a contest with this name. Give this one another."))
        change(twin, settings)
        return twin


def game_settings(contest: Contest) -> dict[str, Any]:
    shared = ("remind_after", "alert_after", "may_look_up", "panel_id")
    return {"contest_name": contest.name} | {name: getattr(contest, name) for name in shared}


def arbiter_contact(contest: Contest) -> dict[str, Any]:
    return {"name": contest.arbiter_name, "phone": contest.arbiter_phone}


def would_regroup(contest: Contest, changes: Mapping[str, Any]) -> bool:
    """Whether players who have been paired would land in other age groups."""
    if not (contest.pk and contest.settled_rounds.exists()):
        return False
    limits, day = changes.get("age_limits", contest.age_limits), changes.get("first_day")
    regroups = limits != contest.age_limits or (
        limits and day and day.year != contest.first_day.year
    )
    return bool(regroups)


def change(contest: Contest, changes: Mapping[str, Any]) -> None:
    """Games that have started follow the new settings, but keep their word list."""
    with locked(contest, when_archived=True) as contest:
        if would_regroup(contest, changes):
            raise Refused(_("Age groups can't change once a round has been paired."))
        if _OF_THE_PLAN & set(changes):
            drop_planned_rounds(contest)
        vars(contest).update(changes)
        with transaction.atomic():
            contest.save(update_fields=list(changes))
            if "arbiter_email" in changes:
                _file_address(contest)
        in_batches(lambda games: _pass_on(contest, games), _keys(contest.games), 200)
        if "last_day" in changes:
            for one in contest.rounds.all():
                contest.games.filter(pairing__round=one).update(last_day=one.last_day_in(contest))
        if "way" in changes and not contest.is_archived:
            _follow_way(contest)
        if _OF_THE_CLOCK & set(changes):
            _reset_clocks(contest)
        if {"way", "pocket_address"} & set(changes):
            _untick(contest, changes)
        if changes:
            forget_prints(contest)


def set_logo(contest: Contest, jpeg: bytes) -> None:
    """An empty one takes the logo off."""
    with locked(contest, when_archived=True) as contest:
        with transaction.atomic():
            Logo.objects.filter(contest=contest).delete()
            if jpeg:
                Logo.objects.create(contest=contest, jpeg=jpeg)
        # A bulletin's preview would show the new logo, and its files the old one.
        forget_prints(contest)


def _keys(rows: Any) -> list[Any]:
    return list(rows.values_list("pk", flat=True))


def _pass_on(contest: Contest, games: list[str]) -> None:
    contest.games.filter(pk__in=games).update(**game_settings(contest))
    contest.seats.filter(game__in=games, role=Role.ARBITER).update(**arbiter_contact(contest))


def _file_address(contest: Contest) -> None:
    consent = Consent.WITHDRAWN if contest.is_archived else Consent.GIVEN
    keep_on_file(contest.recipient, contest.arbiter_email, consent)


def _reset_clocks(contest: Contest) -> None:
    for game_id in _keys(contest.games):
        with ledger.locked(game_id) as state:
            first_day = max(contest.first_day, day_of(state.stored.created_at))
            ledger.save_columns(state, first_day=first_day, reminded_at=None)


def _follow_way(contest: Contest) -> None:
    is_away, by_link = contest.way != Way.SERVER, contest.way == Way.LINK
    for pairing in contest.pairings.filter(game__status=Status.PLAYING):
        for player, entry in pairing.entries.items():
            if not entry.way:
                presence.follow_contest(str(pairing.game_id), player, is_away, by_link)


def _untick(contest: Contest, changes: Mapping[str, Any]) -> None:
    """What these children were sent is no longer what they play with."""
    if "way" in changes:
        contest.entries.filter(way="").update(sent_up_to=None)
    if "pocket_address" in changes:
        by_link = [Way.LINK, ""] if contest.way == Way.LINK else [Way.LINK]
        contest.entries.filter(way__in=by_link).update(sent_up_to=None)


def resume_mail(contest: Contest) -> None:
    with locked(contest) as contest:
        contest.recipient.channels.update(consent=Consent.GIVEN)


def invite(contest: Contest) -> Invitation:
    with locked(contest) as contest:
        return Invitation.objects.create(panel=contest.panel)


def remove_arbiter(contest: Contest, arbiter: Account) -> None:
    with locked(contest, when_archived=True) as contest, transaction.atomic():
        if not contest.arbiters.exclude(pk=arbiter.pk).exists():
            raise Refused(_("A contest can't be left without an arbiter."))
        contest.panel.arbiters.remove(arbiter)
        Panel.objects.filter(pk=contest.panel_id, maker=arbiter).update(maker=None)
        # With an invitation made earlier, they could let themselves in again.
        Invitation.objects.filter(panel=contest.panel).delete()


def archive(contest: Contest, is_repeated: bool = False) -> None:
    """Names, games and standings stay, with every clear result. Contacts and photos go.

    One that `is_repeated`, after a crash or a restore, waits for no file.
    """
    with locked(contest, when_archived=True) as contest:
        games = [one for one in dossiers(contest) if one.game.phase is not Phase.ARCHIVED]
        for dossier in [] if is_repeated else games:
            dossier.require_read()
        mark_erasure(Erased.CONTACTS, contest)
        for dossier in games:
            secure(dossier)
        # First, because an archived game takes no more photos or contacts.
        for game_id in _keys(contest.games):
            with ledger.locked(game_id) as state:
                results.archive(state)
                contest.seats.filter(game=game_id, role__in=Player).update(phone="")
        _forget_children(contest)
        delete_in_batches(contest.rounds.filter(has_started=False), 1)
        with transaction.atomic():
            contest.entries.update(email="", phone="")
            contest.is_archived = True
            contest.save(update_fields=["is_archived"])
            _file_address(contest)


def _forget_children(contest: Contest) -> None:
    delete_in_batches(Recipient.objects.filter(pk__in=contest.entries.values("recipient")))
    delete_in_batches(Photo.objects.filter(pairing__round__contest=contest), 1)
    delete_in_batches(contest.folders.all(), 1)
    forget_prints(contest)
    stop_judging(contest)


def delete(contest: Contest) -> None:
    with locked(contest, when_archived=True) as contest:
        mark_erasure(Erased.CONTEST, contest)
        games = set(_keys(contest.games))
        in_batches(lambda keys: ledger.close(contest.games.filter(pk__in=keys)), games, 200)
        strike_from_rematches(contest)
        _forget_children(contest)
        searches = Job.objects.filter(kind="search").values_list("key", "facts")
        own = [key for key, facts in searches if facts["game"] in games]
        in_batches(lambda keys: Job.objects.filter(key__in=keys).delete(), own)
        delete_in_batches(contest.rounds.all(), 1)
        delete_strays(contest)
        delete_in_batches(contest.entries.all())
        with transaction.atomic():
            for row in (contest, contest.panel, contest.recipient):
                row.delete()
