"""Games as children play them on paper, some with a slip."""

import random
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from scripts.pencil.scribe import Line
from sirag.engine.finder import Finder
from sirag.rules import Game, IllegalMove, Move, Position, Square, TileString
from sirag.rules.tiles import without
from sirag.words import WordList

SLIPS = ("score", "skipped tile", "no word", "crossed out", "position", "score")


class PaperGame(NamedTuple):
    game: Game
    lines: list[Line]
    """One for each turn."""
    crossed_out: dict[int, Line]
    """What stands crossed out above a turn's line."""
    slip_at: int | None

    def halves(self, printed: int = 0) -> list[list[Line | None]]:
        halves: list[list[Line | None]] = [[], []]
        for at, line in enumerate(self.lines):
            halves[at % 2] += [self.crossed_out[at]] if at in self.crossed_out else []
            halves[at % 2].append(None if at < printed else line)
        return halves


def play(words: WordList, rng: random.Random, slip: str, most_turns: int) -> PaperGame:
    finder, game = Finder.of(words), Game.start(TileString.shuffled(rng.getrandbits(32)))
    skill, due = rng.choice((3, 10, 30, 60)), rng.randrange(4, min(most_turns, 18))
    lines, crossed_out, miscounts, slip_at, skipped = [], {}, [0, 0], None, ""
    while game.next and len(game.turns) < most_turns:
        at, is_due = len(game.turns), slip and slip_at is None and len(game.turns) >= due
        moves = [turn.move for turn in islice(finder.ranked(game)[1], skill)]
        move = rng.choice(moves) if moves and (is_due or rng.random() > 0.02) else Move()
        if not at and move.position and rng.random() < 0.3:
            move = move._replace(position=Position(Square(*move.position.square[::-1]), False))
        if is_due and move.position:
            slip_at = at
        kind = slip if slip_at == at else ""
        if kind == "no word" and (move := _misspelt(game, move, words)) in moves:
            slip_at = None
        count = len(game.make(move).turns[-1].drawn)
        ahead = _beyond(game, skipped)
        if kind == "skipped tile":
            gap = rng.randrange(count)
            skipped, ahead = ahead[gap], ahead[:gap] + ahead[gap + 1 :]
        if skipped:
            move = move._replace(drawn=(ahead + skipped)[:count])
            skipped = without(skipped, (ahead + skipped)[len(ahead) : count])
        if kind == "crossed out":
            crossed_out[at] = Line.of(game.make(rng.choice(moves)).turns[-1])._replace(
                is_crossed_out=True
            )
        game = game.make(move)
        line = _with_slip(Line.of(game.turns[-1]), kind, rng)
        miscounts[at % 2] += (line.score or 0) - game.turns[-1].score
        lines.append(line._replace(total=game.turns[-1].total + miscounts[at % 2]))
    return PaperGame(game, lines, crossed_out, slip_at)


def _beyond(game: Game, skipped: str) -> str:
    """The string's tiles after the last one taken."""
    left = len(game.remaining) - len(skipped)
    return game.string.tiles[len(game.string.tiles) - left :]


def _with_slip(line: Line, kind: str, rng: random.Random) -> Line:
    if kind == "score" and line.score:
        wrong = [line.score + by for by in (-10, 10, 10, -2, -1, 1, 2, 3, -4, 7, line.score)]
        return line._replace(score=rng.choice([score for score in wrong if score > 0]))
    if kind == "position":
        true = Position.parse(line.position)
        beside = [true.square.step(across, by) for across in (True, False) for by in (-1, 1)]
        shifted = [Position(square, true.across) for square in beside if square.on_board]
        return line._replace(position=str(rng.choice([true.turned(), rng.choice(shifted)])))
    return line


def _misspelt(game: Game, move: Move, words: WordList) -> Move:
    """With two letters swapped."""
    word = move.word
    for at in range(len(word) - 1):
        swapped = move._replace(word=word[:at] + word[at + 1] + word[at] + word[at + 2 :])
        with suppress(IllegalMove):
            if game.make(swapped) and swapped.word.upper() not in words:
                return swapped
    return move
