"""An archived contest sends nothing, takes no new data of children, and keeps its standings."""

import re

import pytest

from sirag.contest.rosters import Entrant
from sirag.web.channels.models import Channel
from sirag.web.desk.actions import players, sheets
from sirag.web.desk.digests import queue_digests
from sirag.web.desk.tables import standings_by_group
from sirag.web.games.models import Event, Seat, StoredGame
from sirag.web.hosting.worker import deliver
from sirag.web.notices.models import Notice
from tests.samples import MESSAGES
from tests.web.contests import NAMES, Desk, photo_with_a_location
from tests.web.games import text_of
from tests.web.phones import PASS, Phone
from tests.web.test_desk import needs, pdf_text


def test_nothing_is_mailed_or_due_whatever_changes_afterwards(clock, smtp):
    desk = Desk(arbiter_email="vechi@example.org").start()
    desk.post("archive/")
    desk.change(arbiter_email="nou@example.org", remind_after=1)
    desk.game(1).refusal("A", "move", move=PASS)
    desk.game().refusal("A", "call_arbiter")
    assert {event.kind for event in Event.objects.all()} == {"archived"}
    assert not StoredGame.objects.exclude(due_at=None).exists()
    clock.live_until("07-09")
    assert smtp.letters == []
    assert not Notice.objects.filter(kind__in=("late", "call", "silence")).exists()
    clock.jump_to("09-20")
    assert needs(desk) == ["", ""]


def test_its_waiting_letters_are_taken_back_and_no_others(client, clock, smtp):
    desk, other = Desk().start(), Desk()
    other.post("links/")
    desk.post("links/")
    Phone().ask_for_mail(desk.game().url("A"), "mama@example.org")
    clock.jump_to("07-08")
    queue_digests()
    desk.post("archive/")
    deliver()
    assert [
        other.entry(name.split()[0]).token in one.get_content()
        for name, one in zip(NAMES, smtp.letters, strict=False)
    ] == [True] * 4
    assert len(smtp.letters) == 4


def test_a_child_is_told_why_no_contact_or_sheet_is_taken(client, smtp):
    desk = Desk(way="paper").start()
    game = desk.game()
    desk.post("archive/")
    assert game.seen_by("A")["may"] == []
    assert "nu mai păstrează" in game.refusal("A", "phone", phone="0722123456")
    for answer in (
        Phone().send_photo(game.url("A"), photo_with_a_location()),
        Phone().ask_for_mail(game.url("A"), "mama@example.org"),
    ):
        assert "nu mai păstrează" in answer.json()["detail"]
    assert set(Seat.objects.values_list("phone", flat=True)) == {""}
    assert [channel.address for channel in Channel.objects.all()] == [desk.account.email]


@pytest.mark.parametrize("action", ["erase", "withdraw"])
def test_the_standings_stay(action):
    def standings():
        return {entry.pk: row for entry, row in standings_by_group(desk.contest)[0]}

    desk = Desk().start()
    desk.game().play(*MESSAGES[:4])
    desk.post(desk.game(1).at_desk, scores="", A=310, B=300, version=0)
    players.enter(desk.contest, [Entrant("Eva", "Szőcs")])
    desk.post("archive/")
    before = standings()
    for entry in (desk.game().pairing.a, desk.game(1).pairing.a, desk.entry("Eva")):
        desk.post(f"players/{entry.pk}/{action}/")
    assert (standings(), desk.game().state.status) == (before, "playing")
    assert len(pdf_text(desk.printed("diplomas"))) == (1 if action == "erase" else 2)


def test_the_desk_offers_nothing_that_it_would_refuse():
    desk = Desk(way="paper").start()
    desk.accept_scores()
    offers = {
        "": "Încă o rundă|Fă perechile|runde până",
        "rounds/": "Vezi perechile",
        "rounds/1/": "Anulează runda",
        "players/": "Adaugă jucători",
        f"players/{desk.entry('Ana').pk}/": "Retrage din concurs",
        "inbox/": "lipiți linkuri",
    }

    def offered():
        return [path for path, words in offers.items() if re.search(words, desk.get(path).text)]

    assert offered() == list(offers)
    desk.post("archive/")
    assert offered() == []
    assert "este arhivat" in text_of(desk.post("rounds/", method="round_robin", count=1))
    assert desk.contest.rounds.count() == 1


def test_the_question_warns_of_a_photo_that_still_waits():
    desk = Desk().start()
    assert "încă așteaptă" not in text_of(desk.get("archive/"))
    sheets.hand_in(desk.game().pairing, "A", photo_with_a_location(), (400, 300))
    assert "(400–300): Ce a sosit pentru ea încă așteaptă" in text_of(desk.get("archive/"))
