"""What a player does with their fingers."""

import re

from django.conf import settings
from django.test import Client
from playwright.sync_api import Error, expect

from sirag.rules import TileString
from tests.servers import eventually


def visit(page, address=None):
    """Open an address, or the game again. A page that reloads itself just then cuts that short."""
    address = address or page.url.partition("?")[0]
    try:
        page.goto(address)
    except Error:
        page.wait_for_load_state()
        page.goto(address)


def sign_in(page, account):
    client = Client()
    client.force_login(account)
    session = client.cookies[settings.SESSION_COOKIE_NAME]
    page.context.add_cookies(
        [{"name": session.key, "value": session.value, "url": settings.SERVED_AT}]
    )
    return client


def press(page, name):
    page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name)).first.click()


def tap(page, text):
    """Quicker than `press`, which works out the names of all 225 squares."""
    reachable = ":is(button, a, summary):visible:not([inert] *)"
    page.locator(reachable).filter(has_text=re.compile(re.escape(text))).first.click()
    if text == "Altele":
        # The pocket loads its menu first, and until then the next tap would find the page behind.
        page.get_by_role("dialog").first.wait_for()


def from_menu(page, *texts):
    for text in ("Altele", *texts):
        tap(page, text)


def open_new_game(page, place, name):
    page.goto(place.home)
    tap(page, "cu un prieten")
    page.get_by_label("Cum te cheamă").fill(name)


def invitation(page, name, place, string, monkeypatch):
    """Its link. Whichever side shuffles the tiles gets this string."""

    def with_the_string(route):
        module = route.fetch()
        fixed = f'freshString=()=>"{string}",unused='
        route.fulfill(response=module, body=re.sub(r"freshString ?= ?", fixed, module.text()))

    monkeypatch.setattr(TileString, "for_friends", lambda: TileString.parse(string))
    page.route("**/rules/tile_string.js", with_the_string)
    open_new_game(page, place, name)
    tap(page, "Invită")
    return page.locator(".panel .address").text_content()


def square(page, name):
    return page.locator(f'.lens [data-square="{name}"]')


def rack_tile(page, face):
    return page.locator(".rack .tile:not(.used)").get_by_text(face, exact=True).first


def tap_letters(page, letters):
    for name, letter in letters.items():
        rack_tile(page, "?" if letter.islower() else letter).tap()
        square(page, name).tap()
        if letter.islower():
            page.get_by_role("dialog").get_by_role("button", name=letter.upper(), exact=True).tap()
            expect(square(page, name)).to_have_text(letter.upper())


def agree(page):
    """The last button of the open panel."""
    page.locator(".panel .buttons button").last.click()


def send(page):
    agree(page)
    expect(page.locator(".panel .share")).to_be_visible()


def write(page, text):
    tap(page, "Scrie")
    page.keyboard.insert_text(text)
    page.keyboard.press("Enter")


def type_move(page, text):
    # A game opens as the phone has it, and its news would wait for the typing to end.
    page.locator(".play").locator("button.main", has_text="Joacă").wait_for()
    write(page, text)
    send(page)


def sees(page, text):
    expect(page.locator("main")).to_contain_text(text)


def fits_the_screen(page):
    """Our typeface comes after the screen, and the one that stands in for it is wider."""
    fits = "(height) => document.documentElement.scrollHeight <= height"
    page.wait_for_function(fits, arg=page.viewport_size["height"])


def reopen_if_a_worker_waits(page):
    """Chromium may hold a new worker back until the old one's last tab is closed."""
    if page.evaluate("async () => Boolean((await navigator.serviceWorker.ready).waiting)"):
        address = page.url
        page.goto("about:blank")
        page.wait_for_timeout(1000)
        page.goto(address)


def keeps_everything(page, word_files=2):
    """Waits until the phone can do without a signal. `wait_for_function` awaits no promise."""
    kept = """async () => navigator.serviceWorker.controller
        ? (await (await caches.open("sirag-words")).keys()).length : -1"""
    eventually(lambda: page.evaluate(kept) >= word_files, seconds=60)
