import pytest

from sirag.contest.mentions import Mentions

OTHERS = ["Ana Pop", "Bogdan Mare", "Ioana Radu", "Dl Ionescu"]


def struck(name, text, subjects=()):
    contacts = ["ana.t@example.org", "+40722123456"]
    return Mentions(name, contacts, OTHERS, {"MARE", "FLOARE"}).struck(text, subjects)


@pytest.mark.parametrize(
    ("name", "text", "left"),
    [
        ("Ana Țăranu", "Ca la Ana Țăranu, ieri.", "Ca la […], ieri."),
        ("Ana Țăranu", "TARANU ANA a spus; ana ţăranu la fel", "[…] a spus; […] la fel"),
        ("Ana Țăranu", "Mama Anei a sunat-o pe Ana.", "Mama […] a sunat-o pe […]."),
        ("Ana Țăranu", "Ana Pop și Ioana au jucat BANANA.", "Ana Pop și Ioana au jucat BANANA."),
        ("Ana Țăranu", "Pop Ana, nu Țăranu", "Pop Ana, nu […]"),
        (
            "Ana Țăranu",
            "Sunați la 0722 123 456, nu la 0722 123 457",
            "Sunați la […], nu la 0722 123 457",
        ),
        ("Ana Țăranu", "Ana.T@example.org și diana.t@example.org", "[…] și diana.t@example.org"),
        ("Ana-Maria Szőcs", "fișa Mariei Szocs, a Ana-Mariei", "fișa […], a […]"),
        ("Bianca Mare", "o greșeală mare a Biancăi, cu MARE", "o greșeală mare a […], cu MARE"),
        ("Bianca Mare", "bianca mare, nu Bogdan Mare", "[…], nu Bogdan Mare"),
        ("Andreea Ionescu", "Dl Ionescu îi scrie Andreei", "Dl Ionescu îi scrie […]"),
    ],
)
def test_the_child_goes_and_nothing_else(name, text, left):
    assert struck(name, text) == left


def test_a_name_that_a_player_of_the_game_shares_is_theirs():
    text = "Ana a greșit, ca și Ana Țăranu."
    assert struck("Ana Țăranu", text, ["Ana Pop"]) == "Ana a greșit, ca și […]."
