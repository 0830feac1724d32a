import pytest
from playwright.sync_api import expect

from sirag.engine.findable import findable
from sirag.web.games.models import StoredGame
from sirag.web.hosting import worker
from sirag.words import shelf
from tests.browser.audit import audit
from tests.browser.hands import press, rack_tile, sees, tap, tap_letters, visit
from tests.samples import STRING
from tests.web.contests import Desk
from tests.web.games import Online
from tests.web.practice import practice_game


def fits_the_screen(page):
    return page.evaluate("document.documentElement.scrollHeight <= innerHeight")


def solve_with_hints(page):
    for label in ("Indiciu", "Literele", "Cuvântul"):
        page.locator(".hint").filter(has_text=label).click()
    page.locator(".actions .primary").click()
    sees(page, "Bravo!")


@pytest.mark.long
def test_one_tap_then_two_hints_make_a_move_that_can_be_taken_back(phone, picture):
    page = phone()
    visit(page, "/")
    tap(page, "Exersează")
    sees(page, "E rândul tău")
    online = practice_game()
    worker.practise()
    answer = findable(online.state.game, shelf.built_in())
    picture(page, "practice")
    # Where a tap leads that comes before the scripts.
    page.goto(online.url("A", "hint/?hint=1"), wait_until="commit")
    expect(page.locator(".board [data-pointed]")).to_have_count(len(answer.word))
    picture(page, "hint-where")
    tap(page, "Literele")
    expect(page.locator(".rack [data-pointed]")).to_have_count(len(answer.word))
    picture(page, "hint-letters")
    assert (audit(page), fits_the_screen(page)) == ([], True)
    for letter in answer.word:
        rack_tile(page, letter).tap()
    expect(page.locator(".rack [data-pointed]")).to_have_count(0)
    tap(page, f"Joacă · {answer.score}")
    if answer.breakdown.bonus:
        page.locator(".panel .primary").click()
    sees(page, "se gândește")
    assert online.state.game.turns == (answer,)
    worker.practise()
    sees(page, "E rândul tău")
    for label in ("Indiciu", "Literele", "Cuvântul"):
        tap(page, label)
    expect(page.locator(".actions .primary")).to_contain_text(" p")
    picture(page, "hint-word")
    tap(page, "Anulează")
    expect(page.locator(".board .tile")).to_have_count(0)


@pytest.mark.long
def test_the_puzzle_of_the_day(phone, picture):
    page = phone()
    visit(page, "/")
    tap(page, "Provocarea zilei")
    expect(page.locator("progress")).to_be_visible()
    worker.practise()
    expect(page.locator(".lens")).to_be_visible()
    picture(page, "puzzle")
    assert (audit(page), fits_the_screen(page)) == ([], True)
    solve_with_hints(page)
    picture(page, "puzzle-solved")
    assert (audit(page), fits_the_screen(page)) == ([], True)


@pytest.mark.long
def test_a_review_with_a_second_try_and_an_endgame(phone, picture):
    page, online = phone(), Online(moves=31)
    visit(page, online.url("A", "review/"))
    tap(page, "Vezi cum ai jucat")
    expect(page.locator("progress")).to_be_visible()
    worker.coach()
    sees(page, "Ce ți-a ieșit bine")
    picture(page, "review", whole=True)
    assert audit(page) == []
    visit(page, online.url("A", "review/again/?turn=1"))
    tap_letters(page, {"H8": "V", "H9": "I", "H10": "N"})
    tap(page, "Încearcă · 20")
    sees(page, "Bun, VIN face 20 de puncte!")
    picture(page, "second-try")
    solve_with_hints(page)
    picture(page, "second-try-solved")
    tap(page, "Următoarea")
    sees(page, "2 din 3")
    visit(page, online.url("A", "review/moves/?turn=27"))
    tap(page, "Rezolvă finalul")
    expect(page.locator("progress")).to_be_visible()
    worker.search()
    sees(page, "joacă perfect")
    picture(page, "endgame", whole=True)
    assert audit(page) == []


@pytest.mark.long
def test_hints_without_scripts(phone, picture):
    page = phone(java_script_enabled=False)
    visit(page, "/")
    tap(page, "Exersează")
    sees(page, "E rândul tău")
    worker.practise()
    tap(page, "Indiciu")
    sees(page, "Aici încape")
    picture(page, "hint-without-scripts")
    tap(page, "Încă un indiciu")
    sees(page, "Folosește literele")
    tap(page, "Încă un indiciu")
    sees(page, "Cuvântul este")
    tap(page, "Joacă…")
    page.locator("main .primary").click()
    sees(page, "se gândește")


def test_a_live_contest_string_is_refused(phone):
    Desk().start()
    page = phone()
    visit(page, "/practice/")
    page.get_by_text("Am șirul meu").click()
    page.get_by_label("Șirul de litere").fill(STRING)
    press(page, "Începe partida")
    expect(page.get_by_text("nu dă ajutor")).to_be_visible()
    assert not StoredGame.objects.filter(practice_level__gt=0).exists()
    assert audit(page) == []
