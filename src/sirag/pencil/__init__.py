"""Reads sheets that were filled in by hand. docs/pencil.md says how, and how well."""

from collections.abc import Callable, Iterable, Sequence

from sirag.door.items import Messages, Picture, Problem
from sirag.door.sources import read_source
from sirag.language import Unusable, _
from sirag.notation.source import Source
from sirag.pencil.found import Found
from sirag.rules import TileString
from sirag.words import WordList, shelf

__all__ = ["Found", "read_file", "read_photos", "read_sheets", "require_few", "sheets_in"]

MOST_PHOTOS = 4


def read_photos(
    photos: Sequence[bytes], string: str | None = None, words: WordList | None = None
) -> Source:
    """One photo of a sheet, or several of one game: both partners' copies, or a copy's pages.

    Each sheet is read alone. A turn at which they differ is a claim with each one's reading.
    `string` is for a sheet with no code.
    `words` only helps to choose among readings.
    """
    require_few(len(photos))
    # NumPy and Pillow take longer to load than a game file takes to check.
    from sirag.pencil.reading import as_one

    tiles = None if string is None else TileString.parse(string)
    return as_one(photos, tiles, words or shelf.built_in())


def read_sheets(
    photos: Sequence[bytes],
    string: TileString,
    words: WordList,
    progress: Callable[[float], None] = lambda _share: None,
) -> list[Source | Unusable]:
    """Each sheet among a game's photos, as written, and then the reason for each that is not read.

    A row that can't be read is taken from another sheet that has the same game up to there.
    """
    from sirag.pencil.reading import apart

    return apart(photos, string, words, progress)


def sheets_in(
    picture: bytes,
    strings: Sequence[str] = (),
    words: WordList | None = None,
    *,
    with_moves: bool = True,
) -> list[Found]:
    """Each sheet in a picture: one of ours, any form, or a notebook's page. There is at least one.

    Its string is that of its code, or the one of `strings` that its moves fit, or its printed one.
    Without `with_moves` the handwritten rows are left unread, which takes half the time.
    """
    from sirag.pencil.reading import each_sheet

    return each_sheet(
        picture, list(map(TileString, strings)), words or shelf.built_in(), with_moves
    )


def require_few(photos: int) -> None:
    if not 0 < photos <= MOST_PHOTOS:
        raise Unusable(_("Give from 1 to %(limit)d photos of one game.", limit=MOST_PHOTOS))


def read_file(
    data: bytes | str, string: str | None = None, words: WordList | None = None
) -> Source:
    """As `read_source`, with the handwriting of every sheet in it, wherever that is."""

    def read_pictures(pictures: Sequence[Picture]) -> Iterable[Messages | Problem]:
        from sirag.pencil.reading import games_in

        tiles = None if string is None else TileString.parse(string)
        return games_in(pictures, tiles, words or shelf.built_in())

    return read_source(data, read_pictures)
