"""Finds the moves in a message."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from sirag.notation import grammar
from sirag.notation.claim import Certainty, Claim
from sirag.notation.next_letters import read_letters
from sirag.rules import JOKER

_CONTEXT = 120
_WORDS_IN_A_SENTENCE = 5
_DIGIT_OR_PASS = re.compile(r"[\dPp](?:(?<=\d)|[^\d\s][SsȘșŞş])")
_PASSAGE = grammar.compiled(
    rf"(?:{grammar.TURN_ALONE}(?:\n\n.{{1,28}}$){{1,4}}|.*)(?:\n(?:.{{1,28}}$|.{{0,40}}\+.*))*+"
)
_WORD_ABOVE = grammar.compiled(r"^(?:cuvant\w*:? ?)?[a-z()*]{2,20}\n\Z")
_LETTER_OR_DIGIT = re.compile(r"[^\W_]")
_NAMED_JOKERS = grammar.compiled(grammar.NAMED_JOKERS)
_APOLOGY = grammar.compiled(r"gresi|scuz|corect|de fapt|pardon|sorry|oops|i meant")
_HEDGE = grammar.compiled(r"\b(?:sa|poate|daca|cand|oare|as|aproape|maybe|if|might)\b[^.,;!]*$")
_WORD_PART = re.compile(r"[(\[]([A-Za-z]+)[)\]]|([A-Za-z])(0?)|[?*]")
_EVERYDAY = grammar.compiled(r"[aeo] \d+|\d+ [aeo]")
_OPENS_AS_A_PHRASE = grammar.compiled(grammar.AT)
_TIGHT = re.compile(r"[A-Za-z]-?\d+|\d+-?[A-Za-z]|[A-Z][ -]+\d+|\d+[ -]+[A-Z]")


class _Hit(NamedTuple):
    start: int
    end: int
    parts: dict[str, str]
    form: grammar.Form

    @property
    def numbered(self) -> bool:
        return "number" in self.parts or "count" in self.parts

    @property
    def is_weak(self) -> bool:
        whole, scored, *_rest = self.rank
        return not (scored and (whole or "number" in self.parts))

    @property
    def rank(self) -> tuple[bool, ...]:
        word = self.parts.get("word", "")
        whole = "pas" in self.parts or ("position" in self.parts and bool(word))
        scored = "score" in self.parts
        return whole, scored, self.numbered, word.isupper(), "verb" in self.parts, bool(word)


def read_message(text: str, line: int = 1, sender: str = "", skim: bool = False) -> list[Claim]:
    """Everything in the text that may be a move, in order. `line` is the text's first line.

    A long chat is full of `clasa 5B are…`. With `skim`, such sentences give only glimpses, to be
    read in full if one of them can be played.
    """
    if not _DIGIT_OR_PASS.search(text):
        return []
    return [
        claim._replace(line=line + above + claim.line - 1, sender=sender)
        for above, passage in _passages(text)
        for claim in (_glimpses if skim else _claims)(passage)
    ]


@lru_cache(maxsize=256)
def _glimpses(text: str) -> tuple[Claim, ...]:
    if text.count(" ") < _WORDS_IN_A_SENTENCE or grammar.SIGN_OF_A_MOVE.search(text):
        return _claims(text)
    pairs = {
        (match["position"], word): None
        for match in grammar.WORDS_BY_A_POSITION.finditer(text)
        for word in match.group("before", "after")
        if word
    }
    return tuple(
        Claim(text, Certainty.FAINT, position=_position(position), word=word, is_glimpse=True)
        for position, word in pairs
    )


def _passages(text: str) -> Iterator[tuple[int, str]]:
    """Each line with a cue and the lines that may go on from it, and how many lines are above."""
    text = grammar.normalised(text)
    above = start = end = 0
    while cue := grammar.ANY_CUE.search(text, end):
        line_start = text.rfind("\n", 0, cue.start()) + 1
        if word := _WORD_ABOVE.search(text, max(end, line_start - _CONTEXT), line_start):
            line_start = word.start()
        above += text.count("\n", start, line_start)
        passage = _PASSAGE.match(text, cue.start())
        assert passage
        start, end = line_start, passage.end()
        yield above, text[start:end]


@lru_cache(maxsize=256)
def _claims(text: str) -> tuple[Claim, ...]:
    hits = list(_best_hits(text))
    claims = []
    line, counted_to = 1, 0
    for hit, following in zip(hits, [*hits[1:], None], strict=False):
        line += text.count("\n", counted_to, hit.start)
        counted_to = hit.start
        end = hit.end + _CONTEXT
        # Letters such as PAS or "E 5" can look like the start of another move; a real one has more.
        if following and (line_end := text.rfind("\n", hit.end, following.start)) >= 0:
            end = min(end, line_end)
        elif following and following.numbered:
            end = min(end, following.start)
        before = text[max(0, hit.start - _CONTEXT) : hit.start].rpartition("\n")[2]
        if claim := _claim(hit, text[hit.start : hit.end], before, text[hit.end : end]):
            claims.append(claim._replace(line=line))
    return tuple(claims)


def _best_hits(text: str) -> Iterator[_Hit]:
    """Of matches that overlap the first stands, unless it is weak and a later one is better."""
    cued = {cue for cue in grammar.CUES if cue.search(text)}
    hits = [
        _Hit(*match.span(), {name: part for name, part in match.groupdict().items() if part}, form)
        for form in grammar.FORMS
        if form.cue in cued
        for match in form.pattern.finditer(text)
    ]
    best = None
    for hit in sorted(hits, key=lambda hit: hit.start):
        # In `am ales h4 venit` only the game can tell which word was meant.
        is_rival = best and best.is_weak and hit.start > best.start and hit.rank == best.rank
        if best and (hit.start >= best.end or is_rival):
            yield best
            best = None
        if not best or (hit.rank > best.rank and (hit.start == best.start or best.is_weak)):
            best = hit
    if best:
        yield best


def _claim(hit: _Hit, head: str, before: str, tail: str) -> Claim | None:
    parts = hit.parts
    if len(parts) == 1 and "pas" not in parts:
        return None
    namings = [parts, *(match.groupdict("") for match in _NAMED_JOKERS.finditer(tail))]
    named = "".join(naming.get("named") or naming.get("named_first", "") for naming in namings)
    named = re.sub(r" SI | AND |\W", "", named.upper())
    tail = _NAMED_JOKERS.sub("", tail)
    letters, rest = read_letters(tail, bold=(before + head).count("*") % 2 == 1)
    if "score" not in parts and letters.certainty is not Certainty.SURE:
        rest = tail.partition("\n")[0]
    word, marked = _spelling(parts.get("word", ""), named)
    number = parts.get("number") or parts.get("count")
    claim = Claim(
        text=" ".join((head + tail.partition("\n")[0]).split()),
        number=int(number) if number else None,
        is_pass="pas" in parts,
        position=_position(parts.get("position", "")),
        word=word,
        marked=marked,
        named_jokers=named,
        score=sum(map(int, parts["score"].split("+"))) if "score" in parts else None,
        is_sum="+" in parts.get("sum", "") + parts.get("score", ""),
        letters=letters,
        apologises=bool(_APOLOGY.search(before + rest)),
    )
    alone = not _LETTER_OR_DIGIT.search(before + rest)
    if claim.is_pass:
        certainty = _pass_certainty(hit, alone, before, tail)
    else:
        certainty = _certainty(hit, claim, alone)
        if certainty is Certainty.SURE and _reads_as_talk(hit, claim, head, tail):
            certainty = Certainty.LIKELY if claim.is_whole else None
    return None if certainty is None else claim._replace(certainty=certainty)


def _certainty(hit: _Hit, claim: Claim, alone: bool) -> Certainty | None:
    typed = hit.parts.get("position", "")
    tight = bool(_TIGHT.fullmatch(typed))
    scored = claim.score is not None
    lettered = scored and claim.letters.certainty is Certainty.SURE
    if not claim.is_whole:
        labelled = "number" in hit.parts and (tight or (scored and (alone or lettered)))
        parts_only = alone and ((tight and scored) or lettered)
        return Certainty.SURE if labelled or parts_only else None
    capitals = sum(map(str.isupper, claim.word)) > 1
    if hit.numbered or alone or (lettered and tight):
        plainly = tight and (hit.numbered or not hit.form.needs_score or capitals)
        if plainly or (scored and (hit.numbered or capitals or lettered)):
            return Certainty.SURE
        if not typed.isdigit() or typed.startswith("0") or hit.numbered:
            return Certainty.LIKELY
    return Certainty.LIKELY if capitals or lettered or "verb" in hit.parts else Certainty.FAINT


def _reads_as_talk(hit: _Hit, claim: Claim, head: str, tail: str) -> bool:
    """`e 12 la 13`, `in 2h revin`, `5B, tu?`: the parts of a move, and a phrase as well."""
    if claim.letters.has_plus or sum(map(str.isupper, claim.word)) > 1:
        return False
    is_bare = not hit.numbered and claim.score is None
    return bool(_EVERYDAY.fullmatch(hit.parts.get("position", ""))) or (
        is_bare and (bool(_OPENS_AS_A_PHRASE.match(head)) or tail.startswith("?"))
    )


def _pass_certainty(hit: _Hit, alone: bool, before: str, tail: str) -> Certainty | None:
    asks = tail.partition("\n")[0].rstrip(" !") in ("?", "??") and "score" not in hit.parts
    closes = not re.match(r" ?[a-z?-]", tail)
    if asks or _HEDGE.search(before):
        return Certainty.FAINT if closes or "number" in hit.parts else None
    if "number" in hit.parts or alone:
        return Certainty.SURE
    opens = not before.rstrip()[-1:].isalnum() or "verb" in hit.parts or hit.numbered
    return (Certainty.LIKELY if opens else Certainty.FAINT) if closes else None


@lru_cache(maxsize=1024)
def _position(typed: str) -> str:
    position = re.sub(r"[ .-]", "", typed).upper()
    if position.isdigit():
        return f"O{position[1:]}" if position.startswith("0") else f"{position[:-1]}O"
    return re.sub(r"(?<!\d)0(?=\d)", "", position)


def _spelling(typed: str, named: str) -> tuple[str, frozenset[int]]:
    """The bare letters and the places marked. A `?` takes the next joker named, if there is one."""
    word, marked = "", set[int]()
    for match in _WORD_PART.finditer(typed):
        letters = match[1] or match[2]
        if not letters:
            letters, named = named[:1] or JOKER, named[1:]
        if not match[2] or match[3]:
            marked.update(range(len(word), len(word) + len(letters)))
        word += letters
    return word, frozenset(marked)
