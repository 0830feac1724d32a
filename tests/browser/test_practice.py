"""The coach on a phone: practice, hints, the puzzle and the review."""

import pytest
from playwright.sync_api import expect

from sirag.web.games.actions import playing
from sirag.web.hosting import worker
from sirag.web.wordlists import store
from sirag.words import WordList
from tests.browser.audit import audit
from tests.browser.hands import (
    fits_the_screen,
    keeps_everything,
    sees,
    sign_in,
    tap,
    tap_letters,
    write,
)
from tests.samples import STRING
from tests.web.contests import Desk
from tests.web.games import Online

SMALL = {"width": 375, "height": 553}


def lay_the_hinted_word(page):
    """Says whether there was one."""
    page.locator(".hint").click()
    expect(page.locator(".trial b")).to_be_visible()
    if "Literele" not in page.locator(".hint").text_content():
        return False
    for label in ("Literele", "Cuvântul"):
        page.locator(".hint").filter(has_text=label).click()
    return True


def solve_with_hints(page):
    assert lay_the_hinted_word(page)
    page.locator(".actions .primary").click()
    sees(page, "Bravo!")


def play_a_turn(page):
    board = page.locator(".lens").element_handle()
    if lay_the_hinted_word(page):
        page.locator(".actions .primary").click()
    else:
        tap(page, "Pas")
    page.wait_for_function(
        "board => !board.isConnected || document.querySelector('.panel')", arg=board
    )
    if page.locator(".panel").count():
        page.locator(".panel .buttons button").last.click()
        page.wait_for_function("board => !board.isConnected", arg=board)
    page.locator(".hint, #ending").wait_for()


def practise_on(page, home, string):
    page.goto(f"{home}#practice")
    tap(page, "Am șirul meu")
    page.get_by_label("Șirul de litere").fill(string)
    tap(page, "Începe partida")


def test_a_hint_makes_a_move_that_is_answered_and_taken_back(device, pocket, picture):
    page = device()
    page.goto(pocket.home)
    tap(page, "Exersează")
    sees(page, "E rândul tău!")
    assert len(page.workers) == 1
    address = page.url
    page.go_back()
    tap(page, "Exersează")
    expect(page).to_have_url(address)
    tap(page, "Indiciu")
    sees(page, "Aici încape")
    tap(page, "Literele")
    pointed = page.locator(".board [data-pointed]").count()
    expect(page.locator(".rack [data-pointed]")).to_have_count(pointed)
    picture(page, "hint-letters")
    fits_the_screen(page)
    page.reload()
    play_a_turn(page)
    assert all(int(total) for total in page.locator(".scores .total").all_text_contents())
    picture(page, "practice")
    fits_the_screen(page)
    tap(page, "Anulează")
    expect(page.locator(".board .tile:not(.tried)")).to_have_count(0)


@pytest.mark.long
def test_with_no_signal_a_game_is_played_to_its_review_and_the_puzzle_solved(
    device, pocket, picture
):
    page = device(service_workers="allow", viewport=SMALL)
    page.goto(pocket.home)
    keeps_everything(page)
    pocket.go_away()
    page.reload()
    tap(page, "Exersează")
    tap(page, "Pas")
    tap(page, "Da, ")
    expect(page.locator(".board .tile").first).to_be_visible()
    while not page.locator("#ending").count():
        play_a_turn(page)
    assert len(page.workers) == 1
    picture(page, "practice-ending")
    tap(page, "Vezi cum ai jucat")
    sees(page, "Ce ți-a ieșit bine")
    expect(page.locator(".share > b")).to_contain_text("%")
    tap(page, "Un cuvânt de")
    sees(page, "Aici ai")
    solve_with_hints(page)
    page.goto(pocket.home)
    tap(page, "Provocarea zilei")
    expect(page.locator(".lens")).to_be_visible()
    picture(page, "puzzle")
    fits_the_screen(page)
    solve_with_hints(page)
    picture(page, "puzzle-solved")
    fits_the_screen(page)
    assert audit(page) == []


@pytest.mark.long
def test_a_browser_with_no_module_workers_thinks_in_the_page(device, pocket):
    page = device()
    page.route("**/engine/worker.js", lambda route: route.fulfill(status=404))
    page.goto(f"{pocket.home}#puzzle")
    solve_with_hints(page)


@pytest.mark.long
def test_a_game_by_link_gets_no_help_and_stops_a_practice_game(device, pocket, picture):
    page = device()
    practise_on(page, pocket.home, "ABC")
    sees(page, "are 3")
    practise_on(page, pocket.home, STRING)
    sees(page, "E rândul tău!")
    practice = page.url
    assert audit(page) == []
    pocket.sit(page, 2)
    practise_on(page, pocket.home, STRING)
    sees(page, "nu dă ajutor")
    picture(page, "practice-setup")
    assert audit(page) == []
    page.goto(practice)
    tap(page, "Indiciu")
    sees(page, "nu dă ajutor")
    write(page, "H4 VENIT")
    sees(page, "Trebuie să mă opresc")
    expect(page.locator("main")).not_to_contain_text("Ai câștigat")
    picture(page, "practice-stopped")


@pytest.mark.long
def test_a_string_that_is_live_on_the_server_is_refused(phone):
    Desk().start()
    page = phone()
    practise_on(page, "/practice/", STRING)
    sees(page, "nu dă ajutor")


@pytest.mark.long
def test_a_game_stored_on_a_server_is_taken_over_and_played_on(phone):
    page, stored = phone(), Online(moves=3, practice_level=2)
    page.goto(stored.url("A"))
    sees(page, "E rândul tău!")
    sees(page, "Șirag (mediu)")
    play_a_turn(page)
    tiles = page.locator(".board .tile").count()
    page.goto("/")
    expect(page.get_by_role("button", name="Șirag (mediu)")).to_have_count(1)
    page.goto(stored.url("A"))
    expect(page.locator(".board .tile")).to_have_count(tiles)
    assert len(stored.state.game.turns) == 3


@pytest.mark.long
def test_a_servers_own_list_is_the_coachs_and_refuses_other_words(phone):
    store._keep(WordList.of(["TIV", "VENIT", "VIN"], "club"), for_all=True)
    page, held = phone(), []
    page.route("**/*.bin", lambda route: held.append(route))
    practise_on(page, "/", STRING)
    write(page, "H8 CU")
    # Longer than a move to a real partner waits for its list.
    page.wait_for_timeout(2000)
    assert held
    for route in held:
        route.continue_()
    page.unroute("**/*.bin")
    expect(page.locator(".panel")).to_contain_text("Hai să căutăm alt cuvânt.")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Verifică un cuvânt").click()
    page.get_by_label("cuvânt", exact=True).fill("țiv")
    page.keyboard.press("Enter")
    expect(page.locator(".panel")).to_contain_text("Da, TIV se poate juca.")


@pytest.mark.long
def test_a_review_with_a_second_try_and_an_endgame(phone, picture):
    page, online = phone(viewport=SMALL), Online(moves=31)
    page.goto(online.url("A", "review/"))
    tap(page, "Vezi cum ai jucat")
    sees(page, "Ce ți-a ieșit bine")
    picture(page, "review", whole=True)
    tap(page, "turul 1.")
    tap_letters(page, {"H8": "V", "H9": "I", "H10": "N"})
    tap(page, "Încearcă · 20")
    sees(page, "Bun, VIN face 20 de puncte!")
    picture(page, "second-try")
    solve_with_hints(page)
    picture(page, "second-try-solved")
    tap(page, "Următoarea")
    sees(page, "2 din 3")
    assert audit(page) == []
    page.get_by_role("button", name="Înapoi", exact=True).first.click()
    sees(page, "Ce ți-a ieșit bine")
    assert audit(page) == []
    page.locator(".coach > .link").click()
    for turn in online.state.game.turns:
        sees(page, str(turn.move))
    page.locator(".compared button").nth(27).click()
    with page.expect_response("**/app/search"):
        tap(page, "Rezolvă finalul")
    worker.search()
    sees(page, "joacă perfect")
    picture(page, "every-move", whole=True)
    assert audit(page) == []


@pytest.mark.long
def test_an_arbiter_reviews_a_game_whose_string_others_still_play(phone, picture):
    desk = Desk().start(shared=True)
    game = Online.of(desk.contest.games.first())
    game.play("H4 VENIT")
    playing.resign(game.b, 1)
    page = phone(viewport={"width": 1200, "height": 800}, is_mobile=False)
    page.goto(game.url("A"))
    tap(page, "Vezi cum ai jucat")
    sees(page, "nu dă ajutor")
    sign_in(page, desk.account)
    page.goto(game.url("arbiter"))
    page.locator('a[href$="review/"]').click()
    sees(page, "CUVINTE")
    picture(page, "arbiters-review")
    assert audit(page) == []


@pytest.mark.long
def test_a_contest_that_forbids_look_ups_forbids_them_on_the_home_page_too(phone):
    page = phone()
    page.goto(Online(may_look_up=False).url("A"))
    page.locator(".scores").wait_for()
    page.goto("/")
    tap(page, "Verifică un cuvânt")
    expect(page.locator(".panel .warning")).to_be_visible()
    expect(page.locator(".panel input")).to_have_count(0)
