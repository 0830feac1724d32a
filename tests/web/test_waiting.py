"""What a player is told of the days, and of a partner who doesn't answer."""

from datetime import date

import pytest
from django.test import Client

from sirag.rules.ruling import Ruling, RulingKind
from sirag.web.games.actions import mediation
from sirag.web.games.days import number_of
from sirag.web.games.refusals import Refused
from sirag.web.hosting.worker import deliver
from sirag.web.notices.models import Notice
from tests.samples import MESSAGES
from tests.web.games import Online
from tests.web.phones import Phone, path_of, period

AWARD = Ruling(RulingKind.AWARD, "Nu răspunde", "A")


def july(day):
    return number_of(date(2027, 7, day))


@pytest.mark.parametrize(
    ("arbiter", "advice", "command"),
    [
        (True, "Spune-i arbitrului.", "call_arbiter"),
        (False, "Spune-i unui om mare.", "add_arbiter"),
    ],
)
def test_after_five_silent_days_the_waiting_child_is_told_what_to_do(
    clock, smtp, arbiter, advice, command
):
    online = Online(moves=1, arbiter=arbiter)
    online.subscribe("A", "ana@example.org")
    clock.live_until("07-09")
    assert smtp.subjects("ana@example.org")[1:] == [
        f"Sirag: Bogdan nu răspunde de 5 zile. {advice}"
    ]
    assert command in online.seen_by("A")["may"]
    assert online.seen_by("A")["days"]["silentSince"] == july(1)
    days = online.do("B", "say", phrase="soon")["days"]
    assert (days["waitingSince"], days["silentSince"]) == (july(1), july(9))


def test_an_arbiter_added_after_five_silent_days_can_rule_at_once(clock, smtp):
    online = Online(moves=1)
    clock.live_until("07-06")
    added = online.do("A", "add_arbiter", name="Doamna Pop", email="pop@example.org")
    link = path_of(added["addresses"]["appointment"])
    assert link not in str(online.seen_by("B"))
    clock.sweep()
    assert link in smtp.letters[0].get_content()
    assert "rule/" in Client().get(link).text
    assert mediation.rule(online.id, AWARD).game.result.winner == "A"
    assert link not in str(online.seen_by("A"))


@pytest.mark.parametrize("answer", ["agree", "move"])
def test_before_that_the_partner_must_agree_or_play_on(answer):
    online = Online(moves=1)
    assert "call_arbiter" not in online.do("A", "add_arbiter", name="Fratele meu")["may"]
    for too_soon in (
        lambda: mediation.rule(online.id, AWARD),
        lambda: mediation.call_arbiter(online.a),
    ):
        with pytest.raises(Refused, match="Bogdan"):
            too_soon()
    assert "nu mai este deschisă" in online.refusal("A", "answer", request="arbiter", agrees=True)
    assert "are deja un arbitru" in online.refusal("B", "add_arbiter", name="Sora mea")
    asked = online.seen_by("B")
    assert (asked["request"]["kind"], asked["arbiter"]["name"]) == ("arbiter", "Fratele meu")
    if answer == "move":
        online.play(MESSAGES[1])
    else:
        online.do("B", "answer", agrees=True)
    assert mediation.rule(online.id, AWARD).game.result.winner == "A"


def test_an_arbiter_whom_the_partner_refuses_loses_the_link():
    online = Online(moves=1)
    online.do("A", "add_arbiter", name="Fratele meu", email="frate@example.org")
    link = online.state.stored.arbiter.get_absolute_url()
    online.do("B", "answer", agrees=False)
    assert "detail" in Phone().open(link)
    seen = online.seen_by("A")
    assert (seen["news"], seen["arbiter"]) == ([{"kind": "refused", "by": "B"}], None)
    assert "add_arbiter" in seen["may"]


def test_calling_the_arbiter_stops_the_game_and_mails_her(smtp):
    online = Online(moves=1, arbiter=True)
    called = online.do("A", "call_arbiter")
    deliver()
    assert (called["phase"], called["arbiter"]["calledBy"], len(smtp.letters)) == (
        "mediation",
        "A",
        1,
    )
    assert ["withdraw_call" in online.seen_by(role)["may"] for role in "AB"] == [True, False]


def test_after_the_last_day_they_can_play_on(clock):
    online = Online(last_day=date(2027, 7, 10))
    clock.jump_to("07-11")
    online.play(MESSAGES[0])
    days = online.seen_by("B")["days"]
    assert (days["first"], days["last"], days["waitingSince"]) == (july(1), july(10), july(11))


def test_a_mediations_days_are_given_back(clock):
    online = Online(arbiter=True)
    assert online.do("B", "call_arbiter")["awaited"] == []
    clock.jump_to("07-08")
    assert not online.state.stored.pace.is_too_slow(date(2027, 7, 8))
    days = online.do("B", "withdraw_call")["days"]
    assert days["mediations"] == [{"first": july(2), "last": july(8)}]
    assert days["last"] == number_of(date(2027, 8, 6))


def test_a_camp_is_a_notice_for_a_partner_online_and_hides_no_turn(clock, smtp):
    online = Online()
    online.subscribe("B", "b@example.org")
    online.play(MESSAGES[0])
    online.do("A", "away", **period(date(2027, 7, 5), date(2027, 7, 9)))
    deliver()
    camp = "Ana lipsește de pe 5 iulie până pe 9 iulie."
    assert smtp.subjects("b@example.org") == [
        "Sirag: E rândul tău în partida cu Ana.",
        f"Sirag: {camp}",
    ]


@pytest.mark.parametrize("on_paper", [False, True])
def test_nobody_is_late_for_an_invitation_but_a_guest_on_paper_is(clock, on_paper):
    Phone().start("Ana", "Dan", partnerOnPaper=on_paper)
    clock.live_until("07-04")
    assert Notice.objects.filter(kind="call").exists() == on_paper
