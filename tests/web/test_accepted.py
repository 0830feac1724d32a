"""A game that is with the arbiter: handed in, or accepted."""

import pytest

from sirag.rules import Player
from sirag.rules.ruling import Ruling, RulingKind
from sirag.web.channels.models import Channel
from sirag.web.coach.live import is_live
from sirag.web.desk.actions import results, sheets
from sirag.web.games.actions import consent, mediation, playing, presence
from sirag.web.games.refusals import Refused
from sirag.web.inbox.turns import read_all
from sirag.web.notices.models import Notice
from sirag.web.notices.reminders import remind
from tests.samples import MESSAGES, STRING, assert_holds
from tests.web.contests import NAMES, Desk, photo_with_a_location
from tests.web.games import text_of

LAST = len(MESSAGES)


@pytest.fixture
def desk(clock):
    return Desk(NAMES[:2]).start()


def accepted(desk):
    game = desk.game()
    game.play(*MESSAGES)
    results.accept(game.pairing, LAST)
    return game


def hand_in(game):
    sheets.hand_in(game.pairing, "A", photo_with_a_location(), [400, 300])


def reminded(clock, day):
    clock.jump_to(day)
    remind()
    return Notice.objects.filter(kind__in=("late", "call", "silence")).exists()


def test_players_cannot_ask_to_change_an_accepted_result(desk):
    with pytest.raises(Refused):
        consent.ask_correction(accepted(desk).a, LAST - 4, None, LAST)


def test_nor_are_they_offered_it(desk):
    assert "correct" not in accepted(desk).seen_by("A")["may"]


def test_nor_agree_to_what_was_asked_before_it(desk):
    game = desk.game()
    game.play(*MESSAGES)
    asked = consent.ask_correction(game.a, LAST - 4, None, LAST).proposal.number
    results.accept(game.pairing, LAST)
    with pytest.raises(Refused, match="nu mai"):
        consent.answer(game.b, asked, LAST, agree=True)
    assert desk.game().pairing.is_accepted


def test_a_lapsed_acceptance_makes_the_game_live_and_counts_its_days_again(desk, clock):
    game = accepted(desk)
    assert not is_live(STRING)
    mediation.rule(game.id, Ruling(RulingKind.ADJUST, "x", Player.A, 5))
    assert is_live(STRING)
    assert reminded(clock, "07-08")
    results.accept(game.pairing, LAST + 1)
    assert not is_live(STRING)


def test_a_finished_game_in_mediation_is_live(desk):
    desk.game().play(*MESSAGES)
    mediation.call_arbiter(desk.game().a)
    assert is_live(STRING)


def test_nobody_is_late_in_an_accepted_game(desk, clock):
    game = accepted(desk)
    playing.confirm(game.a, LAST)
    desk.change(remind_after=1)
    assert not reminded(clock, "07-08")
    assert game.seen_by("A")["awaited"] == []


@pytest.mark.parametrize("then", ["set aside", "played on"])
def test_nobody_is_late_while_the_sheet_waits_for_the_arbiter(desk, clock, then):
    game = desk.game()
    hand_in(game)
    presence.say(game.b, "thanks")
    assert not reminded(clock, "07-08")
    assert game.seen_by("B")["awaited"] == []
    if then == "set aside":
        desk.post(game.at_desk, send_back="")
    else:
        game.play(MESSAGES[0])
    assert reminded(clock, "07-12")
    assert len(game.seen_by("A")["awaited"]) == 1


def test_a_reminder_that_has_not_left_is_dropped(desk, clock, smtp):
    Channel.objects.update(consent="given")
    assert reminded(clock, "07-04")
    hand_in(desk.game())
    clock.sweep()
    assert smtp.subjects(desk.game().pairing.a.email) == []


def test_archiving_keeps_a_sheets_scores_in_the_lists_and_ends_the_count_of_days(desk, client):
    game = desk.game()
    assert game.seen_by("A")["awaited"] == ["A"]
    hand_in(game)
    read_all()
    desk.post("archive/")
    assert "400–300" in text_of(desk.get())
    assert_holds(game.seen_by("A"), {"phase": "archived", "awaited": []})


def test_a_confirmed_game_has_its_arbiter_though_she_can_no_longer_be_called(desk):
    game = desk.game()
    game.play(MESSAGES[0])
    playing.resign(game.b, 1)
    asked = game.ask(game.a, 0).proposal
    consent.answer(game.b, asked.number, 2, agree=False)
    for actor in (game.a, game.b):
        playing.confirm(actor, 2)
    seen = game.seen_by("A")
    assert (seen["arbiter"]["name"], "call_arbiter" in seen["may"]) == ("Dl Pop", False)
