"""A report is mended on a phone that runs no scripts."""

from playwright.sync_api import expect

from tests.browser.hands import sees
from tests.referee.chats import chat


def test_a_chat_is_mended_in_place(phone, picture):
    page = phone(java_script_enabled=False)
    page.goto("/referee/")
    slips = "A: Tur 2. 9F UMAN 24", "B: 8D SPOTI 24", "B: *SPOIT", "A: Tur 3. I3 TXC 16"
    text = chat(2, *slips, then=range(5, 9)) + "\n03.07.2026, 18:05 - Ana: nu stai, nu pun aia"
    page.get_by_label("Sau lipește").fill(text)
    page.get_by_role("button", name="Verifică partida").click()
    sees(page, "M-am oprit după 4 din 9")
    picture(page, "mending", whole=True)

    page.get_by_label("Turul 3, Ana").fill("I3 TAC 16")
    page.keyboard.press("Enter")
    sees(page, "Nu sunt sigur într-un loc")
    picture(page, "mending-unsure", whole=True)
    page.get_by_role("button", name="Nicio depunere").click()

    expect(page.get_by_label("Turul 1, Bogdan")).to_be_hidden()
    page.get_by_role("link", name="G5 TIV").click()
    expect(page.get_by_label("Turul 1, Bogdan")).to_have_value("G5 TIV 39 ROIPESO")
    page.get_by_label("Turul 2, Ana").fill("9F UMAN 25")
    page.keyboard.press("Enter")
    expect(page.locator("#refereed .good")).to_contain_text("Nu am găsit")
    assert page.locator("html").bounding_box()["width"] == 360
