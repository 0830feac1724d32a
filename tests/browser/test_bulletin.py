"""From the demo's standings to a bulletin on a club's web site."""

import zipfile

import pytest
from playwright.sync_api import expect

from sirag.web.accounts.models import Account
from sirag.web.desk import demo
from sirag.web.desk.models import Contest
from sirag.web.desk.publishing import published_names
from sirag.web.hosting import worker
from tests.browser.hands import press, sees, sign_in, tap
from tests.browser.web_space import SUB_PATH, web_space

pytestmark = pytest.mark.long

ROWS = "(rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent))"


def test_the_bulletin_is_downloaded_served_and_its_game_stepped_through(
    phone, device, picture, tmp_path
):
    demo.fill()
    contest, desk = Contest.objects.get(), phone()
    sign_in(desk, Account.objects.get())
    desk.goto(f"{contest.get_absolute_url()}standings/")
    picture(desk, "bulletin-standings", whole=True)
    short = {str(one): published_names(contest)[one.pk] for one in contest.roster}
    figures = desk.locator("details:has-text('departajări') tbody tr")
    standings = [
        [place, short[name], *rest] for place, name, _, *rest in figures.evaluate_all(ROWS)
    ]
    assert len(standings) == len(short)

    press(desk, "Buletin")
    expect(desk.locator("progress")).to_be_visible()
    worker.print_papers()
    sees(desk, "Premii speciale")
    picture(desk, "bulletin-preview", whole=True)
    with desk.expect_download() as download:
        press(desk, "Descarcă site-ul")
    zipfile.ZipFile(download.value.path()).extractall(tmp_path / SUB_PATH)

    with web_space(tmp_path) as space:
        page, answers = device(), []
        page.on("requestfailed", lambda request: answers.append((request.url, 0)))
        page.on("response", lambda answer: answers.append((answer.url, answer.status)))
        page.goto(f"{space.url}buletin/")
        picture(page, "bulletin-site", whole=True)
        assert page.locator("details tbody tr").evaluate_all(ROWS) == standings

        tap(page, "Runda 1")
        sees(page, "rundă liberă")
        picture(page, "bulletin-round", whole=True)
        [accepted] = [one for one in contest.pairings if one.game and one.is_accepted]
        page.locator(".results a").click()
        sees(page, f"{short[str(accepted.a)]}, Tur 1")
        sees(page, "{} – {}".format(*accepted.scores))
        press(page, "Depunerea următoare")
        sees(page, f"{short[str(accepted.b)]}, Tur 1")
        page.get_by_role("slider").press("End")
        picture(page, "bulletin-game", whole=True)
        sees(page, f"Tur {(accepted.game.summary.moves + 1) // 2}")
        assert page.evaluate("Object.keys(localStorage)") == []
        page.locator(".bar button").click()
        sees(page, "rundă liberă")
        page.goto(f"{space.url}buletin/app/#watch&game=sirag2cut")
        expect(page.locator("main .warning")).to_contain_text("Linkul este tăiat")
        strays = [one for one in answers if not one[0].startswith(space.url) or one[1] >= 400]
        assert strays == []
