"""A rematch: one new game for both, however and whenever they ask."""

import re

import pytest
from django.test import Client

from sirag.rules.ruling import Ruling, RulingKind
from sirag.web.desk.actions import contests, players, privacy
from sirag.web.games.actions import appointing, mediation, playing
from sirag.web.games.models import Seat, StoredGame
from sirag.web.notices.models import Notice
from tests.web.contests import NAMES, Desk
from tests.web.databases import everything_stored
from tests.web.games import Online, text_of, to_send
from tests.web.races import POINTS, meeting


def resigned(game):
    playing.resign(game.b, game.state.version)
    return game


def ask(game, role, client=None):
    """The seat that the button leads to."""
    address = (client or Client()).post(game.url(role, "rematch/"))["Location"]
    return Seat.objects.get(token=address.split("/")[2])


def test_both_reach_one_game_with_the_colours_swapped():
    game = resigned(Online(moves=2))
    game.subscribe("B", "bogdan@example.org")
    ana = ask(game, "A")
    assert "Ana vrea o revanșă" in text_of(Client().get(game.url("B")))
    bogdan = ask(game, "B")
    assert [(one.name, one.role) for one in (ana, bogdan)] == [("Ana", "B"), ("Bogdan", "A")]
    assert (ask(game, "A"), bogdan.game, StoredGame.objects.count()) == (ana, ana.game, 2)
    assert ana.game.string != game.state.stored.string
    assert bogdan.recipient.channels.get().address == "bogdan@example.org"
    told = Notice.objects.get(kind="rematch")
    assert (told.seat, told.sentence) == (game.seat["B"], "Ana vrea o revanșă.")
    assert game.state.awaited == ("A", "B")


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("point", POINTS)
def test_asking_at_the_same_moment_makes_one_game(point):
    game = resigned(Online())
    ana, bogdan = meeting(lambda: ask(game, "A"), lambda: ask(game, "B"), point)
    assert (ana.game, ana.role, bogdan.role) == (bogdan.game, "B", "A")
    assert StoredGame.objects.count() == 2


def test_the_partners_phone_finds_it_with_no_link(client):
    game = resigned(Online(moves=2))
    client.get(game.url("B"))
    seats = ask(game, "A").game.seat
    own = seats["A"].get_absolute_url()
    assert own in client.get("/").text
    assert seats["B"].token not in client.get("/").text
    assert client.get(seats["viewer"].get_absolute_url())["Location"] == own
    client.post("/forget/", {"token": seats["A"].token})
    assert own not in client.get("/").text


def test_none_before_the_end_or_for_an_onlooker(client):
    game = Online(moves=2)
    assert ask(game, "A") == game.seat["A"]
    assert client.post(resigned(game).url("viewer", "rematch/")).status_code == 403
    assert "rematch/" not in client.get(game.url("viewer")).text
    assert StoredGame.objects.count() == 1


def test_who_asks_and_plays_second_gets_a_message_that_opens_the_partners_new_seat(client):
    game, bogdans = resigned(Online(moves=2)), Client()
    bogdans.get(game.url("B"))
    page = client.post(game.url("A", "rematch/"), follow=True)
    assert "De data asta începe Bogdan" in text_of(page)
    message, link = to_send(page).split("\n")
    assert message == "Hai să jucăm! Tu începi."
    assert "E rândul tău, Bogdan" in text_of(bogdans.get(link, follow=True))


def test_a_partner_on_paper_stays_so_and_needs_the_new_sheet(client):
    game = resigned(Online(moves=2, paper="B"))
    page = client.post(game.url("A", "rematch/"), follow=True)
    assert page.redirect_chain[0][0].endswith("#sheet")
    assert "Bogdan are nevoie de fișa cu șirul" in text_of(page)
    ana = ask(game, "A")
    assert (ana.on_paper, ana.partner.on_paper) == (False, True)


def test_in_practice_the_child_takes_the_other_colour(client):
    page = client.get(resigned(Online(moves=2, practice_level=1)).url("A"))
    assert "confirm/" not in page.text
    form = page.text.partition('action="/practice/"')[2].partition("</form>")[0]
    client.post("/practice/", dict(re.findall(r'name="(\w+)" value="([^"]*)"', form)))
    seat = Seat.objects.filter(name="Ana").last()
    assert (seat.role, seat.game.practice_level, seat.game.practice_partner) == ("B", 1, "A")


def test_a_contest_games_rematch_is_a_friendly_that_an_erasure_reaches():
    desk = Desk(NAMES[:2], may_look_up=False).start()
    game = resigned(desk.game())
    first = ask(game, "A")
    friendly = first.game
    assert (friendly.panel, friendly.arbiter, friendly.contest_name) == (None, None, "")
    assert (friendly.may_look_up, first.recipient, first.phone) == (True, None, "")
    second = ask(resigned(Online.of(friendly)), "B")

    players.replace_link(game.pairing.a)
    assert not Seat.objects.filter(token__in=(first.token, second.token)).exists()
    assert Seat.objects.filter(token=second.partner.token).exists()
    privacy.erase(game.pairing.a)
    assert not Seat.objects.filter(name=first.name).exists()


def test_an_erased_partner_is_offered_no_rematch(client):
    game = resigned(Desk(NAMES[:2]).start().game())
    assert "rematch/" in client.get(game.url("A")).text
    privacy.erase(game.pairing.b)
    assert "rematch/" not in client.get(game.url("A")).text
    client.post(game.url("A", "rematch/"))
    assert Seat.objects.values("game").distinct().count() == 1


@pytest.mark.parametrize("removal", ["erasing", "deleting", "archiving, then deleting"])
def test_a_name_from_a_contest_leaves_all_its_rematches(client, removal):
    desk = Desk(["Zenovia Țăranu", "Bogdan Ionescu"]).start()
    first = Online.of(ask(resigned(desk.game()), "A").game)
    last = Online.of(ask(resigned(first), "A").game)
    client.post(last.url("A", "arbiter/add/"), {"name": "Bunica"})
    appointing.answer(last.b, agree=True)
    mediation.rule(last.id, Ruling(RulingKind.EXTEND, "Zenovia Țăranu e plecată.", number=3))
    if removal.startswith("archiving"):
        contests.archive(desk.contest)
    if removal == "erasing":
        privacy.erase(desk.entry("Zenovia"))
    else:
        contests.delete(desk.contest)
    stored = everything_stored()
    assert ("zenovia" in stored, "taranu" in stored) == (False, False)
    assert ("ionescu" in stored) == (removal == "erasing")
    assert [ruling.reason for ruling in last.state.rulings] == ["[…] e plecată."]
    assert client.get(Online.of(last.state.stored).url("A"), follow=True).status_code == 200
