"""Contests whose games were played to the end, for the bulletin and the reports."""

import random
from collections import Counter
from functools import cache
from itertools import cycle, islice
from pathlib import Path

from sirag.engine.finder import Finder
from sirag.engine.packing import as_move
from sirag.notation import Record
from sirag.referee import check
from sirag.rules import Game, TileString
from sirag.web.desk import demo
from sirag.web.desk.actions import preparing, results, rounds
from sirag.web.games.actions.starting import enter
from sirag.web.games.ledger import locked
from sirag.words.shelf import built_in
from tests.samples import STRING


@cache
def demo_games():
    """Eight, each on a string of its own."""
    texts = Path(demo.__file__).with_name("demo_games.txt").read_text("utf-8").split("\n\n")
    return [check(text).record.game for text in texts]


@cache
def beginners_game(seed):
    """Both know only everyday words, and play any of the better third of their moves."""
    rng, finder = random.Random(seed), Finder.everyday(built_in())
    game = Game.start(TileString("".join(rng.sample(STRING, len(STRING)))))
    while game.next:
        found = finder.placements_in(game)
        chosen = int(found[rng.randrange(len(found) // 3 + 1)]) if len(found) else None
        game = game.make(as_move(game.board, chosen)) if chosen else game.pass_turn()
    return game


def start_round(contest, games):
    """The pairings take the games' strings in turn. Gives each pairing with its game."""
    sizes = Counter(entry.group for entry in contest.roster if not entry.has_withdrawn)
    count = sum(size // 2 for size in sizes.values())
    strings = preparing.Strings([game.string for game in islice(cycle(games), count)])
    made = preparing.prepare(contest, preparing.Method.ROUND_ROBIN, strings)
    rounds.start_prepared(contest)
    by_string = {game.string.tiles: game for game in games}
    pairings = contest.pairings.filter(round__in=made).exclude(game=None)
    return [(one, by_string[one.string]) for one in pairings]


def play_and_accept(pairing, game):
    with locked(pairing.game_id) as state:
        enter(state, Record(game))
    results.accept(pairing, state.version)


def play_round(contest, games=None):
    started = start_round(contest, games or [one for one in demo_games() if one.result])
    for pairing, game in started:
        play_and_accept(pairing, game)
    return started
