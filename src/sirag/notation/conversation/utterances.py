"""A conversation as one list of what was said: a line of talk, or a move, at a time."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from sirag.language import Unusable, _
from sirag.notation.claim import Certainty, Claim, Tone
from sirag.notation.conversation.string_finder import find_strings
from sirag.notation.message import Mark, Message
from sirag.notation.moves import claims_in, may_hold_a_move, read_message
from sirag.notation.moves.phrases import SMALL_WORDS
from sirag.notation.source import Source
from sirag.rules import FRSC, TileString

MOST_CLAIMS = {Certainty.SURE: 5_000, Certainty.LIKELY: 10_000, Certainty.FAINT: 200_000}
"""The longest game has 600 moves, and a usual one 30."""
_LONGEST_QUOTE = 200
_LONGEST_REMARK = 1000


class Utterance(NamedTuple):
    line: int
    sender: str
    text: str
    """Its whole line. Empty where an earlier utterance has that already."""
    claim: Claim | None = None
    is_beside_a_move: bool = False
    """It is the rest of a line that began with a move."""
    string: TileString | None = None

    @classmethod
    def of(cls, claim: Claim) -> "Utterance":
        return cls(claim.line, claim.sender, "", claim)


def is_solid(claim: Claim) -> bool:
    """A move and nothing else, which `8A nu A8` and `30 nu 28` are not."""
    is_full = claim.letters.has_plus or (claim.number and claim.score and claim.word != "nu")
    is_talk = claim.word in SMALL_WORDS and not is_full
    return claim.certainty is Certainty.SURE and claim.is_whole and not is_talk


def utterances_in(source: Source) -> list[Utterance]:
    said: list[Utterance] = []
    tally = Counter[Certainty]()
    for message in source.messages:
        if message.quote:
            said += _quoted(message)
        if _is_plain_talk(message.text.rstrip()):
            said.append(Utterance(message.line, message.sender, message.text.strip()))
        elif source.has_lines:
            said += _own(message, tally)
        else:
            said += (_on_line(one, message.line) for one in _own(message, tally))
    return said


def _is_plain_talk(text: str) -> bool:
    """One short line that can hold no move and no string, as most of a chat's messages are."""
    return 0 < len(text) < len(FRSC.tiles) and "\n" not in text and not may_hold_a_move(text)


def _on_line(utterance: Utterance, line: int) -> Utterance:
    claim = utterance.claim
    return utterance._replace(line=line, claim=claim and claim._replace(line=line))


def _quoted(message: Message) -> Iterator[Utterance]:
    if message.mark not in (Mark.POLL, Mark.SYSTEM) and len(message.quote) <= _LONGEST_QUOTE:
        for claim in read_message(message.quote, skim=True):
            if is_solid(claim) and claim.tone is Tone.PLAIN:
                yield Utterance.of(claim._replace(line=message.line, tone=Tone.QUOTED))


def _own(message: Message, tally: Counter[Certainty]) -> Iterator[Utterance]:
    first, sender, text = message.line, message.sender, message.text
    claims: dict[int, list[Claim]] = {}
    for claim in claims_in(text, first, sender, skim=True):
        tally[claim.certainty] += 1
        if tally[claim.certainty] > (most := MOST_CLAIMS[claim.certainty]):
            raise Unusable(_("There are too many moves here: the limit is %(most)d.", most=most))
        claims.setdefault(claim.line, []).append(claim)
    strings = {first + above: string for above, string in find_strings(text)}
    free_from = first
    for line, said in enumerate(text.split("\n"), first):
        if line in strings:
            yield Utterance(line, sender, "", string=strings[line])
        said = "" if line < free_from or line in strings else said[:_LONGEST_REMARK]
        if line in claims:
            yield from _with_claims(said, claims[line])
            heights = (one.height for one in claims[line] if one.certainty and one.is_whole)
            free_from = max(free_from, line + max(heights, default=0))
        elif said := said.strip():
            yield Utterance(line, sender, said)


def _is_announced(claim: Claim) -> bool:
    is_in_full = claim.is_whole and claim.word.isupper() and claim.score is not None
    return is_in_full and claim.tone is Tone.PLAIN and not claim.apologises


def _with_claims(text: str, claims: list[Claim]) -> Iterator[Utterance]:
    first, *others = claims
    # In `fain VENIT la H4! eu pun TIV la G5 39` the line must not be read again as loose parts.
    is_a_preface = first.tone is Tone.PASSING and any(map(_is_announced, others))
    is_accounted_for = is_a_preface or any(map(is_solid, claims))
    yield Utterance(first.line, first.sender, "" if is_accounted_for else text, first)
    yield from map(Utterance.of, others)
    last = claims[-1]
    if last.certainty and last.is_whole and any(map(str.isalnum, last.rest)):
        yield Utterance(last.line, last.sender, last.rest, is_beside_a_move=True)
