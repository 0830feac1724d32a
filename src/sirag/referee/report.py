"""A whole game, refereed."""

from dataclasses import dataclass, field
from typing import Any

from sirag.language import Unusable, _, ngettext
from sirag.notation import Record
from sirag.notation.claim import BELOW_ALL, NO_LINE, Claim
from sirag.notation.formats.sheet_code import check_code
from sirag.referee.findings import Finding, Kind
from sirag.referee.replay import Row
from sirag.referee.vocabulary import Vocabulary
from sirag.rules import Player, Turn


@dataclass(frozen=True)
class Report:
    record: Record
    """The true game, as far as it could be followed."""
    findings: list[Finding] = field(default_factory=list)
    notes: list[Finding] = field(default_factory=list)
    stopped: bool = False
    """Whether a finding kept the replay from reaching the last move."""
    vocabulary: Vocabulary = field(default_factory=Vocabulary)
    is_conversation: bool = False
    rows: list[Row] = field(default_factory=list)
    """Every claim that stands in a turn, or may, also after a stop."""
    number: int = 1
    games: int = 1
    """It is game `number` of so many in its source."""
    has_lines: bool = True

    @property
    def unread(self) -> int:
        """How many moves were not followed: the one that stopped the replay, and those after it."""
        return sum(row.takes_a_turn and not (row.turn or row.claim.is_blank) for row in self.rows)

    @property
    def unknown_words(self) -> list[str]:
        """Those that a list which is not strict lacks."""
        doubted = (note.found for note in self.notes if note.kind is Kind.WORD and note.found)
        return list(dict.fromkeys(map(str, doubted)))

    @property
    def is_clean(self) -> bool:
        """The only ground for green: moves were read, all are right, and nothing was left out."""
        has_cautions = any(note.kind in (Kind.WORD, Kind.LEFT_OUT) for note in self.notes)
        return bool(self.record.game.turns) and not (self.findings or has_cautions)

    def summary(self) -> list[str]:
        """What a person must know before any detail, the gravest first."""
        slips = sum(one.kind is not Kind.UNSURE for one in self.findings)
        doubts, words = len(self.findings) - slips, self.unknown_words
        said = [self._how_much_is_unread()] if self.stopped else []
        if slips > self.stopped:
            said.append(ngettext("There is %(num)d mistake.", "There are %(num)d mistakes.", slips))
        if doubts:
            said.append(
                ngettext(
                    "I am not sure in %(num)d place: please look.",
                    "I am not sure in %(num)d places: please look.",
                    doubts,
                )
            )
        said += [note.message for note in self.notes if _is_about_the_whole(note)]
        if words:
            said.append(
                ngettext(
                    "Check this word, which Sirag's unofficial list lacks: %(words)s.",
                    "Check these words, which Sirag's unofficial list lacks: %(words)s.",
                    len(words),
                    words=", ".join(words),
                )
            )
        if not (self.record.game.turns or self.stopped):
            said.insert(0, _("No move was read."))
        return [_("No mistakes found.")] if self.is_clean else said

    def _how_much_is_unread(self) -> str:
        read = len(self.record.game.turns)
        return ngettext(
            "I stopped after %(read)d of %(all)d moves: %(num)d is not checked.",
            "I stopped after %(read)d of %(all)d moves: %(num)d are not checked.",
            self.unread,
            read=read,
            all=read + self.unread,
        )

    def is_placed(self, claim: Claim) -> bool:
        """Whether its line means anything to a person."""
        return claim.line not in (NO_LINE, BELOW_ALL) and not claim.cut_out

    def located(self, finding: Finding) -> str:
        if any(row.claim.cut_out for row in self.rows):
            return finding.in_its_turn(self.record)
        return finding.located(self.record, self.has_lines)

    def require_moves(self) -> None:
        """A game file may be waiting for its first move; a conversation without one is no game."""
        if self.is_conversation and not (self.record.game.turns or self.findings):
            raise Unusable(_("There is no move here; one looks like “Tur 1. H4 VENIT 40”."))

    def as_json(self) -> dict[str, Any]:
        game = self.record.game
        result = game.result
        return {
            "string": str(game.string),
            "names": {player: self.record.names.get(player) for player in Player},
            "turns": [turn_as_json(turn) for turn in game.turns],
            "totals": game.totals,
            "racks": game.racks,
            "next": game.next,
            "final": dict(result.final) if result else None,
            "winner": (result.winner or "draw") if result else None,
            "ending": result.ending if result else None,
            "check_code": check_code(game),
            "findings": [finding.as_json() for finding in self.findings],
            "notes": [note.as_json() for note in self.notes],
        }

    def extent(self) -> dict[str, Any]:
        """What `check --json` adds: how much of the source the game accounts for."""
        return {
            "clean": self.is_clean,
            "unread": self.unread,
            "game": self.number,
            "games": self.games,
        }


def _is_about_the_whole(note: Finding) -> bool:
    return note.kind is Kind.LEFT_OUT or (note.kind is Kind.WORD and not note.found)


def turn_as_json(turn: Turn) -> dict[str, Any]:
    return {
        "turn": turn.number,
        "player": turn.player,
        "position": str(turn.position) if turn.position else None,
        "word": turn.word,
        "score": turn.score,
        "total": turn.total,
        "kept": turn.kept,
        "drawn": turn.drawn,
        "message": str(turn),
    }
