"""Starting prepared rounds."""

from collections import Counter
from typing import Any

from django.db import transaction
from django.utils import timezone

from sirag.language import _, language
from sirag.rules import Player
from sirag.web.desk.actions.contests import arbiter_contact, forget_prints, game_settings, lock
from sirag.web.desk.models import Contest, Entry, Pairing, Photo
from sirag.web.games.actions.common import Refused
from sirag.web.games.actions.starting import start_games
from sirag.web.games.models import EventKind, Role, Seat, Status, StoredGame
from sirag.web.games.state import State


@transaction.atomic
def start_prepared(contest: Contest) -> None:
    lock(contest)
    prepared = Pairing.objects.filter(round__contest=contest, round__has_started=False)
    pairings = list(prepared.exclude(b=None).select_related("a", "b"))
    uses = Counter(pairing.string for pairing in pairings)
    choices = dict(contest.seats.values_list("mail_key", "wants_mail"))

    def seat(player: Player, entry: Entry) -> Seat:
        return Seat(
            role=player,
            name=str(entry),
            on_paper=contest.on_paper or entry.on_paper,
            email=entry.email,
            mail_key=entry.mail_key,
            wants_mail=choices.get(entry.mail_key, False),
        )

    games = []
    for pairing in pairings:
        assert pairing.b
        pairing.game = StoredGame(
            string=pairing.string,
            first_day=max(contest.first_day, timezone.localdate()),
            word_list=contest.word_list,
            viewable=uses[pairing.string] == 1,
            **game_settings(contest),
        )
        arbiter = Seat(role=Role.ARBITER, mail_key=contest.mail_key, **arbiter_contact(contest))
        arbiter.wants_mail = bool(arbiter.email) and choices.get(contest.mail_key, True)
        arbiter.language = language()
        games.append(
            (pairing.game, [seat(Player.A, pairing.a), seat(Player.B, pairing.b), arbiter])
        )
    start_games(games)
    Pairing.objects.bulk_update(pairings, ["game"], batch_size=200)
    contest.rounds.update(has_started=True)
    forget_prints(contest)


@transaction.atomic
def cancel_last(contest: Contest) -> None:
    """For a round started by mistake."""
    lock(contest)
    last = contest.rounds.last()
    games = StoredGame.objects.filter(pairing__round=last)
    played = games.filter(events__kind__in=(EventKind.MOVED, EventKind.RULED))
    if not last or played.exists() or Photo.objects.filter(pairing__round=last).exists():
        raise Refused(_("A round can be cancelled only before anything has been played in it."))
    ids = list(games.values_list("id", flat=True))
    last.delete()
    StoredGame.objects.filter(id__in=ids).delete()
    forget_prints(contest)


def open_ended_round(state: State, **_signal: Any) -> None:
    """Games that share a string get their read-only links when the last of them has ended."""
    if not state.stored.viewable and state.status is not Status.PLAYING:
        games = StoredGame.objects.filter(pairing__round__pairings__game=state.stored)
        if not games.filter(status=Status.PLAYING).exists():
            games.update(viewable=True)
