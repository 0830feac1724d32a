import pytest

from sirag.contest.mentions import Mentions
from sirag.contest.strangers import strangers_in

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
        ("Ana Li", "Iuliana cere o analiză", "Iuliana cere o analiză"),
        ("Andreea Ionescu", "Dl Ionescu îi scrie Andreei", "Dl Ionescu îi scrie […]"),
    ],
)
def test_the_child_goes_and_nothing_else(name, text, left):
    assert struck(name, text) == left


def test_a_name_that_a_player_of_the_game_shares_is_theirs():
    text = "Ana a greșit, ca și Ana Țăranu."
    assert struck("Ana Țăranu", text, ["Ana Pop"]) == "Ana a greșit, ca și […]."


@pytest.mark.parametrize(
    ("file", "left"),
    [
        ("Taranu_Ana.jpg", "[…].jpg"),
        ("fisa ana 2.jpg", "fisa […] 2.jpg"),
        ("WhatsApp Chat with Ana Țăranu.zip", "WhatsApp Chat with […].zip"),
        ("T\u0326a\u0306ranu.png", "[…].png"),
        ("FisaAnaTzaranu2.jpg", "Fisa[…]2.jpg"),
        ("fisataranuana.jpg", "[…].jpg"),
        ("Ana%20Taranu.pdf", "[…].pdf"),
        ("Chat with +40 (722) 123\u2011456 2027.txt", "Chat with […] 2027.txt"),
        ("IMG_20270701_0722_123_456.jpg", "IMG_20270701_[…].jpg"),
        ("de_la_ana.t@example.org.eml", "de_la_[…].eml"),
        ("Pop_Ana.jpg", "Pop_Ana.jpg"),
    ],
)
def test_a_files_name_spells_the_child_in_many_ways(file, left):
    mentions = Mentions("Ana Țăranu", ["ana.t@example.org", "+40722123456"], OTHERS, {"ANA"})
    assert mentions.struck_from_file_name(file) == left


def test_a_file_that_a_sentence_names_has_no_ordinary_words():
    assert struck("Bianca Mare", "E prea mare: mare.docx") == "E prea mare: […].docx"


@pytest.mark.parametrize(
    ("file", "left"),
    [
        ("Radu_Ana.jpg", "[…].jpg"),
        ("fisa_taranu_floare.jpg", "fisa_[…].jpg"),
        ("WhatsApp Chat with +40 722 123 456.zip", "WhatsApp Chat with […].zip"),
        ("Radu Ioana cu Zenovia.txt", "Radu Ioana cu […].txt"),
        ("IMG-20270701-WA0001.jpg", "IMG-20270701-WA0001.jpg"),
        ("floare 2.heic", "floare 2.heic"),
    ],
)
def test_whoever_is_not_known_can_be_struck_with_no_name_to_go_by(file, left):
    assert strangers_in([file], OTHERS, {"FLOARE"}).struck_from_file_name(file) == left
