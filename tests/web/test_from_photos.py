"""Photos in a contest that was played without Sirag."""

import io
from collections import Counter
from dataclasses import replace

import pytest
from PIL import Image

from scripts.pencil.scribe import Line
from sirag.language import Unusable
from sirag.notation import Record
from sirag.notation.formats.sheet_code import NoCode
from sirag.notation.formats.typed_turns import source_of
from sirag.notation.headings import Headings
from sirag.notation.source import Container
from sirag.notation.transcript import NoString
from sirag.pencil import Found
from sirag.web.desk.models import Piece, Reading
from sirag.web.inbox.files import examining, photo_reading
from sirag.web.inbox.turns import read_all
from tests.pencil.sheets import in_a_notebook, on_a_form
from tests.samples import two_rounds
from tests.web.piles import GAME, SCORES
from tests.web.test_from_sheets import ANA, BOGDAN, CARLA, DINU, OTHER, Past, chat

NAMES = b"the names, in handwriting"


class Reader:
    """Stands in for reading handwriting, which takes seconds. A photo is told by its size."""

    def __init__(self):
        self.shown, self.readings = [], Counter()

    def photo(self, game_or_problem):
        self.shown.append(game_or_problem)
        jpeg = io.BytesIO()
        Image.new("RGB", (100 + len(self.shown), 100), "white").save(jpeg, "JPEG")
        return jpeg.getvalue()

    def _read(self, photo, strings):
        self.readings[at := Image.open(io.BytesIO(photo)).width - 101] += 1
        if isinstance(game := self.shown[at], Unusable):
            return game
        if game.string.tiles not in strings:
            return NoString("No string.")
        return replace(source_of(Record(game), Container.SHEET), headings=Headings())

    def sheets_in(self, photo, strings, _words, with_moves=True):
        if isinstance(read := self._read(photo, strings), Unusable):
            return [Found(None, read, photo, b"" if isinstance(read, NoCode) else NAMES)]
        return [Found(read, None, photo, NAMES)]

    def read_sheets(self, photos, string, _words, _progress):
        return [self._read(photo, [string.tiles]) for photo in photos]


@pytest.fixture
def reader(monkeypatch, no_helpers):
    monkeypatch.setattr(examining, "sheets_in", (reader := Reader()).sheets_in)
    monkeypatch.setattr(photo_reading, "read_sheets", reader.read_sheets)
    return reader


def with_a_game(reader):
    desk = Past()
    desk.give(GAME.string.tiles)
    desk.drop({"a.jpg": reader.photo(GAME)})
    desk.name((ANA, BOGDAN))
    return desk


def cut_outs():
    return Piece.objects.exclude(names_jpeg=b"").count()


def test_clear_photos_are_read_once(reader):
    desk = with_a_game(reader)
    desk.drop({"b.jpg": reader.photo(GAME), "c.txt": chat(GAME, "Ana", "Bogdan")})
    desk.accept_all()
    assert dict(*desk.table()) == {ANA: SCORES[0], BOGDAN: SCORES[1]}
    assert (reader.readings, desk.bundles()) == ({0: 1, 1: 1}, [])


def test_photos_wait_for_their_string_and_again_if_it_is_taken_back(reader):
    desk, photo = Past(), reader.photo(GAME)
    files = {"a.jpg": photo, "twin.jpg": photo, "wall.jpg": reader.photo(NoCode("No sheet."))}
    assert "1 fișă are nevoie de șir" in desk.drop(files).text
    desk.give(GAME.string.tiles)
    desk.drop({"again.jpg": photo})
    assert (desk.bundles(), reader.readings[1]) == ([["a.jpg"]], 1)
    desk.post("inbox/strings/", take_back=GAME.string.tiles)
    read_all()
    assert "1 fișă are nevoie de șir" in desk.get("inbox/").text
    assert not Piece.objects.exclude(copy=None).exists()


def test_a_page_that_opens_no_game_is_filed_by_hand_and_read_with_the_first(reader):
    desk, page = with_a_game(reader), reader.photo(NoString("No string."))
    assert "a doua pagină" in desk.drop({"verso.jpg": page}).text
    piece = Piece.objects.get(name="verso.jpg")
    desk.post(f"inbox/{piece.pk}/", game=desk.contest.pairings.get().pk)
    assert "verso" not in desk.drop({"verso 2.jpg": page}).text
    assert (reader.readings[0], Piece.objects.count()) == (2, 2)


def test_a_sheet_that_is_seen_but_not_read_is_kept_with_its_cause(reader):
    page = Past().drop({"a.jpg": reader.photo(Unusable("It is cut off."))}).text
    assert ("It is cut off." in page, "nevoie de șir" in page) == (True, False)
    assert Piece.objects.get().is_photo


def test_the_names_are_shown_again_when_a_game_is_taken_apart(reader):
    desk = with_a_game(reader)
    desk.accept_all()
    address = f"inbox/{Piece.objects.get().pk}-names.jpg"
    assert desk.get(address).status_code == 404
    page = desk.post(f"games/{desk.contest.pairings.get().pk}/apart/").text
    assert (address in page, desk.get(address).content) == (True, NAMES)
    desk.name((CARLA, DINU))
    desk.accept_all()
    assert dict(*desk.table()) == {CARLA: SCORES[0], DINU: SCORES[1]}


@pytest.mark.parametrize("is_in_doubt", [False, True])
def test_an_erasure_takes_the_cut_outs_and_keeps_no_later_photo(reader, is_in_doubt):
    desk = with_a_game(reader)
    if is_in_doubt:
        desk.drop({"b.jpg": reader.photo(GAME.rewound(19).pass_turn())})
        assert desk.pile("doubtful")
    desk.post(f"players/{desk.entry('Ana').pk}/erase/")
    desk.drop({"later.jpg": reader.photo(GAME)})
    assert (cut_outs(), Piece.objects.exclude(jpeg=b"").count()) == (0, 0)
    assert Reading.objects.exists() == is_in_doubt


def test_archiving_warns_of_unnamed_sheets_and_takes_all_cut_outs(reader):
    desk = with_a_game(reader)
    desk.drop({"b.jpg": reader.photo(OTHER)})
    assert (cut_outs(), "Ar fi șterse" in desk.get("archive/").text) == (2, True)
    desk.post("archive/")
    assert (cut_outs(), dict(*desk.table())) == (0, {ANA: SCORES[0], BOGDAN: SCORES[1]})


def test_deleting_takes_the_cut_outs(reader):
    desk = with_a_game(reader)
    desk.drop({"b.jpg": reader.photo(OTHER)})
    desk.post(f"inbox/{Piece.objects.get(name='b.jpg').pk}/", remove="")
    assert cut_outs() == 1
    desk.post("delete/", name="Cupa Verii")
    assert cut_outs() == 0


@pytest.mark.long
def test_a_notebook_gets_its_string_later_and_joins_a_form_with_a_slip():
    desk, game = Past(), two_rounds()[0].rewound(10)
    assert "1 fișă are nevoie de șir" in desk.drop({"caiet.jpg": in_a_notebook(game)}).text
    desk.give(game.string.tiles)
    lines = list(map(Line.of, game.turns))
    lines[4] = lines[4]._replace(score=lines[4].score + 21)
    desk.drop({"fisa.jpg": on_a_form(game, 1, lines)})
    assert (desk.bundles(), cut_outs()) == ([["caiet.jpg", "fisa.jpg"]], 2)
    desk.name((ANA, BOGDAN))
    assert Reading.objects.get().scores == list(game.totals.values())
    assert "turul 3" in desk.problems()
