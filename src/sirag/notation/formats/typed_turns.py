"""Turns as Sirag writes them, which need no guessing."""

import re
from dataclasses import replace

from sirag.notation.claim import Certainty, Claim, Letters
from sirag.notation.headings import Headings
from sirag.notation.record import Record
from sirag.notation.source import Container, Source
from sirag.rules import Game, Turn

_NUMBER = r"(?:1[0-5]|[1-9])"
_TURN = re.compile(
    rf"Tur (?P<number>[1-9]\d{{0,2}})\. "
    rf"(?:PAS 0|(?P<position>[A-O]{_NUMBER}|{_NUMBER}[A-O]) (?P<word>[A-Za-z]{{2,15}}) "
    r"(?P<score>\d{1,4}))\.(?: (?P<letters>[A-Z?]{1,7}(?:\+[A-Z?]{1,7})?))?",
    re.ASCII,
)


def claim_in(text: str, line: int) -> Claim | None:
    """The claim of a line that is exactly a turn's message."""
    if not (match := _TURN.fullmatch(text)):
        return None
    parts = match.groupdict("")
    number, score = int(parts["number"]), int(parts["score"] or 0)
    return _claim(text, line, number, parts["position"], parts["word"], score, parts["letters"])


def claim_of(turn: Turn, line: int) -> Claim:
    position, word = str(turn.position or ""), turn.word or ""
    return _claim(str(turn), line, turn.number, position, word, turn.score, turn.letters)


def _claim(
    text: str, line: int, number: int, position: str, word: str, score: int, letters: str
) -> Claim:
    tiles = Letters((letters.replace("+", ""),), Certainty.SURE, "+" in letters)
    return Claim(
        text,
        number=number,
        is_pass=not position,
        position=position,
        word=word,
        score=score,
        letters=tiles if letters else Letters(),
        line=line,
    )


def source_of(record: Record, container: Container) -> Source:
    """A whole game, with the lines that its parts would have in a game file."""
    first = 2 + len(record.names) + bool(record.word_list) + len(record.admitted)
    source = source_of_turns(record.game, container, first)
    return replace(source, headings=Headings.of(record, first + len(record.game.turns)))


def source_of_turns(game: Game, container: Container, first_line: int) -> Source:
    claims = [claim_of(turn, line) for line, turn in enumerate(game.turns, first_line)]
    return Source(container, string=game.string, claims=claims)
