"""One screen and one thing to do, from the invitation on."""

import pytest
from playwright.sync_api import expect

from sirag.rules.tiles import without
from tests.browser.audit import audit
from tests.browser.hands import agree, invitation, rack_tile, sees, square, tap, visit, write
from tests.samples import STRING
from tests.web.games import Online

LONG_WORD = "CASTELE"
KIND_STRING = LONG_WORD + without(STRING, LONG_WORD)

COUNT_TAPS = (
    "addEventListener('click', () => sessionStorage.taps = +(sessionStorage.taps ?? 0) + 1)"
)
LINES = """(text) => {
  const range = new Range();
  range.selectNodeContents(text);
  return new Set([...range.getClientRects()].map(({ bottom }) => Math.round(bottom / 8))).size;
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
def test_from_an_invitation_even_seven_tiles_take_twelve_taps(place, device, monkeypatch):
    ana, matei = device(), device()
    matei.add_init_script(COUNT_TAPS)
    matei.goto(invitation(ana, "Ana", place, KIND_STRING, monkeypatch))
    assert plays_as_told(matei, LONG_WORD) <= 12
    ana.goto(matei.locator(".address").text_content())
    sees(ana, "E rândul tău, Ana")
    expect(ana.locator(".scores .A .name")).to_have_text("Matei")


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
        page.locator(".scores").wait_for()
        # The count begins once its script has come.
        page.wait_for_load_state("networkidle")
        expect(page.locator(".A .total")).to_have_text("40")
        assert page.evaluate("[...totals].some((total) => total && total < 40)") == is_counted


@pytest.mark.long
def test_the_moves_and_the_string_are_a_tap_away(phone):
    page = phone()
    visit(page, Online(2).url("A"))
    for opener, content in ((".bar :text('Depuneri')", ".turns"), (".thread", ".necklace")):
        expect(page.locator(content)).to_be_hidden()
        page.locator(opener).tap(force=True)
        expect(page.locator(content)).to_be_in_viewport()
        tap(page, "Închide")
        expect(page.locator(content)).to_be_hidden()


@pytest.mark.long
def test_a_panel_keeps_the_keyboard_and_gives_it_back(phone):
    page = phone(has_touch=False, is_mobile=False)
    visit(page, Online(2).url("A"))
    opener = page.get_by_role("button", name="Altele")
    opener.press("Enter")
    page.locator(".menu").wait_for()
    for _ in range(14):
        page.keyboard.press("Tab")
        expect(page.locator(".panel :focus")).to_have_count(1)
    assert audit(page) == []
    page.get_by_role("button", name="Cum se joacă").press("Enter")
    expect(page.locator(".menu")).to_be_hidden()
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
