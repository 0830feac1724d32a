"""The lesson, as a child takes it: with slips, by keys alone, and with no signal."""

import pytest
from playwright.sync_api import expect

from sirag.pocket.site import site_files
from tests.browser.audit import audit
from tests.browser.hands import (
    fits_the_screen,
    keeps_everything,
    rack_tile,
    square,
    tap,
    tap_letters,
)
from tests.browser.web_space import SUB_PATH, web_space
from tests.web.games import Online

pytestmark = pytest.mark.long


def is_told(page, text):
    expect(page.locator(".teacher")).to_contain_text(text)
    fits_the_screen(page)


def choose(page, value):
    page.locator(f'button[value="{value}"]').first.tap()


def test_a_child_who_slips_at_every_step_is_put_right(phone, picture):
    page = phone(viewport={"width": 375, "height": 553})
    page.goto("/")
    tap(page, "Învață jucând")

    def step(name, slip, correction, right, praise):
        picture(page, f"lesson-{name}-1")
        slip()
        is_told(page, correction)
        picture(page, f"lesson-{name}-2")
        right()
        is_told(page, praise)
        picture(page, f"lesson-{name}-3")
        tap(page, "Mai departe")

    def play(letters, first=""):
        if first:
            square(page, first).tap()
            for letter in letters:
                rack_tile(page, letter).tap()
        else:
            tap_letters(page, letters)
        picture(page, f"lesson-word-{first}")
        tap(page, "Joacă ·")

    def touch(name):
        return lambda: square(page, name).tap()

    def pick(*values):
        return lambda: [choose(page, value) for value in values]

    def double_the_v():
        square(page, "O15").tap()
        play("VENIT", "H4")

    venit = dict(zip(("H8", "H9", "H10", "H11", "H12"), "VENIT", strict=True))
    step("a", touch("C3"), "chiar în mijloc", touch("H8"), "Primul cuvânt")
    step("b", rack_tile(page, "U").tap, "nu are litera U", lambda: play(venit), "26 de puncte")
    step("c", touch("H4"), "doar o literă", double_the_v, "40 în loc de 26")
    step("d", pick("M"), "prima mărgea din stânga: E", pick(*"ETMAN"), "săculeț")
    page.reload()
    astray = {"I5": "T"}
    step("e", lambda: tap_letters(page, astray), "litera T", lambda: play("TIV", "G5"), "39 de")
    step("f", pick("NU"), "NU nu e pe grilă", pick("IN"), "Orice cuvânt nou")
    step("g", touch("H6"), "Aceea e H6. Rândul e bun", touch("H4"), "începe la H4")
    step("h", pick("H4 VANT"), "numărul vine primul", pick("4H VANT"), "4H în jos")
    step("i", pick("40"), "40 sunt punctele", pick("H4", "VENIT", "40", "CU+ETMAN"), "Gata")
    step("j", pick("A2"), "Acolo e Roșu", pick("B1"), "tai literele puse")
    is_told(page, "Acum știi să joci")
    picture(page, "lesson-end")
    tap(page, "cu un prieten")
    expect(page.get_by_label("Cum te cheamă")).to_be_visible()
    page.goto(Online().url("A"))
    page.locator(".rack").wait_for()
    expect(page.locator(".offer")).to_have_count(0)


def test_by_keys_alone_from_an_invitation_and_back(phone, picture):
    page, game = phone(), Online()
    page.goto(game.url("A"))
    expect(page.locator(".offer")).to_be_visible()
    fits_the_screen(page)
    picture(page, "lesson-invited")
    tap(page, "Învață în 3 minute")
    page.locator(".teacher").wait_for()
    square(page, "H8").focus()
    steps = [
        "Enter",
        "v u e n i t Enter",
        "ArrowLeft " * 7 + "Enter v e n i t Enter",
        "Enter " * 5,
        "t i v Enter",
        "Tab Enter",
        "ArrowLeft " * 4 + "Enter",
        "Tab Enter",
        "Tab Enter Tab Tab Tab Enter Enter Tab Tab Enter",
        "Tab Enter",
    ]
    faults = []
    for done, keys in enumerate(steps):
        if done in (3, 9):
            faults += audit(page)
        for key in keys.split():
            page.keyboard.press(key)
        expect(page.get_by_role("progressbar")).to_have_attribute("aria-valuenow", str(done + 1))
        page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    page.wait_for_url(f"**{game.url('A')}")
    assert faults == []


def test_it_opens_for_the_first_time_with_no_signal(phone):
    page = phone(service_workers="allow")
    page.goto("/")
    keeps_everything(page)
    page.context.route("**/*", lambda route: route.abort())
    page.context.set_offline(True)
    page.goto("/#learn")
    square(page, "H8").tap()
    is_told(page, "Primul cuvânt")


def test_in_the_pocket_with_no_signal_and_nothing_but_show_me(device, tmp_path, picture):
    for name, content in site_files().items():
        (tmp_path / SUB_PATH / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / SUB_PATH / name).write_bytes(content)
    with web_space(tmp_path) as space:
        page = device(service_workers="allow", viewport={"width": 320, "height": 640})
        page.goto(space.url)
        keeps_everything(page, word_files=0)
        space.is_down = True
        tap(page, "Învață jucând")
        expect(page.locator(".teacher")).to_be_visible()
        for step, tasks in enumerate((1, 1, 2, 5, 1, 1, 1, 1, 4, 1)):
            for _task in range(tasks):
                tap(page, "Arată-mi")
                picture(page, f"small-{step}")
                is_told(page, "")
                page.locator("[data-pointed], .main:visible").first.tap()
            tap(page, "Mai departe")
        picture(page, "small-end")
        tap(page, "cu un prieten")
        expect(page.get_by_role("dialog")).to_be_visible()
