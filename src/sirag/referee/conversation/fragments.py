"""A move that no form holds, put together from its parts: `pun VORBA`, `la 14G`, `38 p`."""

import re
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from sirag.notation.claim import Certainty, Claim, Letters, Tone
from sirag.notation.conversation.remarks import Remark, Word, read_remark
from sirag.notation.conversation.utterances import Utterance, is_solid
from sirag.notation.moves import phrases
from sirag.notation.moves.spelling import position_of
from sirag.referee.conversation.draft import Draft
from sirag.referee.reading import Reading, best_reading
from sirag.rules import JOKER, Game
from sirag.rules.tiles import without

_A_POSITION = re.compile(
    r"\b(?:[a-o][ -]?\d\d?|\d\d?[ -]?[a-o]|col\w* \d\d?|(?:linia|r[aâ]ndul|row) [a-o])\b",
    re.IGNORECASE,
)
_A_DIGIT = re.compile("[0-9]")
_A_SIGN = re.compile(r"[A-Z]{2}|\bpu[nst]\b|punct|jucat|play|point|col|linia|r[aâ]ndul|cuv|ncep")
_LONGEST = 7
"""Words in a line that holds a part of a move."""
_REACH = 6
_MOST_OTHER_WORDS = 2


class Fragment(NamedTuple):
    at: int
    remark: Remark


class _Way(NamedTuple):
    claim: Claim
    parts: list[Fragment]
    rank: tuple[bool, ...]

    @property
    def is_borne_out(self) -> bool:
        return self.rank[0]

    @property
    def is_known(self) -> bool:
        """It can be played, and makes only words of the list."""
        return self.rank[1]


def may_be_a_fragment(utterance: Utterance) -> bool:
    text = utterance.text
    if utterance.is_beside_a_move or not (_A_DIGIT.search(text) and _A_POSITION.search(text)):
        return False
    return text.count(" ") < _LONGEST or bool(_A_SIGN.search(text))


def is_on_the_rack(game: Game, word: str) -> bool:
    """All but the letter or two that the board may lend."""
    rack = game.racks[game.next] if game.next else ""
    return len(without(word.upper(), rack)) - rack.count(JOKER) <= len(word) // 3


def gathered(draft: Draft, utterance: Utterance) -> Claim | None:
    """The move whose position is on this line. Its other lines are then used up."""
    remark = read_remark(utterance.text)
    if not remark.positions or draft.is_onlooker(utterance.sender):
        return None
    here = Fragment(draft.thread.at, remark)
    ways = [*_on_one_line(draft, utterance, here), *_on_several_lines(draft, utterance, here)]
    best = max(filter(None, ways), key=lambda way: way.rank, default=None)
    if not best:
        return None
    for part in best.parts:
        draft.thread.use(part.at)
    return best.claim


def _on_one_line(draft: Draft, utterance: Utterance, here: Fragment) -> Iterator[_Way | None]:
    """`am pus VRUN cu 33 de puncte la 10B`: all the parts, in an order that no form has."""
    found = utterance.claim
    if not draft.is_on_turn(utterance.sender) or (found and draft.as_next(found)):
        return
    if found and found.certainty is Certainty.SURE and found.letters.readings:
        return
    for word in here.remark.words:
        is_read = found and found.word.upper() == word.letters.upper() and found.certainty
        way = None if is_read else _way(draft, draft.game, utterance, [here], word)
        if way and (word.is_in_capitals or way.is_borne_out or way.is_known):
            yield way


def _on_several_lines(draft: Draft, utterance: Utterance, here: Fragment) -> Iterator[_Way | None]:
    if any(word.is_in_capitals for word in here.remark.words):
        return
    game = draft.game if draft.is_on_turn(utterance.sender) else draft.steps[-1].before
    if here.remark.other_words > _MOST_OTHER_WORDS:
        return
    around = _around(draft, utterance.sender)
    lesser = _lesser_parts(around, here.at)
    for named in around:
        for word in named.remark.words[:2]:
            if word.stands_out and (named.remark.is_bare or word.is_in_capitals):
                yield _way(draft, game, utterance, [here, named, *lesser], word)


def _way(
    draft: Draft, game: Game, utterance: Utterance, parts: list[Fragment], word: Word
) -> _Way | None:
    """`parts` start with the position's line and then the word's, if that is another."""
    here, named = parts[0].remark, parts[:2][-1].remark
    parts = sorted(parts, key=lambda part: part.at)
    claim = _joined(utterance, [part.remark for part in parts], here, word)
    reading = best_reading(game, claim)
    is_known = reading is not None and not draft.vocabulary.unknown(reading.turn.breakdown)
    is_borne_out = reading is not None and reading.is_borne_out
    is_declared = word.is_in_capitals or named.says(phrases.PUTS) or claim.score is not None
    is_bare = (here.is_bare and named.is_bare) or (is_declared and named.says(phrases.PUTS))
    if here is named and here.across is not None and here.other_words <= 1 and is_known:
        # `vorba pe verticală de la G14`
        is_bare = is_declared = True
    if not (
        is_known or is_borne_out or (is_bare and is_declared and _may_fit(game, claim, reading))
    ):
        return None
    tone = max(here.tone, named.tone, Tone.PLAIN if is_bare and is_declared else Tone.PASSING)
    if utterance.claim and utterance.claim.tone > Tone.PASSING:
        tone = max(tone, utterance.claim.tone)
    certainty = Certainty.LIKELY if tone or here is named else Certainty.SURE
    rank = (is_borne_out, is_known, bool(reading), is_declared)
    return _Way(claim._replace(tone=tone, certainty=certainty), parts, rank)


def _may_fit(game: Game, claim: Claim, reading: Reading | None) -> bool:
    return bool(reading) or is_on_the_rack(game, claim.word)


def _joined(utterance: Utterance, remarks: list[Remark], here: Remark, word: Word) -> Claim:
    across = next((one.across for one in remarks if one.across is not None), None)
    scored = (one for one in remarks if one.scores and (one.is_bare or one is here))
    return Claim(
        " … ".join(one.text for one in remarks),
        number=next((one.number for one in remarks if one.number), None),
        position=position_of(here.positions[0], across),
        word=word.letters,
        marked=word.marked,
        named_jokers="".join(one.named_jokers for one in remarks),
        score=next((one.scores[0] for one in scored), None),
        letters=next((one.letters for one in remarks if one.letters.readings), Letters()),
        apologises=any(one.is_starred or one.says(phrases.CORRECTS) for one in remarks),
        line=utterance.line,
        sender=utterance.sender,
    )


def _around(draft: Draft, sender: str) -> list[Fragment]:
    """The sender's short lines near this one, the nearest first, with no move in between."""

    def is_talk(placed: tuple[int, Utterance]) -> bool:
        claim = placed[1].claim
        return not (claim and is_solid(claim)) and placed[0] > since

    thread = draft.thread
    since = draft.steps[-1].at if draft.steps else -1
    near: list[Fragment] = []
    for side in (thread.after(_REACH), thread.before(_REACH)):
        fragments = (
            Fragment(at, read_remark(one.text))
            for at, one in takewhile(is_talk, side)
            if one.sender == sender and one.text and not one.is_beside_a_move
            if one.text.count(" ") < _LONGEST
        )
        near += takewhile(lambda one: not _is_of_another_move(one, thread.at), fragments)
    return sorted(near, key=lambda fragment: abs(fragment.at - thread.at))


def _is_of_another_move(fragment: Fragment, position_at: int) -> bool:
    remark = fragment.remark
    return bool(remark.positions or (remark.number and fragment.at > position_at))


def _lesser_parts(around: list[Fragment], position_at: int) -> list[Fragment]:
    """Of several numbers, the score is the first after the position: the next may be a total."""
    parts = sorted(filter(_is_a_part, around), key=lambda part: part.at < position_at)
    scored = [part for part in parts if part.remark.scores]
    return [part for part in parts if part not in scored[1:]]


def _is_a_part(fragment: Fragment) -> bool:
    """A turn's number, a score, letters or a direction, and nothing else."""
    remark = fragment.remark
    has_one = remark.number or remark.scores or remark.letters.readings or remark.named_jokers
    is_alone = not (remark.words or remark.positions or remark.tone)
    return is_alone and bool(has_one or remark.across is not None)
