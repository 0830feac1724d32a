"""An erased child's name, in the files that other games have."""

import io
import re
import zipfile

import pytest

from sirag.notation import Record, write_game_file
from sirag.rules import Player
from sirag.web.desk.models import Piece, Reading
from tests.web.databases import everything_stored
from tests.web.games import text_of
from tests.web.piles import GAME, Inbox, record_of

NAMES = ["Bogdan Ionescu", "Carla Pop", "Dinu Radu", "Zenovia Țăranu"]
TRACES = re.compile(r"zenovi|taranu|u0103ranu|722.?000.?003")


@pytest.fixture
def inbox():
    inbox = Inbox(NAMES)
    erased = inbox.entry("Zenovia")
    (inbox.other,) = (one for one in inbox.pairings if erased not in one.entries.values())
    assert inbox.other.string == GAME.string.tiles
    return inbox


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return packed.getvalue()


def files_for(pairing):
    def game(turns):
        return write_game_file(record_of(pairing, GAME.rewound(turns))).encode()

    strangers = Record(GAME, {Player.A: "Zenovia Țăranu", Player.B: "Carla Pop"})
    return {
        "Taranu_Zenovia.txt": game(4),
        "WhatsApp Chat with +40 722 000 003.txt": game(5),
        "de la mama Zenoviei.zip": zipped({"zenoviataranu.txt": game(6), "ȚĂRANU.mp3": b"\0"}),
        "runda.txt": write_game_file(strangers).encode(),
        "Zenovia.txt": b"Salut!",
    }


def erase(inbox):
    inbox.post(f"players/{inbox.entry('Zenovia').pk}/erase/")


@pytest.mark.parametrize("came", ["before", "after"])
def test_the_name_is_nowhere_and_the_other_game_keeps_its_files(inbox, came):
    files = files_for(inbox.other)
    if came == "before":
        inbox.drop(files)
        assert set(TRACES.findall(everything_stored())) >= {"zenovi", "taranu", "722 000 003"}
    erase(inbox)
    if came == "after":
        inbox.drop(files)
    assert TRACES.findall(everything_stored()) == []
    assert Piece.objects.filter(folder__pairing=inbox.other).count() == 3
    assert "WhatsApp Chat with […].txt" in text_of(inbox.get(f"games/{inbox.other.pk}/"))


def test_it_leaves_the_sentences_of_a_reading_and_its_moves_stay(inbox):
    inbox.drop({"partida.txt": write_game_file(record_of(inbox.other)).encode()})
    said = "Fișa a fost tipărită pentru Zenovia Țăranu – Carla Pop."
    copy = Piece.objects.get().copy
    first, *later = copy["rows"]
    told = copy | {
        "cautions": [said],
        "rows": [first | {"text": f"Zenovia, {first['text']}"}, *later],
    }
    Piece.objects.update(copy=told)
    Reading.objects.update(copy=told, problems=[said])
    erase(inbox)
    assert TRACES.findall(everything_stored()) == []
    reading = Reading.objects.get()
    assert reading.problems == ["Fișa a fost tipărită pentru […] – Carla Pop."]
    assert reading.copy["rows"] == [first | {"text": f"[…], {first['text']}"}, *later]
