import io
import random
from datetime import date
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image
from pypdf import PdfReader

from sirag.notation import Record
from sirag.rules import Game, Player, TileString
from sirag.rules.position import SQUARES
from sirag.rules.ruling import Ruling, RulingKind
from sirag.rules.scoring import PREMIUMS
from sirag.sheet import draw_sheet
from sirag.sheet.drawing import Letterhead
from sirag.sheet.layout import BOARD, CURRENT, PAGE, square
from tests.random_games import random_move
from tests.samples import GAMES, played


def pages(record):
    return PdfReader(io.BytesIO(draw_sheet(record))).pages


@pytest.mark.parametrize("name", GAMES)
def test_a_game_has_a_landscape_a4_page_for_each_twenty_turns(name):
    game = played(name)
    sheet = pages(Record(game))
    sizes = [(round(page.mediabox.width), round(page.mediabox.height)) for page in sheet]
    assert sizes == [(842, 595)] * (1 if len(game.turns) <= 40 else 2)
    text = "".join(page.extract_text() for page in sheet)
    assert all(turn.word in text and turn.letters in text for turn in game.turns if turn.word)
    assert all(str(score) in text for score in game.result.final.values())


def test_names_stay_text():
    names = {Player.A: "#panic() *Ștefan* $x", Player.B: "<b>Țăranu</b> " + "W" * 40}
    front, _back, continuation = pages(Record(played(count=0), names))
    for page in (front, continuation):
        assert all(name in page.extract_text() for name in names.values())


def test_emoji_leave_no_box_in_a_name():
    names = {Player.A: "Matei 🐶", Player.B: "🌸 𝓐𝓷𝓪 ❤️ Pop 👨‍👩‍👧"}
    plain = {Player.A: "Matei", Player.B: "Ana Pop"}
    texts = [pages(Record(played(count=0), one))[0].extract_text() for one in (names, plain)]
    assert texts[0] == texts[1]


def test_a_contest_names_the_round_the_last_day_and_a_phone():
    letterhead = Letterhead("Vara", "", "Runda 2", date(2027, 9, 1), {Player.B: "0722 123 456"})
    pdf = draw_sheet(Record(played(count=0)), "pdf", letterhead)
    text = PdfReader(io.BytesIO(pdf)).pages[0].extract_text()
    assert all(part in text for part in ("Vara · Runda 2", "01.09.2027", "0722 123 456"))


def test_a_black_and_white_copy_keeps_every_line_and_every_premiums_label():
    page = Image.open(io.BytesIO(draw_sheet(Record(played(count=0)), "png"))).convert("L")
    is_black, scale = np.asarray(page) < 128, page.width / PAGE.width

    def part(left, top, right, bottom):
        return is_black[round(top * scale) : round(bottom * scale)][
            :, round(left * scale) : round(right * scale)
        ]

    for table in (BOARD, CURRENT.turns, *CURRENT.closing):
        xs, ys = table.xs, table.ys
        assert all(part(x - 0.3, ys[0], x + 0.3, ys[-1]).any(axis=1).mean() > 0.95 for x in xs)
        assert all(part(xs[0], y - 0.3, xs[-1], y + 0.3).any(axis=0).mean() > 0.95 for y in ys)
    for at in SQUARES:
        left, top, side, _height = square(at)
        inked = part(left + 0.4, top + 0.4, left + side - 0.4, top + side - 0.4).mean()
        assert (inked > 0.04) == (PREMIUMS[at] != (1, 1)), at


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
    assert f"Continuare · {(len(game.turns) + 39) // 40}" in text
    assert "motivul 9" in text
    picture = ElementTree.fromstring(draw_sheet(record, "svg"))
    assert float(picture.get("height").removesuffix("pt")) > 900
    assert draw_sheet(record, "png").startswith(b"\x89PNG")
