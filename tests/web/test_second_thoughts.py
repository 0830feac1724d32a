"""An arbiter who changes their mind, and sheets that come at the wrong time."""

import pytest

from sirag.contest.rosters import Entrant
from sirag.rules import Player
from sirag.rules.ruling import Ruling, RulingKind
from sirag.web.channels.addresses import chosen
from sirag.web.desk.actions import players, sheets
from sirag.web.desk.models import Pairing
from sirag.web.games.actions import mediation
from sirag.web.games.models import Seat, StoredGame
from sirag.web.games.refusals import Refused
from sirag.web.inbox.turns import read_all
from tests.samples import MESSAGES
from tests.web.contests import Desk, photo_with_a_location
from tests.web.games import Online, text_of
from tests.web.tables import press
from tests.web.test_desk import needs


def undo(game, number):
    return mediation.rule(game.id, Ruling(RulingKind.UNDO, "x", number=number))


def hand_in(desk, role, scores):
    sheets.hand_in(desk.game().pairing, role, photo_with_a_location(), scores)


def test_scores_accepted_first_give_way_to_the_moves():
    desk = Desk(way="paper").start()
    game = desk.game()
    desk.post(game.at_desk, scores="", A=428, B=360, version=0)
    undo(game, 1)
    desk.type_moves(game, MESSAGES, enter="")
    assert desk.game().pairing.outcome.scores == (428, 362)


def test_a_sheets_scores_replace_an_award():
    desk = Desk().start()
    players.withdraw(desk.game().pairing.a)
    desk.post(desk.game().at_desk, scores="", A=400, B=300, version=1)
    assert desk.game().pairing.outcome.spread(50) == 100


def test_rulings_that_change_the_play_are_undone_last_first_and_an_undoing_can_be_undone():
    game = Online(moves=4, arbiter=True)
    for winner in (Player.B, Player.A):
        mediation.rule(game.id, Ruling(RulingKind.AWARD, "x", winner))
    with pytest.raises(Refused):
        undo(game, 1)
    assert undo(game, 2).game.result.winner == "B"
    assert undo(game, 1).game.result is None
    assert undo(game, 4).game.result.winner == "B"


def test_typed_moves_do_not_overwrite_those_played_online():
    desk = Desk().start()
    desk.game().play(*MESSAGES[:6])
    page = desk.get(desk.game().at_desk)
    for edit in ({"row_0": "H5 VENIT"}, {"row_0": "asdf"}, {"remove": 5}):
        assert not press(desk.client, page, enter="", **edit).has_header("Location")
    assert desk.game().state.version == 6


def test_an_early_sheet_lapses_and_differing_scores_are_flagged():
    desk = Desk().start()
    hand_in(desk, "A", [40, 39])
    desk.game().play(MESSAGES[0])
    assert needs(desk)[0] == ""
    hand_in(desk, "A", [400, 300])
    assert "scorurile diferă" not in text_of(desk.get())
    hand_in(desk, "B", [300, 400])
    read_all()
    assert "scorurile diferă" in text_of(desk.get())
    desk.post(desk.game().at_desk, send_back="")
    assert needs(desk)[0] == ""


def test_a_new_link_is_not_mailed_to_whoever_had_the_old_one():
    desk = Desk().start()
    entry = desk.game().pairing.a
    entry.recipient.channels.create(address="altcineva@example.org", consent="given")
    players.replace_link(entry)
    assert list(entry.recipient.channels.values_list("address", "consent")) == [
        (entry.email, "unasked")
    ]


def test_an_address_corrected_in_the_spreadsheet_reaches_the_games():
    desk = Desk().start()
    row = Entrant("Ana", "Țăranu", email="nou@example.org", phone=desk.entry("Ana").phone)
    players.enter(desk.contest, [row])
    assert chosen(desk.entry("Ana").seats.get().recipient).address == "nou@example.org"


def test_groups_stay_once_paired_and_paper_reaches_running_games():
    desk = Desk().start()
    days = {"first_day": desk.contest.first_day, "last_day": desk.contest.last_day}
    same = {
        "name": "x",
        "way": "paper",
        "arbiter_name": "x",
        "remind_after": 2,
        "alert_after": 5,
        "least_spread": 50,
    }
    assert "nu se mai pot schimba" in text_of(
        desk.post("settings/", age_limits="12", **days | same)
    )
    desk.post("settings/", **days | same)
    assert Seat.objects.filter(on_paper=True).count() == 4


def test_a_round_is_cancelled_only_while_nothing_is_played_in_it():
    desk = Desk().start(count=2)
    desk.game().play(MESSAGES[0])
    for number in (2, 1):
        desk.post(f"rounds/{number}/cancel/")
    assert (Pairing.objects.count(), StoredGame.objects.count()) == (2, 2)


def test_a_sheet_keeps_its_round_from_being_cancelled_only_until_it_is_set_aside():
    desk = Desk().start()
    pairing = desk.game().pairing
    sheets.hand_in_jpeg(pairing, "A", photo_with_a_location(), (400, 300))
    desk.post("rounds/1/cancel/")
    assert StoredGame.objects.count() == 2
    sheets.send_back(pairing)
    read_all()
    desk.post("rounds/1/cancel/")
    assert StoredGame.objects.count() == 0
