"""A game file or a conversation, read into claims. Nothing is checked against the rules yet."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from sirag.language import Unusable, _
from sirag.notation.claim import Certainty, Claim
from sirag.notation.containers.source import Container
from sirag.notation.headings import Headings
from sirag.notation.links.conversations import with_links
from sirag.notation.moves import read_message
from sirag.notation.sources import Source, read_source
from sirag.notation.string_finder import find_bad_string, find_strings
from sirag.rules import TileString

_Said = Claim | tuple[int, TileString]
"""A move, or a string with its line."""

# The string, and a label for it.
_LETTERS_IN_A_NEW_FILE = 115
_LETTER = re.compile(r"[^\W\d]|\?")


@dataclass(frozen=True)
class Transcript:
    string: TileString
    headings: Headings
    claims: list[Claim]
    is_conversation: bool
    next_game_at: int | None = None
    """The line where another string begins another game, which is left unread."""
    rows: Sequence[Claim] = ()
    """Claims that stand in their turns already, as on a sheet. `claims` go on from them."""


def read_transcript(given: str | Source, string: TileString | None = None) -> Transcript:
    source = with_links(read_source(given) if isinstance(given, str) else given, string)
    messages, headings = source.messages, source.headings
    if source.string and source.container is Container.GAME_FILE:
        return Transcript(string or source.string, headings, list(source.claims), False)
    if source.string:
        after = [
            claim for one in messages for claim in read_message(one.text, one.line, one.sender)
        ]
        return Transcript(string or source.string, headings, after, False, rows=source.claims)
    said: list[_Said] = []
    for line, sender, message, *_rest in messages:
        claims = read_message(message, line, sender, skim=True)
        if not source.has_lines:
            claims = [claim._replace(line=line) for claim in claims]
        if strings := find_strings(message):
            placed = ((line + above * source.has_lines, one) for above, one in strings)
            found: list[_Said] = [*placed, *claims]
            said += sorted(found, key=lambda one: one.line if isinstance(one, Claim) else one[0])
        else:
            said += claims
    found_string, claims, next_game_at = _one_game(said, string)
    if not found_string:
        for one in messages:
            if error := find_bad_string(one.text):
                raise error
        raise Unusable(_("The tile string is missing: give its 100 tiles, or add a line “Șir: …”."))
    text = messages[0].text if messages else ""
    is_conversation = len(messages) > 1 or len(_LETTER.findall(text[:999])) > _LETTERS_IN_A_NEW_FILE
    return Transcript(found_string, headings, claims, is_conversation, next_game_at)


def _one_game(
    said: list[_Said], wanted: TileString | None
) -> tuple[TileString | None, list[Claim], int | None]:
    """The first game, or the one on the string `wanted`, and the line where the next begins."""
    string, claims, has_begun = None, list[Claim](), False
    holds_wanted = any(not isinstance(one, Claim) and one[1] == wanted for one in said)
    for one in said:
        if isinstance(one, Claim):
            claims.append(one)
            has_begun = has_begun or one.certainty is Certainty.SURE
        elif not string or not has_begun:
            # A string sent again before the first move replaces the earlier one.
            string = one[1]
        elif one[1] != string:
            if not holds_wanted or string == wanted:
                return wanted or string, claims, one[0]
            string, claims, has_begun = one[1], [], False
    return wanted or string, claims, None
