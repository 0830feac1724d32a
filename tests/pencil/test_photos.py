"""Whole photos, through the commands."""

import io
import json
import pickle
import zipfile

import pypdfium2
import pytest
from PIL import Image, ImageDraw

from sirag.engine.finder import Finder
from sirag.language import Unusable
from sirag.notation import Record
from sirag.notation.links import Link, write_link
from sirag.pencil import read_photos, read_sheets
from sirag.pencil.locating import sightings_in
from sirag.pencil.scanning import scan
from sirag.referee import check
from sirag.rules import Game, TileString
from sirag.sheet import draw_sheet
from sirag.sheet.drawing import Letterhead, draw_sheets
from sirag.sheet.layout import CODE, CURRENT, PAGE, first_layout
from sirag.words import shelf
from tests.pencil.sheets import NAMES, as_png, blank, filled, halves, photo
from tests.samples import DATA, assert_holds, played, shared

GAME = played(count=6)


def saved(folder, name, content):
    (folder / name).write_bytes(content)
    return folder / name


def assert_reads(photos, game, string=None):
    report = check(read_photos(photos, string))
    assert (report.record.game, report.findings) == (game, [])


@pytest.mark.parametrize("number", range(1, 13))
def test_the_sample_photos(sirag, number, request):
    if number != 11 and not request.config.getoption("--every-photo"):
        pytest.skip("only with --every-photo")
    folder = shared("handwriting/photos")
    expected = json.loads((folder / "expected.jsonl").read_text().splitlines()[number - 1])
    status, output, _errors = sirag("check", folder / expected["file"], "--json")
    found = json.loads(output)
    assert [turn["message"] for turn in found["turns"]] == expected["messages"]
    assert status == bool(expected["findings"])
    for finding, wanted in zip(found["findings"], expected["findings"], strict=True):
        assert_holds(finding, wanted)


def test_a_printed_game_continued_in_pencil_on_its_side_and_folded():
    lines = halves(GAME, printed=3)
    lines[1].insert(1, lines[1][2]._replace(is_crossed_out=True))
    page = filled(GAME, lines, printed=3, seed=1)
    source = read_photos([photo(page, quarter_turns=1, is_folded=True)])
    report = check(pickle.loads(pickle.dumps(source)))
    assert (report.record, report.findings) == (Record(GAME, NAMES), [])
    assert Image.open(io.BytesIO(source.claims[-1].cut_out)).width > 400


def test_the_premiums_labels_do_not_pass_for_letters():
    (sighting,) = sightings_in(photo(filled(GAME, colours=((150, 150, 155),) * 3)))
    grid = scan({1: sighting.page}, GAME.rewound(0)).grid
    assert grid.for_empty_squares(GAME.board).min() == 0


def test_faint_pencil_on_a_sheet_of_the_first_release_in_a_zip(sirag, tmp_path):
    game = Game.start(TileString.shuffled(1)).play("8G", "AUTO").play("J7", "ROMAN")
    sheet = (DATA / "sheets/blank.png").read_bytes()
    page = filled(game, sheet=sheet, layout=first_layout(0), colours=((190, 190, 195),) * 3)
    with zipfile.ZipFile(tmp_path / "poze.zip", "w") as archive:
        archive.writestr("fisa.jpg", photo(page, quarter_turns=2))
    status, output, _errors = sirag("check", tmp_path / "poze.zip", "--json")
    assert [turn["message"] for turn in json.loads(output)["turns"]] == list(map(str, game.turns))
    assert status == 0


@pytest.mark.long
def test_two_sheets_in_mid_game_are_compared_and_read_together(sirag, tmp_path):
    record = Record(GAME.rewound(0), NAMES)
    link = write_link(Link(record), "https://club.example/joc/")
    with_link = draw_sheet(record, "png", Letterhead(link=link))
    ana = saved(tmp_path, "ana.png", as_png(filled(GAME, sheet=with_link)))
    bogdan = saved(tmp_path, "bogdan.png", as_png(filled(GAME.rewound(5), seed=1)))
    status, output, _errors = sirag("compare", ana, bogdan, "--json")
    assert status == 1
    assert_holds(json.loads(output), {"turn": 3, "player": "B", "right": str(ana)})
    status, output, _errors = sirag("check", "--together", bogdan, ana, "--json")
    assert (status, len(json.loads(output)["turns"])) == (0, 6)


@pytest.mark.long
def test_two_sheets_that_end_with_different_moves_give_both_and_no_third(sirag, tmp_path):
    games = GAME, GAME.rewound(5).play("J8", "LED")
    files = [
        saved(tmp_path, f"{seed}.png", as_png(filled(game, seed=seed)))
        for seed, game in enumerate(games)
    ]
    status, output, _errors = sirag("check", "--together", *files, "--json")
    found = json.loads(output)
    (doubt,) = found["findings"]
    assert_holds(doubt, {"kind": "unsure", "turn": 3, "player": "B"})
    assert (status, sorted(doubt["expected"])) == (1, ["J8 BEL 21", "J8 LED 16"])
    assert doubt["expected"][0] in found["turns"][-1]["message"]


def test_a_photo_that_cannot_be_read_is_named_beside_one_that_can():
    report = check(read_photos([as_png(Image.new("RGB", (99, 99))), blank(GAME)]))
    assert (report.record.game, report.is_clean) == (GAME, False)
    assert "lăsat deoparte" in report.summary()[0]


@pytest.mark.long
def test_pages_find_their_own_sheet_in_any_order():
    start = played("very-long", 37)
    games = [played("very-long", 43), start.pass_turn()]
    while len(games[1].turns) < 43:
        best = next(iter(Finder.of(shelf.built_in()).ranked(games[1])[1]))
        games[1] = games[1].make(best.move)
    drawn = draw_sheets([(Record(start, NAMES), Letterhead())], "png", spare_page=True)
    pages = Image.open(io.BytesIO(drawn))
    height = round(pages.width * PAGE.height / PAGE.width)
    second = as_png(pages.crop((0, pages.height - height, pages.width, pages.height)))
    fronts, backs = [], []
    for game in games:
        lines = [half[CURRENT.rows :] for half in halves(game, printed=37)]
        fronts.append(as_png(filled(game, printed=37, keeps_grid=False)))
        backs.append(as_png(filled(game, lines, printed=37, sheet=second, keeps_grid=False)))
    sheets = read_sheets([backs[1], *fronts, backs[0]], start.string, shelf.built_in())
    reports = list(map(check, sheets))
    assert [(one.record.game, one.findings) for one in reports] == [(games[1], []), (games[0], [])]
    with pytest.raises(Unusable, match="pagina 2"):
        read_photos(backs[:1])


@pytest.mark.long
def test_a_game_goes_on_to_the_continuation_page():
    game, sheet = played("very-long", 43), Image.open(io.BytesIO(blank(played("very-long", 41))))
    lines = [half[CURRENT.rows :] for half in halves(game, printed=41)]
    second = as_png(sheet.crop((0, sheet.height // 2, sheet.width, sheet.height)))
    page = filled(game, lines, printed=41, sheet=second, keeps_grid=False)
    assert_reads([as_png(page)], game)


@pytest.mark.long
def test_the_string_stands_in_for_a_code_that_is_covered():
    page = filled(GAME)
    scale = page.width / PAGE.width
    corners = (CODE.left, CODE.top, CODE.right, CODE.bottom)
    ImageDraw.Draw(page).rectangle([edge * scale for edge in corners], "#d9a98c")
    covered = photo(page, quarter_turns=3)
    assert_reads([covered], GAME, str(GAME.string))
    ImageDraw.Draw(page).rectangle([edge * scale for edge in (5, 20, 132, 72)], "white")
    with pytest.raises(Unusable, match="neacoperit"):
        read_photos([photo(page)])


def test_a_printed_sheet_gains_no_move():
    assert_reads([photo(Image.open(io.BytesIO(blank(GAME))).convert("RGB"))], GAME)


@pytest.mark.parametrize("shown", [(0.6, 0, 1, 1), (0.8, 0.75, 1, 1)])
def test_a_part_of_a_sheet_is_never_a_game_with_no_moves(shown):
    page = filled(GAME)
    part = page.crop([share * side for share, side in zip(shown, page.size * 2, strict=True)])
    with pytest.raises(Unusable, match="tot tabelul"):
        read_photos([as_png(part)])


def test_photos_of_two_games_or_too_many_are_refused():
    with pytest.raises(Unusable, match="aceleiași partide"):
        read_photos([blank(played()), blank(played("draw"))])
    with pytest.raises(Unusable, match="între 1 și 4"):
        read_photos([b""] * 5)


def test_the_black_rulings_of_a_sharp_scan_are_no_writing():
    start = GAME.rewound(0)
    page = pypdfium2.PdfDocument(draw_sheet(Record(start, NAMES), "pdf"))[0]
    (sighting,) = sightings_in(as_png(page.render(scale=3).to_pil()))
    writing = scan({1: sighting.page}, start)
    assert (writing.has_pencil, list(writing.rows.values())) == (False, [[], []])
