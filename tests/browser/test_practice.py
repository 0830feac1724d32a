import pytest
from playwright.sync_api import expect

from sirag.engine.practice import practice_move
from sirag.web.coach.partner import answer_players
from sirag.web.games.models import StoredGame
from sirag.web.hosting import worker
from sirag.words import shelf
from tests.browser.audit import audit
from tests.browser.hands import agree, press, sees, tap, visit, write
from tests.samples import STRING
from tests.web.contests import Desk
from tests.web.games import Online


def start(page):
    visit(page, "/")
    press(page, "Exersează")
    page.get_by_label("Cum te cheamă?").fill("Ana")
    page.get_by_label("Cât de greu?").select_option("2")
    page.get_by_label("Șirul de litere").fill(STRING)
    press(page, "Începe partida")


@pytest.mark.long
def test_a_practice_game_and_its_review(phone, picture):
    page = phone()
    start(page)
    sees(page, "E rândul tău")
    online = Online.of(StoredGame.objects.get())
    while (game := online.state.game).next:
        turn = game.make(practice_move(game, shelf.built_in(), 2)).last_turn
        if turn.placement:
            write(page, str(turn))
        else:
            tap(page, "Pas")
        agree(page)
        expect(page.locator(".turns")).to_contain_text(str(turn.move))
        answer_players()
        visit(page)
        if len(game.turns) == 4:
            picture(page, "practice")
    press(page, "Vezi ce s-ar fi putut juca")
    expect(page.locator("progress")).to_be_visible()
    worker.coach()
    press(page, "Depunerea următoare")
    sees(page, "Sirag (mediu), Tur 1")
    page.get_by_role("link", name="cel mai mult la turul").first.click()
    better = page.locator(".choice").nth(1)
    word = better.locator(".tiles").inner_text()
    better.click()
    expect(page.locator(".choice[aria-current]")).to_contain_text(word)
    picture(page, "review", whole=True)
    assert audit(page) == []


def test_a_live_contest_string_is_refused(phone):
    Desk().start()
    page = phone()
    start(page)
    sees(page, "nu dă ajutor")
    assert not StoredGame.objects.filter(practice_level__gt=0).exists()
    assert audit(page) == []
