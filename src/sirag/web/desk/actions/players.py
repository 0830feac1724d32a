"""Entering players, changing them, and replacing their links."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict

from django.db import transaction
from django.db.models import Q

from sirag.contest.rosters import Entrant
from sirag.language import _
from sirag.rules import Player
from sirag.rules.ruling import Ruling, RulingKind
from sirag.web.desk.actions import results
from sirag.web.desk.actions.contests import forget_prints, lock
from sirag.web.desk.models import Contest, Entry, Pairing
from sirag.web.desk.roster_matching import recognise
from sirag.web.games.actions import mediation, presence
from sirag.web.games.models import Role, Seat, Status
from sirag.web.links import new_token


@transaction.atomic
def enter(
    contest: Contest, entrants: Sequence[Entrant], answers: Mapping[Entrant, str] | None = None
) -> int:
    """Those already entered are brought up to date. Gives how many are new.

    `answers` say which child a row is. A doubtful row that has none is taken for a new child.
    """
    lock(contest)
    new = []
    for entrant, match in recognise(contest, entrants).items():
        entry = match.entry_for((answers or {}).get(entrant, ""))
        if not entry:
            facts = {fact: value for fact, value in asdict(entrant).items() if value}
            new.append(Entry(contest=contest, **facts))
        elif changes := entry.entrant.changes_in(entrant):
            if "born" in changes and entry.is_paired:
                entry.chosen_group = entry.group
            vars(entry).update(changes)
            save(entry, list(changes))
    return len(Entry.objects.bulk_create(new))


@transaction.atomic
def save(entry: Entry, changed: Sequence[str]) -> None:
    """Save an edited entry, and pass on to its games what they show of it."""
    if "email" in changed:
        entry.mail_key, entry.mailed_at = new_token(), None
        entry.seats.update(email=entry.email, mail_key=entry.mail_key, wants_mail=False)
    entry.save()
    entry.seats.update(name=str(entry))
    if "on_paper" in changed and (entry.on_paper or not entry.contest.on_paper):
        for seat in entry.seats.filter(game__status=Status.PLAYING):
            presence.set_on_paper(seat.game_id, Player(seat.role), entry.on_paper, by=Role.ARBITER)
    forget_prints(entry.contest)


@transaction.atomic
def replace_link(entry: Entry) -> None:
    """The personal page gives the links of the games, so those are replaced too."""
    entry.token, entry.mail_key, entry.mailed_at = new_token(), new_token(), None
    entry.save(update_fields=["token", "mail_key", "mailed_at"])
    # Whoever had the old link may have left an address, to which the new one would be mailed.
    entry.seats.update(email=entry.email, mail_key=entry.mail_key, wants_mail=False, phone="")
    for seat in entry.seats:
        Seat.objects.filter(pk=seat.pk).update(token=new_token())
    forget_prints(entry.contest)


@transaction.atomic
def withdraw(entry: Entry) -> None:
    """Unfinished games go to the partners, and a prepared round gives them a bye."""
    lock(entry.contest)
    entry.has_withdrawn = True
    entry.save(update_fields=["has_withdrawn"])
    # A game whose sheet has been handed in was finished on paper.
    for pairing in entry.pairings.filter(game__status=Status.PLAYING, handed_scores__isnull=True):
        winner = Player.B if pairing.a_id == entry.pk else Player.A
        ruling = Ruling(RulingKind.AWARD, _("The partner withdrew from the contest."), winner)
        results.accept(pairing, mediation.rule(str(pairing.game_id), ruling).version)
    for pairing in Pairing.objects.filter(Q(a=entry) | Q(b=entry), round__has_started=False):
        if partner := pairing.partner_of(entry):
            pairing.a, pairing.b, pairing.string, pairing.fairness = partner, None, "", None
            pairing.save()
        else:
            pairing.delete()


def bring_back(entry: Entry) -> None:
    Entry.objects.filter(pk=entry.pk).update(has_withdrawn=False)
