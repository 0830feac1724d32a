"""The sample game, with something said after a few of its moves."""

from sirag.referee import check
from tests.samples import MESSAGES, STRING

NAMES = {"A": "Ana", "B": "Bogdan"}


def chat(moves, *said, then=()):
    """`said` are like "A: text". `then` are the indices of the sample's moves that follow."""
    lines = [f"A: Șir: {STRING}", *_sent(range(moves)), *said, *_sent(then)]
    return "\n".join(f"03.07.2026, 18:05 - {NAMES.get(one[0], 'Mama')}{one[1:]}" for one in lines)


def _sent(indices):
    return [f"{'AB'[at % 2]}: {MESSAGES[at]}" for at in indices]


def outcome(moves, *said, then=()):
    report = check(chat(moves, *said, then=then))
    return list(map(str, report.record.game.turns)), [one.kind for one in report.findings]
