import re
from datetime import date

import pytest
from django.test import Client

from sirag.web.channels.models import Channel, Delivery
from sirag.web.games.actions import mediation, presence
from sirag.web.hosting.worker import deliver
from sirag.web.notices.models import Notice
from tests.samples import MESSAGES
from tests.web.games import Online
from tests.web.phones import Phone


@pytest.fixture
def online(clock, smtp):
    online = Online(arbiter=True)
    for role in "AB":
        online.subscribe(role, f"{role.lower()}@example.org")
    return online


def told(kind):
    return [(one.seat.role, one.at.day) for one in Notice.objects.filter(kind=kind).order_by("at")]


def test_the_reminder_comes_on_day_2_and_the_alert_on_day_5_once_each(online, clock):
    clock.live_until("07-20")
    assert (told("late"), told("call")) == ([("A", 3)], [("B", 3)])
    assert told("silence") == [("arbiter", 6)]


def test_an_absence_stops_both_counts_and_nobody_loses_on_time(online, clock):
    presence.announce_absence(online.a, date(2027, 7, 2), date(2027, 7, 11))
    clock.live_until("08-20")
    assert (told("late"), told("silence")) == ([("A", 13)], [("arbiter", 16)])
    assert online.state.status == "playing"


def test_a_sign_of_life_restarts_only_the_five_days(online, clock):
    clock.live_until("07-02")
    presence.say(online.a, "thinking")
    clock.live_until("07-04")
    presence.say(online.b, "hello")
    clock.live_until("07-20")
    assert (told("late"), told("silence")) == ([("A", 3)], [("arbiter", 7)])


def test_no_days_are_counted_during_a_mediation(online, clock):
    mediation.call_arbiter(online.b)
    clock.live_until("07-20")
    assert told("late") == told("silence") == []


def test_after_downtime_only_what_still_holds_is_sent(online, clock, smtp):
    online.play(*MESSAGES[:7])
    clock.jump_to("07-25")
    clock.sweep()
    assert sorted(letter["To"] for letter in smtp.letters) == [
        "a@example.org",
        "arbitru@example.org",
        "b@example.org",
    ]


def test_mail_waits_for_a_server_that_is_down(online, clock, smtp):
    smtp.stop()
    online.play(MESSAGES[0])
    deliver()
    key = Delivery.objects.get().key
    smtp.start()
    clock.live_until("07-02")
    (letter,) = smtp.letters
    assert key in letter["Message-ID"]


def test_an_address_is_verified_first_and_unsubscribed_in_one_click(client, clock, smtp):
    online = Online()
    Phone().ask_for_mail(online.url("B"), "mama@example.org")
    online.play(*MESSAGES[:2])
    deliver()
    (asking,) = smtp.letters
    assert online.seat["B"].token not in asking.get_content()
    link = re.search(r"/mail/\S+", asking.get_content())[0]
    client.get(link)
    assert not Channel.objects.filter(consent="given").exists()
    client.post(link)
    online.play(MESSAGES[2])
    deliver()
    stop = re.search(r"/mail/[^>]+", smtp.letters[1]["List-Unsubscribe"])[0]
    assert Client(enforce_csrf_checks=True).post(stop).status_code == 200
    online.play(*MESSAGES[3:5])
    deliver()
    assert len(smtp.letters) == 2


def test_with_no_mail_server_the_app_says_so_and_still_tells():
    address = Online(moves=1).url("B")
    assert "server de e-mail" in Phone().ask_for_mail(address, "a@example.org").json()["detail"]
    notices = Phone().notices(address)
    assert notices["mail"] is None
    assert [one["sentence"] for one in notices["log"]] == ["E rândul tău în partida cu Ana."]
