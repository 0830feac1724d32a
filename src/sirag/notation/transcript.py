"""A game file or a conversation, read into claims. Nothing is checked against the rules yet."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from sirag.language import Unusable, _
from sirag.notation.claim import Certainty, Claim
from sirag.notation.game_file import Headings
from sirag.notation.message import read_message
from sirag.notation.string_finder import find_bad_string, find_strings
from sirag.rules import TileString


class Message(NamedTuple):
    line: int
    sender: str
    text: str


@dataclass(frozen=True)
class Transcript:
    string: TileString
    headings: Headings
    claims: list[Claim]
    next_game_at: int | None = None
    """The line where another string begins another game, which is left unread."""


def read_transcript(text: str, string: TileString | None = None) -> Transcript:
    return transcribe([Message(1, "", text)], string)


def transcribe(messages: Iterable[Message], string: TileString | None) -> Transcript:
    messages = list(messages)
    headings = Headings()
    claims: list[Claim] = []
    strings: list[tuple[int, TileString]] = []
    for line, sender, text in messages:
        if not sender:
            text = headings.take_from(text, line)
        claims += read_message(text, line, sender)
        strings += [(line + above, found) for above, found in find_strings(text)]
    if string:
        return Transcript(string, headings, claims)
    if not strings:
        for message in messages:
            if error := find_bad_string(message.text):
                raise error
        raise Unusable(_("The tile string is missing: add a line “Șir: …” with its 100 tiles."))
    # A string sent again before the first move replaces the earlier one.
    first_move = next((one.line for one in claims if one.certainty is Certainty.SURE), None)
    early = [found for line, found in strings if first_move is None or line <= first_move]
    string = early[-1] if early else strings[0][1]
    later = [line for line, found in strings[len(early) :] if found != string]
    if later:
        claims = [claim for claim in claims if claim.line < later[0]]
    return Transcript(string, headings, claims, later[0] if later else None)
