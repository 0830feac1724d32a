"""A file's items as a game's readers want them: all that is written becomes messages."""

from collections.abc import Iterator
from dataclasses import replace

from sirag.door.documents.margins import remarks_on_margins
from sirag.door.items import Document, Item, Messages, Picture, Problem, Table, Text
from sirag.door.refusals import Unrelated
from sirag.language import Unusable
from sirag.notation.formats.game_file_reader import read_game_file
from sirag.notation.source import Source


def as_messages(item: Item) -> Iterator[Messages | Picture | Problem]:
    """One text may give several, as a backup gives one for each contact."""
    for read in _read(item):
        yield read
        if isinstance(read, Messages) and (read.place.names or read.place.is_aside):
            from sirag.door.cover_notes import doubts_in

            yield from doubts_in(read)


def _read(item: Item) -> Iterator[Messages | Picture | Problem]:
    if isinstance(item, Messages | Picture | Problem):
        yield item
        return
    try:
        sources = _sources_in(item)
    except Unusable as refusal:
        # A workbook's other sheets hold anything.
        is_a_tab = isinstance(item, Table) and isinstance(refusal, Unrelated)
        yield Problem.of(refusal, item.place.aside() if is_a_tab else item.place)
    else:
        yield from (Messages(item.place, one) for one in sources)


def _sources_in(item: Text | Document | Table) -> list[Source]:
    if isinstance(item, Text) and (game_file := read_game_file(item.text)):
        return [game_file]
    # Compiling the patterns of every chat takes longer than checking a game file.
    from sirag.door import tables, texts

    if isinstance(item, Table):
        if sources := tables.sources_in(item):
            return sources
        raise tables.no_game()
    if isinstance(item, Text):
        return texts.read_text(item.text)
    sources, left_out = texts.read_document(item.blocks), remarks_on_margins(item.margins)
    return [replace(one, remarks=[*one.remarks, *left_out]) for one in sources]
