"""Games by link, from a plain static file server."""

import json
import re
from datetime import UTC, date, datetime
from urllib.parse import unquote

import pytest
from playwright.sync_api import expect

from sirag.cli import main
from sirag.door.sources import read_source
from sirag.notation import Record
from sirag.notation.links import Link, read_link, write_link
from sirag.referee import check
from sirag.rules import Player
from tests.browser.audit import audit
from tests.browser.hands import (
    agree,
    fits_the_screen,
    keeps_everything,
    rack_tile,
    sees,
    square,
    tap,
    tap_letters,
    write,
)
from tests.browser.web_space import SUB_PATH, web_space
from tests.links.examples import NAMES
from tests.samples import assert_holds, played, twin
from tests.web.contests import message_to
from tests.web.piles import Inbox

GAME = "out-with-seven"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    root = tmp_path_factory.mktemp("web-space")
    assert main(["pocket", str(root / SUB_PATH)]) == 0
    return root


@pytest.fixture
def site(folder):
    with web_space(folder) as server:
        yield server


def link_to(site, count, name="rulebook", names=NAMES, **fields):
    return write_link(Link(Record(played(name, count), names), **fields), site.url)


def joins(page, link, name):
    page.goto(link)
    tap(page, f"Sunt {name}")
    expect(page.locator(".scores")).to_be_visible()
    return page


def message_sent(page):
    """What WhatsApp is handed."""
    text = unquote(page.locator("a[href*='wa.me']").get_attribute("href").partition("=")[2])
    page.keyboard.press("Escape")
    return text.split("\n")


def sends(page):
    agree(page)
    return message_sent(page)


def pastes(page, text):
    tap(page, "Altele")
    page.locator(".menu").get_by_text("Am primit mesaj").click()
    page.get_by_label("Lipește").fill(text)
    tap(page, "Citește-l")


def corrects_a_pass(bogdan, ana, turn, picture):
    tap(bogdan, "Pas")
    ana.goto(sends(bogdan)[1])
    for step in ("Altele", "Corectează o depunere", "1. PAS"):
        tap(bogdan, step)
    panel = bogdan.locator(".panel")
    tap(bogdan, "Scrie")
    bogdan.keyboard.insert_text(f"{turn['position']} {turn['word']}")
    tap(bogdan, f"Schimb-o · {turn['score']} p")
    expect(panel).to_contain_text(turn["message"])
    tap(bogdan, "Întreabă dacă Ana")
    ana.goto(message_sent(bogdan)[-1])
    sees(ana, "cere ca PAS")
    picture(ana, "pocket-request")
    tap(ana, "Sunt de acord")
    bogdan.goto(message_sent(ana)[-1])
    sees(bogdan, "a fost de acord cu cererea")


def confirm_and_hand_in(phones):
    for page, other in (phones, phones[::-1]):
        tap(page, "Scorul e corect")
        other.goto(message_sent(page)[-1])
    handed_in = []
    for page in phones:
        tap(page, "Trimite arbitrului")
        handed_in.append(message_sent(page)[-1])
    return handed_in


@pytest.mark.django_db
@pytest.mark.long
def test_a_whole_game_by_links_alone_with_no_signal(site, device, sirag, picture):
    turns = twin(GAME)["turns"]
    assert turns[0]["word"] == "DePLINA"
    desk = Inbox(["Ana Pop", "Bogdan Radu"], game=played(GAME), way="link", pocket_address=site.url)
    entries = [desk.pairings[0].entries[player] for player in Player]
    invitations = [re.search(r"http\S+", message_to(desk, entry))[0] for entry in entries]
    phones = [
        joins(device(service_workers="allow"), link, entry)
        for link, entry in zip(invitations, entries, strict=True)
    ]
    for page in phones:
        keeps_everything(page)
        page.context.set_offline(True)
    site.is_down = True

    def plays(at):
        page = phones[at % 2]
        placed = played(GAME, at + 1).last_turn.placement.new
        if at == 0:
            tap_letters(page, {str(where): letter for where, letter in placed.items()})
            tap(page, f"Joacă · {turns[at]['score']} p")
        else:
            write(page, f"{turns[at]['position']} {turns[at]['word']}")
        agree(page)
        if at == 0:
            picture(page, "pocket-sending")
        *_untold, message, link = message_sent(page)
        assert message == turns[at]["message"]
        return link

    ana, bogdan = phones
    bogdan.goto(plays(0))
    corrects_a_pass(bogdan, ana, turns[1], picture)

    plays(2)
    pastes(bogdan, turns[2]["message"].lower())
    link = plays(3)
    ana.evaluate("() => localStorage.clear()")
    phones[0] = ana = joins(ana.context.new_page(), link, entries[0])
    for at in range(4, len(turns)):
        phones[1 - at % 2].goto(plays(at))

    picture(ana, "pocket-over")
    handed_in = confirm_and_hand_in(phones)
    assert [read_link(link).sender for link in handed_in] == list(Player)
    assert set(read_link(handed_in[0]).record.confirmed) == set(Player)
    for link in handed_in:
        status, printed, _errors = sirag("check", link, "--json")
        assert status == 0
        assert_holds(json.loads(printed), {key: twin(GAME)[key] for key in ("turns", "final")})

    desk.drop(text="\n".join(handed_in))
    desk.accept_all()
    state = desk.game().state
    assert (state.game, state.phase) == (played(GAME), "accepted")
    # One child could have made both links, so the confirmations count as reported.
    assert state.confirmed == dict.fromkeys(Player, True)

    tap(ana, "Trimite arbitrului")
    tap(ana, "Fișa ca imagine")
    with ana.expect_download() as download:
        tap(ana, "Salvează")
    picture(ana, "pocket-sheet")
    assert check(read_source(download.value.path().read_bytes())).record.game == played(GAME)


def test_the_board_fits_one_screen_and_follows_the_hand(site, device, picture):
    page = device()
    page.clock.set_fixed_time(datetime(2027, 7, 12, 21, 30, tzinfo=UTC))
    days = {"first_day": date(2027, 7, 1), "moved_on": date(2027, 7, 12)}
    page.goto(link_to(site, 8, receiver=Player.A, **days))
    picture(page, "pocket-who")
    tap(page, "Sunt Ana")
    expect(page.locator("h1")).to_have_text("E rândul tău, Ana!de o zi · Ziua 13 din 30")
    picture(page, "pocket-board")
    turn = played(count=9).last_turn
    tap_letters(page, {str(where): letter for where, letter in turn.placement.new.items()})
    expect(page.get_by_role("button", name=f"Joacă · {turn.score} p")).to_be_in_viewport(ratio=1)
    expect(page.locator(".thread .lit")).to_have_text(list(turn.drawn))
    fits_the_screen(page)
    page.wait_for_function(
        "() => document.querySelector('.tried').getBoundingClientRect().width > 32"
    )
    picture(page, "pocket-word")
    page.emulate_media(color_scheme="dark")
    picture(page, "pocket-word-dark")
    page.emulate_media(color_scheme="light")

    tap(page, "Și apoi?")
    expect(page.locator(".rack .tile")).to_have_text(list(played(count=9).racks[Player.B]))
    picture(page, "pocket-ahead")
    page.reload()
    tap(page, "Idei")
    expect(page.locator(".panel")).to_contain_text(str(turn.move))
    page.keyboard.press("Escape")

    # A tile that was chosen is let go too.
    page.locator(".rack .tile:not(.used)").first.tap()
    tap(page, "Ia înapoi")
    square(page, "A1").tap()
    expect(page.locator(".tried")).to_have_count(0)
    page.set_viewport_size({"width": 1366, "height": 768})
    fits_the_screen(page)
    picture(page, "pocket-wide")


def test_keys_and_dragging(site, device):
    page = joins(device(has_touch=False, is_mobile=False), link_to(site, 0), "Ana")
    rack_tile(page, "V").drag_to(square(page, "H7"))
    square(page, "H7").drag_to(square(page, "H6"))
    square(page, "H6").focus()
    for key in ("ArrowRight", "i", "n", "t", "Backspace", "e"):
        page.keyboard.press(key)
    expect(page.locator(".trial")).to_contain_text("VINE = 22")
    square(page, "H9").drag_to(page.locator(".rack"))
    expect(page.locator(".trial")).to_contain_text("VIN = 20")


@pytest.mark.long
def test_a_partner_on_paper_and_every_screen_by_axe(site, device, picture):
    page = device()
    page.clock.set_fixed_time(datetime(2027, 7, 4, 12, tzinfo=UTC))
    joins(page, link_to(site, 1, moved_on=date(2027, 7, 1)), "Ana")
    sees(page, "un telefon prietenos")
    picture(page, "pocket-waiting")
    pastes(page, "Tur 1. G5 TIV 38. ROIP+ESO")
    expect(page.locator(".panel")).to_contain_text("face 39 de puncte, nu 38")
    picture(page, "pocket-slip")
    tap(page, "Scrie G5 TIV 39")
    write(page, "9F UMNA")
    expect(page.locator(".panel")).to_contain_text("UMNA")
    expect(page.get_by_role("button", name="Știu sigur")).to_be_visible()
    picture(page, "pocket-last-look")
    page.keyboard.press("Escape")
    faults = audit(page)
    for steps in (["Altele", "Șirul"], ["Partidele mele"]):
        for step in steps:
            tap(page, step)
        expect(page.locator(".necklace, .door.yours")).to_be_visible()
        faults += audit(page)
        page.keyboard.press("Escape")
    assert faults == []
    tap(page, "English")
    expect(page.get_by_role("button", name="Your turn, Ana!")).to_be_visible()
