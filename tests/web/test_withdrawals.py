"""A round robin from which someone withdraws."""

import pytest

from sirag.web.desk.actions import players, results
from sirag.web.desk.tables import standings_by_group
from tests.web.contests import NAMES, Desk


@pytest.mark.parametrize("size", [4, 5, 6])
@pytest.mark.parametrize("is_prepared", [False, True])
def test_those_who_stay_end_with_as_many_games_as_each_other(size, is_prepared):
    desk = Desk(NAMES[:size]).start()
    if is_prepared:
        desk.post("rounds/", method="round_robin", count=1)
    players.withdraw(desk.game().pairing.b)
    if is_prepared:
        desk.press_start()
    for pairing in desk.start(count=10).contest.pairings:
        if not pairing.is_accepted:
            results.accept_scores(pairing, [300, 300], 0)
    (table,) = standings_by_group(desk.contest).values()
    staying = [row for entry, row in table if not entry.has_withdrawn]
    assert len({len(row.meetings) for row in staying}) == 1


def test_a_prepared_round_that_loses_its_only_game_goes():
    desk = Desk(NAMES[:3])
    desk.post("rounds/", method="round_robin", count=3)
    players.withdraw(desk.contest.prepared_games.first().a)
    (left,) = desk.contest.rounds.all()
    assert (left.number, desk.contest.prepared_games.get().round) == (1, left)
