"""From a report's code to its positions on a phone, and a child's page on the desk."""

import pytest
from playwright.sync_api import expect

from sirag.notation import Record
from sirag.notation.links import Link, write_link
from sirag.rules import Player
from sirag.web.desk.actions import players
from sirag.web.hosting import worker
from sirag.web.reports.contents import reports_for
from sirag.web.reports.readers import readers
from tests.browser.audit import audit
from tests.browser.hands import sees, sign_in, tap
from tests.browser.test_practice import solve_with_hints
from tests.web.contests import NAMES, Desk
from tests.web.summers import beginners_game, play_round
from tests.web.test_across_years import summer

pytestmark = pytest.mark.long

LONG_NAME = "Alexandra-Ștefania Constantinescu-Brâncoveanu"


@pytest.mark.django_db
def test_the_code_opens_her_positions_unless_she_still_plays_their_string(device, pocket, picture):
    desk, game = Desk(NAMES[:2], pocket_address=pocket.home), beginners_game(1)
    play_round(desk.contest, [game])
    report, _partners = reports_for(desk.contest, readers(desk.contest), lambda _done: None)
    page = device()
    page.goto(report.link)
    for number, exercise in enumerate(report.exercises, start=1):
        sees(page, f"{number} din 3")
        expect(page.locator(".task")).to_contain_text(str(exercise.answer.score))
        picture(page, f"report-position-{number}")
        solve_with_hints(page)
        page.locator(".step .primary").click()
    expect(page.locator("main.exercise")).to_have_count(0)

    page.goto(report.link[:-3] + "&at=3")
    sees(page, "Linkul")
    live = Link(Record(game.rewound(2), {Player.A: "Ana", Player.B: "Dan"}), receiver=Player.A)
    page.goto(write_link(live, pocket.home))
    tap(page, "Sunt Ana")
    page.locator(".scores").wait_for()
    page.goto(report.link)
    sees(page, "nu dă ajutor")


def test_the_arbiter_gets_one_report_and_prints_a_childs_years(phone, picture):
    desks = [summer(2025, [LONG_NAME, *NAMES[1:4]]), summer(2026)]
    old, new = desks
    old.contest.panel.arbiters.add(new.account)
    origins = {entry.entrant: entry for entry in old.contest.roster}
    players.enter(new.contest, list(origins), origins=origins)
    for desk in desks:
        desk.start(count=3).accept_scores()
    page = phone()
    sign_in(page, new.account)
    page.goto(f"{new.url}standings/")
    tap(page, "Rapoartele copiilor")
    assert audit(page) == []
    picture(page, "reports", whole=True)
    page.get_by_role("button", name="PDF", exact=True).first.click()
    page.locator("progress").wait_for()
    worker.print_papers()
    with page.expect_download() as download:
        tap(page, "Descarcă PDF")
    assert download.value.suggested_filename.startswith("raport-constantinescu")

    page.goto(f"{new.url}players/{new.contest.roster[0].pk}/")
    expect(page.locator(".career rect")).to_have_count(6)
    assert audit(page) == []
    picture(page, "career", whole=True)
    page.set_viewport_size({"width": 720, "height": 600})
    page.emulate_media(media="print", color_scheme="dark")
    picture(page, "career-printed", whole=True)
    assert "@example.org" not in page.locator("main").inner_text()
    expect(page.locator("main :is(input, button, .button):visible")).to_have_count(0)
