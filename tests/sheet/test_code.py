"""A sheet is read back from its picture."""

import io

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageFilter

from sirag.door.pictures.codes import code_in
from sirag.door.sources import read_source
from sirag.language import Unusable
from sirag.notation import Record, write_game_file
from sirag.notation.formats.sheet_code import MARK, check_code, read_code, sheet_code
from sirag.notation.links import Link
from sirag.pocket import address
from sirag.referee import check
from sirag.rules import Player
from sirag.rules.ruling import Ruling, RulingKind
from sirag.sheet import draw_sheet
from sirag.sheet.drawing import Letterhead
from sirag.sheet.link import sheet_link
from tests.random_games import random_game
from tests.samples import DATA, game_text, played

POCKET = "https://federatia-de-scrabble.github.io/sirag/"


def photographed(png, degrees=7):
    page = Image.open(io.BytesIO(png)).convert("RGB")
    page = page.resize((1300, 1300 * page.height // page.width), Image.Resampling.LANCZOS)
    table = Image.new("RGB", (1560, 1200), "#8a7a66")
    table.paste(page, (130, 140))
    table = table.rotate(degrees, Image.Resampling.BICUBIC, fillcolor="#8a7a66")
    slant = (1.06, 0.04, -40, 0.02, 1.06, -30, 0.00004, 0.00003)
    table = table.transform(
        table.size, Image.Transform.PERSPECTIVE, slant, Image.Resampling.BICUBIC
    )
    photo = io.BytesIO()
    table.filter(ImageFilter.GaussianBlur(0.7)).save(photo, "JPEG", quality=60)
    return photo.getvalue()


def with_its_link(record, form="png", pocket=POCKET):
    return draw_sheet(record, form, Letterhead(link=sheet_link(Link(record), pocket)))


@pytest.mark.parametrize(("degrees", "pocket"), [(7, ""), (-7, ""), (187, ""), (7, POCKET)])
def test_a_poor_photo_of_a_very_long_game(degrees, pocket):
    png = with_its_link(check(game_text("very-long")).record, pocket=pocket)
    assert write_game_file(check(read_source(photographed(png, degrees))).record) == game_text(
        "very-long"
    )


@pytest.mark.parametrize("name", ["two-moves.heic", "two-moves.jpg"])
def test_sheets_of_the_first_format_still_read(name):
    assert check(read_source((DATA / "sheets" / name).read_bytes())).record.game == played(count=2)


def test_a_pdf_reads_back_with_its_rulings():
    game = played(count=5).adjust(Player.A, -10).resign(Player.B)
    record = Record(
        game, {Player.A: "Ștefan"}, (Ruling(RulingKind.ADJUST, "de ce", Player.A, -10),)
    )
    assert check(read_source(draw_sheet(record))).record == record


def test_a_picture_of_a_link_says_that_it_lacks_the_reasons_which_its_pdf_has():
    ruling = Ruling(RulingKind.ADJUST, "de ce", Player.A, -10)
    record = Record(played(count=5).adjust(Player.A, -10), rulings=(ruling,))
    assert check(read_source(with_its_link(record, "pdf"))).record == record
    pictured = code_in(with_its_link(record)).read()
    assert check(pictured).record.game == record.game
    assert "motivele" in pictured.remarks[0]


def test_a_link_too_long_to_scan_is_not_printed():
    assert sheet_link(Link(Record(played())), POCKET + "x" * 300 + "/") == ""


@pytest.mark.parametrize(
    ("server", "installed", "start"),
    [
        ("", "", MARK),
        ("", POCKET, f"{POCKET}#".encode()),
        ("https://sirag.example.org/", POCKET, b"https://sirag.example.org/pocket/#"),
    ],
)
def test_the_address_in_a_sheets_code(sirag, tmp_path, monkeypatch, server, installed, start):
    monkeypatch.setenv("SIRAG_URL", server)
    monkeypatch.setattr(address, "PUBLISHED", tmp_path / "published_at.txt")
    address.PUBLISHED.write_text(installed)
    (tmp_path / "game.txt").write_text(game_text("rulebook"), "utf-8")
    assert sirag("sheet", tmp_path / "game.txt", "-o", tmp_path / "sheet.png")[0] == 0
    assert code_in((tmp_path / "sheet.png").read_bytes()).content.startswith(start)


def test_a_game_as_played_reads_back():
    record = check((DATA / "messages/slip-skipped-a-tile.txt").read_text("utf-8")).record
    assert check(read_code(sheet_code(record))).record == record


@given(st.integers(0, 10**9))
def test_any_game_reads_back(seed):
    record = Record(random_game(seed)[-1 - seed % 7], {Player.A: "Ana", Player.B: "Bogdan"})
    assert check(read_code(sheet_code(record))).record == record
    assert len(sheet_code(record)) < 350


def test_the_check_code_changes_with_every_move():
    assert len({check_code(played(count=count)) for count in range(32)}) == 32


@pytest.mark.parametrize(("size", "said"), [((900, 600), "cod"), ((9000, 9000), "megapixeli")])
def test_a_picture_that_is_no_sheet(size, said):
    picture = io.BytesIO()
    Image.new("1", size).save(picture, "PNG")
    with pytest.raises(Unusable, match=said):
        read_source(picture.getvalue())
