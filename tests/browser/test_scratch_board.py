from playwright.sync_api import expect

from tests.browser.hands import press, rack_tile, sees, square, tap, tap_letters, visit
from tests.samples import MESSAGES
from tests.web.games import Online


def test_the_rack_stays_still_while_tiles_are_tried(phone):
    page = phone()
    visit(page, Online(1).url("B"))
    before = page.locator(".rack").bounding_box()
    tap_letters(page, {"G5": "T", "G6": "I", "G7": "V"})
    sees(page, "= 39 p")
    assert page.locator(".rack").bounding_box() == before


def test_a_page_that_is_out_of_date_does_not_cancel_a_tap(phone):
    page, game, held = phone(), Online(), []
    visit(page, game.url("B"))
    page.route("**/history/", lambda route: held.append(route))
    tap(page, "Depuneri")
    with page.expect_response("**/stamp"):
        page.get_by_role("link", name="Istoric").click(no_wait_after=True)
        game.play(MESSAGES[0])
    page.wait_for_timeout(300)
    held[0].continue_()
    page.wait_for_url("**/history/")


def test_a_move_typed_before_the_script_arrives_is_kept(phone):
    page, held = phone(), []
    page.route("**/server/game.js", lambda route: held.append(route))
    page.goto(Online().url("A"), wait_until="commit")
    page.get_by_label("Depunerea ta").fill("H4 VENIT")
    while not held:
        page.wait_for_timeout(50)
    held[0].continue_()
    sees(page, "VENIT = 40")


def test_by_keyboard(phone):
    page = phone(has_touch=False, is_mobile=False)
    visit(page, Online().url("A"))
    square(page, "H8").focus()
    for key in ["ArrowLeft"] * 4 + list("venit"):
        page.keyboard.press(key)
    sees(page, "VENIT = 40")
    expect(square(page, "H4")).to_have_attribute("aria-label", "H4, V, de încercare")


def test_by_typing_without_scripts(phone):
    page = phone(java_script_enabled=False)
    visit(page, Online().url("A"))
    page.get_by_label("Depunerea ta").fill("h4 venit")
    press(page, "Joacă…")
    press(page, "Trimite ca Ana")
    sees(page, MESSAGES[0])


def test_copy_works_without_https(phone):
    page = phone()
    page.add_init_script("delete Navigator.prototype.clipboard")
    visit(page, Online(moves=1).url("A", "?sent"))
    tap(page, "Altfel")
    press(page, "Copiază")
    expect(page.locator("#message")).to_contain_text("Copiat")
    visit(page)
    tap(page, "Scrie")
    page.keyboard.press("Control+V")
    expect(page.get_by_label("Depunerea ta")).to_have_value(MESSAGES[0])


def test_board_and_rack_fit_the_screen_and_a_keyboard_does_not_shrink_the_board(phone, picture):
    page = phone()
    visit(page, Online(moves=7).url("B"))
    expect(page.get_by_role("button", name="Joacă")).to_be_in_viewport(ratio=1)
    picture(page, "board")
    board, tile = page.locator(".lens .board").bounding_box(), rack_tile(page, "R").bounding_box()
    assert tile["width"] >= 44
    assert 0 <= board["y"] < tile["y"] + tile["height"] <= 740
    page.set_viewport_size({"width": 360, "height": 380})
    assert page.locator(".lens .board").bounding_box()["height"] == board["height"]
