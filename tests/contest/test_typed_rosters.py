import pytest

from sirag.contest.age_groups import group_for, group_names
from sirag.contest.rosters import Entrant
from sirag.door.rosters import roster_in
from sirag.language import Unusable

PHONE, MAIL = "+40722123456", "a@example.org"


def read(text):
    return roster_in(text.encode(), 2026)


@pytest.mark.parametrize(
    "line",
    [
        "Pop Ana, 2015, 0722 123 456, a@example.org",
        "Pop Ana; a@example.org; +40 722 123 456; 04.03.2015",
        "Pop;Ana;2015;0722123456;a@example.org",
        "POP, ANA, 722123456, a@example.org, 2015",
        "3. Pop Ana - 2015 - 0722.123.456 - a@example.org",
        "3\tPop\tAna\t2015-03-04\t\t0722123456\ta@example.org",
        "Pop Ana 2015 0722 123 456 a@example.org",
        "Pop Ana 0722 123 456 2015 a@example.org",
        "• Pop Ana (2015) 0722-123-456 / a@example.org.",
        "Pop Ana, născută pe 4 martie 2015, tel. mama: 0722123456, e-mail: a@example.org",
        "Pop Ana n. 2015, 0722123456 (mama), a@example.org",
        "Nume: Pop Ana, Anul nașterii: 2015, Telefon: 0722123456, Email: a@example.org",
        "2015, Pop Ana, 0722123456, a@example.org",
        "0722123456, Pop Ana, a@example.org, 2015",
        "Pop Ana, 11 ani, 0722123456, a@example.org",
        "* *Pop Ana* ✅, 2015, 📞 0722123456, a@example.org",
        "Pop Ana | 11 | 0722123456 | a@example.org",
    ],
)
@pytest.mark.parametrize("others", ["", "\nRus Ion, 2011\nLup Dan, 0733 123 456"])
def test_a_line_is_read_cell_by_cell(line, others):
    roster = read(line + others)
    assert roster.players[0] == Entrant("Ana", "Pop", 2015, None, MAIL, PHONE)
    assert len(roster.players) == 1 + others.count("\n")
    assert not [remark for remark in roster.remarks if "Rândul" in remark]


@pytest.mark.parametrize(
    ("text", "players"),
    [
        ("Pop;Ana;2015", [("Ana", "Pop", 2015)]),
        ("Pop;Ana\nRus;Ion Dan", [("Ana", "Pop"), ("Ion Dan", "Rus")]),
        ("Pop;Ana;2015\nRus Lup;Ion;2011", [("Ana", "Pop", 2015), ("Ion", "Rus Lup", 2011)]),
        (
            "Pop;Ana;Argus\nRus;Ion;CS Iași",
            [("Ana", "Pop", None, "Argus"), ("Ion", "Rus", None, "CS Iași")],
        ),
        (
            "Pop Ana, Univers 2000, 2015\nRus Ion, 2011, Școala nr. 3\nLup Dan, Argus 2012",
            [
                ("Ana", "Pop", 2015, "Univers 2000"),
                ("Ion", "Rus", 2011, "Școala nr. 3"),
                ("Dan", "Lup", 2012, "Argus"),
            ],
        ),
        ('Pop Ana;"Locomotiva, Iași";2015', [("Ana", "Pop", 2015, "Locomotiva, Iași")]),
        ("Pop Ana, Argus (Iași), 2015", [("Ana", "Pop", 2015, "Argus (Iași)")]),
        ('"Pop Ana, 2015\nRus Ion, 2011', [("Ana", "Pop", 2015), ("Ion", "Rus", 2011)]),
        (
            "Argus;Pop Ana\nArgus;Rus Ion",
            [("Ana", "Pop", None, "Argus"), ("Ion", "Rus", None, "Argus")],
        ),
        ("Pop Ana, F, clasa a IV-a, Argus", [("Ana", "Pop", None, "Argus")]),
        ("Pop Ana Din 2015\nRus Ion din 2011", [("Ana Din", "Pop", 2015), ("Ion", "Rus", 2011)]),
        (
            "Înscrieri Argus\nPrichindei:\nPop Ana, 2015\nMulțumesc,\nMaria Lup",
            [("Ana", "Pop", 2015)],
        ),
        (
            "Nume;Vârsta sau anul nașterii\nPop Ana;11\nRus Ion;2011",
            [("Ana", "Pop", 2015), ("Ion", "Rus", 2011)],
        ),
        ("Participanți\nPop Ana 2015\nRus Ion 2011", [("Ana", "Pop", 2015), ("Ion", "Rus", 2011)]),
        ("Nume, an, telefon\nPop Ana, 0722 123 456", [("Ana", "Pop", None, None, None, PHONE)]),
        ("Nume, club, an\nPop Ana, 2015, a@example.org", [("Ana", "Pop", 2015, None, MAIL)]),
        ("Nume, an\nPop Ana, 2015, 0722123456", [("Ana", "Pop", 2015, None, None, PHONE)]),
    ],
)
def test_typed_lists(text, players):
    assert read(text).players == [Entrant(*one) for one in players]


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("Bună ziua,\nPop Ana, 2015\nRus Ion, 2011", "Bună ziua"),
        ("Pop Ana, 2015\n0722 123 456\nRus Ion, 2011", "0722 123 456"),
        ("Pop Ana, 2015, 0722123456, 0733123456\nRus Ion, 2011", "0733123456"),
        ("Pop Ana, 2015, Argus, vine mai târziu\nRus Ion, 2011", "vine mai târziu"),
        ("Pop Ana, 2015, 07221234\nRus Ion, 2011", "07221234"),
        ("Pop Ana, 2015, ana@example\nRus Ion, 2011", "ana@example"),
        ("Pop Ana, 2015, 2012\nRus Ion, 2011", "2012"),
        ("Nume;An;Tricou\nPop Ana;2015;M\nRus Ion;2011;", "Tricou"),
        ("Nume;An\nPop Ana;2015;Lup Dan\nRus Ion;2011", "Lup Dan"),
        ("Nume;Categoria\nPop Ana;avansați\nRus Ion;", "avansați"),
        ("Nume;Vârsta\nPop Ana;zece\nRus Ion;", "zece"),
        ("Nume;An\nPop Ana;1916\nRus Ion;2011", "1916"),
        ("Pop Ana, 2025\nRus Ion, 2011", "2025"),
    ],
)
def test_what_is_dropped_or_unlikely_is_named(text, named):
    roster = read(text)
    assert [(one.given, one.club in (None, "Argus")) for one in roster.players] == [
        ("Ana", True),
        ("Ion", True),
    ]
    assert named in " ".join(roster.remarks)


@pytest.mark.parametrize(
    "text", ["Bună ziua!\nVă trimit lista mâine.\nO zi bună", "Tur 1. H4 VENIT 40. CU+ETMAN"]
)
def test_other_writing_is_no_list(text):
    with pytest.raises(Unusable):
        read(text)


@pytest.mark.parametrize("header", ["Vârsta", "Vârsta (ani)", "Age", "Ani", "Câți ani are?"])
@pytest.mark.parametrize("cell", ["11", "11 ani", "11,5", "11 ani și 3 luni"])
def test_an_age_gives_a_year_and_a_remark(header, cell):
    roster = read(f"Nume;{header}\nPop Ana;{cell}")
    assert (roster.players, len(roster.remarks)) == ([Entrant("Ana", "Pop", 2015)], 1)


@pytest.mark.parametrize(
    ("category", "group"),
    [
        *[(one, 0) for one in ("Prichindei", "U10", "U12", "sub 12 ani", "7–11 ani", "2015-2019")],
        *[(one, 1) for one in ("CADEȚI", "cadete", "12-15", "Cadeți (12-15 ani)", "U-14")],
        *[(one, 2) for one in ("Juniori", "Junioare", "16+", "peste 15 ani", "juniori băieți")],
        *zip(group_names([11, 15]), range(3), strict=True),
    ],
)
@pytest.mark.parametrize(
    "layout",
    [
        "Nume;Categoria\nPop Ana;{}",
        "Nume;Grupa de vârstă\nPop Ana;{}",
        "Categoria {}\nNume;Club\nPop Ana;Argus",
        "Nume;Club\nRus Ion;Argus\nCategoria: {}\nPop Ana;Argus",
        "Pop Ana, {}, 0722123456",
    ],
)
def test_a_category_gives_the_group(layout, category, group):
    assert group_for(read(layout.format(category)).players[-1].category, 2026, [11, 15]) == group


def test_a_category_beside_a_year_counts_only_where_they_differ():
    roster = read("Nume;An;Vârsta;Categoria\nPop Ana;2015;10;prichindei\nRus Ion;2015;11;cadeți")
    assert [(one.born, one.category) for one in roster.players] == [(2015, None), (2015, "cadeți")]
    assert len(roster.remarks) == 1


def test_namesakes_are_not_all_compared_with_each_other(monkeypatch):
    compared, is_same = [], Entrant.is_same_child
    monkeypatch.setattr(Entrant, "is_same_child", lambda *two: compared.append(1) or is_same(*two))
    rows = [f"Pop Ana;Club {at};a{at}@example.org" for at in range(100)]
    roster = read("\n".join(["Nume;Club;E-mail", *rows, "Pop Ana;Argus;a80@example.org"]))
    assert (len(roster.players), roster.players[80].club) == (100, "Argus")
    assert len(compared) <= 10 * len(rows)


@pytest.mark.parametrize(
    "text",
    [
        "Pop Ana 2015; Rus Ion 2011",
        "Pop Ana 2015 Rus Ion 2011",
        "Pop Ana (2015) și Rus Ion (2011)",
        "Pop Ana (11 ani), Rus Ion (15 ani)",
        "[03.07, 18:10] Prof Lup: Pop Ana 2015\n[18:11, 03.07.2026] Dan: Rus Ion, 2011",
        "03.07.2026, 18:10 - Prof Lup: Pop Ana 2015\nRus Ion 2011",
        "Nume: Pop Ana\nAn: 2015\n\nNume: Rus Ion\nAn: 2011",
        "Salut!\n1. Nume: Pop\nPrenume: Ana\nVârsta: 11\n2. Nume: Rus\nPrenume: Ion\nVârsta: 15",
        'Nume și prenume;An\n"Pop Ana\nRus Ion";"2015\n2011"',
        "<table><tr><td>Nume<td>Prenume<td>An<tr><td>Pop<br>Rus<td>Ana<br>Ion<td>2015<br>2011</table>",
    ],
)
def test_children_need_not_come_one_to_a_row(text):
    assert read(text).players == [Entrant("Ana", "Pop", 2015), Entrant("Ion", "Rus", 2011)]


@pytest.mark.parametrize(
    "line",
    [
        "Pop Ana, Rus Ion, Lup Dan",
        "Pop Ana / Rus Ion și Lup Dan",
        "1. Pop Ana 2. Rus Ion 3. Lup Dan",
    ],
)
def test_names_along_one_line_are_several_children(line):
    roster = read(line)
    assert [one.given for one in roster.players] == ["Ana", "Ion", "Dan"]
    assert "mai multe nume" in roster.remarks[0]


@pytest.mark.parametrize(
    "text",
    [
        'Nume și prenume;An\n"Pop\nAna Maria";2015',
        "Pop Ana Maria, Clubul Argus, Târgu Frumos",
        "Pop Ana Maria 2015, Univers 2000",
    ],
)
def test_one_child_is_not_cut_in_two(text):
    assert [(one.given, one.family) for one in read(text).players] == [("Ana Maria", "Pop")]


def test_a_cell_with_more_names_than_it_can_hold_says_so():
    names = "\n".join(f"Popescu {letter}lexandra" for letter in "ABCDEFGHIJKLMNOPRSTU")
    assert "prea lung" in " ".join(read(f'Nume și prenume;Club\n"{names}";Argus').remarks)


def test_two_names_with_one_year_are_one_child_and_a_remark():
    roster = read('Nume și prenume;An\n"Popescu Ionescu\nAna Maria";2015')
    assert len(roster.players) == len(roster.remarks) == 1


def test_a_club_goes_with_the_name_under_it():
    roster = read("Club: Argus\nNume: Pop Ana\nNume: Rus Ion\nClub: Olimp\nNume: Lup Dan")
    assert [one.club for one in roster.players] == ["Argus", None, "Olimp"]


def test_lines_of_a_name_a_club_and_a_town_are_one_child_each():
    roster = read("Pop Ana / Argus Junior / Târgu Frumos\nRus Ion / Olimp Junior / Baia Mare")
    assert [one.given for one in roster.players] == ["Ana", "Ion"]
