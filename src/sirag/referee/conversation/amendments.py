"""Short corrections: a part of a move, sent after it."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import product
from typing import NamedTuple

from sirag.notation.claim import Certainty, Claim, Letters, Tone
from sirag.notation.conversation.remarks import Remark, Word
from sirag.notation.moves import phrases
from sirag.notation.moves.spelling import position_of
from sirag.referee.conversation.draft import Draft
from sirag.referee.reading import UNPLAYABLE, Reading, best_reading
from sirag.rules import Game

_MOST_WORDS = 3
_MOST_STRAY_LETTERS = 4
_LAST_NUMBER = re.compile(r"(?<![\w:.])(\d{1,3})\W*$")


class Afterthought(NamedTuple):
    """A remark by the sender of `claim`, which stands in the turn after `before`."""

    draft: Draft
    before: Game
    claim: Claim
    remark: Remark
    is_next: bool
    """They have said nothing else in between."""

    @property
    def names_the_old(self) -> bool:
        """`29 nu 28`, `MUCS → MUSC`. Two bare numbers may be the totals."""
        claim, remark = self.claim, self.remark
        old = {claim.word.upper(), claim.position, str(claim.score)}
        said = {*(one.letters.upper() for one in remark.words), *remark.positions}
        return bool(old & remark.denied) or (remark.is_bare and bool(old & said))

    @property
    def is_marked(self) -> bool:
        return self.remark.is_starred or self.names_the_old or self.remark.says(phrases.CORRECTS)

    @property
    def is_answered(self) -> bool:
        return len(self.draft.steps) > len(self.before.turns) + 1

    def flaws(self, reading: Reading | None) -> int:
        if not reading:
            return UNPLAYABLE + 1
        return reading.slips + bool(self.draft.vocabulary.unknown(reading.turn.breakdown))


class Variant(NamedTuple):
    """The claim with the remark's parts in it."""

    claim: Claim
    reading: Reading | None
    word: Word | None
    is_alike: bool
    """Its word is what a slip of the finger makes of the old one."""
    is_moved: bool

    @property
    def is_another_move(self) -> bool:
        return bool(self.word) or self.is_moved


class Amendment(NamedTuple):
    claim: Claim
    is_sure: bool
    """If not, it is only another reading."""
    is_a_correction: bool = True


def amended(thought: Afterthought) -> Amendment | None:
    thought = _with_a_plain_score(thought)
    remark = thought.remark
    words = _new_words(thought)
    has_parts = remark.positions or remark.scores or remark.letters.readings or remark.named_jokers
    if thought.claim.is_pass or not (words or has_parts or remark.across is not None):
        return None
    old = best_reading(thought.before, thought.claim)
    variants = sorted(_variants(thought, old, words), key=lambda one: thought.flaws(one.reading))
    for case in (_completes, _mends, _changes, _hints):
        for variant in variants:
            if amendment := case(thought, old, variant):
                return amendment
    return None


def _with_a_plain_score(thought: Afterthought) -> Afterthought:
    """`ah nu 25`, `am renumărat și ies 25`: a line that ends in the true score gives it."""
    remark, claim = thought.remark, thought.claim
    if not (thought.is_next and claim.score and (last := _LAST_NUMBER.search(remark.said))):
        return thought
    old = best_reading(thought.before, claim)
    if not old or old.score_agrees or old.turn.score != int(last[1]) or remark.tone:
        return thought
    return thought._replace(remark=remark._replace(scores=(old.turn.score,), has_unit=True))


def _completes(thought: Afterthought, old: Reading | None, new: Variant) -> Amendment | None:
    """`H4 VENIT`, then `40 p` or `CU+ETMAN`."""
    was, now, remark = thought.claim, new.claim, thought.remark
    has_letters = old is not None and old.letters_agree is not None
    changes_one = was.score not in (None, now.score) or (has_letters and now.letters != was.letters)
    if new.is_another_move or changes_one or not (old and new.reading) or remark.tone:
        return None
    is_right = new.reading.slips <= old.slips
    is_labelled = remark.has_unit or remark.letters.has_plus or thought.is_marked
    if remark.is_bare and (is_right or (is_labelled and thought.is_next)):
        return Amendment(now, is_sure=True, is_a_correction=False)
    return None


def _mends(thought: Afterthought, old: Reading | None, new: Variant) -> Amendment | None:
    """`4I CLNO 14`, then `am vrut clon`: what was wrong is right now."""
    remark, reading = thought.remark, new.reading
    if not reading or thought.flaws(reading) >= thought.flaws(old):
        return None
    is_offered = thought.is_marked or remark.is_bare
    if new.word:
        is_meant = new.is_alike or (new.word.stands_out and reading.is_borne_out)
    else:
        is_meant = is_offered or remark.has_unit or (new.is_moved and reading.is_borne_out)
    is_respelt = new.is_alike and (is_offered or new.word is None or new.word.stands_out)
    # A move that could be played as it was sent may have been meant so.
    is_sure = not (old and new.is_another_move) or is_respelt or thought.is_marked
    is_sure = is_sure or (reading.is_borne_out and old is not None and old.slips > 0)
    if remark.tone and old and not old.slips:
        # `Am vrut să pun CLON` mends CLNO; `puteam să pun ON la 4K` is another move.
        is_meant, is_sure = new.is_alike and not new.is_moved, reading.is_borne_out
    return Amendment(new.claim, is_sure) if is_meant else None


def _changes(thought: Afterthought, old: Reading | None, new: Variant) -> Amendment | None:
    """`*CLOP`, `scuze, 8A`, `29 nu 28`: it is said to be a correction, for better or worse."""
    remark, word = thought.remark, new.word
    is_pointed = thought.names_the_old or remark.number is not None
    if not thought.is_marked or remark.tone or not (thought.is_next or is_pointed):
        return None
    is_clear = remark.is_bare or thought.names_the_old
    if not new.is_another_move:
        return Amendment(new.claim, is_sure=True) if is_clear else None
    is_a_word = not word or new.is_alike or (word.stands_out and word.is_in_capitals)
    if not new.reading:
        return Amendment(new.claim, is_sure=not old) if is_a_word and is_clear else None
    is_no_worse = thought.names_the_old or thought.flaws(new.reading) <= thought.flaws(old)
    is_firm = (is_a_word and (is_clear or bool(word))) or (remark.is_starred and remark.is_bare)
    return Amendment(new.claim, is_sure=is_firm and is_no_worse)


def _hints(thought: Afterthought, old: Reading | None, new: Variant) -> Amendment | None:
    """`CLOP` and no more, or `pot să schimb cu CLOP?`: another move that could be played."""
    remark, word = thought.remark, new.word
    if not (new.reading and new.is_another_move) or remark.tone is Tone.SUPPOSED:
        return None
    if not word and not remark.positions and remark.is_bare and thought.is_next and not remark.tone:
        # The direction alone, sent after a move.
        return Amendment(new.claim, is_sure=True)
    is_offered = thought.is_marked or (remark.is_bare and thought.is_next)
    if word:
        is_offered = word.is_in_capitals or (is_offered and new.is_alike) or thought.is_marked
    if thought.is_answered and not (thought.is_marked or new.is_alike):
        # Its sender is on turn, and speaks of the next move.
        return None
    is_known = thought.flaws(new.reading) <= thought.flaws(old)
    is_placed = bool(word) and new.is_moved
    return Amendment(new.claim, is_sure=False) if is_offered or (is_placed and is_known) else None


def _new_words(thought: Afterthought) -> list[Word]:
    words, old = thought.remark.words, thought.claim
    likely = (one for one in words if one.stands_out or _are_alike(one.letters, old.word))
    return [one for one in likely if _is_new(one, old)][:_MOST_WORDS]


def _variants(thought: Afterthought, old: Reading | None, words: list[Word]) -> Iterator[Variant]:
    claim, remark = thought.claim, thought.remark
    positions = remark.positions or (position_of(claim.position, remark.across),)
    positions = tuple(one for one in positions if one != claim.position)
    scores = [one for one in remark.scores if one != claim.score]
    # Among other words, any of these may be there by chance.
    spare: list[None] = [] if remark.is_bare else [None]
    for word, position, score in product(
        [*words, *spare] or [None],
        [*positions, *spare] or [None],
        [*scores, *spare] or [None],
    ):
        if variant := _variant(thought, old, word, position, score):
            yield variant
    if thought.names_the_old or (thought.is_answered and not thought.is_marked):
        return
    for word in words:
        # Seven new letters, or only those drawn, are written with no plus, as a word is.
        for kept in dict.fromkeys(("", old.turn.kept if old else "")):
            letters = Letters((kept + word.letters.upper(),), Certainty.SURE)
            variant = _variant(thought._replace(remark=remark._replace(letters=letters)), old)
            if variant and variant.reading and variant.reading.letters_agree:
                yield variant


def _variant(
    thought: Afterthought,
    old: Reading | None,
    word: Word | None = None,
    position: str | None = None,
    score: int | None = None,
) -> Variant | None:
    was, remark = thought.claim.alone, thought.remark
    new = was._replace(
        word=word.letters if word else was.word,
        marked=word.marked if word else was.marked,
        position=position or was.position,
        score=was.score if score is None else score,
        letters=remark.letters if remark.letters.readings else was.letters,
        named_jokers=remark.named_jokers or was.named_jokers,
    )
    if new == was:
        return None
    reading = best_reading(thought.before, new)
    is_alike = word is not None and _are_alike(word.letters, was.word)
    if old and reading and (word or position):
        # The score and the letters of another move were not meant for this one.
        is_another = word is not None and not is_alike
        if (is_another or old.score_agrees) and not reading.score_agrees and score is None:
            new = new._replace(score=None)
        is_stale = (is_another or old.letters_agree) and new.letters == was.letters
        if is_stale and not reading.letters_agree:
            new = new._replace(letters=Letters())
        reading = best_reading(thought.before, new)
    new = new._replace(text=f"{was.text} … {remark.text}")
    return Variant(new, reading, word, is_alike, bool(position))


def _is_new(word: Word, claim: Claim) -> bool:
    """The same word is new if it shows a joker: `*VArEZ`."""
    if word.letters.upper() != claim.word.upper():
        return not any(tiles.endswith(word.letters) for tiles in claim.letters.readings)
    shows_a_joker = word.marked or (word.is_in_capitals and not word.letters.isupper())
    return bool(shows_a_joker) and (word.letters, word.marked) != (claim.word, claim.marked)


def _are_alike(one: str, other: str) -> bool:
    one, other = one.upper(), other.upper()
    if len(set(one) ^ set(other)) > _MOST_STRAY_LETTERS:
        return False
    return sorted(one) == sorted(other) or SequenceMatcher(None, one, other).ratio() > 0.65
