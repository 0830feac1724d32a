"""Random games, told with second thoughts and talk, in every container."""

import os
import random
from functools import cache

import pytest

from sirag.door.sources import read_source
from sirag.referee import check
from tests.door.writers import WRITERS
from tests.random_games import random_game
from tests.samples import GAMES, played
from tests.talkers import HABITS, talked_through

ROUNDS = int(os.environ.get("ROUNDS", 2))


@cache
def sample(name):
    game = played(name)
    return [game.rewound(count) for count in range(len(game.turns) + 1)]


def told(container, seed, habits):
    """The true game, and the report on its conversation. It breaks off at any move."""
    rng = random.Random(f"{container} {seed}")
    games = sample(rng.choice(GAMES)) if seed % 3 else random_game(rng.random())
    games = games[: rng.randint(3, 16)]
    said = talked_through(games, rng, habits)
    return games[-1], check(read_source(WRITERS[container](said)))


@pytest.mark.parametrize("container", WRITERS)
def test_no_wrong_game_comes_back_in_silence(container):
    for seed in range(ROUNDS):
        game, report = told(container, seed, HABITS)
        kinds = {finding.kind for finding in report.findings}
        assert report.record.game == game or "unsure" in kinds, seed


def test_a_clean_game_comes_back_whatever_is_said_beside_it():
    for game, report in (told(one, seed, ()) for one in WRITERS for seed in range(ROUNDS)):
        assert report.record.game == game or report.findings
        # Only talk after the last move has no later move to explain it.
        asked_about = [(one.kind, one.index >= len(game.turns) - 1) for one in report.findings]
        assert asked_about in ([], [("unsure", True)])
