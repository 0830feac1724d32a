import io
import json

import pytest
import xlsxwriter

from sirag.contest.rosters import Entrant
from sirag.door.rosters import roster_in
from sirag.language import Unusable
from tests.samples import DATA

ROSTERS = DATA / "rosters"
FILES = sorted(path.name for path in ROSTERS.iterdir() if path.suffix != ".json")


@pytest.mark.parametrize("name", FILES)
def test_samples(sirag, name):
    status, out, err = sirag("roster", ROSTERS / name, "--json")
    assert (status, err) == (0, "")
    assert json.loads(out) == json.loads((ROSTERS / "expected.json").read_text("utf-8"))


@pytest.mark.parametrize(
    "text",
    [
        "Nume;Prenume;An\nPOP;ana;2.015",
        "Name,DOB\nAna Pop,3/4/15",
        "Surname|Name|Born\nPop|Ana|42067",
        "Numele părintelui,Nume și prenume elev,Locul nașterii,Data nașterii\n"
        "X Y,Pop Ana,Cluj,4 martie 2015",
        "1. Pop Ana, 2015",
        "```\nNume,An\nPop Ana,2.015E+03\n```",
        "Lista de nume\n\nPrenume,Nume,An\nAna,Pop,\nPrenume,Nume,An\nAna,Pop,2015\n"
        "Total,2,\nÎntocmit de mine",
    ],
)
def test_other_layouts(text):
    assert roster_in(text.encode()).players == [Entrant("Ana", "Pop", 2015)]


@pytest.mark.parametrize(
    ("second", "count"),
    [("2012,,", 2), ("2015,b@example.org,0722000002", 2), ("2014,a@example.org,", 1)],
)
def test_namesakes_are_told_apart_and_the_preview_says_so(second, count):
    text = f"Nume,An,Mail,Tel\nPop Ana,2015,a@example.org,0722000001\nPop Ana,{second}"
    roster = roster_in(text.encode())
    assert (len(roster.players), len(roster.remarks)) == (count, 1)


def test_names_stay_text_and_what_is_not_understood_is_named():
    roster = roster_in(b"Prenume,Nume,Telefon\n=1+1,<b>,7.00E+08")
    assert roster.players == [Entrant("=1+1", "<b>")]
    assert "7.00E+08" in roster.remarks[0]


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"PK\x03\x04x",
        b"\xd0\xcf\x11\xe0x",
        b"Ana,Pop",
        b"Nume\n",
        b"Club,An\nUnivers Cluj,2015",
    ],
)
def test_what_is_no_roster_is_refused(data):
    with pytest.raises(Unusable):
        roster_in(data)


def read(text):
    return roster_in(text.encode())


def names(roster):
    return [f"{one.family} {one.given}" for one in roster.players]


@pytest.mark.parametrize(
    "family", ["Botez", "Copil", "Ismail", "Telea", "Familia", "Born", "Nan", "NAN", "nan", "Na"]
)
@pytest.mark.parametrize("email", ["b@example.org", ""])
def test_a_family_name_is_no_header_and_no_empty_cell(family, email):
    roster = read(
        f"Nume;Prenume;Club;Email\n{family};Ion;Clubul Copiilor;{email}\nRus;Dan;Univers;nan"
    )
    assert roster.players == [
        Entrant("Ion", family.title(), club="Clubul Copiilor", email=email or None),
        Entrant("Dan", "Rus", club="Univers"),
    ]
    assert roster.remarks == []


@pytest.mark.parametrize("family", ["Botez", "Ismail", "Telea"])
def test_a_family_name_is_no_header_of_a_list_without_one(family):
    assert names(read(f"{family} Ion,Clubul Copiilor\nRus Dan,Univers")) == [
        f"{family} Ion",
        "Rus Dan",
    ]


@pytest.mark.parametrize(
    "row", ["Nr. total;2", "În total;2", "Număr participanți;2", "TOTAL: 2", "nan;nan", "None;"]
)
def test_totals_and_empty_rows_need_no_remark(row):
    roster = read(f"Nume și prenume;An\nPop Ana;2015\n{row}")
    assert (names(roster), roster.remarks) == (["Pop Ana"], [])


@pytest.mark.parametrize("header", ["Nume și prenume;An", "Nume;Prenume", "Nume"])
@pytest.mark.parametrize(
    "row",
    [
        "Categoria sub 12 ani",
        "Juniori",
        "BĂIEȚI",
        "U12",
        "10-12 ani",
        "Clasa a III-a",
        "Școala Gimnazială nr. 3",
        "Întocmit,",
        "Prof. Ion Rus",
        "Data: 12.06.2026",
    ],
)
def test_a_heading_is_left_out_and_named(header, row):
    child = {"Nume și prenume;An": "Pop Ana;2015", "Nume;Prenume": "Pop;Ana", "Nume": "Pop Ana"}
    roster = read(f"{header}\n{child[header]}\n{row}")
    assert names(roster) == ["Pop Ana"]
    assert len(roster.remarks) == 1
    assert row.strip(",") in roster.remarks[0]


@pytest.mark.parametrize(
    "rows", ["Întocmit,;Maria Rus", ";Întocmit,\n;Maria Rus", "Antrenor:;Maria Rus;1980"]
)
def test_who_signs_is_no_player(rows):
    roster = read(f"Nr.;Nume;An\n1;Pop Ana;2015\n2;;\n{rows}")
    assert names(roster) == ["Pop Ana"]
    assert "Maria Rus" in roster.remarks[-1]


@pytest.mark.parametrize("row", ["Univers Cluj;", "Fete Ion;2012", "Rus Ion și Dan;2012"])
def test_a_doubtful_row_is_kept_and_named(row):
    roster = read(f"Nume;An\nPop Ana;2015\n{row}")
    assert (len(roster.players), len(roster.remarks)) == (2, 1)


@pytest.mark.parametrize("first", ["Total Sport", "Juniori", "Prof. Rus"])
def test_another_column_makes_no_heading_of_a_child(first):
    assert names(read(f"Grupa;Nume\n{first};Pop Ana")) == ["Pop Ana"]


@pytest.mark.parametrize(
    ("header", "cells"),
    [
        ("Telefon copil;Telefon părinte;Email copil;Email părinte", ";0722123456;;a@example.org"),
        ("Email;Name;Email părinte;Nr. contact", "anonymous;;a@example.org;0722123456"),
        ("Tel. antrenor;Tel. mamă;Tel. tată;Mail", "0733123456;-;0722123456;a@example.org"),
        ("Grup WhatsApp;Mobil;E-mail", "da;0722123456;a@example.org"),
        ("Telefon / e-mail", "0722123456, a@example.org"),
        ("Contact 1;Contact 2", "a@example.org;0722123456"),
    ],
)
def test_every_column_of_contacts_is_tried(header, cells):
    roster = read(f"Nume;Prenume;{header}\nPop;Ana;{cells}")
    assert roster.players == [Entrant("Ana", "Pop", email="a@example.org", phone="+40722123456")]
    assert roster.remarks == []


def test_a_mistyped_phone_is_named_beside_a_good_one():
    roster = read("Nume;Tel. 1;Tel. 2\nPop Ana;072212345;0733123456")
    assert roster.players[0].phone == "+40733123456"
    assert "072212345" in roster.remarks[0]


@pytest.mark.parametrize(
    "header",
    [
        "Nume și prenume;Data și locul nașterii;Club / Localitate;Nr. contact",
        "Numele, inițiala tatălui și prenumele;Locul și data nașterii;Club/Antrenor;Contact",
        "Nume participant la concurs;Data n.;Școala și localitatea;Număr de contact",
        "Numele copilului (completat de părinte);D.N.;Unitatea de învățământ;Date de contact",
        "Nume;Date and place of birth;Numele clubului;Contact number",
    ],
)
def test_headers_that_name_two_things(header):
    roster = read(f"{header};Județul nașterii\nPop Ana;12.03.2015, Cluj;Univers;0722123456;Cluj")
    assert roster.players == [Entrant("Ana", "Pop", 2015, "Univers", phone="+40722123456")]
    assert roster.remarks == []


@pytest.mark.parametrize(
    "text",
    [
        "Nume;Prenume;An;;Nume;Prenume;An\nPop;Ana;2015;;Rus;Ion;2011",
        "Nr;An;Nume;Nr;An;Nume\n1;2015;Pop Ana;1;2011;Rus Ion\n2;;;2;;",
        "Nume;Prenume;An;;An;Nume și prenume\nPop;Ana;2015;;2011;Rus Ion",
        "Nume;An;;;\nPop Ana;2015;;Nume;An\n;;;Rus Ion;2011",
        "Fete;;Băieți;\nNume;An;Nume;An\nPop Ana;2015;;\n;;Rus Ion;2011",
        "Nume copil 1;An naștere 1;Nume copil 2;An naștere 2\nPop Ana;2015;Rus Ion;2011",
        "Pop Ana;2015;;Rus Ion;2011",
    ],
)
def test_lists_side_by_side(text):
    roster = read(text)
    assert roster.players == [Entrant("Ana", "Pop", 2015), Entrant("Ion", "Rus", 2011)]
    assert roster.remarks


def test_siblings_on_one_form_share_its_contacts():
    roster = read("Email;Copil 1;Copil 2;Telefon\na@example.org;Pop Ana;Pop Ion;0722123456")
    assert [(one.email, one.phone) for one in roster.players] == 2 * [
        ("a@example.org", "+40722123456")
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Copil;;Părinte;;\nNume;Prenume;Nume;Prenume;Telefon\nPop;Ana;Pop;Maria;0722123456",
        "Nume;Prenume;Contact;\n;;E-mail;Telefon\nPop;Ana;;0722123456",
        "Nume;Nume însoțitor;Persoană de contact;Tel\nPop Ana;Rus Ion;Rus Dan;0722123456",
        "Nume;;Prenume;;Telefon\nPop;;Ana;;0722123456",
    ],
)
def test_what_only_looks_like_a_second_list(text):
    roster = read(text)
    assert (roster.players, roster.remarks) == ([Entrant("Ana", "Pop", phone="+40722123456")], [])


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("Nume;Prenume;Nume frate\nPop;Ana;Pop Ion", "Nume frate"),
        ("Rus Ion;2011\nNume;An\nPop Ana;2015", "Rus Ion"),
        ("Nr.;Nume\n1;Pop Ana\nRus Ion;", "Rus Ion"),
    ],
)
def test_a_name_that_is_not_read_is_named(text, named):
    roster = read(text)
    assert names(roster) == ["Pop Ana"]
    assert named in roster.remarks[0]


def test_a_list_above_a_wider_one_is_read():
    roster = read("Nume;Prenume\nPop;Ana\n\nPrenume;Nume;An\nIon;Rus;2011")
    assert names(roster) == ["Pop Ana", "Rus Ion"]


def test_a_sheet_without_a_header_is_named():
    file = io.BytesIO()
    with xlsxwriter.Workbook(file) as book:
        book.add_worksheet().write_column(0, 0, ["Nume", "Pop Ana"])
        book.add_worksheet().write_column(0, 0, ["Rus Ion", "Rus Dan"])
        book.add_worksheet()
    roster = roster_in(file.getvalue())
    assert (names(roster), len(roster.remarks)) == (["Pop Ana"], 1)


@pytest.mark.parametrize(
    ("cell", "phone"),
    [
        ("0722123456 (mama)", "+40722123456"),
        ("mama: 0722 123 456 tata: 0733 123 456", "+40722123456"),
        ("0722123456/0733123456", "+40722123456"),
        ("0722 123 456 0733 123 456", "+40722123456"),
        ("0722-123-456 - 0733-123-456", "+40722123456"),
        ("0722123456,0733123456", "+40722123456"),
        ("0722123456/57", "+40722123456"),
        ("0264/123.456", "+40264123456"),
        ("(+40) 722 123 456", "+40722123456"),
        ("0040 (0)722 123 456", "+40722123456"),
        ("+373 69 123 456 (bunica)", "+37369123456"),
        ("072212345", None),
        ("72212345", None),
        ("+4072212345", None),
        ("0722 123 456 7", None),
        ("069123456", None),
    ],
)
def test_phones(cell, phone):
    roster = read(f"Nume;Prenume;Telefon\nPop;Ana;{cell}")
    assert (roster.players[0].phone, bool(roster.remarks)) == (phone, phone is None)


@pytest.mark.parametrize(
    ("cell", "year"),
    [
        ("20122015", 2015),
        ("19052013", 2013),
        ("04032015", 2015),
        ("4032015", 2015),
        ("20121220", 2012),
        ("12.03.15, Cluj", 2015),
        ("20159999", None),
        ("2012-2014", None),
    ],
)
def test_years(cell, year):
    roster = read(f"Nume;Prenume;Data nașterii\nPop;Ana;{cell}")
    assert (roster.players[0].born, bool(roster.remarks)) == (year, year is None)


@pytest.mark.parametrize(
    "text",
    [
        "Name and surname\nAna Pește",
        "Last,First\nPește,Ana",
        "Nume de familie;Nume de botez\nPește;Ana",
        "Name,Numele copilului\nMaria Rus,Pește Ana",
        "- Pește Ana",
        "Nume, prenume\nPește Ana",
        "Prenume;Nume;Club;Ești membru al unui club?\nAna;Pește;;Nu",
        "Nume și prenume\nPește Ana\n1 players\nTotaluri",
        "1.Pește Ana",
    ],
)
def test_other_ways_to_give_a_name(text):
    assert read(text).players == [Entrant("Ana", "Pește")]


@pytest.mark.parametrize("heading", ["Nume antrenor;Telefon", "Însoțitori\nNume;Telefon"])
def test_a_list_of_adults_below_is_pointed_out(heading):
    roster = read(f"Nume;Telefon\nPop Ana;0733123456\n\n{heading}\nRus Ion;0722123456")
    assert names(roster) == ["Pop Ana", "Rus Ion"]
    assert heading[:10] in roster.remarks[0]


@pytest.mark.parametrize(
    "header",
    [
        "Adresa de e-mail a părintelui sau a tutorelui legal (pentru trimiterea partidelor)",
        "Username",
        "Adresă electronică",
    ],
)
def test_other_headers_for_an_address(header):
    (player,) = read(f"Nume;Prenume;{header}\nPop;Ana;mama@example.org").players
    assert player.email == "mama@example.org"
