import io
from datetime import date

import pytest
from django.utils import timezone
from pypdf import PdfReader

from sirag.web.desk.tables import tables
from tests.web.contests import NAMES, Desk
from tests.web.games import text_of


def accept(desk, index, a, b):
    game = desk.game(index)
    return desk.post(game.at_desk, scores="", A=a, B=b, version=game.state.version)


def diplomas(desk):
    pages = PdfReader(io.BytesIO(desk.printed("diplomas"))).pages
    return [" ".join(page.extract_text().split()) for page in pages]


@pytest.mark.parametrize("size", [5, 19])
def test_the_rows_of_the_cross_table_add_up_with_byes_and_awards(size):
    desk = Desk([f"Copil {chr(65 + at)}escu" for at in range(size)]).start(count=2)
    accept(desk, 0, 350, 350)
    desk.post(f"players/{desk.game(1).pairing.b_id}/withdraw/")
    ranking, cross = tables(desk.contest)
    worth = {"1": 1, "½": 0.5}
    for row, ranked in zip(cross.rows, ranking.rows, strict=True):
        results = [part for cell in row[2:-1] for part in cell.split()]
        assert sum(worth.get(one, 0) for one in results) == row[-1] == ranked[-3]
    assert sum(row[-1] for row in cross.rows) >= 4
    assert sum(row[ranking.header.index("Partide")] for row in ranking.rows) == 2


def test_a_bye_is_no_game_on_a_diploma():
    desk = Desk(NAMES[:3]).start()
    accept(desk, 0, 400, 300)
    resting = str(desk.contest.pairings.get(game=None).a)
    pages = diplomas(desk)
    assert [("1 partidă jucată" in page) for page in pages] == [
        resting not in page for page in pages
    ]
    assert len(pages) == 3


@pytest.mark.parametrize("place", [1, 2])
def test_places_go_to_those_who_remain(place):
    desk = Desk(NAMES).start()
    for index in range(3):
        accept(desk, index, 500 - 50 * index, 300)
    order = [row[1] for row in tables(desk.contest)[0].rows]
    desk.post(f"players/{desk.entry(order.pop(place - 1).split()[0]).pk}/withdraw/")
    assert [row[0] for row in tables(desk.contest)[0].rows] == [1, 2, 3, 4, 5, "–"]
    for page, name, numeral in zip(diplomas(desk), order, ("I", "II", "III"), strict=False):
        assert (name in page, f"Locul {numeral} " in page + " ") == (True, True)


def test_the_numbers_are_explained_and_a_draw_is_a_half():
    desk = Desk(least_spread=75).start(count=2)
    accept(desk, 0, 350, 350)
    desk.post(f"players/{desk.game(1).pairing.b_id}/withdraw/")
    printed = PdfReader(io.BytesIO(desk.printed("standings"))).pages[0].extract_text()
    for text in (text_of(desk.get("standings/")), " ".join(printed.split())):
        assert "aduce 75 la diferență" in text
        assert ("1½" in text, ".5" in text) == (True, False)


def test_places_are_called_provisional_until_the_last_round_and_no_diploma_is_postdated():
    desk = Desk(NAMES[:3], last_day=date(2099, 8, 31))
    for is_last in (False, False, True):
        desk.start().accept_scores()
        assert ("se mai pot schimba" in text_of(desk.get("standings/"))) != is_last
    assert str(timezone.localdate().year) in diplomas(desk)[0]


def test_one_with_no_result_takes_no_place():
    desk = Desk().start()
    accept(desk, 0, 400, 300)
    assert [row[0] for row in tables(desk.contest)[0].rows] == [1, 2, "–", "–"]


@pytest.mark.parametrize("scores", [(3000, 310), (31, 310), (0, 0), (-310, 300)])
def test_unlikely_scores_are_questioned_once(scores):
    desk = Desk().start()
    game, shown = desk.game(), "{} – {}".format(*scores)
    page = accept(desk, 0, *scores)
    assert f"{shown} este un rezultat neobișnuit" in text_of(page)
    assert f'name="questioned" value="{shown}"' in page.text
    desk.post(game.at_desk, scores="", A=4000, B=310, version=0, questioned=shown)
    assert not game.state.acceptance
    desk.post(game.at_desk, scores="", A=scores[0], B=scores[1], version=0, questioned=shown)
    assert (bool(game.state.acceptance), game.state.scores) == (True, scores)
