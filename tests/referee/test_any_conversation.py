"""Random games in random mixes of forms, with and without one slip."""

import os
import random

import pytest

from sirag.referee import check
from sirag.rules import IllegalMove, Position
from sirag.rules.position import SQUARES
from sirag.words import WordList
from tests.random_games import random_game
from tests.samples import GAMES, played
from tests.typists import LAYOUTS, conversation, typed

SEEDS = range(int(os.environ.get("ROUNDS", 30)))


def game_and_list(seed):
    game = played(GAMES[seed // 2 % len(GAMES)]) if seed % 2 else random_game(seed)[-1]
    words = {scored.word.upper() for turn in game.turns for scored in turn.breakdown.words}
    return game, WordList.of(sorted(words), "its-own")


@pytest.mark.parametrize("seed", SEEDS)
def test_the_game_comes_back(seed):
    (game, words), rng = game_and_list(seed), random.Random(seed)
    text = conversation(game, [[typed(turn, rng)] for turn in game.turns], rng)
    report = check(text, words=words)
    assert report.findings == []
    assert list(map(str, report.record.game.turns)) == list(map(str, game.turns))


def message(turn, **changed):
    parts = {"at": turn.position, "word": turn.word, "score": turn.score, "letters": turn.letters}
    return "Tur {n}. {at} {word} {score}. {letters}".format(n=turn.number, **parts | changed)


def fits(before, turn, words):
    """Where else the word could stand for the same score."""
    for position in (Position(square, across) for square in SQUARES for across in (True, False)):
        try:
            there = before.play(position, turn.word).last_turn
        except IllegalMove:
            continue
        if all(scored.word.upper() in words for scored in there.breakdown.words):
            yield position, there.score


def slips(before, turn, words):
    """Each kind of slip, as it would be written in this turn."""
    yield "score", [message(turn, score=turn.score + 3)]
    if len(turn.drawn) > 1 and turn.kept:
        yield "letters", [message(turn, letters=turn.letters[:-1])]
    if "?" not in before.racks[turn.player]:
        yield "illegal", [message(turn, word=turn.word[:-1] + "W")]
    yield "unreadable", [message(turn, word="")]
    yield "missing", []
    yield None, [message(turn), message(turn)]
    yield None, [message(turn, score=turn.score + 1), "Am greșit: " + message(turn)]
    if turn.word.isupper() and "?" not in before.racks[turn.player]:
        places = dict(fits(before, turn, words))
        if list(places.values()).count(turn.score) == 1 and turn.position.turned() not in places:
            yield "position", [message(turn, at=turn.position.turned())]


@pytest.mark.parametrize("seed", SEEDS)
def test_one_slip_gives_exactly_that_finding(seed):
    (game, words), rng = game_and_list(seed), random.Random(seed)
    index = rng.choice([at for at, turn in enumerate(game.turns[:-2]) if turn.placement])
    turn = game.turns[index]
    for kind, written in slips(game.rewound(index), turn, words):
        texts = [[typed(one, rng)] for one in game.turns]
        texts[index] = written
        layout = None
        if kind == "missing":
            # With no sender and no turn number, nothing says whose the next move is.
            layout = rng.choice(LAYOUTS[:4]) if index > 1 else None
            texts[index + 1 : index + 3] = [[str(one)] for one in game.turns[index + 1 : index + 3]]
        report = check(conversation(game, texts, rng, layout), words=words)
        found = [(one.kind, one.turn, one.player) for one in report.findings]
        assert found == ([(kind, turn.number, turn.player)] if kind else []), written
        stops = kind in ("illegal", "unreadable", "missing")
        assert report.record.game.turns == game.turns[: index if stops else None]
