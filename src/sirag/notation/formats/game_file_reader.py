"""Sirag's game file, read strictly: each line is what its place and its label say."""

import re

from sirag.notation.claim import Claim
from sirag.notation.formats.typed_turns import claim_in
from sirag.notation.headings import LONGEST_LINE, Headings, label_of
from sirag.notation.source import Container, Source
from sirag.rules import BadString, TileString
from sirag.text import tidy

MOST_LINES = 2000
"""The longest game has 600 turns."""

# Windows-1250 has no Ș, and Notepad saves a question mark in its place.
_OPENING = re.compile(r"[ȘS?]ir: ((?:[A-Z?]{10} ){9}[A-Z?]{10})")
_LINE = re.compile(r"\S[^\n]*")


def read_game_file(text: str) -> Source | None:
    """None unless every line is as Sirag writes it; people type more loosely."""
    string, headings, claims = None, Headings(), list[Claim]()
    line, counted_to = 1, 0
    for count, found in enumerate(_LINE.finditer(text)):
        line += text.count("\n", counted_to, found.start())
        counted_to = found.start()
        if count > MOST_LINES or len(found[0]) > LONGEST_LINE:
            return None
        if not (written := tidy(found[0])):
            continue
        label, colon, value = written.partition(":")
        if not string:
            if not (string := _string_in(written)):
                return None
        elif claim := claim_in(written, line):
            claims.append(claim)
        elif (
            not colon
            or (claims and label_of(label) in ("a", "b"))
            or not headings.note(label_of(label), value, line)
        ):
            return None
    if not string:
        return None
    return Source(Container.GAME_FILE, headings=headings, string=string, claims=claims)


def _string_in(written: str) -> TileString | None:
    opening = _OPENING.fullmatch(written)
    try:
        return TileString.parse(opening[1]) if opening else None
    except BadString:
        return None
