"""A group's rounds when children leave and enter along the way."""

from collections import Counter
from itertools import combinations, product

import pytest

from sirag.contest.pairings import History, Pair, round_robin, swiss
from sirag.contest.plan import plan_group

NEWCOMER, NEVER = 99, 1000


def rounds_of(size, leaver, leaves_after, enters_after):
    """By the plan, to its end. Also who is there then, and the rounds promised before each."""
    players, gone, history, rounds, promised = list(range(size)), [], History(), [], []
    while True:
        if len(rounds) == leaves_after:
            players.remove(leaver)
            gone.append(leaver)
        if len(rounds) == enters_after:
            players.append(NEWCOMER)
        group = plan_group(players, gone, history)
        if not group.rounds_left:
            return rounds, players, promised
        promised.append(len(rounds) + group.rounds_left)
        pairs = (
            round_robin(players, history) if group.everyone_meets else swiss(players, {}, history)
        )
        history.add(pairs)
        rounds.append(pairs)


def test_five_after_three_rounds_of_whom_one_leaves_and_one_enters():
    for leaver in range(5):
        rounds, _players, _promised = rounds_of(5, leaver, 3, 3)
        own = [pair for pairs in rounds for pair in pairs if NEWCOMER in pair]
        assert len(rounds) == 7
        assert [pair.b is not None for pair in own] == [True] * 4


@pytest.mark.parametrize("size", range(2, 10))
def test_every_round_has_a_game_and_a_latecomer_has_no_bye(size):
    moments = [*range(1, min(size, 5) + 1), NEVER]
    for leaver, leaves_after, enters_after in product(range(size), moments, moments):
        rounds, players, promised = rounds_of(size, leaver, leaves_after, enters_after)
        case = leaver, leaves_after, enters_after, rounds
        assert all(any(pair.b is not None for pair in pairs) for pairs in rounds), case
        pairs = [pair for pairs in rounds for pair in pairs]
        assert Pair(NEWCOMER, None) not in pairs, case
        if size <= 6:
            met = Counter(frozenset(pair) for pair in pairs)
            assert all(met[frozenset(two)] == 1 for two in combinations(players, 2)), case
            last_change = max({leaves_after, enters_after, 0} & set(range(len(rounds) + 1)))
            assert set(promised[last_change:]) <= {len(rounds)}, case


@pytest.mark.parametrize("size", range(2, 7))
def test_after_a_withdrawal_the_others_end_with_as_many_games_and_byes(size):
    for leaver, after in product(range(size), range(1, size)):
        rounds, players, _promised = rounds_of(size, leaver, after, NEVER)
        counted = History(pair for pairs in rounds for pair in pairs).counted
        assert len({counted[player] for player in players}) == 1, rounds
