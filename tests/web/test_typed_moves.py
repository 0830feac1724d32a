"""The moves of a sheet, saved after a player has resigned."""

import pytest

from sirag.referee import check
from sirag.web.games.actions import playing
from tests.samples import MESSAGES
from tests.web.contests import Desk


def save(desk, count):
    game = desk.game()
    return desk.type_moves(game, MESSAGES[len(game.state.game.turns) : count], enter="")


@pytest.mark.parametrize(("on_paper", "played"), [(True, 0), (True, 3), (False, 2), (False, 4)])
def test_the_moves_are_kept_and_so_is_the_resignation(client, on_paper, played):
    desk = Desk(way="paper" if on_paper else "server").start()
    game = desk.game()
    game.play(*MESSAGES[:played])
    playing.resign(game.a, played)
    save(desk, 4)
    after = game.state.game
    assert (len(after.turns), after.result.ending, after.result.winner) == (4, "resigned", "B")
    assert desk.game().pairing.is_accepted
    assert check(client.get(game.url("A", "game.txt")).text).record.game == after


def test_a_sheet_that_was_played_to_the_end_counts_as_played():
    desk = Desk(way="paper").start()
    playing.resign(desk.game().a, 0)
    save(desk, len(MESSAGES))
    assert desk.game().state.stored.summary.scores == (428, 362)
