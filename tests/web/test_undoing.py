"""Whatever is undone, the game matches the rulings in force."""

import random
from contextlib import suppress

import pytest
from django.utils import timezone

from sirag.notation import write_game_file
from sirag.referee import check
from sirag.rules import Move, Player
from sirag.rules.ruling import ENDING_KINDS, Ruling, RulingKind
from sirag.web.games.actions import mediation
from sirag.web.games.events import Happening, move_facts
from sirag.web.games.models import EventKind
from sirag.web.games.refusals import Refused
from tests.random_games import random_move
from tests.web.games import Online

AWARD = Ruling(RulingKind.AWARD, "x", Player.A)
ADJUST = Ruling(RulingKind.ADJUST, "x", Player.A, 10)
SHEET = Ruling(RulingKind.FROM_SHEET, scores=(300, 295))
ZERO = Ruling(RulingKind.ZERO, "x", Player.B, 3)


def undo(number):
    return Ruling(RulingKind.UNDO, "x", number=number)


def give(game, *rulings):
    for ruling in rulings:
        state = mediation.rule(game.id, ruling)
        assert_file_agrees(state)
    return state


def assert_file_agrees(state):
    text = write_game_file(state.record)
    assert check(text).record.game == state.game, text


@pytest.fixture
def game():
    return Online(moves=6, arbiter=True)


def test_a_sheets_scores_stay_when_an_earlier_adjustment_is_undone(game):
    assert give(game, ADJUST, SHEET, undo(1)).game.result.final == {"A": 300, "B": 295}


def test_bringing_an_adjustment_back_does_not_bring_back_the_sheet(game):
    state = give(game, ADJUST, SHEET, undo(1), undo(2), undo(3))
    assert (state.game.result, state.game.adjustments) == (None, (("A", 10),))


def test_the_same_award_given_twice_is_undone_twice(game):
    give(game, AWARD, AWARD)
    with pytest.raises(Refused, match="mai nouă"):
        give(game, undo(1))
    assert give(game, undo(2)).game.result.winner == "A"
    assert give(game, undo(1)).game.result is None


def test_an_award_does_not_come_back_with_a_zero_that_was_undone(game):
    give(game, ZERO, AWARD, undo(2), undo(1))
    with pytest.raises(Refused, match="mai nouă"):
        give(game, undo(3))
    state = give(game, undo(4), undo(3))
    assert (state.game.turns[5].score, state.game.result.winner) == (0, "A")


def random_ruling(state, rng):
    if rng.random() < 0.55:
        return undo(len(state.rulings) - rng.randrange(5))
    player, turn = rng.choice(list(Player)), rng.randint(1, state.game.turn_number)
    return rng.choice(
        [
            Ruling(RulingKind.ADJUST, "x", player, rng.choice([-5, 10])),
            Ruling(RulingKind.FROM_SHEET, scores=(300, rng.choice([295, 300]))),
            Ruling(RulingKind.CLOSE),
            *(Ruling(kind, "x", player) for kind in (RulingKind.AWARD, RulingKind.RESUME)),
            *(Ruling(kind, "x", player, turn) for kind in (RulingKind.ZERO, RulingKind.REPLAY)),
        ]
    )


def random_event(state, rng):
    player, luck = state.game.next, rng.random()
    if player and luck < 0.1:
        return EventKind.RESIGNED, player, False, {}
    if player and luck < 0.5:
        move = Move() if luck < 0.2 else random_move(state.game, rng).last_turn.move
        return EventKind.MOVED, player, False, move_facts(move)
    facts = mediation.ruling_facts(state, random_ruling(state, rng))
    return EventKind.RULED, "arbiter", False, facts


@pytest.mark.parametrize("seed", range(25))
def test_after_any_moves_rulings_and_undoings_the_file_gives_the_same_game(seed):
    state, rng = Online(arbiter=True).state, random.Random(seed)
    for number in range(60):
        with suppress(Refused):
            state.take(Happening(number, *random_event(state, rng), timezone.now()))
            assert_file_agrees(state)
            ending = any(one.kind in ENDING_KINDS for one in state.rulings_in_force)
            assert state.is_ended_by_arbiter == ending
