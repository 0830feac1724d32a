"""The search against the top-score player, each string from both sides.

uv run benchmarks/strength.py --words LIST [--strings 30] [--seconds 1]
"""

import argparse
import statistics
from math import sqrt

from sirag.engine.finder import Finder
from sirag.engine.packing import as_move, packed
from sirag.engine.search import solve
from sirag.rules import Game, Player, TileString
from sirag.words import find_list


def spread(finder, seed, searcher, seconds):
    game = Game.start(TileString.shuffled(seed))
    while game.next:
        if game.next is searcher:
            game = game.make(solve(finder, game, seconds).move)
        else:
            top = finder.top(packed(game.board.squares), packed(game.racks[game.next]))
            game = game.make(as_move(game.board, top))
    return game.result.final[searcher] - game.result.final[searcher.partner]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--words")
    parser.add_argument("--strings", type=int, default=30)
    parser.add_argument("--seconds", type=float, default=1)
    given = parser.parse_args()
    finder = Finder.of(find_list(given.words))
    spreads = [
        spread(finder, seed, side, given.seconds)
        for seed in range(given.strings)
        for side in Player
    ]
    wins = [(one > 0) + (one == 0) / 2 for one in spreads]
    for name, values in (("share of games won", wins), ("mean spread", spreads)):
        error = statistics.stdev(values) / sqrt(len(values))
        print(f"{name}: {statistics.mean(values):.3f} ± {error:.3f} in {len(values)} games")


if __name__ == "__main__":
    main()
