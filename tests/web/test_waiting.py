"""What a player is told of the days, and of a partner who doesn't answer."""

import re
from datetime import date

import pytest
from django.test import Client

from sirag.rules.ruling import Ruling, RulingKind
from sirag.web.games.actions import mediation, presence
from sirag.web.games.models import Seat
from sirag.web.games.refusals import Refused
from sirag.web.hosting.worker import deliver
from tests.samples import MESSAGES
from tests.web.games import Online, text_of

AWARD = Ruling(RulingKind.AWARD, "Nu răspunde", "A")


def seen(online, role, page=""):
    return text_of(Client().get(online.url(role, page)))


def do(online, role, page, **fields):
    return text_of(Client().post(online.url(role, page), fields, follow=True))


@pytest.mark.parametrize(
    ("arbiter", "advice", "button"),
    [(True, "Spune-i arbitrului.", "Cheamă"), (False, "Spune-i unui om mare.", "Adaugă un")],
)
def test_after_five_silent_days_the_waiting_child_is_told_what_to_do(
    clock, smtp, arbiter, advice, button
):
    online = Online(moves=1, arbiter=arbiter)
    online.subscribe("A", "ana@example.org")
    clock.live_until("07-05")
    assert ("Bogdan întârzie" in seen(online, "A"), advice in seen(online, "A")) == (True, False)
    clock.live_until("07-06")
    said = f"Bogdan nu răspunde de 5 zile. {advice}"
    assert said in seen(online, "A")
    assert f'arbiter/">{button} arbitru' in seen(online, "A")
    assert advice not in seen(online, "B") + seen(online, "viewer")
    clock.live_until("07-09")
    assert smtp.subjects("ana@example.org")[1:] == [f"Sirag: {said}"]
    presence.say(online.b, "soon")
    assert advice not in seen(online, "A")


def test_an_arbiter_added_after_five_silent_days_can_rule_at_once(clock, smtp):
    online = Online(moves=1)
    clock.live_until("07-06")
    page = do(online, "A", "arbiter/add/", name="Doamna Pop", email="pop@example.org")
    link = re.search(r"Scrabble: \S+(/g/\w+/)", page)[1]
    assert link not in seen(online, "B", "arbiter/")
    clock.sweep()
    assert link in smtp.letters[0].get_content()
    assert Client().get(link).status_code == 200
    assert mediation.rule(online.id, AWARD).game.result.winner == "A"
    assert link not in seen(online, "A", "arbiter/")


@pytest.mark.parametrize("answer", ["agree", "move"])
def test_before_that_the_partner_must_agree_or_play_on(answer):
    online = Online(moves=1)
    assert "Mai întâi, Bogdan trebuie" in do(online, "A", "arbiter/add/", name="Fratele meu")
    for too_soon in (
        lambda: mediation.rule(online.id, AWARD),
        lambda: mediation.call_arbiter(online.a),
    ):
        with pytest.raises(Refused, match="Bogdan"):
            too_soon()
    assert "nu mai este deschisă" in do(online, "A", "arbiter/add/", agree="")
    assert "are deja un arbitru" in do(online, "B", "arbiter/add/", name="Sora mea")
    assert "Ana a adăugat un arbitru" in seen(online, "B")
    assert "Vrei ca Fratele meu să fie arbitru?" in seen(online, "B", "arbiter/")
    if answer == "move":
        online.play(MESSAGES[1])
    else:
        do(online, "B", "arbiter/add/", agree="")
    assert mediation.rule(online.id, AWARD).game.result.winner == "A"


def test_an_arbiter_whom_the_partner_refuses_loses_the_link():
    online = Online(moves=1)
    do(online, "A", "arbiter/add/", name="Fratele meu", email="frate@example.org")
    link = online.state.stored.arbiter.get_absolute_url()
    do(online, "B", "arbiter/add/", refuse="")
    assert Client().get(link).status_code == 404
    assert "Bogdan nu e de acord cu arbitrul ales" in seen(online, "A")
    assert "Alege un om mare" in seen(online, "A", "arbiter/")


def test_calling_the_arbiter_asks_first(smtp):
    online = Online(moves=1, arbiter=True)
    for page in ("", "options/"):
        assert 'arbiter/"' in seen(online, "A", page)
        assert not re.search('<form[^>]+arbiter/"', Client().get(online.url("A", page)).text)
    assert re.search("Chemi arbitrul.+partida se oprește", seen(online, "A", "arbiter/"))
    deliver()
    assert (online.state.phase, smtp.letters) == ("playing", [])
    do(online, "A", "arbiter/")
    deliver()
    assert (online.state.phase, len(smtp.letters)) == ("mediation", 1)


@pytest.mark.parametrize(
    ("arbiter", "now"), [(False, "dar poți juca mai departe"), (True, "arbitrul încheie partida")]
)
def test_the_days_are_those_up_to_the_last_day_and_then_it_says_what_happens(clock, arbiter, now):
    online = Online(last_day=date(2027, 7, 10), arbiter=arbiter)
    assert "Ziua 1 din 10" in seen(online, "A")
    clock.jump_to("07-10")
    assert "Ziua 10 din 10" in seen(online, "A")
    clock.jump_to("07-11")
    online.play(MESSAGES[0])
    page = seen(online, "B")
    assert re.search("Ziua 11 (?!din)", page)
    assert (now in page, "mai des" in page) == (True, False)


def test_a_mediation_says_only_that_play_waits_and_its_days_are_given_back(clock):
    online = Online(arbiter=True)
    mediation.call_arbiter(online.b)
    for day in ("07-01", "07-08"):
        clock.jump_to(day)
        page = seen(online, "A")
        assert "Până la decizie nu joacă nimeni" in page
        assert not re.search("rândul tău|ritmul|Ziua|Ultima zi|te așteaptă", page)
        assert not online.state.stored.pace.is_too_slow(date(2027, 7, 8))
    mediation.withdraw_call(online.b)
    assert re.search("Ziua 1 din 30.+Ultima zi este 6 august", seen(online, "A"))


def test_a_camp_is_a_notice_for_a_partner_online_and_hides_no_turn(clock, smtp):
    online = Online()
    online.subscribe("B", "b@example.org")
    online.play(MESSAGES[0])
    do(online, "A", "away/", first="2027-07-05", last="2027-07-09")
    deliver()
    camp = "Ana lipsește de pe 5 iulie până pe 9 iulie."
    assert smtp.subjects("b@example.org") == [
        "Sirag: E rândul tău în partida cu Ana.",
        f"Sirag: {camp}",
    ]
    assert camp in seen(online, "B")
    assert camp in seen(online, "B", "notices/")


def test_nobody_is_late_for_an_invitation(clock):
    online = Online()
    Seat.objects.filter(pk=online.seat["A"].pk).update(is_unclaimed=True)
    clock.live_until("07-08")
    assert not re.search("întârzie|nu răspunde", seen(online, "B") + seen(online, "B", "notices/"))
