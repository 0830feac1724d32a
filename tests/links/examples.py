"""Links that use every field."""

import random
from datetime import date, timedelta

from sirag.notation import Record
from sirag.notation.links import Absence, Admission, Contest, Correction, Link, write_link
from sirag.rules import Move, Player
from sirag.rules.ruling import Ruling, RulingKind, in_force, scored_by
from tests.samples import played

BASE = "https://club.example/joc/"
NAMES = {Player.A: "Ana", Player.B: "Bogdan"}
_ODD_NAMES = ["Ștefănuț Țăranu", "Matei 🐶", "<b>&'\"", "Zoé d'Ávila-3", "Ю Ли"]
_RULINGS = [
    Ruling(RulingKind.ADJUST, player=Player.A, number=-10),
    Ruling(RulingKind.ADJUST, player=Player.B, number=1234),
    Ruling(RulingKind.ADMIT, word="TIV"),
    Ruling(RulingKind.AWARD, player=Player.B),
    Ruling(RulingKind.CLOSE),
    Ruling(RulingKind.EXTEND, number=7),
    Ruling(RulingKind.FROM_SHEET, scores=(310, -4)),
    Ruling(RulingKind.UNDO, number=1),
    Ruling(RulingKind.KEEP),
]


def address(count=None, name="rulebook", **fields):
    return write_link(Link(Record(played(name, count), NAMES), **fields), BASE)


def random_link(positions, seed):
    rng = random.Random(seed)

    def perhaps(value):
        return rng.choice([None, value])

    def day():
        return date(2026, 7, 1) + timedelta(rng.randrange(60))

    def absences():
        return tuple(sorted(Absence(*sorted((day(), day()))) for _ in range(rng.randint(1, 3))))

    game = rng.choice([rng.choice(positions), positions[-1]])
    stamps = {one: rng.randrange(1, 2**31) for one in Player if rng.random() < 0.7}
    requests = []
    for asker in Player:
        asked_at = stamps.get(asker, 0) - rng.choice([-1, 0, 90_000])
        if game.turns and rng.random() < 0.3:
            index = rng.randrange(len(game.turns))
            turn = game.turns[index]
            move = rng.choice([None, Move(), turn.move, turn.move._replace(drawn=turn.drawn[1:])])
            requests.append(Correction(asker, index, move, asked_at))
        elif rng.random() < 0.2:
            requests.append(Admission(asker, ("TIV", "ZGRIBULIT"), asked_at))
    if game.next and rng.random() < 0.2:
        game = game.resign(rng.choice(list(Player)))
    rulings = tuple(rng.sample(_RULINGS, rng.choice([0, 0, 1, 3])))
    holding = (one for one, holds in zip(rulings, in_force(rulings), strict=True) if holds)
    game = scored_by(holding, game)
    record = Record(
        game,
        names={player: rng.choice(_ODD_NAMES) for player in Player if rng.random() < 0.9},
        rulings=rulings,
        admitted=("OK", "ZGRIBULIT")[: rng.randrange(3)],
        confirmed={player: True for player in Player if game.result and rng.random() < 0.5},
        word_list=perhaps("LOC 5.0") or "",
        as_played=rng.random() < 0.2,
    )
    return Link(
        record,
        sender=perhaps(Player.A),
        receiver=perhaps(Player.B),
        revision=rng.choice([0, 1, 9, 700]),
        requests=tuple(requests),
        first_day=perhaps(day()),
        moved_on=perhaps(day()),
        last_day=perhaps(day()),
        absences={one: absences() for one in Player if rng.random() < 0.3},
        reference=perhaps(rng.randrange(2**32)) or 0,
        contest=perhaps(Contest(perhaps(12), rng.random() < 0.5, rng.random() < 0.5)),
        on_paper=frozenset(one for one in Player if rng.random() < 0.2),
        floor=rng.choice([0, 1, 9]),
        guest=rng.choice([0, 1, 2**16 - 1]),
        stamps=stamps,
    )
