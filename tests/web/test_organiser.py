"""The organiser's name and logo, from the settings to the papers."""

import io

import pypdfium2
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image, ImageChops

from sirag.notation import Record
from sirag.rules import Game, TileString
from sirag.sheet.drawing import Letterhead, draw_sheet
from sirag.web.desk.models import Logo
from sirag.web.desk.photos import bare_logo
from tests.samples import STRING
from tests.web.contests import Desk, photo_with_a_location

CLUB = "Clubul Sportiv „Universitatea” Cluj-Napoca, secția de Scrabble"


def first_page(pdf):
    """Its text, and how many pictures it has."""
    page = pypdfium2.PdfDocument(pdf)[0]
    pictures = [one for one in page.get_objects() if isinstance(one, pypdfium2.PdfImage)]
    return page.get_textpage().get_text_range(), len(pictures)


def test_they_reach_sheets_and_diplomas_and_the_logo_can_be_taken_off():
    desk = Desk(["Ana Pop", "Dan Radu"], way="paper").start()
    desk.change(organiser=CLUB, logo=SimpleUploadedFile("sigla.jpg", photo_with_a_location()))
    stored = desk.get("logo.jpg").content
    assert b"Cluj" not in stored
    assert not Image.open(io.BytesIO(stored)).getexif()
    text, pictures = first_page(desk.get(f"players/{desk.entry('Ana').pk}/sheets.pdf").content)
    assert CLUB in text
    assert pictures == 1
    desk.accept_scores()
    text, pictures = first_page(desk.printed("diplomas"))
    assert CLUB in text
    assert "se acordă" in text
    assert pictures == 1

    refused = desk.change(logo=SimpleUploadedFile("sigla.svg", b"<svg/>"))
    assert "JPEG, PNG" in refused.text
    assert desk.get("logo.jpg").content == stored
    desk.change(drops_logo=True)
    assert not Logo.objects.exists()
    assert desk.get("logo.jpg").status_code == 404


def test_a_diploma_shows_no_namesakes_number():
    desk = Desk(["Ana Pop", "Dan Radu"]).start()
    desk.accept_scores()
    desk.contest.entries.update(tag="7")
    text, _pictures = first_page(desk.printed("diplomas"))
    assert "1 partidă jucată" in text
    assert "7 ·" not in text


def test_they_change_nothing_below_the_head_of_a_sheet():
    tall = io.BytesIO()
    Image.new("RGBA", (900, 3000), "black").save(tall, "PNG")
    logo, record = bare_logo(tall.getvalue()), Record(Game.start(TileString(STRING)))
    assert Image.open(io.BytesIO(logo)).size == (144, 480)
    plain, headed = (
        Image.open(io.BytesIO(draw_sheet(record, "png", head))).convert("RGB")
        for head in (Letterhead("Vara"), Letterhead("Vara", organiser="W" * 100, logo=logo))
    )
    _left, _top, right, bottom = ImageChops.difference(plain, headed).getbbox()
    dots_a_millimetre = plain.width / 297
    assert right / dots_a_millimetre < 131
    assert bottom / dots_a_millimetre < 22
