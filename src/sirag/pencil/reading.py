"""From photos of a game's sheets to claims for the referee."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from sirag.door.bounds import next_item
from sirag.door.items import Messages, Picture, Place, Problem
from sirag.language import Unusable, _
from sirag.notation.source import Source
from sirag.pencil.differences import side_by_side
from sirag.pencil.fitting import string_of
from sirag.pencil.flat import as_jpeg
from sirag.pencil.found import Found
from sirag.pencil.locating import Printed, Sighting, sightings_in
from sirag.pencil.pages import Pile, another_game, cut_off, missing_string
from sirag.pencil.sheet import Sheet
from sirag.pencil.smudges import helped
from sirag.referee.vocabulary import Vocabulary
from sirag.rules import TileString
from sirag.sheet.layout import Box
from sirag.words import WordList


def as_one(photos: Iterable[bytes], given: TileString | None, words: WordList) -> Source:
    sightings, refusals = _sightings(photos)
    if not sightings:
        raise refusals[0]
    return _one_game(
        sightings if given else _with_strings(sightings, words), given, words, refusals
    )


def each_sheet(
    data: bytes, strings: Sequence[TileString], words: WordList, with_moves: bool
) -> list[Found]:
    """Without `with_moves`, a source has only what is printed, which is quicker."""
    sightings, refusals = _sightings([data])
    found = [Found(None, refusal, data) for refusal in refusals]
    for sighting in _with_strings(sightings, words, strings):
        printed = sighting.printed
        one = Found(None, None, sighting.part or data, _names_on(sighting))
        try:
            if not printed:
                raise missing_string(sighting)
            source = _one_game([sighting], None, words) if with_moves else printed.source
            found.append(one._replace(source=source, reference=printed.reference))
        except Unusable as problem:
            found.append(one._replace(problem=problem))
    return found


def games_in(
    pictures: Sequence[Picture], given: TileString | None, words: WordList
) -> Iterator[Messages | Problem]:
    """The pictures of one file, which may show any games. Those of one game are read together."""
    games: dict[object, list[tuple[Place, Sighting]]] = defaultdict(list)
    for picture in {one.data: one for one in pictures}.values():
        sightings, refusals = _sightings([picture.data])
        yield from (Problem.of(refusal, picture.place) for refusal in refusals)
        for number, one in enumerate(sightings if given else _with_strings(sightings, words), 1):
            sheet = picture.place.inside(_("sheet %(number)d", number=number))
            games[_game_of(one)].append((sheet if one.part else picture.place, one))
    if None in games and len(games) == 2:
        unnamed = games.pop(None)
        next(iter(games.values())).extend(unnamed)
    for found in games.values():
        place = found[0][0]
        try:
            yield Messages(place, _one_game([sighting for _place, sighting in found], given, words))
        except Unusable as refusal:
            yield Problem.of(refusal, place)


def _sightings(photos: Iterable[bytes]) -> tuple[list[Sighting], list[Unusable]]:
    sightings: list[Sighting] = []
    refusals: list[Unusable] = []
    for photo in dict.fromkeys(photos):
        try:
            next_item()
            sightings += sightings_in(photo)
        except Unusable as refusal:
            refusals.append(refusal)
    return sightings, refusals


def _with_strings(
    sightings: Sequence[Sighting], words: WordList, strings: Sequence[TileString] = ()
) -> list[Sighting]:
    """A sheet with no code is given a blank one, where its string can be told."""
    told = []
    for one in sightings:
        string = one.other and string_of(one.other, strings, Vocabulary(words))
        told.append(one._replace(printed=Printed.blank(string)) if string else one)
    return told


def _names_on(sighting: Sighting) -> bytes:
    if page := sighting.page:
        turns = page.layout.turns
        box = Box(turns.left, turns.top - 12, sum(turns.widths), 12)
        return as_jpeg(page.cut(box, round(5 * box.width), round(5 * box.height)))
    return sighting.other.names if sighting.other else b""


def _game_of(sighting: Sighting) -> object:
    """A whole round may play on one string, so the names count too. None without a code."""
    printed = sighting.printed
    return printed and (printed.game.string, *printed.source.headings.names.items())


def _one_game(
    sightings: Sequence[Sighting],
    given: TileString | None,
    words: WordList,
    unseen: Sequence[Unusable] = (),
) -> Source:
    strings = {one.printed.game.string for one in sightings if one.printed}
    if len(strings) > 1:
        raise Unusable(_("These photos are not all of the same game."))
    string = given or next(iter(strings), None)
    sheets, refusals = _sheets(sightings, string, words, lambda _share: next_item())
    refusals += unseen
    if not sheets:
        raise refusals[0]
    source = side_by_side(sheets, words) if len(sheets) > 1 else sheets[0].source
    left_out = [_("One of the photos was left out. %(reason)s", reason=one) for one in refusals]
    return replace(source, remarks=[*source.remarks, *dict.fromkeys(left_out)])


def apart(
    photos: Iterable[bytes], string: TileString, words: WordList, progress: Callable[[float], None]
) -> list[Source | Unusable]:
    seen, refusals = _sightings(photos)
    sightings = [one for one in seen if not one.printed or one.printed.game.string == string]
    refusals += [another_game()] * (len(seen) - len(sightings))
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
