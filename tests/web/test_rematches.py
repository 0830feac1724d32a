"""A rematch: one new game for both, however and whenever they ask."""

import pytest

from sirag.rules.ruling import Ruling, RulingKind
from sirag.web.desk.actions import contests, players, privacy
from sirag.web.games.actions import appointing, mediation, playing
from sirag.web.games.models import Seat, StoredGame
from sirag.web.notices.models import Notice
from tests.web.contests import NAMES, Desk
from tests.web.databases import everything_stored
from tests.web.games import Online
from tests.web.phones import Phone
from tests.web.races import POINTS, meeting


def resigned(game):
    playing.resign(game.b, game.state.version)
    return game


def ask(game, role):
    """The seat that the command gives."""
    return Seat.objects.get(token=game.do(role, "rematch")["id"].split("/")[2])


def test_both_reach_one_game_with_the_colours_swapped():
    game = resigned(Online(moves=2))
    game.subscribe("B", "bogdan@example.org")
    ana = ask(game, "A")
    assert game.seen_by("B")["rematchAsker"] == "A"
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


def test_the_partners_phone_finds_it_with_no_link():
    game, phone = resigned(Online(moves=2)), Phone()
    phone.open(game.url("B"))
    own = ask(game, "A").partner.get_absolute_url()
    assert set(phone.listed()) == {game.url("B"), own}
    phone.games(forgotten=[own])
    assert own not in phone.listed()


def test_none_before_the_end_or_for_an_onlooker():
    game = Online(moves=2)
    assert game.refusal("A", "rematch")
    assert Phone().send(resigned(game).url("viewer"), "rematch").status_code == 403
    assert StoredGame.objects.count() == 1


def test_the_link_under_the_askers_message_opens_the_partners_new_seat():
    game, bogdans = resigned(Online(moves=2)), Phone()
    bogdans.open(game.url("B"))
    opened = bogdans.open(game.do("A", "rematch")["addresses"]["partner"])["snapshot"]
    assert (opened["me"], opened["seats"]["A"]["name"], opened["awaited"]) == ("A", "Bogdan", ["A"])


def test_a_partner_on_paper_stays_so():
    ana = ask(resigned(Online(moves=2, paper="B")), "A")
    assert (ana.on_paper, ana.partner.on_paper) == (False, True)


def test_a_guest_who_never_came_can_be_invited_to_it():
    phone = Phone()
    first = phone.start("Ana", "Bunica", partnerOnPaper=True)["id"]
    phone.do(first, "resign")
    second = phone.do(first, "rematch")["id"]
    invitation = phone.do(second, "way", onPaper=False, forPartner=True)["addresses"]["invitation"]
    assert Phone().join(invitation, "Bunica")["snapshot"]["me"] == "B"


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


def test_an_erased_partner_is_offered_no_rematch():
    game = resigned(Desk(NAMES[:2]).start().game())
    assert "rematch" in game.seen_by("A")["may"]
    privacy.erase(game.pairing.b)
    assert "rematch" not in game.seen_by("A")["may"]
    assert game.refusal("A", "rematch")
    assert Seat.objects.values("game").distinct().count() == 1


@pytest.mark.parametrize("removal", ["erasing", "deleting", "archiving, then deleting"])
def test_a_name_from_a_contest_leaves_all_its_rematches(removal):
    desk = Desk(["Zenovia Țăranu", "Bogdan Ionescu"]).start()
    first = Online.of(ask(resigned(desk.game()), "A").game)
    last = Online.of(ask(resigned(first), "A").game)
    last.do("A", "add_arbiter", name="Bunica")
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
    assert Online.of(last.state.stored).seen_by("A")["me"] == "A"
