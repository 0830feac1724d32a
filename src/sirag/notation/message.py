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
_NAMED_JOKERS = grammar.compiled(grammar.NAMED_JOKERS)
_APOLOGY = grammar.compiled(r"gresi|scuz|corect|de fapt|pardon|sorry|oops|i meant")
_WORD_PART = re.compile(r"[(\[]([A-Za-z]+)[)\]]|([A-Za-z])(0?)|\?")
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


def read_message(text: str, line: int = 1, sender: str = "") -> list[Claim]:
    """Everything in the text that may be a move, in order. `line` is the text's first line."""
    if not grammar.MAY_HOLD_A_MOVE.search(text):
        return []
    return [claim._replace(line=line + claim.line - 1, sender=sender) for claim in _claims(text)]


@lru_cache(maxsize=256)
def _claims(text: str) -> tuple[Claim, ...]:
    text = grammar.normalised(text)
    hits = list(_best_hits(text))
    claims = []
    line, counted_to = 1, 0
    for hit, following in zip(hits, [*hits[1:], None], strict=False):
        line += text.count("\n", counted_to, hit.start)
        counted_to = hit.start
        end = hit.end + _CONTEXT
        # Letters such as PAS or "E 5" can look like the start of another move; a real one has more.
        if following and (following.numbered or "\n" in text[hit.end : following.start]):
            end = min(end, following.start)
        before = text[max(0, hit.start - _CONTEXT) : hit.start].rpartition("\n")[2]
        if claim := _claim(hit, text[hit.start : hit.end], before, text[hit.end : end]):
            claims.append(claim._replace(line=line))
    return tuple(claims)


def _best_hits(text: str) -> Iterator[_Hit]:
    """Of matches that overlap the first stands, unless it is weak and a later one is better."""
    hits = [
        _Hit(*match.span(), {name: part for name, part in match.groupdict().items() if part}, form)
        for form in grammar.FORMS
        for match in form.pattern.finditer(text)
    ]
    best = None
    for hit in sorted(hits, key=lambda hit: hit.start):
        if best and hit.start >= best.end:
            yield best
            best = None
        if not best or (hit.rank > best.rank and (hit.start == best.start or best.is_weak)):
            best = hit
    if best:
        yield best


def _claim(hit: _Hit, head: str, before: str, tail: str) -> Claim | None:
    parts = hit.parts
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
        score=int(parts["score"]) if "score" in parts else None,
        letters=letters,
        apologises=bool(_APOLOGY.search(before + rest)),
    )
    alone = not any(map(str.isalnum, before + rest))
    if claim.is_pass:
        certainty = _pass_certainty(hit, alone, before, tail)
    else:
        certainty = _certainty(hit, claim, alone)
    return None if certainty is None else claim._replace(certainty=certainty)


def _certainty(hit: _Hit, claim: Claim, alone: bool) -> Certainty | None:
    typed = hit.parts.get("position", "")
    tight = bool(_TIGHT.fullmatch(typed))
    scored = claim.score is not None
    lettered = scored and claim.letters.certainty is Certainty.SURE
    if not claim.is_whole:
        labelled = "number" in hit.parts and (tight or scored)
        return Certainty.SURE if labelled or (alone and tight and scored) else None
    capitals = sum(map(str.isupper, claim.word)) > 1
    if hit.numbered or alone or (lettered and tight):
        plainly = tight and (hit.numbered or not hit.form.needs_score or capitals)
        if plainly or (scored and (hit.numbered or capitals or lettered)):
            return Certainty.SURE
        if not typed.isdigit() or typed.startswith("0") or hit.numbered:
            return Certainty.LIKELY
    return Certainty.LIKELY if capitals or lettered or "verb" in hit.parts else Certainty.FAINT


def _pass_certainty(hit: _Hit, alone: bool, before: str, tail: str) -> Certainty | None:
    asks = tail.strip() == "?"
    if "number" in hit.parts or (alone and (not asks or "score" in hit.parts)):
        return Certainty.SURE
    opens = not before.rstrip()[-1:].isalnum() or "verb" in hit.parts or hit.numbered
    closes = not re.match(r" ?[a-z?-]", tail)
    return Certainty.LIKELY if opens and closes else None


def _position(typed: str) -> str:
    position = re.sub(r"[ -]", "", typed).upper()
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
