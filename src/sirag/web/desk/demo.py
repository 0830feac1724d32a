"""A contest in mid-summer, with made-up children, to look around in."""

from datetime import timedelta
from pathlib import Path

from django.contrib.auth.hashers import make_password
from django.utils import timezone

from sirag.contest.rosters import Entrant
from sirag.language import _
from sirag.notation import Record
from sirag.referee import check
from sirag.rules import Player
from sirag.sheet import draw_sheet
from sirag.web.accounts.models import Account
from sirag.web.desk.actions import contests, players, preparing, results, rounds, sheets
from sirag.web.desk.models import Contest, Pairing
from sirag.web.games.actions import consent, mediation, playing, presence
from sirag.web.games.actions.common import Actor
from sirag.web.games.actions.rewriting import backdate
from sirag.web.games.actions.starting import enter
from sirag.web.games.ledger import locked
from sirag.web.games.models import StoredGame
from sirag.web.links import absolute, new_token

_CHILDREN = """Ana Țăranu, Bogdan Ionescu, Carla Pop, Darius Mureșan, Eva Szőcs, Filip Radu,
    Gabriela Stan, Horia Dobre, Ilinca Sârbu, Luca Barbu, Mara Oprea, Nicu Voicu, Oana Lungu,
    Petru Matei, Ruxandra Ene, Ștefan Toma, Teodora Dinu"""
_DAYS_SO_FAR, _DAYS_TO_GO = 24, 21
# For each game: how many turns are played, and how many days ago the last one was.
_PROGRESS = [(None, 2), (None, 1), (0, 0), (15, 1), (16, 6), (5, 1), (19, 3), (20, 0)]


def fill() -> str:
    """Gives the lines that tell a visitor how to get in."""
    password = new_token()[:10]
    account = Account.create(
        "demo@example.org", "Maria Pop", make_password(password), is_owner=True
    )
    contest = _contest(account)
    texts = Path(__file__).with_name("demo_games.txt").read_text("utf-8").split("\n\n")
    records = [check(text).record for text in texts]
    strings = preparing.Strings([record.game.string for record in records])
    preparing.prepare(contest, preparing.Method.ROUND_ROBIN, strings)
    rounds.start_prepared(contest)
    pairings = list(contest.pairings.exclude(game=None))
    for one, record, (turns, days_ago) in zip(pairings, records, _PROGRESS, strict=True):
        _play(str(one.game_id), record, turns, days_ago)
    _add_what_happens_in_a_summer(pairings, records[2])
    return _(
        "As the arbiter: %(desk)s (%(email)s, password %(password)s)\nAs a child: %(child)s",
        desk=absolute(contest.get_absolute_url()),
        email=account.email,
        password=password,
        child=absolute(pairings[-1].a.get_absolute_url()),
    )


def _contest(account: Account) -> Contest:
    today = timezone.localdate()
    contest = contests.create(
        account,
        name="Cupa Verii",
        first_day=today - timedelta(days=_DAYS_SO_FAR),
        last_day=today + timedelta(days=_DAYS_TO_GO),
        age_limits=[12],
        arbiter_name=account.name,
        arbiter_phone="+40700000000",
        is_public=True,
    )
    entrants = [
        Entrant(given, family, today.year - 9 - at % 8, phone=f"+407000000{at + 10}")
        for at, (given, family) in enumerate(map(str.split, _CHILDREN.split(",")))
    ]
    players.enter(contest, entrants)
    contest.entries.exclude(given="Luca").update(consent_day=contest.first_day)
    return contest


def _play(game_id: str, record: Record, turns: int | None, days_ago: int) -> None:
    with locked(game_id) as state:
        enter(
            state, Record(record.game.rewound(len(record.game.turns) if turns is None else turns))
        )
    now = timezone.now()
    backdate(game_id, now - timedelta(days=_DAYS_SO_FAR), now - timedelta(days=days_ago))


def _add_what_happens_in_a_summer(pairings: list[Pairing], played_on_paper: Record) -> None:
    accepted, confirmed, on_paper, disputed, _silent, _slow, away, _going_well = pairings

    def actor(one: Pairing, player: Player) -> Actor:
        return Actor(StoredGame.objects.get(pk=one.game_id).seat[player])

    def version(one: Pairing) -> int:
        return actor(one, Player.A).seat.game.summary.version

    for player in Player:
        for finished in (accepted, confirmed):
            playing.confirm(actor(finished, player), version(finished))
        presence.set_on_paper(str(on_paper.game_id), player, True, by=player)
    results.accept(accepted, version(accepted))
    result = played_on_paper.game.result
    assert result
    names = {Player.A: str(on_paper.a), Player.B: str(on_paper.b)}
    photo = draw_sheet(Record(played_on_paper.game, names), "png")
    sheets.hand_in(on_paper, Player.A, photo, (result.final[Player.A], result.final[Player.B]))
    asked = consent.ask_correction(actor(disputed, Player.A), 12, None, version(disputed))
    consent.answer(actor(disputed, Player.B), len(asked.history), asked.version, agree=False)
    mediation.call_arbiter(actor(disputed, Player.A))
    today = timezone.localdate()
    presence.announce_absence(actor(away, Player.B), today, today + timedelta(days=5))
