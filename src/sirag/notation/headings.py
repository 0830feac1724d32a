"""The labelled lines of a game file: names, rulings, and all else that is no move."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from sirag.language import Unusable, _
from sirag.notation.normalising import normalised
from sirag.notation.record import Record
from sirag.rules import Player
from sirag.rules.ruling import Ruling, RulingKind
from sirag.text import tidy

LONGEST_LINE = 5000
LONGEST_NAME = 200
LONGEST_REASON = 1000
MOST_RULINGS = 200
LONGEST_REASONS_IN_ALL = 12_000
"""More would make a sheet too long to draw as a picture."""
MOST_ADMITTED = 100
MOST_HEADINGS = 1000

RULING_WORDS = {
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
_RULING_KINDS = {normalised(word): kind for kind, word in RULING_WORDS.items()}
_RULING = re.compile(
    rf"({'|'.join(_RULING_KINDS)})(?: ([ab]))?(?: ([+-]?\d{{1,4}}))?(?: ([a-z]{{2,15}}))?"
    r"(?: (-?\d{1,4})/(-?\d{1,4}))?"
)
_LABELS = {"a", "b", "lista", "abandon", "decizie", "cuvant admis", "confirmat", "acceptat"}
_LONGEST_LABEL = 24
_SEAT = re.compile(r"^(?:jucator(?:ul)? |player )?([ab])(?: ?\((?:rosu|albastru|red|blue)\))?$")
_LABELLED = re.compile(rf"\n([^\n:]{{1,{_LONGEST_LABEL}}}+):([^\n]*)")
_A_MOVE = re.compile(
    r"\s*(?:tur\w{0,2} ?\d|t?\d\d?[.) ]|(?:[a-o]\d\d?|\d\d?[a-o]):? \w|pas\b[\s\d.]*$)", re.I
)
_FIRST_TURN_BELOW = re.compile(r"(?:\n(?:[^\n:]{1,24}:[^\n]*|\s*)){0,8}\n\s*tur\w{0,2} ?1\b", re.I)


class Resignation(NamedTuple):
    line: int
    player: Player


class Ruled(NamedTuple):
    line: int
    ruling: Ruling


@lru_cache(maxsize=256)
def label_of(typed: str) -> str:
    """The label that stands before a colon, or nothing if it is none of ours."""
    label = _SEAT.sub(r"\1", normalised(typed[: 2 * _LONGEST_LABEL]).lower())
    return label if label in _LABELS else ""


def checked_name(name: str) -> str:
    if len(name) > LONGEST_LINE or len(name := tidy(name)) > LONGEST_NAME:
        raise Unusable(_("A name has at most %(most)d characters.", most=LONGEST_NAME))
    return name


@dataclass
class Headings:
    """What the labelled lines say."""

    names: dict[Player, str] = field(default_factory=dict)
    word_list: str = ""
    admitted: list[str] = field(default_factory=list)
    confirmed: dict[Player, bool] = field(default_factory=dict)
    resignation: Resignation | None = None
    rulings: list[Ruled] = field(default_factory=list)
    as_played_until: int = 0
    _count: int = field(default=0, compare=False, repr=False)

    @classmethod
    def of(cls, record: Record, line: int) -> "Headings":
        """Those of a record whose moves all stand above `line`."""
        resigner = record.game.resigner
        return cls(
            names=dict(record.names),
            word_list=record.word_list,
            admitted=list(record.admitted),
            confirmed=dict(record.confirmed),
            resignation=Resignation(line, resigner) if resigner else None,
            rulings=[Ruled(at, one) for at, one in enumerate(record.rulings, line + 1)],
            as_played_until=line if record.as_played else 0,
        )

    def take_from(self, text: str, first_line: int = 1) -> str:
        """Note the labelled lines of a loosely typed text, and give it back with those blank."""
        line, counted_to = first_line, 0

        def take(match: re.Match[str]) -> str:
            nonlocal line, counted_to
            label = label_of(match[1])
            if not label or (label in ("a", "b") and self._is_a_move(match)):
                return match[0]
            line += text.count("\n", counted_to, match.start())
            counted_to = match.start()
            return "\n" if self.note(label, match[2], line) else match[0]

        return _LABELLED.sub(take, f"\n{text}")[1:]

    @staticmethod
    def _is_a_move(labelled: re.Match[str]) -> bool:
        """`A: H4 VENIT` is a move, unless the game's first turn is still to come."""
        said, end = labelled[2][:LONGEST_NAME], labelled.end()
        if not _A_MOVE.match(said):
            return False
        is_numbered = said.lstrip()[:1] in "Tt1"
        return is_numbered or not _FIRST_TURN_BELOW.match(labelled.string[end : end + 1000])

    def note(self, label: str, value: str, line: int) -> bool:
        """False if the line turns out to be no heading."""
        if not label or label.upper() in self.names:
            return False
        if label == "acceptat" and "jucat" not in value.lower():
            return False
        if len(value) > LONGEST_LINE and label not in ("a", "b"):
            raise _too_long(line)
        self._count += 1
        if self._count > MOST_HEADINGS:
            raise Unusable(_("A game has at most %(most)d labelled lines.", most=MOST_HEADINGS))
        self._note(label, value, line)
        self._refuse_too_much()
        return True

    def _refuse_too_much(self) -> None:
        if len(self.rulings) > MOST_RULINGS:
            raise Unusable(_("A game has at most %(most)d rulings.", most=MOST_RULINGS))
        if len(self.admitted) + sum(bool(one.word) for _line, one in self.rulings) > MOST_ADMITTED:
            raise Unusable(_("A game has at most %(most)d admitted words.", most=MOST_ADMITTED))
        if sum(len(one.reason) for _line, one in self.rulings) > (most := LONGEST_REASONS_IN_ALL):
            raise Unusable(
                _("A game's reasons have at most %(most)d characters in all.", most=most)
            )

    def _note(self, label: str, value: str, line: int) -> None:
        match label:
            case "a" | "b":
                self.names[Player(label.upper())] = checked_name(value)
            case "lista":
                self.word_list = checked_name(value)
            case "acceptat":
                self.as_played_until = line
            case "cuvant admis":
                self.admitted += re.findall(r"[A-Z]{2,15}", normalised(value).upper())
            case "confirmat":
                value = checked_name(value)
                player = self._player(value.removesuffix("(raportat)"), line)
                self.confirmed[player] = value.endswith("(raportat)")
            case "abandon":
                self.resignation = Resignation(line, self._player(checked_name(value), line))
            case _:
                self.rulings.append(Ruled(line, _ruling(value, line)))

    def _player(self, value: str, line: int) -> Player:
        said = normalised(value).rstrip(".").lower()
        by_name = {normalised(name).lower(): player for player, name in self.names.items()}
        if player := (by_name | {"a": Player.A, "b": Player.B}).get(said):
            return player
        raise Unusable(_("Line %(line)d must name a player: A or B.", line=line))


def _ruling(value: str, line: int) -> Ruling:
    said, _stop, reason = tidy(value).partition(".")
    if len(reason := reason.strip()) > LONGEST_REASON:
        raise _too_long(line)
    if match := _RULING.fullmatch(normalised(said).lower()):
        ruling = Ruling(
            kind=_RULING_KINDS[match[1]],
            reason=reason,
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


def _too_long(line: int) -> Unusable:
    return Unusable(
        _(
            "Line %(line)d is too long: a reason has at most %(most)d characters.",
            line=line,
            most=LONGEST_REASON,
        )
    )
