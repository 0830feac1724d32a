"""Reads sheets that were filled in by hand. docs/pencil.md says how, and how well."""

from collections.abc import Sequence

from sirag.language import Unusable, _
from sirag.notation.sources import Source, read_source
from sirag.rules import TileString
from sirag.words import WordList

__all__ = ["MOST_PHOTOS", "read_file", "read_photos"]

MOST_PHOTOS = 4


def read_photos(
    photos: Sequence[bytes], string: str | None = None, words: WordList | None = None
) -> Source:
    """One photo of a sheet, or several of one game: both partners' copies, or a copy's pages.

    `string` stands in for a code that can't be read. `words` only helps to choose among readings.
    """
    require_few(len(photos))
    # NumPy and Pillow take longer to load than a game file takes to check.
    from sirag.pencil.reading import read

    return read(photos, None if string is None else TileString.parse(string), words)


def require_few(photos: int) -> None:
    if not 0 < photos <= MOST_PHOTOS:
        raise Unusable(_("Give from 1 to %(limit)d photos of one game.", limit=MOST_PHOTOS))


def read_file(
    data: bytes | str, string: str | None = None, words: WordList | None = None
) -> Source:
    """As `read_source`, with the handwriting of a photo, also of one in a zip or an e-mail."""
    return read_source(data, lambda photo: read_photos([photo], string, words))
