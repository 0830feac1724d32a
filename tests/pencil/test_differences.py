"""Several sheets of one game. The cells are given as text here."""

from itertools import permutations

import pytest

from scripts.pencil.scribe import Line
from sirag.notation import Record
from sirag.notation.formats.typed_turns import source_of
from sirag.notation.source import Container
from sirag.pencil.differences import side_by_side
from sirag.pencil.locating import Printed
from sirag.pencil.sheet import Sheet, with_pencil
from sirag.pencil.smudges import helped
from sirag.referee import check
from sirag.referee.mending import Draft, Edits, mended
from sirag.referee.vocabulary import Vocabulary
from sirag.rules import Player
from sirag.words import shelf
from tests.pencil.cells import GAME, changed, findings, kinds, printed, writing
from tests.pencil.sheets import halves

WORDS = Vocabulary(shelf.built_in())
OPENING = GAME.rewound(2)
UMAN, UNA, PASSED = GAME.rewound(3), OPENING.play("9F", "UNA"), OPENING.pass_turn()
SCRIBBLE = "[ABMNW]" * 3


def pencilled(game=GAME, lines=None, has_grid=True):
    return with_pencil(printed(game.rewound(0)), writing(game, lines, has_grid), WORDS)


def as_printed(game):
    return Sheet(Printed(source_of(Record(game), Container.SHEET), game))


def together(*sheets):
    """The report, which must be the same for the sheets in any order."""
    first, *others = (
        check(side_by_side(helped(order, WORDS), WORDS.words), words=WORDS.words)
        for order in permutations(sheets)
    )
    assert all(other.as_json() == first.as_json() for other in others)
    return first


def readings(report):
    assert {one.kind for one in report.findings} == {"unsure"}
    return [(one.index, set(one.expected)) for one in report.findings]


def row(game, at=-1):
    return f"{game.turns[at].move} {game.turns[at].score}"


@pytest.mark.parametrize("read", [pencilled, as_printed])
@pytest.mark.parametrize("other", [UNA, PASSED, OPENING.play("9F", "NEAM")], ids=row)
def test_another_last_move_is_one_doubt_with_both_as_written(other, read):
    found = together(pencilled(UMAN), read(other))
    assert readings(found) == [(2, {"9F UMAN 25", row(other)})]
    assert found.record.game in (UMAN, other)
    assert "Fișele diferă" in found.findings[0].message


@pytest.mark.parametrize(
    ("lines", "written"),
    [
        (changed(2, totals=False, score=35), "9F UMAN 35"),
        (changed(2, position="F9"), "F9 UMAN 25"),
        (changed(2, word="UMAR"), "9F UMAR 25"),
        (changed(2, word="CANTE"), "9F CANTE 25"),
    ],
)
def test_a_cell_that_only_one_sheet_has_wrong_is_a_difference_and_nobodys_slip(lines, written):
    found = together(pencilled(lines=lines), pencilled(GAME.rewound(4)))
    assert readings(found) == [(2, {"9F UMAN 25", written})]
    assert (found.record.game, found.findings[0].expected[0]) == (GAME, "9F UMAN 25")


@pytest.mark.parametrize("has_grid", [True, False])
@pytest.mark.parametrize("position", ["A1", ""])
def test_a_last_row_that_cannot_be_played_is_offered_as_written(position, has_grid):
    lines = halves(OPENING)
    lines[0].append(Line(position, "ZEBRA", 88, None, "XJ+HGFBV"))
    found = together(pencilled(OPENING, lines, has_grid), pencilled(UMAN))
    assert readings(found) == [(2, {row(UMAN), f"{position} ZEBRA 88".strip()})]
    assert found.record.game == UMAN


def test_a_slip_on_both_sheets_is_reported_once():
    sheet = pencilled(lines=changed(1, position="5G"))
    assert findings(together(sheet, sheet)) == [("position", 1, "G5", "5G")]


def test_sheets_that_go_on_after_a_difference_are_not_mixed():
    one, other = (game.pass_turn().pass_turn() for game in (UMAN, UNA))
    found = together(pencilled(one.pass_turn()), pencilled(other))
    assert readings(found) == [(2, {row(UMAN), row(UNA)})]
    assert found.record.game == one.pass_turn()


def test_each_later_turn_with_another_move_is_a_doubt_of_its_own():
    found = together(pencilled(GAME.rewound(5)), pencilled(UNA.pass_turn()))
    assert readings(found) == [(2, {row(UMAN), row(UNA)}), (3, {row(GAME, 3), "PAS 0"})]


def test_two_sheets_alike_do_not_outvote_a_third():
    found = together(pencilled(UMAN), pencilled(UMAN), pencilled(UNA), as_printed(PASSED))
    assert readings(found) == [(2, {row(UMAN), row(UNA), "PAS 0"})]


def test_either_reading_can_be_chosen():
    found = together(pencilled(UMAN), pencilled(UNA))
    draft = Draft.unpacked(Draft.of(found).packed())
    assert mended(draft, Edits(), WORDS.words).findings == found.findings
    chosen = [mended(draft, Edits(chosen={2: place}), WORDS.words) for place in (0, 1)]
    assert {row(one.record.game) for one in chosen if not one.findings} == {row(UMAN), row(UNA)}


@pytest.mark.parametrize("read", [pencilled, as_printed])
def test_a_sheet_that_is_behind_takes_nothing_from_the_other_and_gains_nothing(read):
    found = together(read(UMAN), pencilled())
    assert (found.record.game, found.findings) == (GAME, [])
    behind, _whole = helped([read(UMAN), pencilled()], WORDS)
    assert check(behind.source).record.game == UMAN


def test_a_printed_resignation_counts_beside_a_pencilled_sheet_but_not_beside_another():
    resigned = UMAN.resign(Player.A)
    found = together(as_printed(resigned), pencilled(UMAN))
    assert (found.record.game, found.findings) == (resigned, [])
    source = side_by_side([as_printed(resigned), as_printed(UMAN.resign(Player.B))], WORDS.words)
    assert not check(source).is_clean


@pytest.mark.parametrize("read", [pencilled, as_printed])
@pytest.mark.parametrize(
    ("at", "smudge"),
    [
        (2, Line(SCRIBBLE, SCRIBBLE, SCRIBBLE)),
        (7, Line(SCRIBBLE, SCRIBBLE, SCRIBBLE)),
        (2, Line("#", "#", "#", None, "#")),
        (2, Line()),
    ],
)
def test_a_row_that_cannot_be_read_is_taken_from_the_other_sheet(at, smudge, read):
    smudged = pencilled(lines=changed(at, **smudge._asdict()), has_grid=False)
    assert check(smudged.source).findings
    for sheet in helped([smudged, read(GAME)], WORDS):
        found = check(sheet.source)
        assert (found.record.game, found.findings) == (GAME, [])


def test_each_sheet_makes_up_for_the_others_smudge():
    one, other = (pencilled(lines=changed(at, **Line()._asdict())) for at in (2, 5))
    found = together(one, other)
    assert (found.record.game, found.findings) == (GAME, [])


def test_a_smudged_word_does_not_hide_another_score():
    smudged = pencilled(UMAN, changed(2, UMAN, word=SCRIBBLE), has_grid=False)
    (doubt,) = together(smudged, pencilled(UNA)).findings
    assert (doubt.expected[0], doubt.expected[1].split()[-1]) == (row(UNA), "25")


def test_a_doubt_stays_where_no_sheet_is_sure():
    sheet = pencilled(lines=changed(2, totals=False, score=35))
    assert findings(together(sheet, sheet)) == findings(check(sheet.source))


def test_a_stray_row_on_one_sheet_is_still_asked_about():
    lines = halves(GAME)
    lines[0].insert(1, Line("A1", "ZEBRA", 88, None, "XJ+HGFBV"))
    assert kinds(together(pencilled(lines=lines), pencilled())) == [("unsure", 2)]
