"""One corpus of a paper partner's messages, to which the referee and the phone are both held."""

import json
import random
from functools import cache
from typing import NamedTuple

from sirag.referee import Kind, check
from sirag.rules import Game, Position, Square
from sirag.words import shelf
from tests.samples import DATA, GAMES, played

FOLDER = DATA / "typed"
FILLINGS = 8
SLIPS_OF_KIND = {
    "next square": ["position"],
    "turned": ["position"],
    "wrong score": ["score"],
    "wrong number and score": ["number", "score"],
}


class Case(NamedTuple):
    game: Game
    text: str
    answer: list
    """The move that may be written, or None, and the kinds of its slips."""


def _lines(name):
    lines = (FOLDER / name).read_text("utf-8").splitlines()
    return [
        [part.strip().replace(r"\n", "\n") for part in line.split("|")]
        for line in lines
        if not line.startswith("#")
    ]


def single():
    for line in (FOLDER / "single.jsonl").read_text("utf-8").splitlines():
        row = json.loads(line)
        move = row["message"] and " ".join(row["message"].split()[2:4])
        answer = [move, SLIPS_OF_KIND.get(row["kind"], [])]
        yield Case(check(row["file"]).record.game, row["text"], answer)


def children():
    for where, text, answer in _lines("children.txt"):
        name, count = where.split()
        move, _, slips = answer.partition(":")
        yield Case(
            played(name, int(count)), text, [None if move == "none" else move, slips.split()]
        )


@cache
def _plain_moves():
    """Those that can be typed in any form: known words, no joker, and letters on both sides."""
    games = [played(name) for name in GAMES]
    return [
        (game.rewound(index), turn)
        for game in games
        for index, turn in enumerate(game.turns)
        if index and turn.placement and turn.kept and turn.drawn and turn.move.word.isupper()
        if "?" not in turn.letters
        if all(one.word.upper() in shelf.built_in() for one in turn.breakdown.words)
    ]


def _parts(before, turn):
    position, word = turn.position, turn.move.word
    row, column = position.square
    other = next(
        (tile for tile in before.remaining[len(turn.drawn) :] if tile not in turn.letters + "?"),
        "Z",
    )
    wrong = turn.drawn[:-1] + other
    beside = Square(row + (1 if row < 14 else -1), column)
    return {
        "n": turn.number,
        "at": position,
        "low": str(position).lower(),
        "square": position.square,
        "row": str(position.square)[0],
        "column": column + 1,
        "last": list(position.squares(len(word)))[-1],
        "way": "orizontal" if position.across else "vertical",
        "next": Position(beside, position.across),
        "turned": Position(position.square, not position.across),
        "WORD": word,
        "word": word.lower(),
        "score": turn.score,
        "total": turn.total,
        "letters": turn.letters,
        "kept": turn.kept,
        "drawn": turn.drawn,
        "spaced": " ".join(turn.kept + turn.drawn),
        "wrong_n": turn.number + 1,
        "wrong_score": turn.score + 2,
        "wrong_drawn": wrong,
        "wrong_letters": f"{turn.kept}+{wrong}",
        "wrong_spaced": " ".join(turn.kept + wrong),
    }


def generated(fillings=FILLINGS):
    for template, slips in _lines("templates.txt"):
        for before, turn in random.Random(template).sample(_plain_moves(), fillings):
            answer = [None, []] if slips == "none" else [str(turn.move), slips.split()]
            yield Case(before, template.format(**_parts(before, turn)), answer)


CORPUS = {"single": single, "children": children, "generated": generated}


def referees_answer(case):
    file = [f"Șir: {case.game.string}", "A: Ana", "B: Bogdan", *map(str, case.game.turns)]
    report = check("\n".join([*file, case.text]), words=shelf.built_in())
    turns = report.record.game.turns[len(case.game.turns) :]
    kinds = {one.kind for one in [*report.findings, *report.notes]}
    if len(turns) != 1 or kinds & {Kind.UNSURE, Kind.AMBIGUOUS, Kind.CORRECTION}:
        return [None, []]
    slips = kinds & {Kind.POSITION, Kind.SCORE, Kind.LETTERS, Kind.NUMBER}
    return [str(turns[0].move), sorted(map(str, slips))]
