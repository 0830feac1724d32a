"""Home, and the ways from an address to a seat, in a web space and on a server."""

from datetime import timedelta
from urllib.parse import unquote

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from sirag.notation.links import Absence, Contest
from sirag.notation.links.envelope import sealed
from sirag.rules import Player
from tests.browser.audit import audit
from tests.browser.hands import agree, keeps_everything, sees, square, tap, write
from tests.samples import MESSAGES, STRING, played
from tests.web.contests import Desk
from tests.web.games import Online

SMALL = {"width": 375, "height": 553}
FULL = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"
BLOCKED = "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException() } })"


def heading(page):
    return expect(page.locator("h1"))


def cards(page):
    return page.locator("main .door.game")


def sent(page):
    """What WhatsApp is handed, line by line."""
    address = page.locator(".panel a[href*='wa.me']").get_attribute("href")
    page.keyboard.press("Escape")
    return unquote(address.partition("=")[2]).split("\n")


def invite(page, place, name):
    page.goto(place.home)
    tap(page, "cu un prieten")
    page.get_by_label("Cum te cheamă").fill(name)
    tap(page, "Invită")
    return sent(page)[-1]


def accept(page, invitation, name):
    page.goto(invitation)
    page.get_by_label("Cum te cheamă").fill(name)
    tap(page, "Hai să jucăm")
    heading(page).to_contain_text(f"E rândul tău, {name}!")


def paste(page, text):
    if not page.get_by_role("dialog").count():
        tap(page, "Am primit mesaj")
    page.get_by_label("Lipește").fill(text)
    tap(page, "Citește")


def test_home_tells_whose_each_game_is_its_round_since_when_and_a_camp(pocket, device, picture):
    page, today = device(viewport=SMALL), timezone.localdate()
    camp = Absence(today + timedelta(1), today + timedelta(8))
    days = {"first_day": today - timedelta(5), "moved_on": today - timedelta(2)}
    for name, link in {
        "Ana": pocket.link(2, contest=Contest(3, True, False), **days),
        "Dan": pocket.link(3, ("Dan", "Bogdan"), absences={Player.B: (camp,)}, **days),
    }.items():
        page.goto(link)
        tap(page, f"Sunt {name}")
        page.locator(".scores").wait_for()
    tap(page, "Partidele mele")
    expect(page.locator("h2")).to_have_text(["Dan", "Ana", "O partidă nouă"])
    dans, anas = cards(page).all()
    for said in ("Ana – Bogdan", "E rândul tău, Ana! · de 2 zile", "Runda 3", "40 – 39"):
        expect(anas).to_contain_text(said)
    for said in ("Dan – Bogdan", "Urmează Bogdan", "Bogdan lipsește"):
        expect(dans).to_contain_text(said)
    picture(page, "home-siblings", whole=True)

    tap(page, "Scoate o partidă")
    page.get_by_role("dialog").wait_for()
    tap(page, "Dan – Bogdan")
    picture(page, "home-forgetting")
    tap(page, "Scoate-o")
    expect(cards(page)).to_have_count(1)
    page.reload()
    expect(cards(page)).to_contain_text(["Ana – Bogdan"])


def test_her_own_last_link_does_not_steer_her_to_her_partners_seat(pocket, device, picture):
    page = device(viewport=SMALL)
    page.goto(pocket.link(3, sender=Player.A, receiver=Player.B))
    expect(page.locator(".door span")).to_have_text(
        ["Sunt AnaEu am trimis linkul.", "Sunt BogdanAna mi-a trimis linkul."]
    )
    expect(page.locator(".door.yours")).to_have_count(0)
    picture(page, "home-who")


@pytest.mark.long
def test_an_invitation_needs_no_question_and_its_sender_gets_her_seat_back(place, device, picture):
    ana, sofia = device(viewport=SMALL), device(viewport=SMALL)
    invitation = invite(ana, place, "Ana")
    ana.context.clear_cookies()
    ana.evaluate("() => localStorage.clear()")
    ana = ana.context.new_page()
    ana.goto(invitation)
    picture(ana, "home-invitation")
    assert audit(ana) == []
    tap(ana, "Sunt Ana, eu am trimis")
    heading(ana).to_contain_text("Invitația așteaptă")

    place.sit(sofia, names=("Matei", "Radu"))
    accept(sofia, invite(ana, place, "Ana"), "Sofia")
    tap(sofia, "Partidele mele")
    expect(cards(sofia)).to_contain_text(["Sofia – Ana", "Matei – Radu"])


@pytest.mark.long
def test_a_used_invitation_leads_to_a_game_of_ones_own(served, device, picture):
    invitation = invite(device(), served, "Ana")
    accept(device(), invitation, "Sofia")
    page = device(viewport=SMALL)
    page.goto(invitation)
    heading(page).to_have_text("Sofia a folosit deja invitația")
    picture(page, "home-taken")
    assert audit(page) == []
    tap(page, "cu un prieten")
    page.get_by_label("Cum te cheamă").fill("Toma")
    tap(page, "Invită")
    assert sent(page)[-1] != invitation


@pytest.mark.long
def test_siblings_are_asked_with_no_signal_too_and_in_a_tab_left_open(place, device, picture):
    page = device(viewport=SMALL, service_workers="allow")
    anas = place.sit(page)
    left_open = page.context.new_page()
    place.sit(left_open, names=("Dan", "Radu"))
    heading(page).to_have_text("Ești Ana?")
    keeps_everything(page)
    place.go_away()

    page = page.context.new_page()
    page.goto(anas)
    heading(page).to_have_text("Ești Ana?")
    picture(page, "home-are-you")
    assert audit(page) == []
    tap(page, "Nu, arată-mi")
    tap(page, "Dan – Radu")
    heading(page).to_contain_text("E rândul tău, Dan!")
    page.goto(anas)
    tap(page, "Da, sunt Ana")
    heading(page).to_contain_text("E rândul tău, Ana!")
    heading(left_open).to_have_text("Ești Dan?")


@pytest.mark.long
def test_siblings_who_play_each_other_by_link_each_get_their_seat(pocket, device):
    page = device()
    pocket.sit(page)
    write(page, "H4 VENIT")
    agree(page)
    link = sent(page)[-1]
    page = page.context.new_page()
    page.goto(link)
    tap(page, "Sunt Bogdan")
    heading(page).to_contain_text("E rândul tău, Bogdan!")
    tap(page, "Partidele mele")
    expect(cards(page)).to_contain_text(["Bogdan – Ana", "Ana – Bogdan"])


@pytest.mark.long
def test_back_and_reload_show_the_game_as_it_is_now(place, device):
    page = device()
    place.sit(page)
    tap(page, "Partidele mele")
    assert page.url == place.home
    tap(page, "Ana – Bogdan")
    write(page, "H4 VENIT")
    agree(page)
    assert sent(page)[0] == MESSAGES[0]
    page.reload()
    expect(square(page, "H4")).to_have_text("V")
    page.go_back()
    expect(cards(page)).to_contain_text(["40 – 0"])
    page.go_back()
    expect(square(page, "H4")).to_have_text("V")
    expect(page.get_by_role("alert").filter(has_text="link")).to_have_count(0)


@pytest.mark.long
def test_news_waits_until_a_panel_is_closed(pocket, device):
    old = device()
    pocket.sit(old, 1)
    tap(old, "Altele")
    new = old.context.new_page()
    new.goto(pocket.link(2, sender=Player.B, receiver=Player.A))
    expect(square(new, "G5")).to_have_text("T")
    old.wait_for_timeout(2000)
    expect(old.get_by_role("dialog")).to_be_visible()
    expect(square(old, "G5")).not_to_have_text("T")
    old.keyboard.press("Escape")
    expect(square(old, "G5")).to_have_text("T")


@pytest.mark.long
@pytest.mark.parametrize("fault", [FULL, BLOCKED], ids=["full", "blocked"])
def test_without_storage_play_goes_on_from_the_address(place, device, fault):
    page = device()
    page.add_init_script(fault)
    place.sit(page, names=("Ana", "<img src=x onerror=alert(1)>"))
    write(page, "H4 VENIT")
    agree(page)
    assert sent(page)[0] == MESSAGES[0]
    page.reload()
    expect(square(page, "H4")).to_have_text("V")
    tap(page, "Partidele mele")
    expect(cards(page)).to_contain_text(["Ana – <img src=x"])
    tap(page, "English")
    expect(page.get_by_role("button", name="Play a friend")).to_be_visible()


@pytest.mark.long
def test_a_bad_link_gets_one_sentence_and_leaves_the_game(pocket, device):
    page = device()
    pocket.sit(page, 4)
    newer = pocket.seat(6)
    for link, sentence in (
        (newer[:-1], "tăiat sau schimbat"),
        (f"{pocket.home}#{sealed('9abc')}", "mai nou"),
        (f"{pocket.home}#sir", "tăiat sau schimbat"),
        (pocket.seat(2), "mai vechi"),
    ):
        page.goto(link)
        expect(page.get_by_role("alert")).to_contain_text(sentence)
    totals = [str(total) for total in played(count=4).totals.values()]
    expect(page.locator(".scores .total")).to_have_text(totals)


@pytest.mark.long
def test_an_iphones_empty_icon_says_how_to_bring_a_game_in(pocket, served, device, picture):
    page = device(viewport=SMALL)
    page.add_init_script("navigator.standalone = true")
    page.goto(served.home)
    sees(page, "Partidele din Safari nu vin singure")
    picture(page, "home-icon")
    for text, sentence in (
        ("Tur 1. H4 VENIT 40", "nu e niciun link"),
        (pocket.seat(2)[:-2], "tăiat sau schimbat"),
        (f"{served.home}g/{'a' * 22}/", "link"),
        (f"https://club.example/g/{'a' * 22}/", "Deschide-o pe club.example"),
    ):
        paste(page, text)
        expect(page.locator(".panel .error")).to_contain_text(sentence)
    picture(page, "home-paste")
    paste(page, f"[12:01] Bogdan: hai!\n{served.seat(2)} mersi")
    heading(page).to_contain_text("E rândul tău, Ana!")
    tap(page, "Partidele mele")
    paste(page, f"{MESSAGES[2]}\n{pocket.seat(3, ('Ana', 'Eva'))}")
    tap(page, "Sunt Ana")
    page.locator(".scores").wait_for()
    assert page.url.startswith(f"{served.home}#sirag")
    tap(page, "Partidele mele")
    expect(cards(page)).to_contain_text(["Ana – Bogdan", "Ana – Eva"])
    expect(page.locator(".note")).to_have_count(0)


@pytest.mark.long
def test_a_new_game_with_a_string_or_a_partner_on_paper(place, device, picture):
    page = device(viewport=SMALL)
    page.goto(place.home)
    expect(page.locator("footer")).to_be_in_viewport(ratio=1)
    picture(page, "home-first")
    tap(page, "cu un prieten")
    page.get_by_label("Cum te cheamă").fill("Ana")
    tap(page, "Am un șir")
    page.get_by_label("Șirul de litere").fill(STRING[1:])
    tap(page, "Invită")
    expect(page.locator(".error")).to_have_text("Scrie amândouă numele.")
    page.get_by_label("Cu cine joci").fill("Bunica")
    tap(page, "Începe partida")
    expect(page.locator(".error")).to_contain_text("lipsesc: I")
    picture(page, "home-new-game")
    page.get_by_label("Șirul de litere").fill("")
    page.get_by_label("joacă pe hârtie").check()
    tap(page, "Începe partida")
    string, colours = sent(page)
    assert (len(string.partition(":")[2].replace(" ", "")), "Bunica" in colours) == (100, True)
    tap(page, "Partidele mele")
    expect(cards(page)).to_contain_text(["Ana – Bunica"])
    assert audit(page) == []


@pytest.mark.long
def test_a_personal_link_lists_its_games_and_an_arbiters_opens_her_page(served, device, picture):
    page, entry = device(viewport=SMALL), Desk().start().contest.entries.first()
    page.goto(f"{served.home}p/{entry.token}/")
    expect(cards(page).first).to_contain_text("Runda 1")
    picture(page, "home-personal", whole=True)
    arbiters = Online(arbiter=True).seat["arbiter"].get_absolute_url()
    paste(page, served.home + arbiters[1:])
    expect(page.locator("header.top")).to_be_visible()


@pytest.mark.long
def test_language_and_theme_are_chosen_once_for_the_app_and_the_adults_pages(served, device):
    page = device()
    paper = "() => getComputedStyle(document.body).backgroundColor"
    # As an earlier release set it.
    cookie = {"name": "language", "value": "en", "url": served.home, "httpOnly": True}
    page.context.add_cookies([cookie])
    page.goto(served.home)
    light = page.evaluate(paper)
    tap(page, "Română")
    tap(page, "Întunecat")
    expect(page.get_by_role("button", name="Luminos")).to_be_visible()
    dark = page.evaluate(paper)
    tap(page, "Verifică o partidă")
    expect(page.locator("header.top")).to_be_visible()
    assert (page.evaluate("document.documentElement.lang"), page.evaluate(paper)) == ("ro", dark)
    tap(page, "English")
    tap(page, "Light")
    expect(page.get_by_role("button", name="Dark")).to_be_visible()
    page.goto(served.home)
    tap(page, "For arbiters")
    assert page.evaluate(paper) == light != dark
