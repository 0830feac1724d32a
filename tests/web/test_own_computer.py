"""The pages of `sirag desk`. tests/browser/test_own_computer.py has its processes."""

import io
import os
import re
import zipfile

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from sirag.pocket.word_files import graph_name
from sirag.sizes import MEGABYTE
from sirag.web.accounts.models import Account, Invitation
from sirag.web.desk.actions import contests
from sirag.web.games.models import StoredGame
from sirag.web.hosting.computer import pigeonhole
from sirag.web.hosting.computer.pigeonhole import Greeting, Order
from sirag.web.limits.sizes import backup_token, most_megabytes
from sirag.web.links import new_token
from sirag.web.wordlists import store
from sirag.words import WordList
from sirag.words.reading import LOC_EDITIONS
from tests.samples import DATA
from tests.web.contests import PASSWORD, Desk

BACKUP = (DATA / "format-1/backup.zip").read_bytes()


@pytest.fixture(autouse=True)
def _this_computer(settings):
    settings.THIS_COMPUTER_ONLY = True
    pigeonhole.clear()


def way_in():
    token = new_token()
    pigeonhole.issue_ticket(token, Greeting())
    return f"/in/{token}/"


@pytest.fixture
def her(client):
    client.get(way_in())
    return client


def offer(client, content):
    file = SimpleUploadedFile("sirag.zip", content)
    return client.post(f"/computer/offer/{backup_token()}/", {"backup": file}, follow=True)


def test_a_ticket_signs_in_one_browser_and_always_as_the_same_owner(client):
    link = way_in()
    assert client.head(link).status_code == 200
    assert "Închide Șirag" in client.get(link, follow=True).text
    assert client.get(link).url == "/desk/"
    assert Client().get(link).status_code == 403
    assert Client().get(way_in()).url == "/desk/"
    assert not Account.objects.get().has_usable_password()


def test_without_a_fresh_ticket_nobody_is_asked_for_a_password(client):
    link = way_in()
    os.utime(*pigeonhole.folder().iterdir(), (0, 0))
    for address in (link, f"/in/{new_token()}/", "/desk/", "/computer/", "/password/"):
        page = client.get(address, follow=True)
        assert (page.status_code, "pictograma" in page.text) == (403, True), address


def test_a_server_takes_no_ticket(client, her, settings):
    settings.THIS_COMPUTER_ONLY = False
    assert Client().get(way_in()).status_code == her.post("/computer/close/").status_code == 404


@pytest.mark.parametrize(
    "headers",
    [
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site", "Sec-Fetch-Dest": "document"},
        {"Origin": "http://testserver:81"},
        {"Origin": "null"},
    ],
)
def test_another_page_in_her_browser_can_do_nothing(her, headers):
    game = her.post("/api/games", {"a": "A", "b": "B"}, "application/json", headers=headers)
    assert game.status_code == her.post("/computer/close/", headers=headers).status_code == 403
    assert her.get("/desk/", headers=headers | {"Sec-Fetch-Dest": "image"}).status_code == 403
    assert (pigeonhole.order(), StoredGame.objects.count()) == (None, 0)
    assert her.get("/desk/", headers=headers | {"Sec-Fetch-Dest": "document"}).status_code == 200


def test_closing_leaves_the_order(her):
    assert "Șirag s-a închis" in her.post("/computer/close/").text
    assert pigeonhole.order() == Order()


@pytest.mark.parametrize(
    "content",
    [b"", b"Ana,2016", BACKUP[:-300], BACKUP[:900] + bytes(900) + BACKUP[1800:]],
    ids=["empty", "text", "cut", "damaged"],
)
def test_a_wrong_file_changes_nothing(her, content):
    assert re.search("este stricat|gol", offer(her, content).text)
    assert list(pigeonhole.folder().iterdir()) == []


def test_a_backup_shows_what_it_holds_and_is_restored_only_when_she_agrees(her):
    Desk()
    question = offer(her, b"".join(her.post("/owner/backup/").streaming_content))
    assert ("Cupa Verii" in question.text, pigeonhole.order()) == (True, None)
    pages = [her.post(question.request["PATH_INFO"]).text for _click in range(2)]
    assert all(f"/in/{pigeonhole.order().ticket}/" in page for page in pages)
    assert "nu mai este aici" in her.post("/computer/restore/other/", follow=True).text


def test_only_her_own_address_takes_a_large_backup():
    assert most_megabytes(f"/computer/offer/{backup_token()}/") * MEGABYTE > 10**10
    assert most_megabytes(f"/computer/offer/{new_token()}/") == 40


def test_her_contests_stay_hers_on_a_server(her, settings):
    days = {"first_day": "2030-07-01", "last_day": "2030-09-01"}
    contests.create(Account.objects.get(), name="Cupa Ei", arbiter_name="Ioana", **days)
    settings.THIS_COMPUTER_ONLY = False
    facts = {"name": "Ioana", "email": "ioana@example.org", "password": PASSWORD}
    Client().post(Invitation.for_set_up().get_absolute_url(), facts)
    assert "Cupa Ei" in Client().post("/sign-in/", facts, follow=True).text
    assert Invitation.for_set_up() is None


def test_the_zip_holds_the_site_that_is_served(her):
    with zipfile.ZipFile(io.BytesIO(her.get("/desk/pocket.zip").content)) as archive:
        words = re.search(r"words-\w+\.bin", archive.read("sirag/index.html").decode())[0]
        for name in (words, "words/MPL-1.1.txt"):
            assert archive.read(f"sirag/{name}") == her.get(f"/pocket/{name}").content
        assert all(member.external_attr >> 16 & 0o004 for member in archive.infolist())


def test_the_zip_holds_the_loc_only_if_she_agrees(her, monkeypatch):
    official = WordList.of(["DA", "NU"], "loc-5.0")
    monkeypatch.setitem(LOC_EDITIONS, official.digest, official.name)
    store.add(official)
    assert "Federației Române de Scrabble" in her.get("/desk/pocket.zip").text
    for answer, name in (("official", "LOC 5.0"), ("built-in", "")):
        packed = her.get("/desk/pocket.zip", {"words": answer}).content
        with zipfile.ZipFile(io.BytesIO(packed)) as archive:
            assert f'data-words-name="{name}"' in archive.read("sirag/index.html").decode()
            assert (f"sirag/{graph_name(official)}" in archive.namelist()) == bool(name)


def test_every_desk_page_can_close_sirag_and_none_sends_a_child_to_this_computer(settings):
    desk = Desk(way="paper").start()
    for path in ("", "players/", "standings/"):
        assert "Închide Șirag" in desk.get(path).text
    rulings = desk.game().url("arbiter")
    assert "joacă online" not in desk.client.get(rulings).text
    settings.THIS_COMPUTER_ONLY = False
    assert "joacă online" in desk.client.get(rulings).text
