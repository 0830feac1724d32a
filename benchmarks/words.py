"""How far the lists that ship agree with the LOC: `uv run benchmarks/words.py LOC [GAMES]`."""

import random
import sys

from sirag.engine.practice import practice_move
from sirag.referee.vocabulary import Vocabulary
from sirag.rules import Game, TileString
from sirag.words import find_list, shelf

SHORT = 8


def short_words(words):
    return {word for word in words.text().decode().split() if len(word) <= SHORT}


def turns_at(level, games):
    for seed in range(games):
        random.seed(seed)
        game = Game.start(TileString.shuffled(seed))
        while game.next:
            game = game.make(practice_move(game, shelf.built_in(), level))
        yield from (turn for turn in game.turns if turn.breakdown.words)


def main(listed, games="20"):
    official = find_list(listed)
    wanted = short_words(official)
    shipped = (shelf.built_in, shelf.vouched_words, shelf.common_words, shelf.everyday_words)
    for words in (one() for one in shipped):
        own = short_words(words)
        print(
            f"{words.name}: {len(words)} words; of those up to {SHORT} letters, "
            f"{len(own & wanted) / len(own):.1%} are in the LOC, "
            f"and cover {len(own & wanted) / len(wanted):.1%} of it"
        )
    for level in (1, 2, 3, 4):
        # The hard partner takes a second a move.
        turns = list(turns_at(level, int(games) * (1 if level == 3 else 10)))
        sound = [not Vocabulary(official).unknown(turn.breakdown) for turn in turns]
        print(f"level {level}: {sum(sound)} of {len(sound)} moves make only words of the LOC")


if __name__ == "__main__":
    main(*sys.argv[1:])
