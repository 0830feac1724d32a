import random
from collections import Counter
from datetime import date

import pytest

from sirag.contest.pairings import History, round_robin, swiss
from sirag.contest.plan import plan_group, stages
from sirag.text import alphabetical


def planned(size):
    return plan_group(range(size), [], History())


def test_small_groups_all_meet_and_large_ones_halve_their_leaders():
    sizes = (1, 2, 3, 4, 5, 6, 7, 8, 9, 16, 17, 200)
    assert [planned(size).rounds_left for size in sizes] == [0, 1, 3, 3, 5, 5, 3, 3, 4, 4, 5, 8]
    assert [planned(size).everyone_meets for size in (6, 7)] == [True, False]


@pytest.mark.parametrize("size", range(2, 20))
def test_one_round_after_another_leaves_at_most_one_child_unbeaten(size):
    players, history, wins, luck = list(range(size)), History(), Counter(), random.Random(size)
    for left in range(planned(size).rounds_left, 0, -1):
        group = plan_group(players, [], history)
        assert group.rounds_left == left
        ranked = sorted(players, key=lambda player: -wins[player])
        pairs = round_robin(players, history) if size < 7 else swiss(ranked, wins, history)
        history.add(pairs)
        wins.update(a if b is None else luck.choice([a, b]) for a, b in pairs)
    group = plan_group(players, [], history)
    assert group.rounds_left == 0
    assert list(wins.values()).count(group.rounds_played) <= 1


def test_a_withdrawal_does_not_change_the_system():
    history = History(swiss(range(7), {}, History()))
    assert plan_group(range(6), [6], history)[1:] == (False, 1, 2)


@pytest.mark.parametrize(
    ("first_day", "rounds_now", "last_day"),
    [("03-04", 1, "04-18"), ("07-01", 2, "08-01"), ("08-02", 4, "09-01"), ("09-05", 4, "09-01")],
)
def test_rounds_share_the_time_a_month_at_least_for_each_game(first_day, rounds_now, last_day):
    group = planned(16)
    found = stages([group, planned(2)], date.fromisoformat(f"2027-{first_day}"), date(2027, 9, 1))
    assert (found.rounds_now(group), f"{found.last_day:%m-%d}") == (rounds_now, last_day)


def test_romanian_order():
    names = "Albu Azamfirei Ăla Âncu Éva Ionescu Izvoranu Îndreș pop Pop-Ana Popa Stan Szőcs"
    names = [*names.split(), "Şandru", "Șoim", "Tudor", "Țăranu", "Zăgan"]
    assert sorted(set(names), key=alphabetical) == names
