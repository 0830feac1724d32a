"""One screen and one thing to do, from the invitation on."""

import pytest
from playwright.sync_api import expect

from sirag.rules import TileString
from sirag.rules.tiles import without
from sirag.web.games.models import StoredGame
from tests.browser.audit import audit
from tests.browser.hands import agree, rack_tile, sees, square, tap, visit, write
from tests.samples import STRING
from tests.web.games import Online

LONG_WORD = "CASTELE"
KIND_STRING = LONG_WORD + without(STRING, LONG_WORD)
SCREENS = [(360, 740), (1366, 768)]

COUNT_TAPS = (
    "addEventListener('click', () => sessionStorage.taps = +(sessionStorage.taps ?? 0) + 1)"
)
LINES = """(text) => {
  const range = new Range();
  range.selectNodeContents(text);
  return new Set([...range.getClientRects()].map(({ bottom }) => Math.round(bottom / 8))).size;
}"""
SPILL = """() => {
  const { scrollWidth, scrollHeight, clientWidth, clientHeight } = document.documentElement;
  return [scrollWidth - clientWidth, scrollHeight - clientHeight];
}"""


def reads(page, selector, text):
    line = page.locator(selector)
    expect(line).to_contain_text(text)
    page.evaluate("() => document.fonts.ready")
    assert line.evaluate(LINES) == 1, text


def plays_as_told(page, word):
    """Each tap follows the one line that the screen shows. Gives the number of taps."""
    reads(page, "h1", "Ana te invită")
    page.get_by_label("Cum te cheamă").tap()
    page.keyboard.insert_text("Matei")
    tap(page, "Hai să jucăm")
    reads(page, ".trial span", "Atinge steaua")
    square(page, "H8").tap()
    reads(page, ".trial span", "atinge literele")
    for letter in word:
        rack_tile(page, letter).tap()
        assert page.locator(".trial > *").first.evaluate(LINES) == 1
    tap(page, "Joacă · ")
    reads(page, ".panel h2", "Trimiți")
    agree(page)
    expect(page.locator(".scores .A .total")).not_to_have_text("0")
    return int(page.evaluate("sessionStorage.taps"))


@pytest.mark.long
def test_from_an_invitation_even_seven_tiles_take_twelve_taps(phone, monkeypatch, picture):
    monkeypatch.setattr(TileString, "shuffled", lambda: TileString.parse(KIND_STRING))
    ana, matei = phone(), phone()
    ana.goto("/")
    picture(ana, "home")
    tap(ana, "cu un prieten")
    ana.get_by_label("Cum te cheamă").fill("Ana")
    tap(ana, "Invită")
    picture(ana, "invitation")
    matei.add_init_script(COUNT_TAPS)
    matei.goto(ana.locator("#invitation .message").inner_text())
    assert plays_as_told(matei, LONG_WORD) <= 12
    assert Online.of(StoredGame.objects.get()).state.game.last_turn.word == LONG_WORD
    sees(ana, "E rândul tău, Ana")


@pytest.mark.long
def test_in_the_pocket_too_the_guest_gives_a_name_and_moves_first(phone):
    ana, matei = phone(is_mobile=False), phone()
    # With these draws, each rack begins with AA.
    draws = [2, 2, 35, 35, 35, 35, 35] * 2
    ana.add_init_script(f"crypto.getRandomValues = (numbers) => Object.assign(numbers, {draws})")
    ana.goto("/pocket/")
    tap(ana, "cu un prieten")
    ana.get_by_label("Cum te cheamă").fill("Ana")
    tap(ana, "Invită")
    matei.add_init_script(COUNT_TAPS)
    matei.goto(ana.locator(".address").text_content())
    assert plays_as_told(matei, "AA") <= 7
    ana.goto(matei.locator(".address").text_content())
    sees(ana, "E rândul tău, Ana")
    expect(ana.locator(".scores .A .name")).to_have_text("Matei")
    for width, height in SCREENS:
        ana.set_viewport_size({"width": width, "height": height})
        expect(ana.locator(".actions .main:visible")).to_be_in_viewport(ratio=1)
        assert ana.evaluate(SPILL) == [0, 0]


def usual_states():
    playing, asked, ended = Online(7), Online(5), Online(31)
    asked.ask(asked.a, 2, "9G MANE")
    return {
        "my turn": playing.url("B"),
        "waiting": playing.url("A"),
        "just sent": playing.url("A", "?sent"),
        "read-only": playing.url("viewer"),
        "asked": asked.url("B"),
        "asking": asked.url("A"),
        "paper partner": Online(1, paper="B").url("A"),
        "practice": Online(4, practice_level=1).url("A"),
        "ended": ended.url("B"),
        "just ended": ended.url("A", "?sent"),
    }


@pytest.mark.long
@pytest.mark.parametrize("has_scripts", [True, False])
def test_every_usual_state_fits_a_phone_and_a_laptop(phone, has_scripts, picture):
    page, spills = phone(java_script_enabled=has_scripts, is_mobile=False), {}
    for name, address in usual_states().items():
        page.context.clear_cookies()
        visit(page, address)
        for width, height in SCREENS:
            page.set_viewport_size({"width": width, "height": height})
            expect(page.locator("main .board")).to_be_in_viewport(ratio=0.99)
            spills[name, width] = page.evaluate(SPILL)
            picture(page, f"{name}-{width}")
    assert {where: spill for where, spill in spills.items() if any(spill)} == {}


@pytest.mark.long
def test_the_fullest_screens_fit_the_smallest_phone(phone, client):
    page, told, ended = phone(is_mobile=False), Online(2), Online(31)
    told.ask(told.a, 0, "H4 CUVIN")
    client.post(told.url("B", "answer/"), {"request": 3, "version": 2, "agree": ""})
    client.post(told.url("B", "say/"), {"phrase": "hello"})
    for address in (told.url("A"), told.url("A", "correct/"), ended.url("A", "?sent")):
        visit(page, address)
        for width, height in [(320, 640), *SCREENS]:
            page.set_viewport_size({"width": width, "height": height})
            assert page.evaluate(SPILL) == [0, 0], (address, width)


@pytest.mark.long
def test_a_moves_score_is_counted_up_only_the_first_time(phone):
    page = phone(reduced_motion="no-preference")
    page.add_init_script(
        """window.totals = new Set();
           new MutationObserver(() => totals.add(document.querySelector('.A .total')?.textContent))
             .observe(document, { childList: true, subtree: true });"""
    )
    address = Online(1).url("B")
    for is_counted in (True, False):
        visit(page, address)
        expect(page.locator(".A .total")).to_have_text("40")
        assert page.evaluate("[...totals].some((total) => total && total < 40)") == is_counted


@pytest.mark.parametrize("has_scripts", [pytest.param(True, marks=pytest.mark.long), False])
def test_the_moves_and_the_string_are_a_tap_away(phone, has_scripts):
    page = phone(java_script_enabled=has_scripts)
    visit(page, Online(2).url("A"))
    for opener, content in ((".bar [href='#moves']", ".turns"), (".thread", ".necklace:visible")):
        expect(page.locator(content)).to_be_hidden()
        page.locator(opener).tap()
        expect(page.locator(content)).to_be_in_viewport()
        tap(page, "Închide")
        expect(page.locator(content)).to_be_hidden()


@pytest.mark.long
def test_a_drawer_keeps_the_keyboard_and_gives_it_back(phone):
    page = phone(has_touch=False, is_mobile=False)
    visit(page, Online(2).url("A"))
    opener = page.locator("[href='#more']")
    opener.press("Enter")
    for _ in range(14):
        page.keyboard.press("Tab")
        expect(page.locator("#more :focus")).to_have_count(1)
    assert audit(page) == []
    page.locator("#more [href='#moves']").press("Enter")
    expect(page.locator("#more")).to_be_hidden()
    page.keyboard.press("Escape")
    expect(opener).to_be_focused()


@pytest.mark.long
@pytest.mark.parametrize(("wish", "moves"), [("no-preference", True), ("reduce", False)])
def test_seven_tiles_are_cheered_and_nothing_moves_for_those_who_ask(phone, wish, moves):
    page = phone(reduced_motion=wish)
    page.add_init_script(
        """addEventListener('animationstart', ({ animationName }) => {
             window.hasMoved ||= animationName !== 'patience';
           });
           new MutationObserver(() => window.hasThrown ||= !!document.querySelector('.thrown'))
             .observe(document, { childList: true, subtree: true });"""
    )
    visit(page, Online(string=KIND_STRING).url("A"))
    write(page, f"H4 {LONG_WORD}")
    expect(page.locator(".cheer")).to_contain_text("+50")
    page.wait_for_timeout(300)
    assert page.evaluate("[!!window.hasMoved, !!window.hasThrown]") == [moves, moves]
