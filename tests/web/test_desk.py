import io
import json
import zipfile

import pytest
from django.core import serializers
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from PIL import Image
from pypdf import PdfReader
from python_calamine import CalamineWorkbook

from sirag.referee import check
from sirag.rules import Player
from sirag.web.channels.addresses import chosen
from sirag.web.channels.models import Channel, Delivery
from sirag.web.desk.models import Entry, Pairing, Photo
from sirag.web.desk.needs import glances
from sirag.web.desk.tables import tables
from sirag.web.games.actions import mediation, playing, presence
from sirag.web.games.models import Event, Seat, StoredGame
from sirag.web.inbox.turns import read_all
from tests.samples import MESSAGES, STRING, string_starting
from tests.web.contests import NAMES, Desk, photo_with_a_location
from tests.web.games import text_of
from tests.web.phones import Phone


def pdf_text(content):
    return [page.extract_text() for page in PdfReader(io.BytesIO(content)).pages]


def needs(desk):
    return [glance.need for glance in glances(desk.contest)]


def test_the_preview_stores_nothing_and_importing_twice_makes_no_twins():
    desk = Desk([])
    assert "Ana" in desk.post("players/", text="Pop Ana, 2015").content.decode()
    assert not Entry.objects.exists()
    row = {"born": "2015", "club": "", "email": "", "phone": ""}
    desk.post("players/enter/", given="Ana", family="Pop", **row)
    desk.post("players/enter/", given="POP", family="Ană", **row | {"phone": "0722123456"})
    assert [(str(one), one.phone) for one in Entry.objects.all()] == [("Ana Pop", "+40722123456")]


def test_players_are_paired_within_their_groups_and_each_game_has_its_string():
    desk = Desk(NAMES, age_limits=[12])
    desk.contest.entries.filter(given__in=["Ana", "Eva", "Dinu"]).update(born=2005)
    pairings = list(desk.start(count=5).contest.pairings)
    assert [round.number for round in desk.contest.rounds.all()] == [1, 2, 3]
    games = [one for one in pairings if one.b]
    assert (len(games), len(pairings)) == (6, 12)
    assert all(one.a.born == one.b.born and one.game.is_viewable for one in games)
    assert len({one.game.string for one in games}) == 6
    assert "Toți au jucat" in text_of(desk.post("rounds/", method="round_robin", count=1))


def test_swiss_needs_accepted_results():
    desk = Desk().start()
    assert "trebuie acceptate" in text_of(desk.post("rounds/", method="swiss", count=1))
    for index in (0, 1):
        desk.post(desk.game(index).at_desk, scores="", A=300, B=200, version=0)
    desk.post("rounds/", method="swiss", count=1)
    winners = {desk.game(index).pairing.a_id for index in (0, 1)}
    assert winners in [set(one.pair) for one in Pairing.objects.filter(round__number=2)]


def test_a_return_game_swaps_colours_and_never_has_the_same_string():
    desk = Desk(NAMES[:2]).start()
    assert "runda 1" in text_of(desk.post("rounds/", method="return", count=1, typed=STRING))
    desk.post("rounds/", method="return", count=1)
    first, second = Pairing.objects.all()
    assert (second.pair, second.string != first.string) == (first.pair[::-1], True)
    assert "runda 1" in text_of(desk.post(f"games/{second.pk}/string/", string=STRING))


@pytest.mark.parametrize(
    ("a", "b", "said"),
    [
        (NAMES[:1], NAMES[1:2], "întâlnit deja"),
        (NAMES[:1], NAMES[:1], "de două ori"),
        (["Nimeni"], [""], "Nimeni"),
    ],
)
def test_pairs_made_by_hand_keep_the_rules(a, b, said):
    desk = Desk(NAMES[:2]).start()
    assert said in text_of(desk.post("rounds/by-hand/", a=a, b=b))
    assert desk.contest.rounds.count() == 1


def test_a_shared_string_has_no_read_only_link_until_the_round_ends(client):
    desk = Desk().start(shared=True)
    for index, status in ((0, 404), (1, 200)):
        playing.resign(desk.game(index).a, 0)
        assert client.get(desk.game().url("viewer", "open")).status_code == status


def test_a_contact_shows_only_with_consent_and_only_on_the_personal_page_and_on_paper(client):
    desk = Desk(NAMES[:2]).start()
    page, phone = desk.entry("Ana").get_absolute_url(), desk.entry("Bogdan").phone
    assert phone not in str(Phone().personal(desk.entry("Ana")))
    desk.post("players/consent/", entry=desk.entry("Bogdan").pk)
    assert phone in str(Phone().personal(desk.entry("Ana"))["notes"])
    (slips,) = pdf_text(desk.printed("slips"))
    assert (phone in slips, desk.entry("Ana").phone in slips, page in slips) == (True, False, True)
    assert all(phone not in str(desk.game().seen_by(role)) for role in "AB")
    sheets = pdf_text(desk.printed("sheets", round=1))
    assert (len(sheets), "Cupa Verii" in sheets[2], "Dl Pop" in sheets[0]) == (4, True, True)
    assert phone in sheets[0]
    assert not any(secret in sheets[0] for secret in (desk.entry("Ana").phone, "/p/", "/g/"))


def test_a_leaked_link_is_replaced_with_those_of_its_games(client):
    desk = Desk().start()
    game = desk.game()
    old = [game.pairing.a.get_absolute_url(), *map(game.url, ("A", "viewer", "B"))]
    desk.post(f"players/{game.pairing.a_id}/new-link/")
    assert [client.get(link).status_code for link in old] == [404, 404, 404, 200]


def test_links_are_mailed_once_and_one_click_turns_on_notices_for_all_games(client, smtp, clock):
    desk = Desk().start(count=2)
    for _ in range(2):
        desk.post("links/")
    clock.sweep()
    assert len(smtp.letters) == 4
    ana = desk.entry("Ana")
    (body,) = [letter.get_content() for letter in smtp.letters if letter["To"] == ana.email]
    assert ana.get_absolute_url() in body
    client.post(body.split()[-1])
    assert [chosen(seat.recipient).consent for seat in desk.start().entry("Ana").seats] == [
        "given"
    ] * 3


def test_the_daily_page_and_its_digest(smtp, clock):
    desk = Desk(NAMES, arbiter_email="contact@example.org").start()
    for player in Player:
        presence.set_on_paper(desk.game(2).id, player, True, by="arbiter")
    clock.live_until("07-03")
    assert smtp.subjects(desk.account.email) == []
    desk.game().play(*MESSAGES)
    for actor in (desk.game().a, desk.game().b):
        playing.confirm(actor, 31)
    clock.live_until("07-06")
    assert needs(desk) == ["result", "silence", ""]
    assert len(smtp.subjects(desk.account.email)) == 3
    (sheet,) = [part for letter in smtp.letters for part in letter.iter_attachments()]
    assert "428" in pdf_text(sheet.get_content())[0]
    mediation.call_arbiter(desk.game(1).b)
    page = text_of(desk.get())
    assert page.index("S-a cerut mediere") < page.index("Rezultate de acceptat")


def test_the_daily_pages_queries_do_not_grow():
    counts = []
    for size in (4, 30):
        desk = Desk([f"Nume{at} Pop" for at in range(size)]).start(count=2)
        with CaptureQueriesContext(connection) as queries:
            desk.get()
        counts.append(len(queries))
    assert counts[0] == counts[1]


@pytest.mark.parametrize(
    ("ruling", "totals", "turns", "winner"),
    [
        ({"kind": "keep"}, [65, 39], 3, None),
        ({"kind": "replay", "turn": 1}, [40, 0], 1, None),
        ({"kind": "zero", "turn": 2}, [40, 39], 3, None),
        ({"kind": "adjust", "player": "B", "number": -9}, [65, 30], 3, None),
        ({"kind": "admit", "word": "zîz"}, [65, 39], 3, None),
        ({"kind": "as_played", "turn": 2, "message": "9F UMAN 25. CET+DAEL"}, [65, 39], 3, None),
        ({"kind": "award", "player": "B"}, [65, 39], 3, "B"),
        ({"kind": "extend", "number": 7}, [65, 39], 3, None),
        ({"kind": "close"}, [40, 39], 3, "A"),
    ],
)
def test_every_ruling_is_shown_with_its_reason_and_can_be_undone(ruling, totals, turns, winner):
    desk = Desk().start()
    game = desk.game()
    game.play(*MESSAGES[:3])
    before, address = game.state.game, game.url("arbiter", "rule/")
    assert "Motivul meu" in text_of(desk.client.post(address, ruling | {"reason": "Motivul meu"}))
    assert game.state.rulings == []
    desk.client.post(address, ruling | {"reason": "Motivul meu", "events": 3})
    summary = game.state.stored.summary
    assert (list(summary.scores), summary.moves, summary.winner) == (totals, turns, winner)
    assert all(game.seen_by(role)["rulings"][-1]["reason"] == "Motivul meu" for role in "AB")
    assert "Motivul meu" in pdf_text(Client().get(game.url("A", "sheet.pdf")).content)[0]
    desk.client.post(address, {"kind": "undo", "number": 1, "reason": "Greșit", "events": 4})
    assert (game.state.game, len(game.state.rulings_in_force)) == (before, 1)


def hand_in(client, game, a, b):
    Phone(client).send_photo(game.url("B"), photo_with_a_location())
    Phone(client).hand_in(game.url("B"), a, b)
    assert Photo.objects.exists()


def test_a_photo_loses_its_location_and_its_moves_are_refereed(client):
    desk = Desk(way="paper").start()
    game = desk.game()
    hand_in(client, game, 428, 360)
    jpeg = client.get(game.url("A", f"photos/{Photo.objects.get().pk}.jpg")).content
    assert (dict(Image.open(io.BytesIO(jpeg)).getexif()), b"Cluj" in jpeg) == ({}, False)
    read_all()
    assert needs(desk) == ["look", ""]
    assert "428 – 360" in text_of(desk.type_moves(game, MESSAGES))
    desk.type_moves(game, MESSAGES, enter="")
    assert tables(desk.contest)[0].rows[0][-3:] == [1, 66, 428]


def test_an_acceptance_lapses_when_the_game_changes():
    desk = Desk().start()
    game = desk.game()
    desk.post(game.at_desk, scores="", A=300, B=310, version=0)
    assert tables(desk.contest)[0].rows[0][-3:] == [1, 10, 310]
    ruling = {"kind": "adjust", "player": "A", "number": 20, "reason": "x", "events": 2}
    desk.client.post(game.url("arbiter", "rule/"), ruling)
    assert (needs(desk)[0], game.state.stored.summary.scores) == ("result", (320, 310))
    assert check(desk.client.get(game.url("A", "game.txt")).text).record.game == game.state.game


def test_names_stay_text_everywhere(client):
    desk = Desk(["=1+1 <b>", "#panic() {=A1}"], is_public=True).start()
    desk.post(desk.game().at_desk, scores="", A=1, B=2, version=0)
    for path in ("", "players/", "rounds/1/", "links/", "standings/", desk.game().at_desk):
        assert b"1 <b>" not in desk.get(path).content
        assert "=1+1 <b>" in text_of(desk.get(path))
    book = CalamineWorkbook.from_filelike(io.BytesIO(desk.get("standings.xlsx").content))
    assert {row[1] for row in book.get_sheet_by_index(0).to_python()[1:]} == {
        "=1+1 <b>",
        "#panic() {=A1}",
    }
    for kind in ("standings", "diplomas", "slips"):
        assert "#panic()" in "".join(pdf_text(desk.printed(kind)))


def test_public_standings_are_off_by_default_and_show_only_an_initial(client):
    hidden, shown = Desk().contest, Desk(is_public=True).contest
    assert client.get(f"/standings/{hidden.public_token}/").status_code == 404
    page = text_of(client.get(f"/standings/{shown.public_token}/"))
    assert ("Bogdan I." in page, "Ionescu" in page) == (True, False)


def everything_stored():
    models = (Entry, Pairing, Photo, Seat, StoredGame, Event, Channel, Delivery)
    return serializers.serialize("json", [row for one in models for row in one.objects.all()])


def test_one_child_is_exported_and_erased_and_the_partner_keeps_the_result(client, smtp):
    desk = Desk().start()
    game = desk.game()
    child, partner = game.pairing.a, game.pairing.b
    desk.post("links/")
    game.play(*MESSAGES[:2])
    ruling = {"kind": "keep", "reason": f"{child.given} are dreptate", "events": 2}
    desk.client.post(game.url("arbiter", "rule/"), ruling)
    exported = zipfile.ZipFile(io.BytesIO(desk.get(f"players/{child.pk}/export.zip").content))
    assert json.loads(exported.read("player.json"))["phone"] == child.phone
    assert MESSAGES[0] in exported.read("round-1.txt").decode()
    desk.post(f"players/{child.pk}/erase/")
    stored = everything_stored()
    assert [
        one for one in (child.given, child.family, child.email, child.phone) if one in stored
    ] == []
    assert tables(desk.contest)[0].rows[0] == [1, str(partner), "", 1, 1, 50, 39]
    assert client.get(game.url("A")).status_code == 404


def test_archiving_erases_contacts_and_photos(client):
    desk = Desk().start()
    hand_in(client, desk.game(), 1, 2)
    read_all()
    desk.post("archive/")
    stored = everything_stored().replace(desk.account.email, "")
    assert not any(part in stored for part in ("@example.org", "+407", "desk.photo"))
    assert "arhivat." in text_of(desk.post("rounds/", method="swiss", count=1))


def test_a_typed_string_may_come_on_several_lines():
    desk, string = Desk(), string_starting("ZX")
    desk.post("rounds/", method="swiss", count=1, typed=string.grouped().replace(" ", "\r\n"))
    assert Pairing.objects.first().string == string.tiles


def test_changed_settings_reach_the_games_that_have_started():
    desk = Desk().start()
    days = {
        "first_day": desk.contest.first_day,
        "last_day": desk.contest.last_day,
        "remind_after": 3,
        "alert_after": 6,
    }
    page = desk.post(
        "settings/",
        name="Cupa Nouă",
        way="server",
        arbiter_name="Dna Radu",
        least_spread=40,
        **days,
    )
    assert "Am salvat" in text_of(page)
    stored = desk.game().state.stored
    assert (stored.contest_name, stored.arbiter.name, stored.alert_after) == (
        "Cupa Nouă",
        "Dna Radu",
        6,
    )
