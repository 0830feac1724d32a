import random
from contextlib import suppress
from itertools import combinations

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from sirag.contest.colours import ColourPlan
from sirag.contest.pairings import History, Pair, fault_in, round_robin, swiss
from sirag.contest.standings import Outcome, standings
from sirag.language import Unusable
from sirag.rules import Player


def take(pairs, history, players):
    seated = [player for pair in pairs for player in pair if player is not None]
    assert len(seated) == len(set(seated))
    assert set(seated) <= set(players)
    assert not any(history.have_met(*pair) for pair in pairs)
    history.add(pairs)
    assert max(map(abs, history.reds_ahead.values())) <= 2
    return seated


@given(st.integers(2, 44))
@example(2)
@example(3)
@example(200)
def test_a_round_robin_has_everyone_meet_once(size):
    players, history = list(range(size)), History()
    rounds = size - 1 + size % 2
    for _ in range(min(rounds, 40)):
        assert len(take(round_robin(players, history), history, players)) == size
    assert set(history.byes.values()) <= {1}
    if rounds <= 40:
        assert len(history.played) == size * (size - 1) // 2
        with pytest.raises(Unusable, match="Toți"):
            round_robin(players, history)


@given(st.integers(3, 14), st.integers(1, 3))
def test_a_late_entry_catches_up_in_a_round_robin(size, after):
    players, history = list(range(size)), History()
    with suppress(Unusable):
        for number in range(99):
            if number == min(after, size - 1):
                players = [*players[1:], size]
            take(round_robin(players, history), history, players)
    assert all(history.have_met(size, other) for other in players[:-1])
    assert not history.byes[size]


def play_out(players, history):
    """Everyone who stays meets everyone. Those who began end with as many games and byes."""
    with suppress(Unusable):
        for _ in range(99):
            take(round_robin(players, history), history, players)
    with pytest.raises(Unusable, match="Toți"):
        round_robin(players, history)
    assert all(history.have_met(*two) for two in combinations(players, 2))
    on_time = set(players) - history.latecomers(players)
    assert len({history.counted[player] for player in on_time}) == 1


@pytest.mark.parametrize("size", range(3, 11))
def test_a_round_robin_is_completed_after_any_withdrawal_or_late_entry(size):
    first = list(range(size))
    left = [[player for player in first if player != gone] for gone in first]
    for after in range(1, size + size % 2):
        for players in (*left, [*first, size], *([*some, size] for some in left)):
            history = History()
            for _ in range(after):
                history.add(round_robin(first, history))
            play_out(players, history)


def test_a_game_with_one_who_withdrew_stands_in_for_the_bye():
    history = History([Pair(1, 4), Pair(2, 3)])
    play_out([1, 2, 3], history)
    assert history.byes == {2: 1, 3: 1}


def test_colours_are_planned_beyond_the_next_round():
    history = History([Pair(0, 2), Pair(1, 3)])
    play_out([0, 1, 2, 3], history)


def test_two_who_are_both_two_reds_ahead_are_refused_with_the_reason():
    history = History([Pair(1, 3), Pair(1, 4), Pair(2, 4), Pair(2, 3)])
    with pytest.raises(Unusable, match="de două ori"):
        round_robin([1, 2], history)


def test_a_ring_of_players_at_the_limit_is_no_plan():
    ring = [(1, 2), (2, 3), (3, 1)]
    assert ColourPlan(ring, {1: 2, 2: 2, 3: 2}).faults
    assert not ColourPlan(ring, {1: 2, 2: 2, 3: 0}).faults


@given(st.integers(2, 200), st.integers(0, 999))
@example(2, 0)
@example(5, 0)
@example(200, 0)
def test_swiss_rounds_seat_everyone_or_are_refused(size, seed):
    rng, players, history, outcomes = random.Random(seed), list(range(size)), History(), []
    for number in range(min(7, max(1, size // 3))):
        table = standings(players, outcomes)
        pairs = swiss(
            [row.player for row in table], {row.player: row.wins for row in table}, history
        )
        assert len(take(pairs, history, players)) == size
        scores = [(rng.randrange(400), rng.randrange(400)) for _ in pairs]
        outcomes += [
            Outcome(number, *pair, one, None) for pair, one in zip(pairs, scores, strict=True)
        ]
    assert set(history.byes.values()) <= {1}


def test_swiss_pairs_winners_and_rests_the_last():
    pairs = swiss(
        [1, 3, 5, 2, 4], {1: 1, 3: 1, 5: 1}, History([Pair(1, 2), Pair(4, 3), Pair(5, None)])
    )
    assert pairs == [Pair(3, 1), Pair(2, 5), Pair(4, None)]


def test_an_impossible_swiss_round_is_refused():
    with pytest.raises(Unusable, match="de două ori"):
        swiss([1, 2], {}, History([Pair(1, 2)]))


def test_a_return_game_swaps_the_colours():
    history = History([Pair(1, 2)])
    assert not fault_in(Pair(2, 1), history, is_return=True)
    assert fault_in(Pair(1, 2), history, is_return=True)
    assert fault_in(Pair(2, 1), history, is_return=False)


def test_standings():
    outcomes = [
        Outcome(1, 1, 2, (300, 280), Player.B),
        Outcome(1, 3, 4, (400, 400), None),
        Outcome(1, 5, None),
        Outcome(1, 6, 7, (200, 90), Player.A),
    ]
    rows = [(row.place, row.player, *row.merit) for row in standings(range(1, 8), outcomes)]
    assert rows == [
        (1, 6, 1, 110, 200),
        (2, 2, 1, 50, 280),
        (3, 5, 1, 50, 0),
        (4, 3, 0.5, 0, 400),
        (4, 4, 0.5, 0, 400),
        (6, 1, 0, -50, 300),
        (7, 7, 0, -110, 90),
    ]
