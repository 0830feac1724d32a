"""A game's sheet typed in a table is read, however its columns are arranged."""

from functools import partial
from itertools import zip_longest

import pytest

from sirag.door.sources import read_source
from sirag.referee import check
from sirag.rules import BadString
from tests.door.reading import moves
from tests.door.writers import zipped
from tests.door.writers.tables import Struck, as_rows, csv, docx, ods, placed, xlsx
from tests.samples import played

GAME = played("passes", 11)
TURNS = list(map(str, GAME.turns))
STRING = "".join(str(GAME.string).split())


BOTH, A, B = range(len(TURNS)), range(0, len(TURNS), 2), range(1, len(TURNS), 2)


def facts(at):
    turn, position = GAME.turns[at], str(GAME.turns[at].position or "")
    kept, _plus, drawn = turn.letters.partition("+")
    return {
        "Tur": turn.number,
        "Nr.": at + 1,
        "Jucător": "AB"[at % 2],
        "Poz.": position or "–",
        "Linia": position.strip("0123456789"),
        "Coloana": "".join(filter(str.isdigit, position)),
        "Direcția": position and ("V" if position[0].isdigit() else "O"),
        "Cuvânt": turn.word or "PAS",
        "Mutarea": f"{position} {turn.word}" if position else "pas",
        "Pct.": turn.score,
        "Total": sum(one.score for one in GAME.turns[at % 2 : at + 1 : 2]),
        "Litere": turn.letters,
        "Rest": kept,
        "Litere noi": drawn,
        "Data": "2026-03-14",
    }


def side(header, turns=BOTH):
    labels = header.split("|")
    return [labels, *([facts(at)[label] for label in labels] for at in turns)]


def beside(left, right):
    return [[*a, *b] for a, b in zip_longest(left, right, fillvalue=[])]


USUAL = "Tur|Poz.|Cuvânt|Pct.|Litere"
TWO_SIDES = beside(side(USUAL, A), side("Poz.|Cuvânt|Pct.|Total|Litere", B))
TABLES = {
    "one side": side(USUAL),
    "two sides": TWO_SIDES,
    "B on the left": [
        [*b, *a]
        for b, a in zip_longest(
            side(USUAL, B), side("Poz.|Cuvânt|Pct.", A), fillvalue=[6, *[""] * 4]
        )
    ],
    "B's table first": [*side(USUAL, B), [], *side(USUAL, A)],
    "turns in the middle": beside(side("Cuvânt|Poz.|Pct.|Tur", A), side("Cuvânt|Poz.|Pct.", B)),
    "any order": side("Data|Jucător|Pct.|Total|Cuvânt|Poz.|Rest|Litere noi|Tur"),
    "counted moves": side("Nr.|Jucător|Poz.|Cuvânt|Pct."),
    "position in parts": side("Tur|Linia|Coloana|Direcția|Cuvânt|Pct."),
    "a move to a cell": beside(side("Tur|Mutarea|Pct.|Total", A), side("Mutarea|Pct.|Total", B)),
    "a table each": [*side(USUAL, A), [], *side(USUAL, B)],
    "goes on beside": beside(side(USUAL, range(6)), side(USUAL, range(6, 11))),
    "no header": beside(side(USUAL, A), side("Poz.|Cuvânt|Pct.|Litere", B))[1:],
    "empty rows and totals": [*TWO_SIDES, [7], [8], ["Total", "", "", facts(10)["Total"]]],
}
WRITERS = {
    "xlsx": xlsx,
    "ods": ods,
    "csv": csv,
    "commas": partial(csv, delimiter=","),
    "word": lambda cells: docx(as_rows(cells)),
}


def with_string(rows):
    return placed([["Șir:", STRING], ["Jucătorul A", "Pop Ana"], ["B: Rus Ion"], [], *rows])


@pytest.mark.parametrize("write", WRITERS)
@pytest.mark.parametrize("table", TABLES)
def test_columns(table, write):
    data = WRITERS[write](with_string(TABLES[table]))
    assert moves(data) == TURNS
    assert list(read_source(data).headings.names.values()) == ["Pop Ana", "Rus Ion"]


def in_rows_of(width, string=STRING):
    return [string[at : at + width] for at in range(0, len(string), width)]


BOARD = [["", *range(1, 16)], *([letter] for letter in "ABCDEFG"), ["H", "", "", *"VENIT"]]


@pytest.mark.parametrize("write", ["xlsx", "csv"])
@pytest.mark.parametrize(
    "around",
    [
        placed(in_rows_of(20)) | placed(BOARD, top=6),
        placed(in_rows_of(10)) | placed(BOARD, left=11),
        placed([["Șirul"], *in_rows_of(1)]),
        placed([in_rows_of(10)[:5], in_rows_of(10)[5:]], top=2),
        placed(in_rows_of(25), top=20, left=30),
    ],
    ids=["over a board", "beside a board", "in a column", "in groups", "under the moves"],
)
def test_the_string_in_many_cells(around, write):
    assert moves(WRITERS[write](around | placed(TWO_SIDES, left=30))) == TURNS


def test_the_string_on_another_tab_of_a_zipped_workbook():
    assert moves(zipped({"a.xlsx": xlsx(placed(in_rows_of(20)), placed(TWO_SIDES))})) == TURNS


def test_a_tile_missing_from_the_string_is_named():
    cells = placed(in_rows_of(20, STRING.replace("X", ""))) | placed(TWO_SIDES, top=7)
    with pytest.raises(BadString, match="missing=X"):
        check(read_source(xlsx(cells)))


@pytest.mark.parametrize("points", ["Pct.", "Punctajul cuvântului", "Valoare"])
def test_a_wrong_score_is_found_by_its_row(points):
    rows = side(USUAL)
    rows[0][3] = points
    at = next(at for at in BOTH if GAME.turns[at].score)
    rows[1 + at][3] += 1
    (finding,) = check(read_source(xlsx(with_string(rows)))).findings
    assert finding.line == 6 + at


@pytest.mark.parametrize("write", ["xlsx", "word"])
@pytest.mark.parametrize("wrong", [[4], [4, 6, 8, 10]], ids=["once", "carried on"])
def test_a_wrong_total_is_told_once_by_its_row(wrong, write):
    rows, true = side("Tur|Poz.|Cuvânt|Pct.|Total"), facts(4)["Total"]
    for at in wrong:
        rows[1 + at][4] += 10
    assert read_source(WRITERS[write](with_string(rows))).remarks == [
        f"Pe rândul 10 totalul este {true + 10}, dar punctele adunate fac {true}."
    ]


def test_a_remark_beside_a_move_follows_it():
    rows = side(USUAL)
    rows[-1].append("retrag mutarea")
    assert read_source(xlsx(with_string(rows))).messages[-1].text == "retrag mutarea"


@pytest.mark.parametrize("write", ["xlsx", "ods", "word"])
def test_a_move_that_is_struck_out_is_left_out_by_name(write):
    rows = side(USUAL)
    rows.insert(2, map(Struck, [1, "G5", "TIP", 15]))
    source = read_source(WRITERS[write](with_string(rows)))
    assert list(map(str, check(source).record.game.turns)) == TURNS
    assert "G5 TIP" in source.remarks[0]
