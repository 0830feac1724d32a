"""Judges the rows of a sheet, each in its turn."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sirag.language import _
from sirag.notation.claim import Claim
from sirag.referee.doubts import is_dismissed, not_counted, settled, unsure
from sirag.referee.findings import Finding, Kind
from sirag.referee.reading import WITNESSES
from sirag.referee.verdict import Verdict, judge
from sirag.referee.vocabulary import Vocabulary
from sirag.rules import Game, Player, Turn
from sirag.rules.tiles import same_tiles


class Row(NamedTuple):
    """A claim, and what came of it."""

    claim: Claim
    place: int
    """Its turn's place among the game's turns. A claim that takes none shares the next one's."""
    turn: Turn | None = None
    findings: Sequence[Finding] = ()
    notes: Sequence[Finding] = ()
    is_read: bool = True
    """False after a stop."""

    @property
    def player(self) -> Player:
        return self.claim.resigner or (Player.B if self.place % 2 else Player.A)

    @property
    def number(self) -> int:
        return self.place // 2 + 1

    @property
    def takes_a_turn(self) -> bool:
        return not (self.claim.is_void or self.claim.resigner)


class Replay:
    def __init__(
        self,
        game: Game,
        vocabulary: Vocabulary,
        names: Mapping[Player, str],
        as_played_until: int = 0,
    ) -> None:
        """A player who is not in `names` is the reader.

        Wrong draws above the line `as_played_until` have been accepted as played.
        """
        self.game = game
        self.rows: list[Row] = []
        self.notes: list[Finding] = []
        """About claims that turned out to be no rows."""
        self.stopped = False
        self._vocabulary = vocabulary
        self._names = names
        self._as_played_until = as_played_until
        self._place = 0

    def take(self, claims: Sequence[Claim]) -> None:
        for at, claim in enumerate(claims):
            if self.stopped:
                row: Row | None = Row(claim, self._place, is_read=False)
            else:
                row = self._judged(claim, claims[at + 1 : at + 1 + 3 * WITNESSES])
            if row:
                self.rows.append(row)
                self._place += row.takes_a_turn

    def _judged(self, claim: Claim, below: Sequence[Claim]) -> Row | None:
        before = self.game
        later = [one for one in below if not (one.is_void or one.resigner)][:WITNESSES]
        if claim.is_void:
            return self._void(claim, later)
        if claim.resigner:
            self.game = before.resign(claim.resigner) if before.next else before
            return Row(claim, self._place)
        verdict = self._missing(claim, later) if claim.is_blank else self._verdict(claim, later)
        self.game, self.stopped = verdict.game or before, not verdict.game
        turn = self.game.last_turn if verdict.game else None
        claim = settled(before, self.game, claim, later) if turn else claim
        doubts = [unsure(before, claim)] if claim.others else []
        return Row(claim, self._place, turn, verdict.findings + doubts, verdict.notes)

    def _void(self, claim: Claim, later: Sequence[Claim]) -> Row | None:
        if not is_dismissed(self.game, claim, later):
            return Row(claim, self._place, findings=[unsure(self.game, claim)])
        message = not_counted(claim)
        self.notes.append(Finding.at(self.game, claim, Kind.IGNORED, message, found=claim.text))
        return None

    def _verdict(self, claim: Claim, later: Sequence[Claim]) -> Verdict:
        game, number = self.game, self.game.turn_number
        name = self._names.get(Player.B if self._place % 2 else Player.A, "")
        accepted = claim.line < self._as_played_until
        verdict = judge(game, claim, self._vocabulary, later, accepted, name)
        verdict.findings = [one for one in verdict.findings if not self._is_carried_over(one)]
        if verdict.game and claim.number not in (None, number):
            message = _("This is turn %(true)d, not %(said)d.", true=number, said=claim.number)
            verdict.notes.append(
                Finding.at(game, claim, Kind.NUMBER, message, number, claim.number)
            )
        return verdict

    def _missing(self, claim: Claim, later: Sequence[Claim]) -> Verdict:
        number, player = self.game.turn_number, Player.B if self._place % 2 else Player.A
        if name := self._names.get(player):
            message = _("Turn %(number)d of %(player)s is missing.", number=number, player=name)
        else:
            message = _("Your turn %(number)d is missing.", number=number)
        found = later[0].text if later else None
        return Verdict(None, [Finding.at(self.game, claim, Kind.MISSING, message, found=found)])

    def _is_carried_over(self, finding: Finding) -> bool:
        """A letter kept by mistake is copied from turn to turn, and is still the one slip."""
        if finding.kind is not Kind.LETTERS:
            return False
        for row in reversed(self.rows):
            if row.place == self._place - 2 and row.turn and row.claim.letters.readings:
                true, written = str(finding.expected).replace("+", ""), str(finding.found)
                true_before = row.turn.kept + row.turn.drawn
                return same_tiles(true + row.claim.letters.readings[0], written + true_before)
        return False
