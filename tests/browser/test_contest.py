"""A whole contest, as its arbiter lives it."""

import pytest
from playwright.sync_api import expect

from sirag.web.accounts.models import Invitation
from sirag.web.desk.models import Contest
from sirag.web.hosting import worker
from tests.browser.audit import audit, audit_all
from tests.browser.hands import from_menu, press, sees, tap, type_move, visit
from tests.samples import DATA, MESSAGES, STRING, twin
from tests.web.contests import PASSWORD, Desk, photo_with_a_location
from tests.web.games import Online

LAPTOP = {"viewport": {"width": 1100, "height": 720}, "is_mobile": False, "has_touch": False}


def tab(page, name):
    page.locator(".tabs").get_by_text(name).click()


@pytest.mark.long
def test_from_the_set_up_link_to_the_final_standings(phone, picture):
    desk, child = phone(**LAPTOP), phone()
    visit(desk, Invitation.for_set_up().get_absolute_url())
    desk.get_by_label("Numele").fill("Maria Pop")
    desk.get_by_label("Adresa de e-mail").fill("maria@example.org")
    desk.get_by_label("Alegeți o parolă").fill(PASSWORD)
    press(desk, "Creează contul")
    press(desk, "Un concurs nou")
    desk.get_by_label("Numele concursului").fill("Cupa Verii")
    picture(desk, "desk-new")
    desk.get_by_text("Categoriile de vârstă, lista").click()
    desk.get_by_label("Categorii de vârstă").fill("")
    press(desk, "Mai departe")
    desk.get_by_label("Un tabel").set_input_files(DATA / "rosters/official.xlsx")
    press(desk, "Vezi ce s-a înțeles")
    picture(desk, "desk-preview")
    press(desk, "Înscrie 5 jucători")
    press(desk, "Am acordul pentru toți")
    picture(desk, "desk-players")
    press(desk, "Mai departe")
    desk.get_by_label("Pe acest server").first.check()
    press(desk, "Mai departe")
    desk.get_by_text("Vreau altfel").click()
    press(desk, "Renunță la aceste perechi")
    desk.get_by_text("Aleg eu cum").click()
    desk.get_by_text("Șirurile", exact=True).click()
    desk.get_by_label("Șirurile dumneavoastră").fill(f"{STRING}\n{twin('club-1')['string']}")
    press(desk, "Vezi perechile")
    sees(desk, "stă")
    picture(desk, "desk-round")
    desk.get_by_text("Vreau altfel").click()
    press(desk, "Pornește cu șirurile așa")
    sees(desk, "doar pe acest calculator")
    press(desk, "Tipărește fișele")
    expect(desk.locator("progress")).to_be_visible()
    worker.print_papers()
    with desk.expect_download():
        press(desk, "Descarcă PDF-ul")
    press(desk, "Gata")

    contest = Contest.objects.get()
    first, second, bye = contest.pairings
    online = Online.of(first.game)
    visit(child, first.a.get_absolute_url())
    sees(child, first.b.email or first.b.phone)
    picture(child, "personal")
    press(child, str(first.b))
    type_move(child, "H4 VENIT")
    online.play(*MESSAGES[1:3])
    visit(child, online.url("A"))
    from_menu(child, "Arbitrul", "Da, cheamă arbitrul")
    sees(child, "a chemat arbitrul")
    tab(desk, "Azi")
    sees(desk, "S-a cerut mediere")
    press(desk, str(first))
    desk.locator("#rulings > summary").click()
    desk.get_by_text("Ajustează un scor").click()
    desk.get_by_label("Puncte de adăugat").fill("-8")
    desk.locator("#rulings details[open]").get_by_label("Motivul").fill("Așa ne-am înțeles")
    picture(desk, "desk-ruling")
    desk.locator("#rulings details[open]").get_by_role("button").click()
    press(desk, "Dă decizia")
    sees(desk, "Decizii")
    online.play(*MESSAGES[3:])
    for page, role in ((child, "A"), (phone(), "B")):
        visit(page, online.url(role))
        sees(page, "Scorul e corect")
        tap(page, "Depuneri")
        expect(page.get_by_role("dialog")).to_contain_text("Așa ne-am înțeles")
        page.keyboard.press("Escape")
        press(page, "Scorul e corect")
        expect(page.locator("main")).not_to_contain_text("Scorul e corect")

    paper = phone()
    on_paper = Online.of(second.game)
    on_paper.do("A", "way", onPaper=True)
    visit(paper, on_paper.url("A"))
    tap(paper, "Predă fișa")
    panel = paper.get_by_role("dialog")
    expect(panel).to_contain_text("Fă o poză fișei")
    picture(paper, "hand-in")
    photo = {"name": "fisa.jpg", "mimeType": "image/jpeg", "buffer": photo_with_a_location()}
    panel.locator("[type=file]").set_input_files(photo)
    expect(panel).to_contain_text("mai de aproape", timeout=30_000)
    picture(paper, "hand-in-scores")
    assert audit(paper) == []
    for entry, score in zip((second.a, second.b), twin("club-1")["final"].values(), strict=True):
        paper.get_by_label(f"Scor final: {entry}").fill(str(score))
    tap(paper, "Trimite arbitrului")
    expect(panel).to_contain_text("Dovada predării")
    picture(paper, "hand-in-receipt")

    worker.read_all()
    visit(desk, contest.get_absolute_url())
    sees(desk, "Rezultate de acceptat (1)")
    sees(desk, "De verificat (1)")
    picture(desk, "desk-today")
    press(desk, str(first))
    press(desk, "Acceptă rezultatul")
    press(desk, str(second))
    moves = [turn["message"] for turn in twin("club-1")["turns"]]
    desk.get_by_label("Depunerile de pe fișă").fill(f"{moves[0]}\nA1 ZZZ")
    expect(desk.locator("#refereed")).to_contain_text("M-am oprit după 1 din 2")
    desk.get_by_label("Depunerile de pe fișă").fill("\n".join(moves))
    expect(desk.locator("#refereed")).to_contain_text("A câștigat")
    press(desk, "Salvează depunerile")
    press(desk, "Azi")
    sees(desk, "Au sosit toate rezultatele")

    tab(desk, "Jucători")
    press(desk, str(bye.a))
    press(desk, "Retrage din concurs")
    desk.get_by_role("button", name="Retrage din concurs").click()
    sees(desk, "(s-a retras)")
    tab(desk, "Clasament")
    picture(desk, "desk-standings")
    desk.get_by_text("Puncte și departajări").first.click()
    rows = desk.locator("details .list").first.locator("tbody tr")
    expect(rows).to_have_count(5)
    expect(rows.filter(has_text=str(first.a)).locator("td")).to_contain_text(["1", "58", "420"])
    expect(rows.filter(has_text="retras").locator("td")).to_contain_text(["1", "50", "0"])


@pytest.mark.long
def test_the_desk_is_accessible(phone, smtp):
    desk, page = Desk(is_public=True).start(), phone()
    desk.account.is_owner = True
    desk.account.save()
    desk.post(desk.game().at_desk, scores="", A=1, B=2, version=0)
    entry = desk.entry("Ana")
    outside = ["/password/", Invitation.objects.create().get_absolute_url(), "/sign-in/"]
    faults = audit_all(page, [entry.get_absolute_url(), *outside])
    page.get_by_label("Adresa de e-mail").fill(desk.account.email)
    page.get_by_label("Parola").fill(PASSWORD)
    press(page, "Intră în cont")
    sees(page, "Cupa Verii")
    paths = ["", "settings/", f"players/{entry.pk}/", "links/", "rounds/", "rounds/by-hand/"]
    paths += [desk.game().at_desk, "standings/", "archive/", "inbox/", "ways/"]
    faults += audit_all(
        page,
        ["/desk/", "/desk/new/", "/desk/words/", "/owner/", *(desk.url + one for one in paths)],
    )
    desk.post("rounds/", method="round_robin", count=2)
    faults += audit_all(page, [desk.url + "rounds/2/", desk.url + "players/"])
    page.get_by_label("Sau lipiți").fill("Pop Ana, 2015")
    press(page, "Vezi ce s-a înțeles")
    sees(page, "Am înțeles bine?")
    assert faults + audit(page) == []
