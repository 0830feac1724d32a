"""Random legal games, of words that need not be Romanian."""

import random
from contextlib import suppress
from string import ascii_lowercase

from sirag.rules import JOKER, Game, IllegalMove, TileString
from sirag.rules.position import CENTRE, SQUARES


def random_move(game, rng):
    taken = [square for square in SQUARES if game.board[square]] or [CENTRE]
    for _ in range(30):
        rack = game.racks[game.next]
        tiles = rng.sample(rack, rng.randint(1, len(rack)))
        across = rng.random() < 0.5
        square = (
            rng.choice(taken).step(across, -rng.randrange(3)).step(not across, rng.randint(-1, 1))
        )
        letters = {}
        while tiles and square.on_board:
            if not game.board[square]:
                tile = tiles.pop()
                letters[square] = rng.choice(ascii_lowercase) if tile == JOKER else tile
            square = square.step(across)
        with suppress(IllegalMove):
            return game.play(*game.board.spell(letters))
    return game.pass_turn()


def random_game(seed):
    """Every position of one game, from the start to the end."""
    rng = random.Random(seed)
    games = [Game.start(TileString.shuffled(seed))]
    while games[-1].next:
        game = games[-1]
        games.append(game.pass_turn() if rng.random() < 0.08 else random_move(game, rng))
    return games
