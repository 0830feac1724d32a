import io
import logging
import zipfile

import pytest
from django.test import Client

from sirag.web.accounts.access import new_password_path
from sirag.web.desk import demo, needs
from sirag.web.desk.models import Contest
from sirag.web.games.actions import consent
from sirag.web.games.refusals import Refused
from sirag.web.hosting.logs import Discreet
from sirag.web.limits.rates import Limit, count
from tests.web.contests import account
from tests.web.games import Online
from tests.web.phones import Phone
from tests.web.test_api import racing


def test_a_page_keeps_its_link_to_itself(client):
    headers = client.get(Online().url("A")).headers
    assert headers["Referrer-Policy"] == "strict-origin"
    assert "default-src 'none'" in headers["Content-Security-Policy"]
    assert "unsafe" not in headers["Content-Security-Policy"]


def test_links_and_addresses_stay_out_of_the_log():
    online, reset = Online(), new_password_path(account("a@example.org"))
    line = Discreet().format(
        logging.makeLogRecord({"msg": f"{online.url('A')} {reset} a@example.org"})
    )
    assert not any(one in line for one in (online.seat["A"].token, reset[-20:], "example.org"))


def test_a_form_needs_its_csrf_token():
    online = Online(arbiter=True)
    form = {"player": "A", "on_paper": ""}
    answer = Client(enforce_csrf_checks=True).post(online.url("arbiter", "paper/"), form)
    assert (answer.status_code, online.state.history) == (403, [])


@pytest.mark.parametrize("kind", ["text/plain", "application/x-www-form-urlencoded"])
def test_the_apps_doors_take_nothing_that_another_sites_page_can_send(client, kind):
    online = Online()
    for address in (online.url("A", "command"), "/app/games", "/app/start"):
        assert client.post(address, '{"kind": "resign", "version": 0}', kind).status_code == 403
        asked = client.options(address, headers={"Origin": "https://example.org"})
        assert "Access-Control-Allow-Origin" not in asked.headers
    assert online.state.history == []


def test_behind_https(client, settings):
    settings.SECURE_SSL_REDIRECT = settings.SESSION_COOKIE_SECURE = True
    settings.SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    assert client.get(Online().url("A", "open")).cookies["games"]["secure"]
    assert client.get("/", headers={"X-Forwarded-Proto": "http"}).url.startswith("https:")


def test_a_limit_is_by_the_address_that_our_proxy_saw(client, settings):
    settings.PROXIES = 1
    for _ in range(Limit.NEW_GAMES.value[1]):
        count(Limit.NEW_GAMES, "192.0.2.1")

    def start(forwarded):
        return client.post("/new/", {"a": "A", "b": "B"}, headers={"X-Forwarded-For": forwarded})

    assert [start(one).status_code for one in ("192.0.2.2, 192.0.2.1", "192.0.2.2")] == [429, 302]
    phone = Phone(Client(headers={"X-Forwarded-For": "192.0.2.1"}))
    assert phone.post("/app/start", names={"A": "", "B": "Ana"}, me="B").status_code == 429
    client.force_login(account("a@example.org"))
    assert start("192.0.2.1").status_code == 302


def test_a_body_that_is_too_large(client):
    for address in ("/api/games", "/app/games", Online().url("A", "command")):
        assert client.post(address, "x" * 1_000_001, "application/json").status_code == 413


@pytest.mark.django_db(transaction=True)
def test_racing_consents_apply_once():
    online = Online(moves=3)
    number = consent.ask_correction(online.a, 2, None, 3).proposal.number

    def agree():
        try:
            return bool(consent.answer(online.b, number, 3, agree=True))
        except Refused:
            return False

    assert (sorted(racing(agree, agree)), online.state.version) == ([False, True], 4)


@pytest.mark.django_db(transaction=True)
def test_two_workers_send_each_reminder_once(clock, smtp):
    for _ in range(8):
        Online().subscribe("A", "a@example.org")
    clock.jump_to("07-03")
    racing(clock.sweep, clock.sweep)
    clock.sweep()
    assert len(smtp.letters) == len({letter["Message-ID"] for letter in smtp.letters}) == 8


def test_the_owner_downloads_a_backup(client):
    online = Online(moves=1)
    client.force_login(account("a@example.org", is_owner=True))
    archive = zipfile.ZipFile(io.BytesIO(client.post("/owner/backup/").getvalue()))
    assert online.id in archive.read("games.event.jsonl").decode()


def test_the_demo_has_something_of_every_kind():
    demo.fill()
    found = {glance.need for glance in needs.glances(Contest.objects.get())}
    assert found == {"", "mediation", "silence", "result", "slow"}
