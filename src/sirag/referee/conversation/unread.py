"""The rows after a stop. With no board to ask, only the text says which messages are moves."""

from collections.abc import Iterable, Mapping

from sirag.language import _
from sirag.notation.claim import Certainty, Claim, Tone
from sirag.notation.conversation.remarks import Remark, read_remark
from sirag.notation.conversation.small_talk import may_undo_a_move
from sirag.notation.conversation.utterances import Utterance, is_solid
from sirag.notation.moves import phrases
from sirag.referee.conversation.draft import doubtful
from sirag.rules import Player

MOST_ROWS = 600
_MOST_ASIDES = 20
_NEAR = 6


class Unread:
    def __init__(self, first: int, stuck: list[Claim], seats: Mapping[str, Player]) -> None:
        """`stuck` stand in their turns, from the turn at index `first`."""
        self._first, self._rows, self._seats = first, list(stuck), dict(seats)
        self._asides: list[tuple[int, Claim]] = []

    def rows(self, utterances: Iterable[Utterance]) -> list[Claim]:
        since = 0
        for utterance in utterances:
            claim, since = utterance.claim, since + 1
            if len(self._rows) >= MOST_ROWS:
                break
            if claim and _is_a_move(claim):
                self._take(claim)
                since = 0
            elif claim and claim.is_whole and not claim.is_glimpse and claim.tone <= Tone.ASKED:
                self._set_aside(claim)
            elif since <= _NEAR and utterance.text and utterance.sender == self._rows[-1].sender:
                self._hear(read_remark(utterance.text))
        rows = list(self._rows)
        for at, aside in reversed(self._asides):
            rows.insert(at, aside)
        return rows

    def _take(self, claim: Claim) -> None:
        last, due = self._rows[-1], self._first + len(self._rows)
        on_turn = list(Player)[due % 2]
        if last.sender and on_turn.partner not in self._seats.values():
            self._seats.setdefault(last.sender, on_turn.partner)
        is_twice = self._seats.get(claim.sender, on_turn) is not on_turn
        number = claim.number or due // 2 + 1
        same = [at for at, one in enumerate(self._rows) if one.move.upper() == claim.move.upper()]
        if same and not claim.is_pass:
            if claim.sender == self._rows[same[-1]].sender and claim.score is not None:
                self._rows[same[-1]] = claim
        elif number > due // 2 + 1 or (is_twice and claim.number and number > (due + 1) // 2):
            self._rows += [Claim("", line=claim.line), claim]
        elif is_twice or (number < due // 2 + 1 and number == last.number):
            why = _("“%(text)s” may correct this move.", text=claim.text)
            self._rows[-1] = claim if last.is_blank else doubtful(claim, last, why)
        else:
            self._rows.append(claim)

    def _set_aside(self, claim: Claim) -> None:
        """Once the board is known, it is asked about only if it can be played."""
        why = _("I can't tell whether “%(text)s” is a move or only talk.", text=claim.text)
        aside = claim._replace(certainty=Certainty.FAINT, is_void=True, doubt=why, may_settle=True)
        self._asides = [*self._asides[1 - _MOST_ASIDES :], (len(self._rows), aside)]

    def _hear(self, remark: Remark) -> None:
        last = self._rows[-1]
        if last.is_pass or last.is_blank or last.others:
            return
        word = next((one for one in remark.words if one.stands_out), None)
        new = last._replace(
            word=word.letters if word else last.word,
            position=next(iter(remark.positions), last.position),
            score=next(iter(remark.scores), last.score),
            text=f"{last.text} … {remark.text}",
        )
        is_marked = remark.is_starred or remark.denied or remark.says(phrases.CORRECTS)
        if is_marked and new._replace(text=last.text) != last:
            why = _("“%(text)s” may correct this move.", text=remark.text)
            self._rows[-1] = doubtful(last, new, why)
        elif may_undo_a_move(remark.text):
            why = _("I can't tell whether “%(text)s” changes the game.", text=remark.text)
            self._rows[-1] = doubtful(last, None, why)


def _is_a_move(claim: Claim) -> bool:
    if claim.tone > Tone.PASSING:
        return False
    is_scored = claim.is_whole and claim.score is not None and claim.tone is Tone.PLAIN
    is_half = claim.certainty is Certainty.SURE and claim.letters.has_plus
    return is_solid(claim) or is_half or (bool(claim.certainty) and is_scored)
