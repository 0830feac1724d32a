"""How a game file is written. `containers/own_file.py` reads it."""

from sirag.notation.headings import RULING_WORDS
from sirag.notation.record import Record
from sirag.rules import Player
from sirag.rules.ruling import Ruling
from sirag.text import tidy


def write_game_file(record: Record) -> str:
    game = record.game
    lines = [*opening_lines(record), *map(str, game.turns), *closing_lines(record)]
    return "\n".join([f"Șir: {game.string.grouped()}", *lines]) + "\n"


def opening_lines(record: Record) -> list[str]:
    lines = [f"{player}: {tidy(name)}" for player in Player if (name := record.names.get(player))]
    if record.word_list:
        lines.append(f"Lista: {tidy(record.word_list)}")
    return lines + [f"Cuvânt admis: {word}" for word in record.admitted]


def closing_lines(record: Record) -> list[str]:
    lines = ["Acceptat: cum s-a jucat"] if record.as_played else []
    if resigner := record.game.resigner:
        lines.append(f"Abandon: {resigner}")
    lines += map(_ruling_line, record.rulings)
    for player, reported in sorted(record.confirmed.items()):
        lines.append(f"Confirmat: {player}" + (" (raportat)" if reported else ""))
    return lines


def _ruling_line(ruling: Ruling) -> str:
    scores = "/".join(map(str, ruling.scores or ()))
    facts = (RULING_WORDS[ruling.kind], ruling.player, ruling.number, ruling.word, scores)
    said = " ".join(str(fact) for fact in facts if fact not in (None, ""))
    return f"Decizie: {said}. {tidy(ruling.reason)}".rstrip()
