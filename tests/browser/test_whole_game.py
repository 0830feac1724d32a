import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.hands import from_menu, press, sees, send, tap, tap_letters, type_move, visit
from tests.samples import STRING, played


@pytest.mark.long
def test_two_phones_play_a_whole_game(phone, picture):
    ana, bogdan = phone(), phone()
    ana.goto("/new/")
    picture(ana, "home")
    ana.get_by_label("Cine începe?").fill("Ana")
    ana.get_by_label("Cine joacă al doilea?").fill("Bogdan")
    ana.get_by_label("Șirul de litere").fill(STRING[1:])
    press(ana, "Începe partida")
    sees(ana, "lipsesc: I")
    ana.get_by_label("Șirul de litere").fill(STRING)
    press(ana, "Începe partida")
    picture(ana, "links")
    bogdan.goto(ana.locator(".seat.B .message").inner_text())
    press(ana, "Sunt Ana")
    picture(ana, "start")

    for index, turn in enumerate(played().turns):
        page = ana if turn.player == "A" else bogdan
        if index != 1:
            visit(page)
        sees(page, "E rândul tău")
        if index % 3 == 2 and turn.word.isupper():
            type_move(page, f"{turn.position} {turn.word}".lower())
        else:
            tap_letters(page, turn.placement.new)
            expect(page.locator(".trial")).to_contain_text(f"= {turn.score} p")
            if index == 7:
                picture(page, "playing")
            tap(page, "Joacă · ")
            if index == 7:
                picture(page, "sending")
            send(page)
        expect(page.locator(".panel .share")).to_contain_text(str(turn))
        if index == 7:
            picture(page, "sent")
            picture(page, "sent-whole", whole=True)

    for page in (ana, bogdan):
        visit(page)
        sees(page, "Ai câștigat!" if page is ana else "A câștigat Ana")
        press(page, "Scorul e corect")
    picture(bogdan, "confirmed")
    expect(bogdan.get_by_role("button", name="Scorul e corect")).to_have_count(0)
    visit(bogdan)
    from_menu(bogdan, "Fișa de concurs")
    with bogdan.expect_download() as download:
        press(bogdan, "PDF")
    text = PdfReader(download.value.path()).pages[0].extract_text()
    assert all(part in text for part in ("Bogdan", "VArEZ", "428", "362"))
    assert text.count("confirmat") == 2
