import io
import random
from xml.etree import ElementTree

import pytest
from pypdf import PdfReader

from sirag.notation import Record
from sirag.rules import Game, Player, TileString
from sirag.rules.ruling import Ruling, RulingKind
from sirag.sheet import draw_sheet
from tests.random_games import random_move
from tests.samples import GAMES, played


def pages(record):
    return PdfReader(io.BytesIO(draw_sheet(record))).pages


@pytest.mark.parametrize("name", GAMES)
def test_a_game_is_one_a4_landscape_page_with_all_its_moves(name):
    game = played(name)
    (page,) = pages(Record(game))
    assert (round(page.mediabox.width), round(page.mediabox.height)) == (842, 595)
    text = page.extract_text()
    assert all(turn.word in text and turn.letters in text for turn in game.turns if turn.word)
    assert all(str(score) in text for score in game.result.final.values())


def test_names_stay_text():
    names = {Player.A: "#panic() *Ștefan* $x", Player.B: "<b>Țăranu</b> " + "W" * 40}
    (page,) = pages(Record(played(count=0), names))
    assert all(name in page.extract_text() for name in names.values())


def test_a_sheet_keeps_nothing_of_the_one_before():
    record = Record(played(count=2), {Player.A: "Ana"})
    first = draw_sheet(record)
    assert draw_sheet(Record(played(), {Player.A: "Ioana"})) != first
    assert draw_sheet(record) == first


def test_nothing_is_cut_off_a_game_too_long_for_one_page():
    game, rng = Game.start(TileString.shuffled(1)), random.Random(1)
    while game.next:
        game = random_move(game, rng) if game.passes_in_a_row == 4 else game.pass_turn()
    rulings = tuple(Ruling(RulingKind.KEEP, f"motivul {n} " * 20) for n in range(10))
    record = Record(game, rulings=rulings)
    text = "".join(page.extract_text() for page in pages(record))
    assert len(game.turns) > 100
    assert text.count("PAS") >= sum(not turn.word for turn in game.turns)
    assert all(turn.word in text for turn in game.turns if turn.word)
    assert f" {(len(game.turns) + 1) // 2}" in text.partition("DECIZII")[0].splitlines()[-1]
    assert "motivul 9" in text
    picture = ElementTree.fromstring(draw_sheet(record, "svg"))
    assert float(picture.get("height").removesuffix("pt")) > 900
    assert draw_sheet(record, "png").startswith(b"\x89PNG")
