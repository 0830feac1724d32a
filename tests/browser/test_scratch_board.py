"""The board under fingers and keys, on the smallest phone."""

import pytest
from playwright.sync_api import expect

from sirag.rules import Player
from tests.browser.hands import rack_tile, sees, square, tap, tap_letters, type_move
from tests.samples import MESSAGES

SMALL = {"width": 375, "height": 553}
# The coordinates that a child sees at the zoomed board's edges, in line with a square.
COORDINATES = """(cell) => {
  const [square, view] = [cell, cell.closest(".lens")].map((one) => one.getBoundingClientRect());
  const row = document.elementFromPoint(view.x + 10, square.y + square.height / 2);
  const column = document.elementFromPoint(square.x + square.width / 2, view.y + 10);
  return row.textContent + column.textContent;
}"""


@pytest.fixture
def page(pocket, device):
    """Blue is to answer H4 VENIT."""
    page = device(viewport=SMALL)
    pocket.sit(page, count=1, me=Player.B)
    return page


def slide(page, source, target):
    """A finger goes down on one element, and lifts on another."""
    session = page.context.new_cdp_session(page)
    start, end = (
        complex(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        for box in (source.bounding_box(), target.bounding_box())
    )
    for step in range(6):
        finger = start + (end - start) * step / 5
        touch = {"touchPoints": [{"x": finger.real, "y": finger.imag}]}
        session.send(
            "Input.dispatchTouchEvent", touch | {"type": "touchMove" if step else "touchStart"}
        )
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_the_rack_stays_still_while_tiles_are_tried(page):
    before = page.locator(".rack").bounding_box()
    tap_letters(page, {"G5": "T", "G6": "I", "G7": "V"})
    sees(page, "= 39 p")
    assert page.locator(".rack").bounding_box() == before
    assert rack_tile(page, "R").bounding_box()["width"] >= 44
    expect(page.get_by_role("button", name="Joacă")).to_be_in_viewport(ratio=1)


@pytest.mark.long
@pytest.mark.parametrize("name", ["A1", "H12", "O15"])
def test_the_zoomed_board_keeps_its_coordinates_in_view(page, name):
    tap_letters(page, {name: "T"})
    page.locator(".lens.zoomed").wait_for()
    assert square(page, name).evaluate(COORDINATES) == name


@pytest.mark.long
def test_a_finger_that_slides_drags_a_tile_or_scrolls_and_is_no_tap(page):
    slide(page, rack_tile(page, "T"), square(page, "G5"))
    expect(page.locator(".tried")).to_have_text(["T"])
    page.locator(".lens.zoomed").wait_for()
    rack_tile(page, "I").tap()
    slide(page, square(page, "I7"), square(page, "F4"))
    expect(page.locator(".rack [aria-pressed='true']")).to_have_text("I")
    expect(page.locator(".tried")).to_have_text(["T"])


def test_by_keyboard(page):
    square(page, "H8").focus()
    for key in ["ArrowUp", *["ArrowLeft"] * 3, *"tiv"]:
        page.keyboard.press(key)
    sees(page, "= 39 p")
    expect(square(page, "G5")).to_have_attribute("aria-label", "G5, T, de încercare")


@pytest.mark.long
def test_a_phones_keyboard_leaves_the_typed_line_and_its_score_in_view(page):
    tap(page, "Scrie")
    page.set_viewport_size({"width": 375, "height": 380})
    page.keyboard.type("G5 TIV")
    sees(page, "= 39 p")
    expect(page.get_by_role("textbox")).to_be_in_viewport(ratio=0.9)
    expect(page.locator(".trial")).to_be_in_viewport(ratio=1)


@pytest.mark.long
def test_copy_works_without_https(page):
    page.evaluate("delete Navigator.prototype.clipboard")
    type_move(page, "G5 TIV")
    tap(page, "Copiază")
    expect(page.get_by_role("dialog")).to_contain_text("Copiat")
    page.keyboard.press("Escape")
    tap(page, "Scrie")
    page.keyboard.press("Control+V")
    assert page.get_by_role("textbox").input_value().startswith(MESSAGES[1])
