"""A table that has been read: its columns, its string, and the cut-out of its names."""

import io

import numpy as np
import pytest
from PIL import Image

from scripts.pencil.scribe import Line
from sirag.pencil import fitting
from sirag.pencil.cell import Mark
from sirag.pencil.columns import Column, halves_in
from sirag.pencil.cutouts import ALPHABET, COLUMNS, GAP
from sirag.pencil.fields import Field
from sirag.pencil.flat import Flat
from sirag.pencil.halves import Band, Half, Halves
from sirag.pencil.other_paper import OtherPaper
from sirag.pencil.row import Row
from sirag.pencil.sheet import with_pencil
from sirag.referee import check
from sirag.referee.vocabulary import Vocabulary
from sirag.rules import Player, TileString
from tests.pencil.cells import GAME, cell, printed, writing
from tests.pencil.sheets import halves
from tests.samples import played

SIGNS = ALPHABET + GAP
OTHERS = [TileString.shuffled(seed) for seed in range(10, 20)]
BANDS = [Band(top, top + 40) for top in range(300, 700, 40)]


def column(place, texts):
    rows = [[Mark(np.eye(len(SIGNS))[SIGNS.index(one)], None) for one in text] for text in texts]
    return Column(place, max(map(len, texts)) / 2, rows)


@pytest.mark.parametrize(
    "design",
    [
        "{position} {word} {score}",
        "{position}_{word} {score} {letters}",
        "{word}_{position} {score} {total}",
        "{score} {position} {word} {letters}",
    ],
)
def test_columns_are_told_by_what_they_hold(design):
    texts = [
        [heading.format(**line._asdict()) for line in lines]
        for lines in halves(GAME)
        for heading in design.split()
    ]
    found = halves_in([column(*one) for one in enumerate(texts)])
    for half, lines in zip(found, halves(GAME), strict=True):
        for field in (Field.POSITION, Field.WORD, Field.SCORE):
            read = ["".join(SIGNS[one.chances.argmax()] for one in row) for row in half[field].rows]
            assert [one.strip(GAP) for one in read] == [line.texts[field.value] for line in lines]


def paper(sides, cells=5, fits=None, darkness=None):
    def row(line):
        texts = [*line.texts[:cells], *[""] * (len(COLUMNS) - cells)]
        return Row(*map(cell, texts, COLUMNS))

    def half(lines):
        usual = [line.score is not None for line in lines]
        return Half.of(list(map(row, lines)), fits or usual, BANDS)

    columns = list(map(half, sides))
    everywhere = np.ones((700, 200), bool)
    return OtherPaper(Flat(darkness, everywhere, everywhere, 1), Halves(columns), range(200))


def test_the_names_are_cut_out_with_the_first_moves():
    darkness = np.zeros((700, 200), np.float32)
    darkness[BANDS[0].top : BANDS[0].foot] = 1
    names = Image.open(io.BytesIO(paper(halves(GAME), darkness=darkness).names))
    assert (np.asarray(names)[:, 100] < 128).sum() == 40


@pytest.fixture
def tried(monkeypatch):
    strings, opening = [], fitting.best_opening

    def counted(halves, string, words):
        strings.append(string)
        return opening(halves, string, words)

    monkeypatch.setattr(fitting, "best_opening", counted)
    return strings


def test_after_a_clear_fit_only_strings_that_begin_alike_are_tried(tried, monkeypatch):
    tiles = GAME.string.tiles
    twin = TileString(tiles[:80] + tiles[80:][::-1])
    monkeypatch.setattr(fitting, "_likeness", lambda _paper, _string: 1)
    strings = [GAME.string, *OTHERS[:2], twin]
    assert fitting.string_of(paper(halves(GAME)), strings, Vocabulary()) is None
    assert tried == [GAME.string, twin]


@pytest.mark.parametrize(("order", "first_fit"), [(-1, 1), (1, 0)])
def test_the_words_alone_tell_the_string_in_swapped_halves_or_after_a_poor_opening(
    tried, order, first_fit
):
    seen = paper(halves(GAME)[::order], cells=3, fits=[first_fit, 1, 1, 1])
    assert fitting.string_of(seen, [*OTHERS, GAME.string], Vocabulary()) == GAME.string
    assert tried == [GAME.string]


def first_words(seen, game=GAME):
    rows = fitting.writing_of(seen, game.string, Vocabulary()).rows
    return [rows[player][0].word.text for player in Player]


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    ("above", "fits"),
    [
        # Headings that pass for moves, above moves that don't.
        ([Line("A", "SA", 1, 1), Line("M", "NM", 2)], [0.01, 0.01, *[1e-5] * 4]),
        ([Line("H8", "VIN")] * 5, [0] * 5 + [1] * 4),
        ([Line("H8", "CASA", 12, 12, "ERT+LOPI")], [1] * 5),
        ([], [1e-5, 1e-5, 1e-5, 1]),
    ],
    ids=["headings", "many headings", "a printed example", "a poor hand"],
)
def test_the_game_tells_where_the_moves_begin(above, fits, order):
    seen = paper([above + half for half in halves(GAME)[::order]], fits=fits)
    assert first_words(seen) == ["VENIT", "TIV"]


@pytest.mark.parametrize("written", ["PAS", ""])
def test_two_opening_passes_are_not_taken_for_headings(written):
    game = GAME.rewound(0).pass_turn().pass_turn().play("H4", "VENIT").play("G5", "TIV")
    sides = [[first._replace(word=written), second] for first, second in halves(game)]
    assert first_words(paper(sides, cells=3, fits=[1e-5, 1]), game) == [written] * 2


def test_words_and_letters_fit_the_string_though_no_position_can_be_read():
    sides = [[line._replace(position="ZZ") for line in half] for half in halves(GAME)]
    assert first_words(paper(sides, fits=[0] * 4)) == ["VENIT", "TIV"]


@pytest.mark.parametrize("columns", [1, 2])
def test_a_date_between_the_moves_takes_no_turn(columns):
    lines = list(map(Line.of, GAME.turns))
    sides = [lines[at::columns] for at in range(columns)]
    seen = paper([[*side[:3], Line("M", "ARTIISIULIE"), *side[3:]] for side in sides])
    copy = fitting.writing_of(seen, GAME.string, Vocabulary())
    found = check(with_pencil(printed(GAME.rewound(0)), copy, Vocabulary()).source)
    assert (found.record.game, found.findings) == (GAME, [])


def test_rows_that_are_all_hard_to_read_are_not_asides():
    rows = writing(played(count=20)).rows[Player.A]
    half = Half.of(rows, [1e-5] * 9 + [0.1], BANDS)
    assert [row.aside for row in half.rows] == [0] * 10
