"""Entering players, changing them, and replacing their links."""

from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from dataclasses import asdict
from typing import Any

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from sirag.contest.namesakes import tags_for
from sirag.contest.rosters import Entrant
from sirag.language import _, language
from sirag.rules import Player
from sirag.web.channels.addresses import keep_on_file
from sirag.web.channels.models import Channel, Recipient
from sirag.web.channels.subscriptions import forget_phones
from sirag.web.desk.actions import results
from sirag.web.desk.actions.locking import drop_planned_rounds, forget_prints, locked, locked_entry
from sirag.web.desk.dossiers import Dossier, dossiers
from sirag.web.desk.models import MOST_PLAYERS, Contest, Entry, Fate, Pairing, Way
from sirag.web.desk.roster_matching import recognise
from sirag.web.games.actions import presence, rematches
from sirag.web.games.models import Role, Seat, Status
from sirag.web.games.refusals import Refused
from sirag.web.links import new_token
from sirag.web.storage import in_batches, in_short_transactions, lock

_OF_THE_GROUP = {"born", "chosen_group"}


def enter(
    contest: Contest,
    entrants: Sequence[Entrant],
    answers: Mapping[Entrant, str] | None = None,
    origins: Mapping[Entrant, Entry] | None = None,
) -> int:
    """Those already entered are brought up to date. Gives how many are new.

    `answers` say which child a row is. A doubtful row that has none is taken for a new child.
    `origins` are the entries of an earlier contest from which rows were copied.
    """
    with locked(contest) as contest:
        new, known, copied = [], [], []
        for entrant, match in recognise(contest, entrants).items():
            entry = match.entry_for((answers or {}).get(entrant, ""))
            group = contest.group_for(entrant.category)
            if not entry:
                facts = {fact: value for fact, value in asdict(entrant).items() if value}
                facts.pop("category", None)
                entry = Entry(contest=contest, chosen_group=group, **facts)
                new.append(entry)
            elif changes := _changes(entry, entrant, group):
                known.append((entry, changes))
            if origins and entrant in origins:
                copied.append((entry, origins[entrant]))
        require_room(contest, len(new))
        if new or any(_OF_THE_GROUP & set(changes) for _entry, changes in known):
            drop_planned_rounds(contest)
        in_short_transactions(lambda one: write_changes(*one), known)
        in_batches(save_new, new)
        in_short_transactions(lambda pair: _make_one_child(*pair), copied)
        tell_namesakes_apart(contest)
        forget_prints(contest)
        return len(new)


def require_room(contest: Contest, newcomers: int) -> None:
    if newcomers and contest.entries.count() + newcomers > MOST_PLAYERS:
        raise Refused(_("A contest holds at most %(most)d players.", most=MOST_PLAYERS))


def _changes(entry: Entry, entrant: Entrant, group: int | None) -> dict[str, Any]:
    """A player who has been paired stays in their group."""
    changes = entry.entrant.changes_in(entrant)
    if group is not None and ("born" in changes or group != entry.group):
        changes["chosen_group"] = group
    if _OF_THE_GROUP & set(changes) and entry.is_paired:
        changes["chosen_group"] = entry.group
    return changes


def save_new(entries: list[Entry]) -> None:
    recipients = Recipient.objects.bulk_create(Recipient(language=language()) for _one in entries)
    for entry, recipient in zip(entries, recipients, strict=True):
        entry.recipient = recipient
    Entry.objects.bulk_create(entries)
    Channel.objects.bulk_create(
        Channel(owner=recipient, address=entry.email, is_on_file=True)
        for entry, recipient in zip(entries, recipients, strict=True)
        if entry.email
    )


def _make_one_child(entry: Entry, earlier: Entry) -> None:
    """Unless some contest has both: they are two children then."""
    own = Entry.objects.filter(child=entry.child)
    if not earlier.in_all_contests.filter(contest__in=own.values("contest")).exists():
        own.update(child=earlier.child)


def tell_namesakes_apart(contest: Contest) -> None:
    """The contest must be locked."""
    entries = list(contest.entries.filter(is_erased=False))
    tags = tags_for({entry.pk: entry.entrant for entry in entries})
    changed = [entry for entry in entries if entry.tag != tags.get(entry.pk, "")]
    in_short_transactions(lambda one: write_changes(one, {"tag": tags.get(one.pk, "")}), changed)


def would_regroup(entry: Entry, changes: Mapping[str, Any]) -> bool:
    """Whether a player who has been paired would land in another age group."""
    after = copy(entry)
    vars(after).update(changes)
    return after.group != entry.group and entry.is_paired


def change(entry: Entry, changes: Mapping[str, Any]) -> None:
    with locked_entry(entry) as entry:
        if would_regroup(entry, changes):
            raise Refused(_("A player who has been paired stays in that group: choose it here."))
        if _OF_THE_GROUP & set(changes):
            drop_planned_rounds(entry.contest)
        before = entry.plays
        write_changes(entry, changes)
        tell_namesakes_apart(entry.contest)
        if entry.plays is not before:
            write_changes(entry, {"sent_up_to": None})
            is_away, by_link = entry.plays is not Way.SERVER, entry.plays is Way.LINK
            for seat in entry.seats.filter(game__status=Status.PLAYING):
                presence.set_on_paper(
                    seat.game_id, Player(seat.role), is_away, Role.ARBITER, by_link
                )
        forget_prints(entry.contest)


@transaction.atomic
def write_changes(entry: Entry, changes: Mapping[str, Any]) -> None:
    """Also what its games show of the entry. The contest must be locked."""
    vars(entry).update(changes)
    entry.save(update_fields=list(changes))
    entry.seats.update(name=str(entry))
    rematches.rename(entry.seats, str(entry))
    if "email" in changes and entry.recipient:
        keep_on_file(entry.recipient, entry.email)


def withdraw_consent_to_name(entry: Entry) -> None:
    """A parent may ask it when the contest is archived, and nothing else can be changed."""
    with locked_entry(entry, when_archived=True) as entry:
        write_changes(entry, {"is_named_in_full": False})
        forget_prints(entry.contest)


def record_consent(contest: Contest, numbers: Iterable[int] | None) -> None:
    """With no numbers, for all."""
    with locked(contest) as contest:
        lacking = contest.entries.filter(consent_day=None, is_erased=False)
        chosen = lacking if numbers is None else lacking.filter(pk__in=numbers)
        chosen.update(consent_day=timezone.localdate())


def replace_link(entry: Entry) -> None:
    with locked_entry(entry, when_archived=True) as entry:
        write_new_links(entry)
        forget_prints(entry.contest)


@transaction.atomic
def write_new_links(entry: Entry) -> None:
    """The personal page gives the links of the games, and those the read-only ones, so all go."""
    # A move takes its game, an address and a seat, and would wait for this in a circle.
    lock(entry.contest.games.filter(pk__in=entry.seats.values("game")))
    entry.token = new_token()
    if entry.plays is Way.SERVER:
        entry.sent_up_to = None
    entry.save(update_fields=["token", "sent_up_to"])
    for seat in entry.seats:
        Seat.objects.filter(pk=seat.pk).update(token=new_token(), phone="")
        Seat.objects.filter(game=seat.game_id, role=Role.VIEWER).update(token=new_token())
    rematches.replace_links(entry.seats)
    # Whoever had the old link may have left an address, to which the new one would be sent.
    if entry.recipient:
        keep_on_file(entry.recipient, entry.email)
        forget_phones(entry.recipient)


def withdraw(entry: Entry) -> None:
    with locked_entry(entry) as entry:
        games = dossiers(entry.contest, entry.pairings)
        require_all_known(games)
        write_withdrawal(entry, games)


def require_all_known(games: Iterable[Dossier]) -> None:
    """A file that is not read or not filed may show that one of these was finished."""
    for dossier in games:
        if not dossier.pairing.is_accepted:
            dossier.require_read()
            dossier.require_filed()


def write_withdrawal(entry: Entry, games: Iterable[Dossier]) -> None:
    """Unfinished games go to the partners, and a prepared round gives them a bye."""
    drop_planned_rounds(entry.contest)
    undecided = [pairing.pk for pairing in entry.pairings if not pairing.is_accepted]
    Pairing.objects.filter(pk__in=undecided, fate_told="").update(fate_told=Fate.UNKNOWN)
    for dossier in games:
        results.forfeit(dossier, {*dossier.leavers, dossier.pairing.colour_of(entry)})
    with transaction.atomic():
        for pairing in Pairing.objects.filter(Q(a=entry) | Q(b=entry), round__has_started=False):
            if partner := pairing.partner_of(entry):
                Pairing.objects.filter(pk=pairing.pk).update(
                    a=partner, b=None, string="", fairness=None
                )
            else:
                pairing.delete()
        _drop_rounds_without_a_game(entry.contest)
        Entry.objects.filter(pk=entry.pk).update(has_withdrawn=True)


def _drop_rounds_without_a_game(contest: Contest) -> None:
    """Among those prepared. The later ones move up."""
    prepared = contest.rounds.filter(has_started=False)
    prepared.exclude(pk__in=contest.prepared_games.values("round")).delete()
    first = contest.rounds.filter(has_started=True).count() + 1
    for number, kept in enumerate(list(prepared), start=first):
        prepared.filter(pk=kept.pk).update(number=number)


def bring_back(entry: Entry) -> None:
    with locked_entry(entry) as entry:
        drop_planned_rounds(entry.contest)
        Entry.objects.filter(pk=entry.pk).update(has_withdrawn=False)
