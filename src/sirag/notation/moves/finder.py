"""Finds the moves in a message."""

import re
from collections.abc import Iterator
from functools import lru_cache

from sirag.notation.claim import Certainty, Claim, Tone
from sirag.notation.moves import grammar
from sirag.notation.moves.certainty import Candidate, certainty_of, gives_a_reason
from sirag.notation.moves.form_matches import FormMatch, best_matches
from sirag.notation.moves.next_letters import are_below, read_letters
from sirag.notation.moves.spelling import (
    direction_in,
    position_of,
    spelling_of,
    unglued,
    with_squares,
)
from sirag.notation.moves.tones import apologises, tone_of
from sirag.notation.normalising import normalised

_CONTEXT = 120
_WORDS_IN_A_SENTENCE = 5
_DIGIT_OR_PASS = re.compile(r"[\dPp](?:(?<=\d)|[^\d\s][SsȘșŞş])")
_PASSAGE = grammar.compiled(
    rf"(?:{grammar.TURN_ALONE}(?:\n\n.{{1,28}}$){{1,4}}|.{{0,20000}})"
    r"(?:\n(?:.{1,28}$|.{0,40}\+.{0,400})){0,2000}+"
)
# In a whole sentence of capitals they mark neither a move nor its letters.
_SHOUTED = re.compile(
    r"^(?!\W{0,3}(?:T|TUR|TURUL|[A-O])? ?\d)(?=(?:(?>.*?[A-Z]{2,}+)){4})[^\na-z+]*+$", re.MULTILINE
)
_WORD_ABOVE = grammar.compiled(r"^(?:cuvant\w*:? ?)?[a-z()*]{2,20}\n\Z")
_MORE_WORDS = re.compile(r"(?: [a-z]{2,20}){2}")
_LETTER_OR_DIGIT = re.compile(r"[^\W_]")
_NAMED_JOKERS = grammar.compiled(grammar.NAMED_JOKERS)


def read_message(text: str, line: int = 1, sender: str = "", skim: bool = False) -> list[Claim]:
    """Everything in the text that may be a move, in order. `line` is the text's first line.

    A long chat is full of `clasa 5B are…`. With `skim`, such sentences give only glimpses, to be
    read in full if one of them can be played.
    """
    return list(claims_in(text, line, sender, skim))


def may_hold_a_move(text: str) -> bool:
    return bool(_DIGIT_OR_PASS.search(text))


def claims_in(text: str, line: int, sender: str, skim: bool) -> Iterator[Claim]:
    """The same one at a time, for a caller that counts them."""
    for above, passage in _passages(text, skim) if may_hold_a_move(text) else ():
        for claim in (_glimpses if skim else _claims)(passage):
            yield claim._replace(line=line + above + claim.line - 1, sender=sender)


@lru_cache(maxsize=1)
def _is_a_plain_sentence(text: str) -> bool:
    return text.count(" ") >= _WORDS_IN_A_SENTENCE and not grammar.SIGN_OF_A_MOVE.search(text)


@lru_cache(maxsize=256)
def _glimpses(text: str) -> tuple[Claim, ...]:
    if not _is_a_plain_sentence(text):
        return _claims(text)
    pairs = {
        (match["position"], word): None
        for match in grammar.WORDS_BY_A_POSITION.finditer(text)
        for word in match.group("before", "after")
        if word
    }
    return tuple(
        Claim(text, Certainty.FAINT, position=position_of(position), word=word, is_glimpse=True)
        for position, word in pairs
    )


def _passages(text: str, skim: bool) -> Iterator[tuple[int, str]]:
    """Each line with a cue and the lines that may go on from it, and how many lines are above."""
    text = unglued(normalised(text))
    above = start = end = 0
    while cue := _next_cue(text, end):
        line_start = max(end, text.rfind("\n", end, cue.start()) + 1, cue.start() - _CONTEXT * 4)
        if word := _WORD_ABOVE.search(text, max(end, line_start - _CONTEXT), line_start):
            line_start = word.start()
        above += text.count("\n", start, line_start)
        passage = _PASSAGE.match(text, cue.start())
        assert passage
        start, end = line_start, passage.end()
        line_end = text.find("\n", cue.start(), end)
        if skim and line_end > 0 and _is_a_plain_sentence(text[start:line_end]):
            end = line_end
        yield above, _SHOUTED.sub(lambda line: line[0].lower(), with_squares(text[start:end]))


def _next_cue(text: str, start: int) -> re.Match[str] | None:
    """A cue holds a digit or a pass, and those are far quicker to look for."""
    while near := _DIGIT_OR_PASS.search(text, start):
        start = max(start, text.rfind("\n", start, near.start()))
        line_end = text.find("\n", near.end()) % (len(text) + 1)
        if cue := grammar.ANY_CUE.search(text, start, line_end):
            return cue
        start = line_end
    return None


@lru_cache(maxsize=256)
def _claims(text: str) -> tuple[Claim, ...]:
    matches = list(best_matches(text))
    claims = []
    line, counted_to = 1, 0
    for found, following in zip(matches, [*matches[1:], None], strict=False):
        line += text.count("\n", counted_to, found.start)
        counted_to = found.start
        end = found.end + _CONTEXT
        # Letters such as PAS or "E 5" can look like the start of another move; a real one has more.
        if following and (line_end := text.rfind("\n", found.end, following.start)) >= 0:
            end = min(end, line_end)
        elif following and following.numbered:
            end = min(end, following.start)
        before = text[max(0, found.start - _CONTEXT) : found.start].rpartition("\n")[2]
        if claim := _claim(found, text[found.start : found.end], before, text[found.end : end]):
            claims.append(claim._replace(line=line))
    return tuple(claims)


def _claim(found: FormMatch, head: str, before: str, tail: str) -> Claim | None:
    parts = found.parts
    # `pe A2`, `pas cu pas`: one part of a move, alone among other words.
    runs_on = _MORE_WORDS.match(tail) and not gives_a_reason(tail)
    if len(parts) == 1 and ("pas" not in parts or runs_on):
        return None
    text = " ".join((head + tail.partition("\n")[0]).split())
    namings = [parts, *(match.groupdict("") for match in _NAMED_JOKERS.finditer(tail))]
    named = "".join(naming.get("named") or naming.get("named_first", "") for naming in namings)
    named = re.sub(r" SI | AND |\W", "", named.upper())
    tail = _NAMED_JOKERS.sub("", tail)
    across = None
    if "position" in parts:
        across, before, tail = _direction(
            head.replace(parts.get("word", "\0"), "", 1), before, tail
        )
    letters, rest = read_letters(tail, bold=(before + head).count("*") % 2 == 1)
    if "score" not in parts and letters.certainty is not Certainty.SURE:
        rest = tail.partition("\n")[0]
    word, marked = spelling_of(parts.get("word", ""), named)
    number = parts.get("number") or parts.get("count")
    claim = Claim(
        text=text,
        number=int(number) if number else None,
        is_pass="pas" in parts,
        position=position_of(parts.get("position", ""), across),
        word=word,
        marked=marked,
        named_jokers=named,
        score=sum(map(int, parts["score"].split("+"))) if "score" in parts else None,
        is_sum="+" in parts.get("sum", "") + parts.get("score", ""),
        letters=letters,
        apologises=apologises(before, head, rest),
        rest=rest,
        height=1 + head.count("\n") + bool(letters.certainty and are_below(tail)),
    )
    alone = not _LETTER_OR_DIGIT.search(before + rest)
    certainty = certainty_of(Candidate(found, claim, alone, before, tail))
    if certainty is None:
        return None
    tone = (
        Tone.PLAIN if alone and "?" not in rest else tone_of(claim, before, parts.get("verb", ""))
    )
    return claim._replace(certainty=certainty, tone=tone)


def _direction(head: str, before: str, tail: str) -> tuple[bool | None, str, str]:
    """Whether the move is said to run across, and the words around it without saying so."""
    across, _head = direction_in(head)
    if across is None and (said := direction_in(tail, at_most_words=3))[0] is not None:
        return said[0], before, said[1]
    return across, before, tail
