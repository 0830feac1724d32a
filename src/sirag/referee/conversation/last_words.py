"""Talk after the last move. No later move can show what it meant, so a person is asked."""

import re

from sirag.language import _
from sirag.notation.claim import Certainty, Claim, Tone
from sirag.notation.conversation.remarks import Remark, read_remark
from sirag.notation.conversation.utterances import Utterance
from sirag.notation.moves import phrases
from sirag.notation.moves.phrases import clauses, phrase
from sirag.referee.conversation.fragments import is_on_the_rack
from sirag.referee.conversation.hearing import Hearing
from sirag.referee.findings import Kind
from sirag.rules.tiles import without

_SHORTEST_WORD = 3
_SQUARE = r"[a-o](?:1[0-5]|[1-9])"
_A_TILE_ON_A_SQUARE = re.compile(rf"\b(?:{_SQUARE}[ :=]+[a-z]|[a-z] (?:la |pe )?{_SQUARE})\b")


def hear(hearing: Hearing, utterance: Utterance) -> None:
    """For a line that nothing else has accounted for."""
    if not (hearing.thread.is_past_its_moves and hearing.game.next):
        return
    if utterance.is_beside_a_move:
        return
    remark = read_remark(utterance.text)
    if hearing.is_onlooker(utterance.sender):
        _annuls(hearing, remark)
        return
    said = Claim(remark.text, Certainty.LIKELY, line=utterance.line, sender=utterance.sender)
    is_hedged = remark.tone or (utterance.claim and utterance.claim.tone > Tone.PASSING)
    _gives_up(hearing, said, remark)
    if hearing.is_on_turn(said.sender) and not (
        is_hedged or hearing.asides.get(len(hearing.steps))
    ):
        _skips_the_turn(hearing, said, remark)
        _names_a_word(hearing, said, remark)
        _speaks_of_an_unseen_move(hearing, said, remark)


def _annuls(hearing: Hearing, remark: Remark) -> None:
    """`Mutarea se anulează`, from someone who may be the arbiter."""
    word = hearing.steps[-1].claim.word.lower()
    if remark.says(phrases.IS_VOID) and (
        remark.says(phrases.THE_MOVE) or word in remark.said.split()
    ):
        why = _("“%(text)s” seems to take this move back.", text=remark.text)
        hearing.doubt(len(hearing.steps) - 1, None, why)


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
        is_named = is_put or is_placed or _is_offered(hearing, remark, letters)
        if is_named and letters not in known and is_on_the_rack(hearing.game, letters):
            why = _("“%(text)s” may be a move, but I see no position.", text=remark.text)
            hearing.set_aside(said._replace(word=letters), why)
            return


def _is_offered(hearing: Hearing, remark: Remark, word: str) -> bool:
    """`am făcut vorba, 38 de puncte`, `VORBA`: a real word, and nearly all of it on the rack."""
    rack = hearing.game.racks[hearing.game.next] if hearing.game.next else ""
    lacking = len(without(word, rack))
    if len(word) < _SHORTEST_WORD or lacking > 1 or not hearing.vocabulary.knows(word):
        return False
    is_alone = remark.text.strip(" .!") == word
    is_put = remark.says(f"(?:{phrases.PUTS}) {word.lower()}")
    return remark.has_unit or (not lacking and (is_alone or is_put))


def _speaks_of_an_unseen_move(hearing: Hearing, said: Claim, remark: Remark) -> None:
    """`Asta e mutarea mea`, under a photo; or a move spelt square by square."""
    is_spelt = len(_A_TILE_ON_A_SQUARE.findall(remark.said)) > 1
    is_sent = any(
        map(phrase(rf"(?:ti |eu |gata )?(?:{phrases.SENT_ELSEWHERE})").match, clauses(remark.said))
    )
    if (is_spelt or is_sent) and said.sender and not hearing.asides.get(len(hearing.steps)):
        message = _("“%(text)s” speaks of a move that I can't read.", text=remark.text)
        hearing.note(said, Kind.LEFT_OUT, message)
