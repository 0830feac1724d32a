"""A child's own page, and the word tools."""

import os
import re
from datetime import datetime, timedelta
from pathlib import Path

import pytest
from playwright.sync_api import expect

from sirag.notation.links import Contest
from sirag.rules import Player
from sirag.web.pages.board import game_json
from tests.browser.audit import audit
from tests.browser.hands import fits_the_screen, keeps_everything, sees, tap, tap_letters
from tests.browser.test_practice import solve_with_hints
from tests.samples import played
from tests.web.games import Online

pytestmark = pytest.mark.long

SMALL = {"width": 375, "height": 553}
ANAS = ["child-1", "child-2", "club-1", "child-3", "club-2", "rulebook"]
KEEP = "(game) => localStorage.setItem(`sirag:practice:${game.id}`, JSON.stringify(game))"
VISITS = """() => Object.keys(localStorage).filter((key) => key.startsWith("sirag:progress:"))
  .flatMap((key) => JSON.parse(localStorage[key]).misses.map((miss) => miss.visit.successes))"""


def keep_practice(page, name, game, days_ago):
    begun = str(round((datetime.now().astimezone() - timedelta(days_ago)).timestamp() * 1000))
    facts = {"id": begun, "me": "A", "name": name, "level": 4, "admitted": []}
    page.evaluate(KEEP, facts | {"game": game_json(played(game))})


def look(page, picture, name):
    """In both themes."""
    assert audit(page) == []
    page.set_viewport_size(SMALL)
    for theme in ("dark", "light"):
        page.emulate_media(color_scheme=theme)
        picture(page, f"{name}-{theme}", whole=True)


def test_with_no_signal_her_page_fills_itself_and_a_missed_word_comes_back(device, pocket, picture):
    page = device(service_workers="allow", viewport=SMALL)
    page.goto(pocket.home)
    keeps_everything(page)
    pocket.go_away()
    page.goto(f"{pocket.home}#progress")
    sees(page, "Aici începe șiragul")
    look(page, picture, "progress-empty")
    for at, game in enumerate(ANAS):
        keep_practice(page, "Ana", game, 20 - 3 * at)
    keep_practice(page, "Dan", "top-1", 0)
    page.goto(pocket.home)
    picture(page, "progress-home", whole=True)
    tap(page, "Progresul meu")
    sees(page, "Un cuvânt de găsit")
    scores = [played(game).result.final[Player.A] for game in ANAS]
    expect(page.locator(".trend.A b")).to_have_text(str(round(sum(scores) / len(scores))))
    expect(page.locator(".trend.B circle")).to_have_count(len(ANAS))
    look(page, picture, "progress")

    tap(page, "Un cuvânt de găsit")
    sees(page, "Aici ai")
    picture(page, "missed-word")
    fits_the_screen(page)
    board = page.locator(".lens").text_content()
    solve_with_hints(page)
    picture(page, "missed-word-solved")
    assert not any(page.evaluate(VISITS))
    tap(page, "Următoarea")
    expect(page.locator(".lens")).not_to_have_text(board)

    page.goto(f"{pocket.home}#progress")
    tap(page, "Dan")
    expect(page.locator(".bests li")).to_have_count(3)
    expect(page.locator(".played button")).to_have_count(1)
    expect(page.locator("main")).not_to_contain_text("Un cuvânt de găsit")


def test_a_word_found_unaided_waits_longer_and_goes_with_its_game(device, pocket):
    page = device()
    page.goto(pocket.home)
    keep_practice(page, "Ana", "rulebook", 2)
    page.goto(f"{pocket.home}#progress")
    page.reload()
    tap(page, "Un cuvânt de găsit")
    sees(page, "Aici ai")
    tap_letters(page, {f"H{2 + at}": letter for at, letter in enumerate("CUVINTE")})
    tap(page, "Încearcă")
    sees(page, "Bravo!")
    assert sorted(page.evaluate(VISITS)) == [0, 0, 1]
    page.goto(pocket.home)
    tap(page, "Scoate o partidă")
    page.locator(".panel .door").click()
    page.locator(".panel .primary").click()
    expect(page.locator(".door.game")).to_have_count(0)
    assert page.evaluate(VISITS) == []


def test_no_word_comes_back_from_a_string_that_is_live_on_the_server(phone):
    page = phone()
    page.goto("/")
    keep_practice(page, "Ana", "rulebook", 2)
    page.goto("/#progress")
    page.reload()
    sees(page, "Un cuvânt de găsit")
    Online(moves=2)
    tap(page, "Un cuvânt de găsit")
    sees(page, "Gata pentru azi")


def test_the_word_tools_and_when_they_close(device, pocket, picture):
    page = device(viewport=SMALL)
    page.goto(pocket.home)
    tap(page, "Verifică un cuvânt")
    tap(page, "Cuvinte de două litere")
    expect(page.locator(".two-letters li").filter(has_text="ZI")).to_have_text("ZI 11")
    look(page, picture, "two-letters")
    page.emulate_media(color_scheme="dark")
    printed = page.pdf(format="A4")
    assert len(re.findall(rb"/Type /Page\b", printed)) == 1
    if folder := os.environ.get("SCREENS"):
        Path(folder, "two-letters.pdf").write_bytes(printed)

    def ask(letters):
        page.locator("#letters").fill(letters)
        page.keyboard.press("Enter")

    tap(page, "Anagrame")
    ask("???")
    sees(page, "între 2 și 15 litere")
    ask("măr e")
    sees(page, "ARME")
    sees(page, "AMARE")
    look(page, picture, "anagrams")

    pocket.sit(page, 2)
    page.goto(f"{pocket.home}#words&anagrams")
    sees(page, "ar găsi depuneri în locul tău")
    expect(page.locator("input")).to_have_count(0)
    tap(page, "Două litere")
    expect(page.locator(".two-letters")).to_be_visible()

    page = device()
    page.goto(pocket.link(2, contest=Contest(1, False, False)))
    tap(page, "Sunt Ana")
    page.locator(".scores").wait_for()
    page.goto(f"{pocket.home}#words")
    expect(page.locator(".word-tools .warning")).to_contain_text("oncurs")
    expect(page.locator(".two-letters")).to_have_count(0)
