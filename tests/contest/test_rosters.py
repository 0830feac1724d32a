import json

import pytest

from sirag.contest.rosters import Entrant, read_roster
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
    assert read_roster(text.encode()).players == [Entrant("Ana", "Pop", 2015)]


@pytest.mark.parametrize(
    ("second", "count"),
    [("2012,,", 2), ("2015,b@example.org,0722000002", 2), ("2014,a@example.org,", 1)],
)
def test_namesakes_are_told_apart_and_the_preview_says_so(second, count):
    text = f"Nume,An,Mail,Tel\nPop Ana,2015,a@example.org,0722000001\nPop Ana,{second}"
    roster = read_roster(text.encode())
    assert (len(roster.players), len(roster.remarks)) == (count, 1)


def test_names_stay_text_and_what_is_not_understood_is_named():
    roster = read_roster(b"Prenume,Nume,Telefon\n=1+1,<b>,7.00E+08")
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
        read_roster(data)
