"""An arbiter's summer under Wine: `xvfb-run uv run python -m scripts.windows.try_installer`.

It needs the installer in `dist/`, the tools that build it, Wine, Chromium and pdftoppm.
"""

import io
import re
import shutil
import subprocess
import tempfile
import zipfile
from pathlib import Path

import xlsxwriter
from playwright.sync_api import expect, sync_playwright

from scripts.windows.build import INSTALLER
from scripts.windows.wine import Wine
from sirag.cli.sources import report_on
from sirag.engine.finder import Finder
from sirag.rules import Move
from sirag.words.shelf import built_in
from tests.browser.hands import press, sees
from tests.pencil import sheets
from tests.samples import DATA
from tests.servers import eventually

CONTEST = "Cupa Șoimilor"
CHILDREN = [("Țăranu", "Ana", 2016), ("Mureșan", "Bogdan", 2016)]
# Numba compiles the engine during the first contest.
MOST_MILLISECONDS = 900_000


def upload(field, name, content):
    field.set_input_files({"name": name, "mimeType": "application/octet-stream", "buffer": content})


def download(page, button):
    with page.expect_download() as downloading:
        press(page, button)
    return downloading.value.path().read_bytes()


def roster():
    file = io.BytesIO()
    with xlsxwriter.Workbook(file) as book:
        sheet = book.add_worksheet()
        for at, row in enumerate([("Nume", "Prenume", "Anul nașterii"), *CHILDREN]):
            sheet.write_row(at, 0, row)
    return file.getvalue()


def hand_out(page):
    """Gives the PDF of the sheets."""
    press(page, "Un concurs nou")
    page.get_by_label("Numele concursului").fill(CONTEST)
    page.get_by_label("Numele arbitrului").fill("Ștefania")
    press(page, "Mai departe")
    upload(page.locator("[type=file]"), "înscriși.xlsx", roster())
    press(page, "Vezi ce s-a înțeles")
    press(page, "Înscrie")
    sees(page, "Țăranu")
    press(page, "Mai departe")
    sees(page, "Cum joacă?")
    press(page, "Mai departe")
    sees(page, "Șirurile dau șanse egale")
    press(page, "Pornește partidele")
    press(page, "Tipărește fișele")
    sees(page, "Descărcări")
    return download(page, "Descarcă PDF-ul")


def play_on_paper(pdf):
    """Gives the game, and a photo of the first sheet with its moves in pencil."""
    command = ["pdftoppm", "-png", "-singlefile", "-r", "150", "-"]
    sheet = subprocess.run(command, input=pdf, capture_output=True, check=True).stdout
    finder, game = Finder.of(built_in()), report_on(sheet).record.game
    while game.next:
        best = next(iter(finder.ranked(game)[1]), None)
        game = game.make(best.move if best else Move())
    return game, sheets.photo(sheets.filled(game, sheet=sheet))


def take_in(page, photo):
    press(page, "Gata")
    press(page, "Fișe primite")
    upload(page.get_by_label("Poze cu fișe"), "fișă.jpg", photo)
    accept, look = (page.get_by_text(re.compile(one)) for one in ("^Acceptă", "^Deschide"))
    accept.or_(look).first.click()
    # A doubtful row gets its likeliest reading.
    while "/games/" in page.url:
        doubts = page.locator("[name=choose]")
        with page.expect_navigation():
            (doubts if doubts.count() else page.get_by_text("și acceptă")).first.click()


def assert_standings(page, game):
    page.goto(re.sub(r"/desk/.*", "/desk/", page.url))
    press(page, CONTEST)
    press(page, "Clasament")
    scores = page.locator("details .list").first.locator("tbody td:last-child")
    expect(scores).to_have_text([str(one) for one in sorted(game.result.final.values())[::-1]])


def save_and_restore(page):
    press(page, "Concursurile mele")
    assert "sirag/index.html" in zipfile.ZipFile(io.BytesIO(download(page, "(zip)"))).namelist()
    press(page, "Salvări de siguranță")
    upload(page.get_by_label("Fișierul salvat"), "copie.zip", download(page, "Salvează o copie"))
    press(page, "Arată ce conține")
    press(page, "Readu copia")
    sees(page, "Copia a fost readusă")


def read_a_heic(page):
    page.goto(re.sub(r"/desk/.*", "/referee/", page.url))
    heic = (DATA / "sheets/two-moves.heic").read_bytes()
    upload(page.locator("[type=file]").first, "IMG.HEIC", heic)
    page.locator("main button.primary").first.click()
    sees(page, "VENIT")


def walk(wine, page):
    installer = shutil.copy(INSTALLER, wine.home / "Downloads/Sirag.exe")
    icon, local = wine.home / "Desktop/Sirag.lnk", wine.home / "AppData/Local"

    wine.start(installer, "/S", wait=True)
    page.goto(wine.double_click(icon))
    yield "installed, and its icon opens the desk"
    game, photo = play_on_paper(hand_out(page))
    yield "a roster from XLSX, fair strings, sheets"
    take_in(page, photo)
    assert_standings(page, game)
    yield "a handwritten sheet is read, and its scores are in the standings"
    read_a_heic(page)
    assert "conhost.exe" not in wine.programs()
    yield "a HEIC is read, and no process has a console"
    page.goto(wine.double_click(icon))
    assert_standings(page, game)
    save_and_restore(page)
    assert_standings(page, game)
    yield "started twice; the pocket's zip; a backup saved and restored"

    wine.start(installer, "/S", wait=True)
    eventually(lambda: "pythonw.exe" not in wine.programs(), 120)
    page.goto(wine.double_click(icon))
    assert_standings(page, game)
    yield "installed again while running, and all is kept"
    wine.start(local / "Programs/Sirag/uninstall.exe", "/S")
    eventually(lambda: not (icon.exists() or (local / "Programs/Sirag").exists()), 300)
    wine.start(installer, "/S", wait=True)
    page.goto(wine.double_click(icon))
    assert_standings(page, game)
    yield "removed while running, and the next install has it all"
    press(page, "Concursurile mele")
    press(page, "Închide Șirag")
    eventually(lambda: "pythonw.exe" not in wine.programs(), 120)
    log = (local / "sirag/sirag.log").read_text("utf-8")
    assert "Traceback" not in log, log
    yield "closed, with no process left and no error logged"


def main(folder):
    expect.set_options(timeout=MOST_MILLISECONDS)
    with Wine(folder) as wine, sync_playwright() as playwright:
        quiet = ["--disable-background-networking", "--disable-component-update"]
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=quiet)
        page = browser.new_page()
        page.set_default_timeout(MOST_MILLISECONDS)
        for step in walk(wine, page):
            print("✓", step, flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        main(Path(scratch))
