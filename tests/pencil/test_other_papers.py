"""Forms that Sirag didn't print and pages of notebooks, as whole photos."""

import io
import json

import pytest
from PIL import Image, ImageOps

from scripts.pencil.scribe import Line
from sirag.language import Unusable
from sirag.notation.transcript import NoString
from sirag.pencil import read_file, read_photos, sheets_in
from sirag.referee import check
from sirag.rules import TileString
from tests.pencil.sheets import as_png, filled, form_page, in_a_notebook, on_a_form, photo
from tests.samples import assert_holds, played, shared

GAME = played(count=8)
OTHERS = [TileString.shuffled(seed).tiles for seed in range(10, 40)]


def assert_is(source, game):
    report = check(source)
    assert (report.record.game, report.findings) == (game, [])


def side_by_side(*photos):
    pictures = [Image.open(io.BytesIO(one)) for one in photos]
    both = Image.new("RGB", (sum(one.width for one in pictures), pictures[0].height))
    for at, one in enumerate(pictures):
        both.paste(one, (at * one.width, 0))
    return as_png(both)


@pytest.mark.parametrize("number", range(1, 9))
def test_the_sample_papers(sirag, number, request):
    if not request.config.getoption("--every-photo"):
        pytest.skip("only with --every-photo")
    folder = shared("handwriting/other-sheets")
    expected = json.loads((folder / "expected.jsonl").read_text().splitlines()[number - 1])
    file, string = folder / expected["file"], expected["string"]
    # A form has its string printed on it.
    given = ("--string", string) if "notebook" in file.name else ()
    found = json.loads(sirag("check", file, *given, "--json")[1])
    assert [turn["message"] for turn in found["turns"]] == expected["messages"]
    for finding, wanted in zip(found["findings"], expected["findings"], strict=True):
        assert_holds(finding, wanted)


@pytest.mark.long
def test_a_form_gives_its_string_its_names_and_its_slip():
    lines = list(map(Line.of, GAME.turns))
    true = lines[4].score
    lines[4], lines[6] = (
        line._replace(score=line.score + 10 * (line is lines[4]), total=line.total + 10)
        for line in (lines[4], lines[6])
    )
    (sheet,) = sheets_in(photo(form_page(GAME, 1, lines), quarter_turns=1), OTHERS)
    report = check(sheet.source)
    assert report.record.game == GAME
    slip = report.findings[0]
    assert (slip.kind, slip.expected, slip.found) == ("score", true, true + 10)
    assert {one.index for one in report.findings} == {4}
    assert Image.open(io.BytesIO(sheet.names)).width > 500


@pytest.mark.long
def test_a_notebook_takes_the_string_that_fits_and_no_other():
    page = in_a_notebook(GAME, 2)
    (sheet,) = sheets_in(page, [*OTHERS, GAME.string.tiles])
    assert_is(sheet.source, GAME)
    (sheet,) = sheets_in(page, OTHERS)
    assert isinstance(sheet.problem, NoString)
    with pytest.raises(Unusable, match="nu se potrivesc cu șirul"):
        read_photos([page], OTHERS[0])


@pytest.mark.long
def test_a_game_goes_on_to_a_notebooks_next_page():
    game = played(count=12)
    lines = list(map(Line.of, game.turns))
    pages = [in_a_notebook(game, 2, lines[6:]), in_a_notebook(game, 2, lines[:6])]
    assert_is(read_photos(pages, game.string.tiles), game)


@pytest.mark.long
def test_a_mirrored_form_and_a_sheet_of_ours_in_one_photo():
    other = played("draw", 4)
    mirrored = ImageOps.mirror(Image.open(io.BytesIO(on_a_form(GAME, 3))))
    both = side_by_side(photo(filled(other), 3), as_png(mirrored))
    ours, form = sheets_in(both, [GAME.string.tiles])
    assert_is(ours.source, other)
    assert_is(form.source, GAME)
    assert_is(read_photos([form.picture], GAME.string.tiles), GAME)


@pytest.mark.long
def test_a_scan_in_black_and_white_has_lost_its_lines():
    scan = filled(GAME).convert("L").point(lambda level: 255 * (level > 140))
    assert_is(read_photos([as_png(scan)]), GAME)


@pytest.mark.parametrize(("size", "level"), [((1200, 900), 250), ((400, 300), 255)])
def test_a_blank_page_is_called_blank(size, level):
    page = as_png(Image.new("L", size, level))
    with pytest.raises(Unusable, match="goală"):
        read_file(page)
    assert "goală" in str(sheets_in(page)[0].problem)
