import io
import json
import pickle
import re
import tracemalloc
import zipfile
from datetime import date
from email.message import EmailMessage

import pytest

from sirag.contest.rosters import Entrant
from sirag.door.rosters import roster_in
from sirag.language import Unusable
from tests.door.writers import zipped
from tests.door.writers.tables import (
    OPEN_SPREADSHEET,
    Hidden,
    Merged,
    Struck,
    docx,
    excel_xml,
    ods,
    placed,
    xlsx,
)
from tests.samples import DATA

KINDS = DATA / "roster-kinds"
EXPECTED = list(map(json.loads, (KINDS / "expected.jsonl").read_text("utf-8").splitlines()))
ROWS = [["Nume", "Prenume", "An"], ["Pop", "Ana", 2015], ["Rus", "Ion", 2011]]
BOTH = [Entrant("Ana", "Pop", 2015), Entrant("Ion", "Rus", 2011)]
CSV = "Nume;Prenume;An\nPop;Ana;2015\nRus;Ion;2011"


def cells_at(top=0, left=0, rows=ROWS):
    return placed(rows, top, left)


@pytest.mark.parametrize("expected", EXPECTED, ids=lambda one: one["file"])
def test_samples(sirag, expected):
    status, out, _err = sirag("roster", KINDS / expected["file"], "--json")
    assert (status, json.loads(out)) == (0, {"players": expected["players"]})


@pytest.mark.parametrize("write", [xlsx, ods, excel_xml])
@pytest.mark.parametrize("place", [(99_998, 701), (1_048_575, 16_383), (99_998, 0), (1, 16_383)])
def test_a_stray_cell_is_named_and_takes_no_room(write, place):
    data = write(cells_at() | {place: "rătăcit"})
    roster_in(write(cells_at()))  # So that loading the libraries is not counted.
    tracemalloc.start()
    try:
        roster, (_now, peak) = roster_in(data), tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert (roster.players, peak < 5_000_000) == (BOTH, True)
    (remark,) = roster.remarks
    assert re.match(f"Rândul {place[0] + 1}: .*„rătăcit”", remark)


def test_many_stray_cells():
    strays = {(10 + 9 * at, 10 + 9 * at): "x" for at in range(300)}
    roster = roster_in(xlsx(cells_at() | strays))
    assert roster.players == BOTH
    assert "prea multe coloane" in roster.remarks[0]


@pytest.mark.parametrize("write", [xlsx, ods, excel_xml])
@pytest.mark.parametrize(
    "cells",
    [cells_at(5100), cells_at(0, 100), cells_at(rows=ROWS[:2]) | cells_at(5100, rows=ROWS[2:])],
)
def test_children_far_down_or_far_right(write, cells):
    roster = roster_in(write(cells))
    assert (roster.players, roster.remarks) == (BOTH, [])


@pytest.mark.parametrize("options", [{}, {"date_1904": True}, {"constant_memory": True}])
def test_dates_in_a_workbook_with_no_header(options):
    rows = [["Pop Ana", date(2015, 1, 1)], ["Rus Ion", date(2011, 12, 31)]]
    assert roster_in(xlsx(cells_at(rows=rows), **options)).players == BOTH


@pytest.mark.parametrize(
    "data",
    [
        docx("Concurs de scrabble 2026", ROWS[:2], "", ROWS[2:]),
        docx(ROWS[:2], "Băieți", [ROWS[0], ROWS[2]]),
        docx("Tabel nominal", ROWS[1:]),
        docx("Pop Ana, 2015", "Rus Ion, 2011"),
        docx([["Nume și prenume", "An"], ["Pop Ana", 2015], ["Rus Ion", 2011]], "Maria Lup"),
        zipped({"a/lista.xlsx": xlsx(cells_at()), "__MACOSX/a/._lista.xlsx": "\0"}),
        zipped({"1.csv": "Nume;An\nPop Ana;2015", "2.docx": docx([ROWS[0], ROWS[2]])}),
        xlsx(cells_at(rows=ROWS[:2]), cells_at(rows=ROWS[2:])),
        ("\n" * 5100 + CSV.replace("\n", "\n" + ";" * 100).replace("N", ";" * 100 + "N")).encode(),
        "<table><tr><th>Nume<th>An<tr><td>Pop&nbsp;Ana<td>2015<tr><td>Rus Ion<td>2011".encode(
            "utf-16"
        ),
        b"MIME-Version: 1.0\nContent-Type: text/html\nContent-Transfer-Encoding: quoted-printable\n"
        b"\n<table><tr><td>Pop A=\nna<td>2015<tr><td>Rus Ion<td>2011",
        b'<?xml version="1.0"?><elevi><elev an="2015"><nume>Pop Ana</nume></elev>'
        b"<elev><nume>Rus Ion</nume><an>2011</an></elev></elevi>",
    ],
    ids=range(12),
)
def test_other_files(data):
    assert pickle.loads(pickle.dumps(roster_in(data))).players == BOTH


@pytest.mark.parametrize(
    ("data", "named"),
    [
        (docx(ROWS, "Lup Dan, 2012"), "Lup Dan"),
        (docx("Lup Dan, 2012", ROWS), "Lup Dan"),
        (zipped({"lista.csv": CSV, "poza.png": b"\x89PNG"}), "poza.png"),
        (xlsx(cells_at(), cells_at(rows=[["Nume"], ["Lup Dan"]]), hidden=[1]), "ascunsă"),
        (xlsx(cells_at(), {(0, 0): "Lup Dan"}), "Foaia 2"),
    ],
    ids=range(5),
)
def test_what_a_file_holds_besides_is_named(data, named):
    roster = roster_in(data)
    assert roster.players == BOTH
    assert named in " ".join(roster.remarks)


def ods_with(old, new):
    with zipfile.ZipFile(io.BytesIO(ods(cells_at()))) as archive:
        return zipped({name: archive.read(name).replace(old, new) for name in archive.namelist()})


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"%PDF-1.7", "PDF"),
        (b"\x89PNG", "imagine"),
        (ods_with(b"<t:table-row>", b'<t:table-row t:number-rows-repeated="9999">'), "5000"),
        (ods_with(b"<d ", b'<!DOCTYPE d [<!ENTITY a "a">]><d '), "XLSX"),
        (b"Nume\n" + b"Pop Ana\n" * 6000, "5000"),
        (xlsx(cells_at(rows=[["Nume"], *[["Pop Ana"]] * 5300])), "5000"),
    ],
    ids=range(6),
)
def test_refusals_name_their_cause(data, cause):
    with pytest.raises(Unusable, match=cause):
        roster_in(data)


def test_the_first_releases_standings_give_each_child_once():
    roster = roster_in((DATA / "format-1/standings.xlsx").read_bytes(), 2026)
    found = {one.given: (one.family, one.club, one.category) for one in roster.players}
    assert list(found) == ["Bogdan", "Carla", "Filip", "Ana", "Eva", "Ioana", "Radu"]
    assert found["Eva"] == ("Szőcs", None, "Până la 11 ani")
    assert found["Radu"] == ("Stan", "CS Lumina", "12–15 ani")
    assert len(roster.remarks) == 1


CLUBS = [["Nume", "Prenume", "Club"], ["Pop", "Ana", "Argus"], ["Rus", "Ion", "Argus"]]
IN_A_CLUB = [Entrant("Ana", "Pop", club="Argus"), Entrant("Ion", "Rus", club="Argus")]
SPREADSHEETS = [xlsx, ods, excel_xml]


@pytest.mark.parametrize("write", SPREADSHEETS)
@pytest.mark.parametrize("height", [2, 5000])
def test_a_merged_club_holds_for_each_child_beside_it(write, height):
    rows = [CLUBS[0], ["Pop", "Ana", Merged("Argus", height)], ["Rus", "Ion"]]
    roster = roster_in(write(placed(rows)))
    assert (roster.players, roster.remarks) == (IN_A_CLUB, [])


@pytest.mark.parametrize("write", SPREADSHEETS)
def test_a_merged_header_and_a_merged_family_name(write):
    rows = [
        [Merged("Nume", 2), Merged("Prenume", 2), "Contact"],
        ["", "", "Telefon", "E-mail"],
        [Merged("Pop", 2), "Ana", Merged("0722123456", 2)],
        ["", "Ion"],
    ]
    roster = roster_in(write(placed(rows)))
    siblings = [Entrant(given, "Pop", phone="+40722123456") for given in ("Ana", "Ion")]
    assert (roster.players, roster.remarks) == (siblings, [])


@pytest.mark.parametrize("write", SPREADSHEETS)
@pytest.mark.parametrize(("mark", "said"), [(Struck, "tăiat"), (Hidden, "ascuns")])
def test_a_child_who_is_struck_out_or_hidden_is_left_out_by_name(write, mark, said):
    roster = roster_in(write(placed([*ROWS[:2], map(mark, ["Lup", "Dan", 2012]), ROWS[2]])))
    (remark,) = roster.remarks
    assert roster.players == BOTH
    assert all(part in remark for part in ("Rândul 3", "„Lup Dan 2012”", said))


@pytest.mark.parametrize("write", SPREADSHEETS)
def test_a_hidden_column_is_left_out_by_name(write):
    rows = [[*row, club] for row, club in zip(ROWS, ["Club", "Vechi", "Vechi"], strict=True)]
    roster = roster_in(write(placed(rows), hidden_column=3))
    assert roster.players == BOTH
    assert roster.remarks == ["Coloana „Club” este ascunsă și a fost lăsată deoparte."]


@pytest.mark.parametrize("write", SPREADSHEETS)
def test_a_word_that_is_struck_out_and_put_right(write):
    roster = roster_in(write(placed([*ROWS[:2], [(Struck("Lup"), " Rus"), "Ion", 2011]])))
    assert (roster.players, len(roster.remarks)) == (BOTH, 1)
    assert "„Lup”" in roster.remarks[0]


def test_the_same_marks_in_an_old_workbook():
    roster = roster_in((KINDS / "marked.xls").read_bytes())
    assert roster.players == IN_A_CLUB
    quoted = re.findall("„(.*?)”", " ".join(roster.remarks))
    assert quoted == ["Telefon", "Lupu", "Dinu Eva", "Stan Radu"]


def test_an_old_workbook_whose_stream_is_named_in_capitals():
    data = (DATA / "rosters/english.xls").read_bytes()
    for name in ("WORKBOOK", "BOOK\0\0\0\0"):
        size = bytes([2 * len(name.rstrip("\0")) + 2])
        entry = "Workbook".encode("utf-16-le").ljust(64, b"\0") + b"\x12"
        renamed = data.replace(entry, name.encode("utf-16-le").ljust(64, b"\0") + size)
        assert renamed != data
        assert roster_in(renamed) == roster_in(data)


def xlsx_with(old, new):
    with zipfile.ZipFile(io.BytesIO(xlsx(cells_at()))) as archive:
        return zipped({name: archive.read(name).replace(old, new) for name in archive.namelist()})


def test_a_child_under_many_formatted_rows():
    empty = "".join(f'<row r="{at}"><c r="A{at}" s="0"/></row>' for at in range(4, 100_000))
    cell = '<c r="{}100000" t="inlineStr"><is><t>{}</t></is></c>'.format
    last = f'<row r="100000">{cell("A", "Lup")}{cell("B", "Dan")}{cell("C", 2012)}</row>'
    roster = roster_in(xlsx_with(b"</sheetData>", f"{empty}{last}</sheetData>".encode()))
    assert roster.players == [*BOTH, Entrant("Dan", "Lup", 2012)]


def test_a_workbook_whose_styles_openpyxl_refuses_is_read_with_a_remark():
    roster = roster_in(xlsx_with(b'<family val="2"/>', b'<family val="34"/>'))
    assert roster.players == BOTH
    assert ["Formatarea" in remark for remark in roster.remarks] == [True]


@pytest.mark.parametrize(
    "text",
    [
        "Nume;Prenume;An\n<b>Pop</b>;**Ana**;2015\n<strong><i>Rus</i></strong>;_Ion_;2011",
        "**Nume**,**An**\n**Pop Ana,2015**\n*Rus Ion*,2011",
        "1. <b>Pop&nbsp;Ana</b>, 2015\n2. __Rus Ion__, 2011",
    ],
)
def test_bold_marks_are_no_part_of_a_name(text):
    assert roster_in(text.encode()).players == BOTH
    assert roster_in(xlsx(cells_at() | {(1, 0): "<b>Pop</b>", (2, 1): "**Ion**"})).players == BOTH


@pytest.mark.parametrize("line", ["~Lup Dan, 2012~", "2. ~~Lup Dan, 2012~~", "<s>Lup Dan</s>"])
def test_a_typed_line_that_is_struck_out(line):
    roster = roster_in(f"1. Pop Ana, 2015\n{line}\n3. Rus Ion, 2011".encode())
    assert roster.players == BOTH
    assert "Rândul 2: „Lup Dan" in roster.remarks[0]


MARKED_RTF = (
    r"{\rtf1\trowd\cellx1\cellx2\cellx3 Nume\cell Prenume\cell Club\cell\row"
    r"\trowd\cellx1\cellx2\clvmgf\cellx3 Pop\cell Ana\cell Argus\cell\row"
    r"\trowd\cellx1\cellx2\clvmrg\cellx3 Rus\cell Ion\cell\cell\row"
    r"\trowd\cellx1\cellx2\cellx3{\strike Lup}\cell{\strike Dan}\cell\cell\row}"
)
MARKED_PAGE = (
    "<table><tr><th>Nume<th>Prenume<th>Club<tr><td><b>Pop</b><td>Ana<td rowspan=2>Argus"
    "<tr><td>Rus<td>Ion{}</table>"
)


@pytest.mark.parametrize(
    "data",
    [
        docx(
            "Tabel",
            [
                CLUBS[0],
                ["Pop", "Ana", Merged("Argus", 2)],
                ["Rus", "Ion", ""],
                [Struck("Lup"), Struck("Dan")],
            ],
        ),
        MARKED_RTF.encode(),
        MARKED_PAGE.format("<tr><td><s>Lup</s><td><del>Dan</del>").encode(),
        MARKED_PAGE.format('<tr style="text-decoration: line-through"><td>Lup<td>Dan').encode(),
        MARKED_PAGE.format('<tr style="display:none"><td>Lup<td>Dan').encode(),
        b"<p>Pop Ana, Argus<p><s>Lup Dan</s><p>Rus Ion, Argus",
    ],
    ids=["Word", "RTF", "tags", "style", "hidden", "paragraphs"],
)
def test_merged_and_struck_cells_in_a_document(data):
    roster = roster_in(data)
    assert roster.players == IN_A_CLUB
    assert "„Lup Dan”" in roster.remarks[0]


def test_a_roster_attached_to_a_letter_that_names_one_more_child():
    letter = EmailMessage()
    letter["From"], letter["To"], letter["Subject"] = "a@example.org", "b@example.org", "Lista"
    letter.set_content("Bună ziua,\nÎl mai adaug pe Lup Dan, 2012.")
    letter.add_attachment(ods(cells_at()), *OPEN_SPREADSHEET.split("/"), filename="lista.ods")
    roster = roster_in(letter.as_bytes())
    assert (roster.players, len(roster.remarks)) == (BOTH, 1)
    assert "Lup Dan, 2012" in roster.remarks[0]
