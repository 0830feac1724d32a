import io
import json
import pickle
import re
import struct
import tracemalloc
import zipfile
from datetime import date

import pytest
import xlsxwriter

from sirag.contest.rosters import Entrant, read_roster
from sirag.language import Unusable
from tests.samples import DATA

KINDS = DATA / "roster-kinds"
EXPECTED = list(map(json.loads, (KINDS / "expected.jsonl").read_text("utf-8").splitlines()))
ROWS = [["Nume", "Prenume", "An"], ["Pop", "Ana", 2015], ["Rus", "Ion", 2011]]
BOTH = [Entrant("Ana", "Pop", 2015), Entrant("Ion", "Rus", 2011)]
CSV = "Nume;Prenume;An\nPop;Ana;2015\nRus;Ion;2011"


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def cells_at(top=0, left=0, rows=ROWS):
    return {(top + y, left + x): one for y, row in enumerate(rows) for x, one in enumerate(row)}


def xlsx(*sheets, hidden=(), **options):
    data = io.BytesIO()
    with xlsxwriter.Workbook(data, {"default_date_format": "dd.mm.yy", **options}) as book:
        for at, cells in enumerate(sheets):
            sheet = book.add_worksheet()
            for place, cell in sorted(cells.items()):
                sheet.write(*place, cell)
            if at in hidden:
                sheet.hide()
    return data.getvalue()


def ods(cells):
    content, below = "", 0
    for row in sorted({row for row, _column in cells}):
        content += f'<t:table-row t:number-rows-repeated="{row - below}"/><t:table-row>'
        after, below = 0, row + 1
        for column in sorted(column for at, column in cells if at == row):
            content += f'<t:table-cell t:number-columns-repeated="{column - after}"/><t:table-cell>'
            content += (
                f"<annotation><p>?</p></annotation><p>{cells[row, column]}</p></t:table-cell>"
            )
            after = column + 1
        content += "</t:table-row>"
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": kind, "content.xml": f"<d><t:table>{content}</t:table></d>"})


def excel_xml(cells):
    rows = (
        f'<Row ss:Index="{row + 1}"><Cell ss:Index="{column + 1}"><Data>{cell}</Data></Cell></Row>'
        for (row, column), cell in cells.items()
    )
    start = '<?xml version="1.0"?><Workbook xmlns="urn:schemas-microsoft-com:office:spreadsheet">'
    return f"{start}<Worksheet><Table>{''.join(rows)}</Table></Worksheet></Workbook>".encode()


def docx(*blocks):
    def paragraph(text):
        return f"<w:p><w:r><w:t>{text}</w:t></w:r></w:p>"

    def table(rows):
        written = ("".join(f"<w:tc>{paragraph(cell)}</w:tc>" for cell in row) for row in rows)
        return "<w:tbl>" + "".join(f"<w:tr>{row}</w:tr>" for row in written) + "</w:tbl>"

    body = "".join(paragraph(one) if isinstance(one, str) else table(one) for one in blocks)
    return zipped({"word/document.xml": f"<w:document><w:body>{body}</w:body></w:document>"})


@pytest.mark.parametrize("expected", EXPECTED, ids=lambda one: one["file"])
def test_samples(sirag, expected):
    status, out, _err = sirag("roster", KINDS / expected["file"], "--json")
    assert (status, json.loads(out)) == (0, {"players": expected["players"]})


@pytest.mark.parametrize("write", [xlsx, ods, excel_xml])
@pytest.mark.parametrize("place", [(99_998, 701), (1_048_575, 16_383), (99_998, 0), (1, 16_383)])
def test_a_stray_cell_is_named_and_takes_no_room(write, place):
    data = write(cells_at() | {place: "rătăcit"})
    tracemalloc.start()
    try:
        roster, (_now, peak) = read_roster(data), tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert (roster.players, peak < 5_000_000) == (BOTH, True)
    (remark,) = roster.remarks
    assert re.match(f"Rândul {place[0] + 1}: .*„rătăcit”", remark)


def test_many_stray_cells():
    strays = {(10 + 9 * at, 10 + 9 * at): "x" for at in range(300)}
    roster = read_roster(xlsx(cells_at() | strays))
    assert roster.players == BOTH
    assert "prea multe coloane" in roster.remarks[0]


@pytest.mark.parametrize("write", [xlsx, ods, excel_xml])
@pytest.mark.parametrize(
    "cells",
    [cells_at(5100), cells_at(0, 100), cells_at(rows=ROWS[:2]) | cells_at(5100, rows=ROWS[2:])],
)
def test_children_far_down_or_far_right(write, cells):
    roster = read_roster(write(cells))
    assert (roster.players, roster.remarks) == (BOTH, [])


@pytest.mark.parametrize("options", [{}, {"date_1904": True}, {"constant_memory": True}])
def test_dates_in_a_workbook_with_no_header(options):
    rows = [["Pop Ana", date(2015, 1, 1)], ["Rus Ion", date(2011, 12, 31)]]
    assert read_roster(xlsx(cells_at(rows=rows), **options)).players == BOTH


@pytest.mark.parametrize(
    "data",
    [
        docx("Concurs de scrabble 2026", ROWS[:2], "", ROWS[2:]),
        docx(ROWS[:2], "Băieți", [ROWS[0], ROWS[2]]),
        docx("Tabel nominal", ROWS[1:]),
        docx("Pop Ana, 2015", "Rus Ion, 2011"),
        docx([["Nume și prenume", "An"], ["Pop Ana", 2015], ["Rus Ion", 2011]], "Maria Lup"),
        zipped({"a/lista.xlsx": xlsx(cells_at()), "__MACOSX/a/._lista.xlsx": "\0"}),
        zipped({"fete.csv": "Nume;An\nPop Ana;2015", "băieți.docx": docx([ROWS[0], ROWS[2]])}),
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
    assert pickle.loads(pickle.dumps(read_roster(data))).players == BOTH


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
    roster = read_roster(data)
    assert roster.players == BOTH
    assert named in " ".join(roster.remarks)


def with_a_circle_of_sectors():
    """An old workbook whose one small stream goes on in the sector where it starts."""

    def entry(name, kind, child, sector):
        named = f"{name}\0".encode("utf-16-le")
        return struct.pack(
            "<64sHBB3i36x2i4x", named, len(named), kind, 0, -1, -1, child, sector, 64
        )

    start = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(16) + b"\x3e\0\3\0\xfe\xff\x09\0\6\0"
    header = start + struct.pack("<10x9i", 1, 1, 0, 4096, 2, 1, -2, 0, 0)
    sectors = [
        header.ljust(512, b"\xff"),
        struct.pack("<4i", -3, -2, -2, -2).ljust(512, b"\xff"),
        entry("Root Entry", 5, 1, 3) + entry("Workbook", 2, -1, 0),
        b"",
        b"",
    ]
    return b"".join(sector.ljust(512, b"\0") for sector in sectors)


def ods_with(old, new):
    with zipfile.ZipFile(io.BytesIO(ods(cells_at()))) as archive:
        return zipped({name: archive.read(name).replace(old, new) for name in archive.namelist()})


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"%PDF-1.7", "PDF"),
        (b"\x89PNG", "imagine"),
        (with_a_circle_of_sectors(), "XLSX"),
        (ods_with(b"<t:table-row>", b'<t:table-row t:number-rows-repeated="9999999">'), "5000"),
        (ods_with(b"<t:table-cell>", b'<t:table-cell t:number-columns-repeated="99999">'), "XLSX"),
        (ods_with(b"<d>", b'<!DOCTYPE d [<!ENTITY a "a">]><d>'), "XLSX"),
        (ods_with(b"<d>", b"<d>" * 200), "părți"),
        (b"Nume\n" + b"Pop Ana\n" * 6000, "5000"),
        (xlsx(cells_at(rows=[["Nume"], *[["Pop Ana"]] * 5300])), "5000"),
        (zipped({f"{at}.csv": CSV for at in range(100)}), "60"),
        (zipped({"a.zip": zipped({"a.csv": CSV})}), "."),
    ],
    ids=range(11),
)
def test_refusals_name_their_cause(data, cause):
    with pytest.raises(Unusable, match=cause):
        read_roster(data)


def test_the_first_releases_standings_give_each_child_once():
    roster = read_roster((DATA / "format-1/standings.xlsx").read_bytes(), 2026)
    found = {one.given: (one.family, one.club, one.category) for one in roster.players}
    assert list(found) == ["Bogdan", "Carla", "Filip", "Ana", "Eva", "Ioana", "Radu"]
    assert found["Eva"] == ("Szőcs", None, "Până la 11 ani")
    assert found["Radu"] == ("Stan", "CS Lumina", "12–15 ani")
    assert len(roster.remarks) == 1
