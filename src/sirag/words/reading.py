"""Word lists as they are downloaded or typed."""

import lzma
import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import chain, groupby
from pathlib import PurePath

from sirag.door.archives import Archive, is_zip
from sirag.door.decoding import decode
from sirag.language import Unusable, _
from sirag.sizes import MEGABYTE, refuse_above
from sirag.words.word_list import WordList

OFFICIAL = "loc-5.0"
LOC_EDITIONS = {
    "a780ea6bbf0cbc4648d30a1fcae26fbd6c6335ecf63d59a9e793780227ee1c9e": OFFICIAL,
    "51ae241372022c3b84abd22adc993963f2e1808b9014ed986fb57145ae0c1b25": "loc-6.0",
}
MOST_MEGABYTES = 30
MOST_LINES = 1_300_000
_PIECE = re.compile(r".{1,100000}[^\n]{0,100000}", re.DOTALL)

_ACCENTS = re.compile("[\u0300-\u036f\u00ad\u200b-\u200f\u2060]")
_WORD_LINE = re.compile(r'^[ \t"]*([A-Z]{2,15})[ \t",;]*$', re.MULTILINE)
_COLUMNS = re.compile(r"\S(?: {2,}|\t)\S")


def read_list(data: bytes, file_name: str) -> WordList:
    """From text, a zip or an xz. An edition of the LOC is known by its words, whatever its name."""
    pieces = _pieces(decode(_unpacked(data)))
    first = next(pieces)
    sample = first[:20_000].split("\n")
    if "loc-baza" in file_name.lower() or 2 * sum(map(bool, map(_COLUMNS.search, sample))) > len(
        sample
    ):
        raise Unusable(_("This list has only the headwords; download loc-reduse-5.0.zip instead."))
    is_a_list = 2 * len(_WORD_LINE.findall(folded(first[:20_000]))) >= sum(map(bool, sample))
    words = _words_in(chain([first], pieces)) if is_a_list else []
    if not words:
        raise Unusable(_("A word list has one word on each line, and this file doesn't."))
    word_list = WordList.of(words, as_name(PurePath(file_name).stem.removesuffix(".txt")))
    if word_list.digest in LOC_EDITIONS:
        word_list.name = LOC_EDITIONS[word_list.digest]
    elif word_list.name in ("", *LOC_EDITIONS.values()):
        word_list.name = distinct_name(word_list)
    return word_list


def words_in(text: str) -> list[str]:
    return _words_in([text])


def _words_in(pieces: Iterable[str]) -> list[str]:
    words = sorted(word for piece in pieces for word in _WORD_LINE.findall(folded(piece)))
    return [word for word, _same in groupby(words)]


def _pieces(text: str) -> Iterator[str]:
    """Whole lines, a few at a time: folded at once, the text would take many times its size."""
    if text.count("\n") > MOST_LINES:
        raise Unusable(_("A word list has at most %(most)d lines.", most=MOST_LINES))
    return (piece[0] for piece in _PIECE.finditer(text))


def folded(text: str) -> str:
    return (
        text if text.isascii() else _ACCENTS.sub("", unicodedata.normalize("NFKD", text))
    ).upper()


def as_name(text: str) -> str:
    return re.sub(r"[^a-z0-9.]+", "-", folded(text).lower())[:60].strip("-.")


def distinct_name(word_list: WordList) -> str:
    """Games remember a list by its name, so a name never passes to other words."""
    return f"{word_list.name or 'lista'}-{word_list.digest[:8]}"


def _unpacked(data: bytes) -> bytes:
    if is_zip(data):
        archive = Archive(data, MOST_MEGABYTES)
        if not (texts := [name for name in archive.names if name.lower().endswith(".txt")]):
            raise Unusable(_("There is no .txt file in this archive."))
        return archive.read(max(texts, key=archive.size))
    if data.startswith(b"\xfd7zXZ"):
        unpacker = lzma.LZMADecompressor(memlimit=200 * MEGABYTE)
        try:
            data = unpacker.decompress(data, MOST_MEGABYTES * MEGABYTE + 1)
        except lzma.LZMAError:
            data = b""
        refuse_above(MOST_MEGABYTES, len(data))
        if not unpacker.eof:
            raise Unusable(_("The archive is damaged; download or export it again."))
    refuse_above(MOST_MEGABYTES, len(data))
    return data
