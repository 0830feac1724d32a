"""Notices on a phone, through a stand-in for its push service."""

from datetime import date, timedelta

import pytest
from cryptography.hazmat.primitives.asymmetric import ec
from django.test import Client
from django.utils import timezone

from sirag.rules.ruling import Ruling, RulingKind
from sirag.web.channels.models import Channel, Delivery, PushKeys
from sirag.web.channels.transports import push
from sirag.web.desk.actions import contests, players, privacy
from sirag.web.games.actions import appointing, consent, mediation, playing, presence
from sirag.web.hosting.doctor import examine
from sirag.web.hosting.worker import deliver
from tests.push_service import decoded, opened
from tests.samples import MESSAGES
from tests.web.contests import NAMES, Desk
from tests.web.games import Online
from tests.web.phones import Phone

TURN = "E rândul tău în partida cu Ana.\nAna: H4 VENIT, 40 de puncte"


@pytest.fixture
def service(push_services):
    return push_services()


def browser():
    return Client(headers={"Host": "localhost"})


def switch_of(client, online, role, **request):
    return Phone(client).notices(online.url(role), **request)["push"]


def sit(client, online, role):
    Phone(client).open(online.url(role))


def subscribe(client, online, role, fields):
    return Phone(client).post(online.url(role, "push"), **fields)


def turn_on(service, online, role="B", client=None, phone=None):
    client = client or browser()
    sit(client, online, role)
    phone = phone or service.subscribe(switch_of(client, online, role)["key"])
    assert subscribe(client, online, role, phone.fields).status_code == 200
    phone.client = client
    return phone


def last_notice(phone, online):
    return switch_of(phone.client, online, "B")["last"]["state"]


def pushed():
    return Channel.objects.filter(transport="push")


def test_the_stand_in_opens_the_example_of_rfc_8291():
    key = int.from_bytes(decoded("q1dXpw3UpT5VOmu_cf_v6ih07Aems3njxI-JWgLcM94"))
    body = decoded(
        "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYW"
        "AmS6TlzAC8wEqKK6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgS"
        "xsj_Qulcy4a-fN"
    )
    phone = ec.derive_private_key(key, ec.SECP256R1()), decoded("BTBZMqHH6r4Tts7J_aSIgg")
    assert opened(body, *phone) == b"When I grow up, I want to be a watermelon"


def test_each_kind_of_notice_reaches_the_phone_signed_and_sealed(service, clock):
    online = Online()
    bogdan = turn_on(service, online)
    camp = date(2027, 8, 2), date(2027, 8, 9)

    def told(*_done):
        deliver()
        said, bogdan.notices = bogdan.said, []
        return said

    assert told(clock.live_until("07-03")) == [
        "Ana întârzie. E timpul pentru un telefon prietenos."
    ]
    assert told(clock.live_until("07-07")) == ["Ana nu răspunde de 5 zile. Spune-i unui om mare."]
    assert told(online.play(MESSAGES[0])) == [TURN]
    assert told(clock.live_until("07-09")) == ["Nu uita de partidă: Ana te așteaptă."]
    assert told(online.ask(online.a, 0)) == ["Ana are o cerere pentru tine."]
    consent.withdraw(online.a, 2)
    online.ask(online.b, 0)
    assert told(consent.answer(online.a, 4, 1, False)) == ["Ana a răspuns la cererea ta."]
    assert told(presence.announce_absence(online.a, *camp)) == [
        "Ana lipsește de pe 2 august până pe 9 august."
    ]
    assert told(presence.end_absence(online.a, *camp)) == [
        "Ana nu va mai lipsi de pe 2 august până pe 9 august."
    ]
    assert told(appointing.appoint(online.a, "Dl Pop")) == ["Ana a adăugat un arbitru."]
    appointing.answer(online.b, agree=True)
    assert told(mediation.call_arbiter(online.a)) == [
        "Arbitrul a fost chemat la partida Ana – Bogdan."
    ]
    assert told(mediation.rule(online.id, Ruling(RulingKind.ADJUST, "Așa", "A", 1))) == [
        "Arbitrul a dat o decizie în partida Ana – Bogdan."
    ]
    assert told(playing.resign(online.a, online.state.version)) == [
        "Partida cu Ana s-a încheiat. Uită-te la scoruri."
    ]


def test_a_notice_names_its_player_opens_their_seat_and_waits_for_a_phone_that_is_off(service):
    online = Online()
    bogdan, today = turn_on(service, online), timezone.localdate()
    online.play(MESSAGES[0])
    presence.announce_absence(online.a, today, today)
    deliver()
    online.play(*MESSAGES[1:3])
    deliver()
    (camp,), (turn, next_turn) = (
        [one for one in bogdan.notices if ("lipsește" in one["body"]) == is_camp]
        for is_camp in (True, False)
    )
    assert (turn["title"], turn["path"]) == ("Șirag · Bogdan", online.url("B"))
    assert int(turn["TTL"]) == 14 * 24 * 3600
    assert turn["Topic"] == turn["tag"] == next_turn["Topic"] != camp["Topic"]
    assert last_notice(bogdan, online) == "sent"


def test_one_signed_token_serves_a_services_notices_for_hours(service, clock):
    online = Online()
    bogdan = turn_on(service, online)
    for moves in (MESSAGES[:1], MESSAGES[1:3]):
        online.play(*moves)
        deliver()
    clock.jump_to("07-02")
    online.play(*MESSAGES[3:5])
    deliver()
    first, second, next_day = (notice["Authorization"] for notice in bogdan.notices)
    assert first == second != next_day


def test_an_iphone_cannot_be_told_silently_so_its_notices_wait_for_the_morning(
    service, monkeypatch, time_machine
):
    monkeypatch.setattr(push, "_APPLE", service.origin)
    online = Online()
    bogdan = turn_on(service, online)
    evening = timezone.localtime().replace(hour=21, minute=5)
    time_machine.move_to(evening)
    online.play(MESSAGES[0])
    deliver()
    assert bogdan.said == []
    time_machine.move_to(evening + timedelta(hours=11))
    deliver()
    assert bogdan.said == [TURN]


def test_other_keys_than_those_subscribed_to_are_refused_and_the_owner_told(service):
    online = Online()
    bogdan = turn_on(service, online)
    PushKeys.objects.all().delete()
    online.play(MESSAGES[0])
    deliver()
    assert bogdan.said == []
    assert any("403" in remark.sentence and remark.is_fault for remark in examine())


@pytest.mark.parametrize("status", [404, 410])
def test_a_lapsed_subscription_is_forgotten_in_all_its_games(service, status):
    online, other = Online(), Online()
    bogdan = turn_on(service, online)
    sit(bogdan.client, other, "B")
    assert pushed().count() == 2
    bogdan.answer = status
    online.play(MESSAGES[0])
    deliver()
    assert (pushed().count(), Delivery.objects.count(), len(service.calls)) == (0, 0, 1)
    switch = switch_of(bogdan.client, other, "B")
    assert (switch["isOn"], switch["isShared"]) == (False, False)


def test_a_service_that_asks_for_a_pause_gets_it(service, clock):
    online = Online()
    bogdan = turn_on(service, online)
    bogdan.answer, bogdan.headers = 429, {"Retry-After": "600"}
    online.play(MESSAGES[0])
    deliver()
    deliver()
    assert len(service.calls) == 1
    assert Delivery.objects.get().due_at - timezone.now() > timedelta(seconds=500)
    assert last_notice(bogdan, online) == "waiting"
    bogdan.answer = 201
    clock.live_until("07-02")
    assert bogdan.said == [TURN]


def test_a_notice_that_is_too_large_fails_and_says_so(service):
    online = Online()
    bogdan = turn_on(service, online)
    bogdan.answer = 413
    online.play(MESSAGES[0])
    deliver()
    assert last_notice(bogdan, online) == "failed"
    assert (Delivery.objects.get().due_at, pushed().count()) == (None, 1)


def test_a_service_that_hangs_is_waited_for_once_and_the_others_go_on(
    push_services, monkeypatch, clock
):
    monkeypatch.setattr(push, "PATIENCE", 0.7)
    monkeypatch.setattr(push, "AT_ONCE", 2)
    silent, working = push_services(), push_services()
    phones = []
    for service in (silent, silent, silent, silent, working):
        online = Online()
        phones.append(turn_on(service, online))
        phones[-1].answer = "hang" if service is silent else 201
        online.play(MESSAGES[0])
    deliver()
    assert (len(silent.calls), phones[-1].said) == (2, [TURN])
    assert Delivery.objects.filter(state="waiting", cause__contains="timed out").count() == 2
    monkeypatch.undo()
    for phone in phones:
        phone.answer = 201
    clock.live_until("07-02")
    assert [phone.said for phone in phones] == [[TURN]] * 5


def test_an_unknown_service_is_neither_stored_nor_called(service, push_services):
    online, stranger = Online(), push_services(is_known=False)
    bogdan = turn_on(service, online)
    elsewhere = stranger.subscribe(bogdan.server_key).fields
    assert subscribe(bogdan.client, online, "B", elsewhere).status_code == 422
    assert pushed().get().address == bogdan.fields["endpoint"]
    # As a backup from another Sirag might bring it.
    pushed().update(address=elsewhere["endpoint"])
    online.play(MESSAGES[0])
    deliver()
    assert (stranger.calls, Delivery.objects.get().state) == ([], "failed")


@pytest.mark.parametrize("status", [301, 302, 307])
def test_a_redirect_is_not_followed(service, push_services, status):
    online, other = Online(), push_services()
    bogdan = turn_on(service, online)
    moved = other.subscribe(bogdan.server_key).fields["endpoint"]
    bogdan.answer, bogdan.headers = status, {"Location": moved}
    online.play(MESSAGES[0])
    deliver()
    assert (len(service.calls), other.calls) == (1, [])
    assert str(status) in Delivery.objects.get(state="waiting").cause


def test_which_addresses_belong_to_a_known_service():
    """Only the text is judged here: nothing is called."""
    known = [
        "https://fcm.googleapis.com/fcm/send/a:b",
        "https://android.googleapis.com/gcm/send/a",
        "https://jmt17.google.com/fcm/send/a",
        "https://updates.push.services.mozilla.com/wpush/v2/a",
        "https://wns2-db5p.notify.windows.com/w/?token=a%2b",
        "https://web.push.apple.com/a",
    ]
    unknown = [
        "",
        "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com.example.org/a",
        "https://fcm.googleapis.com@example.org/a",
        "https://example.org\\@fcm.googleapis.com/a",
        "https://example.org/.push.apple.com/a",
        "https://example.org#.push.apple.com/a",
        "https://notpush.apple.com/a",
        "https://web.push.apple.com/a\r\nHost: example.org",
        "https://web.push.apple.com/" + "a" * 3000,
    ]
    assert [one for one in known + unknown if push.service_of(Channel(address=one))] == known


@pytest.mark.parametrize(
    "wrong", [{"p256dh": "AAAA"}, {"p256dh": "ă"}, {"auth": ""}, {"auth": "A"}]
)
def test_keys_that_could_seal_nothing_are_refused(service, wrong):
    fields = service.subscribe("").fields | wrong
    assert subscribe(browser(), Online(), "A", fields).status_code == 422
    assert not pushed().exists()


def test_one_tap_serves_all_a_players_games_and_a_sibling_chooses_for_herself(service):
    earlier, online, later, client = Online(), Online(), Online(), browser()
    sit(client, earlier, "B")
    sit(client, online, "A")
    phone = turn_on(service, online, "B", client)
    sit(client, later, "B")

    def told(turns):
        phone.notices.clear()
        for game in (earlier, online, later):
            for message in MESSAGES[turns]:
                game.play(message)
                deliver()
        return [notice["path"] for notice in phone.notices]

    assert told(slice(0, 2)) == [game.url("B") for game in (earlier, online, later)]
    assert len({notice["tag"] for notice in phone.notices}) == 3
    assert switch_of(client, online, "A")["isShared"]
    turn_on(service, online, "A", client, phone)
    sit(client, later, "B")
    Phone(client).post(later.url("B", "push/off"))
    sit(client, online, "B")
    assert told(slice(2, 4)) == [online.url("A")]


def test_a_browsers_new_subscription_replaces_its_old_one_for_both_siblings(service):
    online = Online()
    old = turn_on(service, online, "B")
    new = turn_on(service, online, "A", old.client)
    online.play(MESSAGES[0])
    deliver()
    assert (old.said, new.said) == ([], [TURN])


def test_a_player_has_at_most_five_phones_and_each_is_told_once(service):
    online = Online()
    phones = [turn_on(service, online) for _phone in range(6)]
    turn_on(service, online, phone=phones[-1])
    online.play(MESSAGES[0])
    deliver()
    assert [len(phone.notices) for phone in phones] == [0, 1, 1, 1, 1, 1]


def test_a_phone_that_forgets_a_game_is_no_longer_told_of_it(service):
    online = Online()
    Phone(turn_on(service, online).client).games(forgotten=[online.url("B")])
    assert not pushed().exists()


@pytest.mark.parametrize(
    "end", [players.replace_link, privacy.erase, lambda entry: contests.archive(entry.contest)]
)
def test_a_new_link_an_erasure_and_archiving_remove_the_phone_and_what_waits(service, end):
    game = Desk(NAMES[:2]).start().game()
    turn_on(service, game)
    game.play(MESSAGES[0])
    assert Delivery.objects.count() == 1
    end(game.pairing.b)
    deliver()
    assert (pushed().count(), service.calls) == (0, [])


def test_it_is_offered_only_where_it_can_work(settings, service):
    online, client = Online(), browser()
    settings.ALLOWED_HOSTS = ["*"]
    assert switch_of(client, online, "A")
    assert not switch_of(client, Online(practice_level=1), "A")
    assert not switch_of(client, online, "A", headers={"Host": "192.168.1.5:8000"})
    settings.PUBLIC_URL = "http://sirag.example.org"
    assert not switch_of(client, online, "A")
    assert subscribe(client, online, "A", service.subscribe("").fields).status_code == 409
    settings.PUBLIC_URL = "https://sirag.example.org"
    assert switch_of(client, online, "A", secure=True)
