"""What the helper process does for these pages. Nothing here may need Django."""

import json
import zlib
from base64 import b64decode, b64encode
from typing import NamedTuple

from sirag.door.kinds import is_picture
from sirag.language import Unusable, _
from sirag.notation.formats.packing import pack_source, unpack_source
from sirag.notation.source import Source
from sirag.notation.transcript import Transcripts
from sirag.pencil import read_file, read_photos
from sirag.referee.checking import referee
from sirag.referee.report import Report
from sirag.referee.wording import explain
from sirag.rules import BadString, TileString
from sirag.sizes import MEGABYTE
from sirag.words import WordList

MOST_KEPT_MEGABYTES = 4
"""Two copies of this size fit in one form."""


class Copy(NamedTuple):
    """What was read from an upload, small enough to travel with a page."""

    packed: str
    string: TileString | None
    """Given apart."""


class Checked(NamedTuple):
    report: Report | None
    problem: str
    openings: list[str]
    """The first move of each game in the copy."""


def packed(given: bytes | str, string: TileString | None, words: WordList | None) -> str:
    """A picture that can't be read is packed as it is: with the string, it may yet be."""
    try:
        value = pack_source(_read(given, string, words))
    except Unusable:
        if string or isinstance(given, str) or not is_picture(given):
            raise
        if len(given) > MOST_KEPT_MEGABYTES * MEGABYTE:
            raise
        value = {"picture": b64encode(given).decode()}
    return _compressed(value)


def packed_photos(photos: list[bytes], string: TileString | None, words: WordList | None) -> str:
    if not all(map(is_picture, photos)):
        raise Unusable(_("Choose one file, or several photos of the same game."))
    return _compressed(pack_source(read_photos(photos, string.tiles if string else None, words)))


def _compressed(value: object) -> str:
    return b64encode(zlib.compress(json.dumps(value, ensure_ascii=False).encode(), 3)).decode()


def checked(copy: Copy, other: Copy | None, game: int | None, words: WordList | None) -> Checked:
    """With `other`, it is the game that can be compared with that copy."""
    openings: list[str] = []
    try:
        games = _games(copy, words)
        openings = games.openings
        transcript = games.beside(_games(other, words), game) if other else games.chosen(game)
        report = referee(transcript, words)
        report.require_moves()
    except (Unusable, BadString) as problem:
        said = explain(problem) if isinstance(problem, BadString) else str(problem)
        return Checked(None, said, openings)
    return Checked(report, "", openings)


def _games(copy: Copy, words: WordList | None) -> Transcripts:
    value = json.loads(zlib.decompress(b64decode(copy.packed)))
    if "picture" in value:
        return Transcripts(_read(b64decode(value["picture"]), copy.string, words), copy.string)
    return Transcripts(unpack_source(value), copy.string)


def _read(given: bytes | str, string: TileString | None, words: WordList | None) -> Source:
    return read_file(given, string.tiles if string else None, words)
