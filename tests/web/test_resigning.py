"""A resignation made by mistake."""

import pytest

from sirag.notation import write_game_file
from sirag.notation.formats.sheet_code import read_code, sheet_code
from sirag.referee import check
from sirag.rules import Player
from sirag.rules.ruling import Ruling, RulingKind
from sirag.web.desk.actions import results
from sirag.web.games.actions import mediation, playing
from sirag.web.games.refusals import Refused
from tests.samples import MESSAGES, played
from tests.web.contests import Desk
from tests.web.games import Online, text_of

RESUME = Ruling(RulingKind.RESUME, "A apăsat din greșeală.", Player.A)


def resigned(game):
    playing.resign(game.a, game.state.version)
    return game


@pytest.mark.parametrize("moves", [0, 4])
def test_the_arbiter_sets_it_aside_and_no_move_is_lost(client, moves):
    game = Online(moves, arbiter=True)
    assert 'value="resume"' not in client.get(game.url("arbiter")).content.decode()
    assert 'value="resume"' in client.get(resigned(game).url("arbiter")).content.decode()
    ruling = {"kind": "resume", "player": "A", "reason": RESUME.reason}
    assert "partida continuă" in text_of(client.post(game.url("arbiter", "rule/"), ruling))
    client.post(game.url("arbiter", "rule/"), ruling | {"events": moves + 1})
    assert game.state.game == played(count=moves)
    assert f"partida continuă. {RESUME.reason}" in text_of(client.get(game.url("B", "history/")))
    told = game.seen_by("A")["news"][-1]["ruling"]
    assert (told["kind"], told["reason"]) == ("resume", RESUME.reason)
    game.play(MESSAGES[moves])


@pytest.mark.parametrize("resigns_again", [False, True])
def test_it_comes_back_from_the_file_and_from_the_sheets_code(resigns_again):
    game = resigned(Online(moves=2, arbiter=True))
    mediation.rule(game.id, RESUME)
    game.play(*MESSAGES[2:4])
    record = (resigned(game) if resigns_again else game).state.record
    for text in (write_game_file(record), read_code(sheet_code(record))):
        report = check(text)
        assert (report.record, report.findings) == (record, [])


def test_undoing_the_ruling_brings_the_resignation_back():
    game = resigned(Online(arbiter=True))
    mediation.rule(game.id, RESUME)
    assert mediation.rule(game.id, Ruling(RulingKind.UNDO, "x", number=1)).game.resigner == "A"


def test_only_a_resignation_that_stands_can_be_set_aside():
    game = Online(arbiter=True)
    playing.resign(game.b, 0)
    with pytest.raises(Refused, match="nu a abandonat"):
        mediation.rule(game.id, RESUME)
    mediation.rule(game.id, Ruling(RulingKind.AWARD, "x", Player.B))
    with pytest.raises(Refused, match="Anulați mai întâi"):
        mediation.rule(game.id, RESUME)


def test_an_accepted_result_lapses():
    desk = Desk().start()
    game = resigned(desk.game())
    results.accept(game.pairing, 1)
    mediation.rule(game.id, RESUME)
    assert not desk.game().pairing.is_accepted
