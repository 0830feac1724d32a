"""The game file: how one is written, and how its lines other than moves are read."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from sirag.language import Unusable, _
from sirag.notation.normalising import normalised
from sirag.notation.record import Record
from sirag.rules import Player
from sirag.rules.ruling import Ruling, RulingKind
from sirag.text import tidy

_RULING_WORDS = {
    RulingKind.KEEP: "rămâne",
    RulingKind.REPLAY: "se rejoacă",
    RulingKind.ZERO: "zero",
    RulingKind.ADJUST: "ajustare",
    RulingKind.ADMIT: "admis",
    RulingKind.AS_PLAYED: "cum s-a jucat",
    RulingKind.AWARD: "victorie",
    RulingKind.EXTEND: "prelungire",
    RulingKind.CLOSE: "închisă",
    RulingKind.FROM_SHEET: "de pe fișă",
    RulingKind.RESUME: "abandon anulat",
    RulingKind.UNDO: "anulare",
}
_RULING_KINDS = {normalised(word): kind for kind, word in _RULING_WORDS.items()}
_RULING = re.compile(
    rf"({'|'.join(_RULING_KINDS)})(?: ([ab]))?(?: ([+-]?\d{{1,4}}))?(?: ([a-z]{{2,15}}))?"
    r"(?: (-?\d{1,4})/(-?\d{1,4}))?"
)
_LABELS = {"a", "b", "lista", "abandon", "decizie", "cuvant admis", "confirmat", "acceptat"}
_SEAT = re.compile(r"^(?:jucator(?:ul)? |player )?([ab])(?: ?\((?:rosu|albastru|red|blue)\))?$")
_A_MOVE = re.compile(r"tur\w{0,2} ?\d|t?\d\d?[.) ]|(?:[a-o]\d\d?|\d\d?[a-o]):? \w", re.IGNORECASE)
_LABELLED = re.compile(r"^([^\n:]{1,24}):([^\n]*)", re.MULTILINE)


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
    facts = (_RULING_WORDS[ruling.kind], ruling.player, ruling.number, ruling.word, scores)
    said = " ".join(str(fact) for fact in facts if fact not in (None, ""))
    return f"Decizie: {said}. {tidy(ruling.reason)}".rstrip()


class Resignation(NamedTuple):
    line: int
    player: Player


class Ruled(NamedTuple):
    line: int
    ruling: Ruling


@dataclass
class Headings:
    """What the labelled lines of a game file say."""

    names: dict[Player, str] = field(default_factory=dict)
    word_list: str = ""
    admitted: list[str] = field(default_factory=list)
    confirmed: dict[Player, bool] = field(default_factory=dict)
    resignation: Resignation | None = None
    rulings: list[Ruled] = field(default_factory=list)
    as_played_until: int = 0

    def take_from(self, text: str, first_line: int) -> str:
        """Note the labelled lines, and give the text back with those lines blank."""
        line, counted_to = first_line, 0

        def take(match: re.Match[str]) -> str:
            nonlocal line, counted_to
            line += text.count("\n", counted_to, match.start())
            counted_to = match.start()
            label = _SEAT.sub(r"\1", normalised(match[1]).lower())
            return "" if label in _LABELS and self._note(label, tidy(match[2]), line) else match[0]

        return _LABELLED.sub(take, text)

    def _note(self, label: str, value: str, line: int) -> bool:
        match label:
            case "a" | "b":
                player = Player(label.upper())
                if player in self.names or _A_MOVE.match(value):
                    return False
                self.names[player] = value
            case "lista":
                self.word_list = value
            case "acceptat":
                if "jucat" not in value.lower():
                    return False
                self.as_played_until = line
            case "cuvant admis":
                self.admitted += re.findall(r"[A-Z]{2,15}", normalised(value).upper())
            case "confirmat":
                player = self._player(value.removesuffix("(raportat)"), line)
                self.confirmed[player] = value.endswith("(raportat)")
            case "abandon":
                self.resignation = Resignation(line, self._player(value, line))
            case _:
                self.rulings.append(Ruled(line, _ruling(value, line)))
        return True

    def _player(self, value: str, line: int) -> Player:
        said = normalised(value).rstrip(".").lower()
        by_name = {normalised(name).lower(): player for player, name in self.names.items()}
        if player := (by_name | {"a": Player.A, "b": Player.B}).get(said):
            return player
        raise Unusable(_("Line %(line)d must name a player: A or B.", line=line))


def _ruling(value: str, line: int) -> Ruling:
    said, _stop, reason = value.partition(".")
    if match := _RULING.fullmatch(normalised(said).lower()):
        ruling = Ruling(
            kind=_RULING_KINDS[match[1]],
            reason=reason.strip(),
            player=Player(match[2].upper()) if match[2] else None,
            number=int(match[3]) if match[3] else None,
            word=(match[4] or "").upper(),
            scores=(int(match[5]), int(match[6])) if match[5] else None,
        )
        if ruling.is_complete:
            return ruling
    raise Unusable(
        _("Line %(line)d is not a ruling such as “Decizie: ajustare A -10. Why”.", line=line)
    )
