"""Who sees an absence, and how one is called off."""

from datetime import date

import pytest
from django.test import Client

from sirag.web.games.actions import presence
from sirag.web.games.actions.common import append
from sirag.web.games.ledger import locked
from sirag.web.games.models import EventKind
from tests.web.games import Online, text_of
from tests.web.phones import period

CAMP, TRIP = (date(2027, 7, 5), date(2027, 7, 8)), (date(2027, 8, 1), date(2027, 8, 10))


@pytest.fixture
def game(clock):
    return Online(moves=2, arbiter=True)


def announce(game):
    for days in (CAMP, TRIP):
        game.do("A", "away", **period(*days))


def call_off(game, index):
    game.do("A", "back", **game.seen_by("A")["seats"]["A"]["absences"][index])


def test_the_partner_and_the_arbiter_see_an_absence(game):
    announce(game)
    assert game.seen_by("B")["seats"]["A"]["absences"] == [period(*CAMP), period(*TRIP)]
    for page in (game.url("B", "history/"), game.url("arbiter"), game.url("arbiter", "history/")):
        assert "Ana lipsește" in text_of(Client().get(page))


def test_an_absence_announced_twice_is_one(game):
    announce(game)
    announce(game)
    assert [days for _player, days in game.state.absences] == [CAMP, TRIP]


def test_an_absence_changes_nothing_on_the_read_only_link(game, clock):
    def seen():
        snapshot = game.seen_by("viewer") | {"stamp": None}
        pages = ("history/", "game.txt", "game.gcg")
        bearer = {"Authorization": f"Bearer {game.seat['viewer'].token}"}
        said = [text_of(Client().get(game.url("viewer", page))) for page in pages]
        return snapshot, said, Client().get(f"/api/games/{game.id}", headers=bearer).json()

    clock.jump_to("07-04")
    before = seen()
    announce(game)
    assert seen() == before
    call_off(game, 0)
    assert seen() == before


def test_coming_back_early_leaves_the_next_absence(game, clock):
    announce(game)
    clock.jump_to("07-07")
    call_off(game, 0)
    assert game.state.absences == [("A", (CAMP[0], date(2027, 7, 6))), ("A", TRIP)]


def test_calling_off_a_later_absence_leaves_the_present_one_and_the_partners(game, clock):
    announce(game)
    presence.announce_absence(game.b, *TRIP)
    clock.jump_to("07-07")
    call_off(game, 1)
    assert game.state.absences == [("A", CAMP), ("B", TRIP)]
    assert "Ana nu va mai lipsi" in text_of(Client().get(game.url("B", "history/")))


def test_a_phone_that_is_out_of_date_ends_no_absence(game):
    announce(game)
    game.do("A", "back", **period(CAMP[0], date(2027, 7, 6)))
    assert [days for _player, days in game.state.absences] == [CAMP, TRIP]


def test_a_stored_return_that_names_no_absence_ends_them_all(game, clock):
    announce(game)
    clock.jump_to("07-07")
    with locked(game.id) as state:
        append(state, EventKind.BACK, "A")
    assert game.state.absences == [("A", (CAMP[0], date(2027, 7, 6)))]
    assert Client().get(game.url("B", "history/")).status_code == 200
