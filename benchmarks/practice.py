"""How practice goes for made-up players: `uv run benchmarks/practice.py [GAMES]`.

Each sees a few placements by lot and plays the best of those.
"""

import random
import statistics
import sys

from sirag.engine.findable import findable
from sirag.engine.finder import Finder
from sirag.engine.levels import Level
from sirag.engine.packing import PASS, as_move
from sirag.engine.practice import practice_move
from sirag.rules import Game, Player, TileString
from sirag.web.coach.kind_strings import VOWELS, kind_string
from sirag.words import shelf

WORDS = shelf.built_in()
PLAYERS = {
    "beginner": (Finder.everyday, 1),
    "child": (Finder.everyday, 5),
    "club player": (Finder.familiar, 60),
}


def play(string, finder, sees, level):
    """The positions that red had, and the finished game."""
    game, positions = Game.start(string), []
    while game.next:
        if game.next is Player.B:
            game = game.make(practice_move(game, WORDS, level))
            continue
        positions.append(game)
        found = finder.placements_in(game).tolist()
        seen = random.sample(found, min(sees, len(found)))
        game = game.make(as_move(game.board, max(seen, default=PASS)))
    return positions, game


def show_levels(games):
    for name, (finder_of, sees) in PLAYERS.items():
        for level in (Level.EASY, Level.MEDIUM, Level.FOLLOWING):
            strings = map(TileString.shuffled, range(games))
            results = [play(one, finder_of(WORDS), sees, level)[1].result for one in strings]
            wins = sum(result.winner is Player.A for result in results)
            a, b = (statistics.mean(result.final[one] for result in results) for one in Player)
            print(f"{name} against {level.name}: {wins} wins of {games}, {a:.0f} – {b:.0f}")


def show_strings(games):
    kinds = {"shuffled": TileString.shuffled, "kind": lambda seed: kind_string(random.Random(seed))}
    for name, draw in kinds.items():
        played = (play(draw(at), Finder.everyday(WORDS), 5, Level.FOLLOWING) for at in range(games))
        early = [game for positions, _end in played for game in positions[:8]]
        lopsided = [not 2 <= sum(map(game.held[0].count, VOWELS)) <= 5 for game in early]
        hints = [findable(game, WORDS) for game in early]
        everyday = [hint and hint.move.word.upper() in shelf.everyday_words() for hint in hints]
        print(
            f"{name} strings, red's first 8 turns: {sum(lopsided)} of {len(early)} racks have "
            f"under 2 or over 5 vowels; {sum(map(bool, everyday))} hints are everyday words"
        )


if __name__ == "__main__":
    random.seed(0)
    count = int(sys.argv[1]) if sys.argv[1:] else 100
    show_levels(count)
    show_strings(count)
