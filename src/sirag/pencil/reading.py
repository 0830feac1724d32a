"""From photos of a game's sheets to claims for the referee."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from sirag.door.bounds import next_item
from sirag.door.items import Messages, Picture, Place, Problem
from sirag.door.pictures.codes import no_sheet
from sirag.language import Unusable, _
from sirag.notation.source import Source
from sirag.pencil.differences import side_by_side
from sirag.pencil.locating import Sighting, sight
from sirag.pencil.pages import Pile, another_game, cut_off
from sirag.pencil.sheet import Sheet
from sirag.pencil.smudges import helped
from sirag.referee.vocabulary import Vocabulary
from sirag.rules import TileString
from sirag.words import WordList


def as_one(photos: Iterable[bytes], given: TileString | None, words: WordList) -> Source:
    return _one_game(list(map(sight, dict.fromkeys(photos))), given, words)


def games_in(
    pictures: Sequence[Picture], given: TileString | None, words: WordList
) -> Iterator[Messages | Problem]:
    """The pictures of one file, which may show any games. Those of one game are read together."""
    games: dict[object, list[tuple[Place, Sighting]]] = defaultdict(list)
    for picture in {one.data: one for one in pictures}.values():
        try:
            next_item()
            sighting = sight(picture.data)
            if not (sighting.printed or sighting.page):
                raise no_sheet()
        except Unusable as refusal:
            yield Problem.of(refusal, picture.place)
        else:
            games[_game_of(sighting)].append((picture.place, sighting))
    if None in games and len(games) == 2:
        unnamed = games.pop(None)
        next(iter(games.values())).extend(unnamed)
    for found in games.values():
        place = found[0][0]
        try:
            yield Messages(place, _one_game([sighting for _place, sighting in found], given, words))
        except Unusable as refusal:
            yield Problem.of(refusal, place)


def _game_of(sighting: Sighting) -> object:
    """A whole round may play on one string, so the names count too. None without a code."""
    printed = sighting.printed
    return printed and (printed.game.string, *printed.source.headings.names.items())


def _one_game(sightings: Sequence[Sighting], given: TileString | None, words: WordList) -> Source:
    strings = {one.printed.game.string for one in sightings if one.printed}
    if len(strings) > 1:
        raise Unusable(_("These photos are not all of the same game."))
    string = given or next(iter(strings), None)
    sheets, refusals = _sheets(sightings, string, words, lambda _share: next_item())
    if not sheets:
        raise refusals[0]
    source = side_by_side(sheets, words) if len(sheets) > 1 else sheets[0].source
    left_out = [_("One of the photos was left out. %(reason)s", reason=one) for one in refusals]
    return replace(source, remarks=[*source.remarks, *dict.fromkeys(left_out)])


def apart(
    photos: Iterable[bytes], string: TileString, words: WordList, progress: Callable[[float], None]
) -> list[Source | Unusable]:
    sightings: list[Sighting] = []
    refusals: list[Unusable] = []
    for photo in dict.fromkeys(photos):
        try:
            sighting = sight(photo)
        except Unusable as problem:
            refusals.append(problem)
            continue
        if sighting.printed and sighting.printed.game.string != string:
            refusals.append(another_game())
        else:
            sightings.append(sighting)
    sheets, unread = _sheets(sightings, string, words, progress)
    return [*(sheet.source for sheet in sheets), *unread, *refusals]


def _sheets(
    sightings: Sequence[Sighting],
    string: TileString | None,
    words: WordList,
    progress: Callable[[float], None],
) -> tuple[list[Sheet], list[Unusable]]:
    """Those that were read, and why the others were not."""
    vocabulary = Vocabulary(words)
    found = Pile(sightings, string, vocabulary).sheets(progress)
    sheets = [one for one in found if isinstance(one, Sheet)]
    refusals = [one for one in found if isinstance(one, Unusable)]
    if all(sheet.is_cut_off for sheet in sheets):
        return [], [*(cut_off() for _sheet in sheets), *refusals]
    sheets = helped(sheets, vocabulary)
    seen_whole = max(len(sheet.entries) for sheet in sheets if not sheet.is_cut_off)
    return [_warned(sheet, seen_whole) for sheet in sheets], refusals


def _warned(sheet: Sheet, seen_whole: int) -> Sheet:
    """What is cut off matters only where no whole sheet goes as far."""
    is_needed = sheet.is_cut_off and len(sheet.entries) > seen_whole
    return replace(sheet, remarks=[*sheet.remarks, str(cut_off())]) if is_needed else sheet
