"""Talk after the last move. No later move can show what it meant, so a person is asked."""

from sirag.language import _
from sirag.notation.claim import Certainty, Claim, Tone
from sirag.notation.conversation.remarks import Remark, read_remark
from sirag.notation.conversation.utterances import Utterance
from sirag.notation.moves import phrases
from sirag.notation.moves.phrases import clauses, phrase
from sirag.referee.conversation.fragments import is_on_the_rack
from sirag.referee.conversation.hearing import Hearing


def hear(hearing: Hearing, utterance: Utterance) -> None:
    """For a line that nothing else has accounted for."""
    if not (hearing.thread.is_past_its_moves and hearing.game.next):
        return
    if utterance.is_beside_a_move or hearing.is_onlooker(utterance.sender):
        return
    remark = read_remark(utterance.text)
    said = Claim(remark.text, Certainty.LIKELY, line=utterance.line, sender=utterance.sender)
    is_hedged = remark.tone or (utterance.claim and utterance.claim.tone > Tone.PASSING)
    _gives_up(hearing, said, remark)
    if hearing.is_on_turn(said.sender) and not (
        is_hedged or hearing.asides.get(len(hearing.steps))
    ):
        _skips_the_turn(hearing, said, remark)
        _names_a_word(hearing, said, remark)


def _gives_up(hearing: Hearing, said: Claim, remark: Remark) -> None:
    """`mă dau bătut`, which children also say without meaning it."""
    seat = hearing.seats.get(said.sender)
    gives_up = phrase(rf"(?:\w+ )?(?<!nu )(?<!sa )(?:{phrases.RESIGNS})(?: \w+)?$")
    if seat and any(map(gives_up.match, clauses(remark.said))):
        why = _("“%(text)s” may mean giving up the game.", text=remark.text)
        hearing.set_aside(said._replace(resigner=seat), why)


def _skips_the_turn(hearing: Hearing, said: Claim, remark: Remark) -> None:
    """`sar tura asta`."""
    if any(map(phrase(phrases.SKIPS).fullmatch, clauses(remark.said))):
        why = _("I can't tell whether “%(text)s” is a move or only talk.", text=remark.text)
        hearing.set_aside(said._replace(is_pass=True), why)


def _names_a_word(hearing: Hearing, said: Claim, remark: Remark) -> None:
    """`pun VORBA`, `VORBA 38`: a word from the rack, and no place that can be read."""
    has_parts = remark.scores or remark.positions or remark.across is not None
    known = {move.partition(" ")[2] for move in hearing.withdrawn}
    known.update(step.claim.word.upper() for step in hearing.steps)
    for word in remark.words:
        is_put = word.stands_out and remark.is_bare and remark.says(phrases.PUTS)
        is_placed = word.stands_out and word.is_in_capitals and has_parts
        letters = word.letters.upper()
        if (is_put or is_placed) and letters not in known and is_on_the_rack(hearing.game, letters):
            why = _("“%(text)s” may be a move, but I see no position.", text=remark.text)
            hearing.set_aside(said._replace(word=letters), why)
            return
