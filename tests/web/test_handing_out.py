"""Each child's sheets or links: as files, messages, e-mails and slips."""

import io
import zipfile

import pytest
from pypdf import PdfReader

from sirag.door.pictures.codes import code_in
from sirag.door.sources import read_source
from sirag.notation import Record
from sirag.notation.links import Contest, read_link
from sirag.notation.transcript import read_transcript
from sirag.rules import Player
from sirag.sheet import draw_sheet, papers
from sirag.sheet.drawing import Letterhead
from sirag.web.desk.handouts import sheet_of
from sirag.web.hosting.worker import deliver
from tests.samples import played
from tests.web.contests import NAMES, Desk, message_to
from tests.web.games import text_of

POCKET = "https://club.example/sirag/"


def pages_of(pdf):
    return [" ".join(page.extract_text().split()) for page in PdfReader(io.BytesIO(pdf)).pages]


def test_the_message_names_colour_partner_and_string_and_a_bye():
    desk = Desk(NAMES[:3], way="paper").start()
    game, bye = desk.game().pairing, desk.contest.pairings.get(game=None)
    red, blue = message_to(desk, game.a), message_to(desk, game.b)
    assert (f"cu {game.b}: ești ROȘU" in red, f"cu {game.a}: ești ALBASTRU" in blue) == (True, True)
    assert read_transcript(read_source(red)).string.tiles == game.string
    assert "runda 1 stai" in message_to(desk, bye.a)
    slips = " ".join(pages_of(desk.printed("slips")))
    assert all(word in slips for word in ("ROȘU", "ALBASTRU", "runda 1 stai"))


@pytest.mark.parametrize("way", ["link", "server"])
def test_so_do_the_invitations_of_those_who_play_on_a_phone(way):
    desk = Desk(NAMES[:3], way=way, pocket_address=POCKET).start()
    game, bye = desk.game().pairing, desk.contest.pairings.get(game=None)
    for entry, said in ((game.a, "ești ROȘU"), (game.b, "ești ALBASTRU"), (bye.a, "runda 1 stai")):
        assert said in message_to(desk, entry)


def test_a_phone_is_shown_only_with_consent():
    desk = Desk(NAMES[:2], way="paper").start()
    game = desk.game().pairing
    desk.post("players/consent/", entry=game.a_id)
    front = pages_of(desk.get(f"players/{game.b_id}/sheets.pdf").content)[0]
    assert (game.a.phone in front, game.b.phone in front) == (True, False)
    assert all(part in front for part in ("Runda 1", f"{desk.contest.last_day:%d.%m.%Y}"))
    assert game.a.phone in message_to(desk, game.b)
    assert game.b.phone not in message_to(desk, game.a)


def test_the_zip_has_a_file_for_each_child_on_paper_with_all_their_games():
    desk = Desk(["Ana Dor", "Ana D'or", *NAMES[2:4]], way="paper")
    desk.contest.entries.filter(given="Dinu").update(way="server")
    archive = zipfile.ZipFile(io.BytesIO(desk.start(count=2).printed("own_sheets")))
    assert archive.namelist() == ["dor-ana.pdf", "dor-ana (2).pdf", "pop-carla.pdf"]
    pages = pages_of(archive.read("pop-carla.pdf"))
    assert len(pages) == 8
    assert all(f"Runda {at}" in front for at, front in enumerate(pages[::4], start=1))


def test_each_sheet_of_a_pack_is_one_leaf_with_the_lessons_on_its_back(monkeypatch):
    monkeypatch.setattr(papers, "_PAGES_AT_ONCE", 2)
    over, blank = ((Record(game), Letterhead()) for game in (played(), played(count=0)))
    pages = pages_of(papers.sheet_pack([over, blank], progress=lambda _done: None))
    assert ["Ciorna" in page for page in pages] == [False] * 5 + [True, False, True]
    assert [bool(page) for page in pages[:4]] == [True, False] * 2


def test_sheets_go_by_e_mail_once_a_round_and_the_page_says_how_they_fared(smtp):
    desk = Desk(way="paper").start()
    desk.post("links/")
    page = text_of(desk.get("links/"))
    assert (page.count("nu a plecat încă"), "Toți și-au primit" in page) == (4, False)
    deliver()
    desk.post("links/")
    deliver()
    assert (len(smtp.letters), text_of(desk.get("links/")).count("trimis pe")) == (4, 4)
    (attachment,) = next(one for one in smtp.letters if "Ana" in one["Subject"]).iter_attachments()
    assert attachment.get_filename() == "taranu-ana.pdf"
    assert "Ana Țăranu" in pages_of(attachment.get_content())[0]
    assert "trimis pe" not in text_of(desk.start().get("links/"))


@pytest.mark.parametrize(("way", "stays"), [("paper", False), ("server", True)])
def test_a_tick_lasts_until_there_is_something_new_to_send(way, stays):
    desk = Desk(way=way).start()
    ana = desk.entry("Ana")
    assert text_of(desk.post(f"players/{ana.pk}/sent/", sent=ana.pairings.get().pk)).count("☑") == 1
    assert ("☑" in text_of(desk.start().get("links/"))) == stays
    assert "☑" not in text_of(desk.post(f"players/{ana.pk}/sent/"))


def test_a_contest_by_link_asks_for_the_address_once_and_then_gives_each_child_a_link():
    desk = Desk(NAMES[:2], way="link").start()
    game = desk.game().pairing
    assert "wa.me" not in desk.get("links/").text
    assert "adresa întreagă" in text_of(desk.post("links/", pocket_address="clubul nostru"))
    desk.post("links/", pocket_address="club.example/sirag/")
    for colour, entry in game.entries.items():
        message = message_to(desk, entry)
        link = read_link(message)
        assert f"\n{POCKET}#" in message
        assert (link.receiver, link.reference, link.last_day) == (
            colour,
            game.pk,
            desk.contest.last_day,
        )
        assert link.record.game.string.tiles == game.string
    assert desk.game().state.stored.is_wholly_on_paper
    assert POCKET in desk.client.get("/desk/new/").text


@pytest.mark.parametrize(("way", "on_paper"), [("link", set()), ("paper", set(Player))])
def test_a_sheets_code_is_its_link_and_says_how_the_two_play(way, on_paper):
    desk = Desk(NAMES[:2], way=way, pocket_address=POCKET).start()
    record, letterhead = sheet_of(desk.game().pairing)
    code = code_in(draw_sheet(record, "png", letterhead)).content.decode()
    assert code.startswith(POCKET)
    assert (read_link(code).receiver, read_link(code).reference) == (None, desk.game().pairing.pk)
    assert read_link(code).on_paper == on_paper


def test_a_link_and_a_sheets_code_tell_the_round_and_the_ban_on_look_ups():
    desk = Desk(NAMES[:2], way="link", pocket_address=POCKET, may_look_up=False).start()
    pairing = desk.game().pairing
    for text in (message_to(desk, pairing.a), sheet_of(pairing)[1].link):
        assert read_link(text).contest == Contest(round=1, may_look_up=False)


def test_one_child_can_play_in_another_way_than_the_contest():
    desk = Desk(NAMES[:2], way="paper", pocket_address=POCKET).start()
    ana = desk.entry("Ana")
    facts = {"given": "Ana", "family": "Țăranu", "phone": ana.phone, "born": 2016}
    for way, part, on_paper in (("server", ana.token, False), ("link", POCKET, True)):
        desk.post(f"players/{ana.pk}/", way=way, **facts)
        assert (part in message_to(desk, ana), ana.seats.get().on_paper) == (True, on_paper)


def test_she_is_warned_when_partners_could_not_reach_each_other():
    desk, warning = Desk(way="paper").start(), "nu vor ști unde să-și trimită"
    assert f"În 2 partide, partenerii {warning}" in text_of(desk.get("links/"))
    page = desk.post("players/consent/", all="", back="on")
    assert (page.request["PATH_INFO"], warning in text_of(page)) == (f"{desk.url}links/", False)
    pairing = desk.game().pairing
    desk.contest.entries.filter(pk__in=pairing.pair).update(phone="", email="")
    assert f"în legătură: {pairing}." in text_of(desk.get("links/"))
    assert warning not in text_of(Desk(way="server").start().get("links/"))
