"""From photos of a sheet to claims for the referee."""

from collections.abc import Iterable
from dataclasses import replace
from hashlib import sha256

from sirag.language import Unusable, _
from sirag.notation.containers.source import Container, Source
from sirag.notation.formats.sheet_code import NoCode
from sirag.pencil.alignment import Page
from sirag.pencil.claims import claims_of, fits_poorly
from sirag.pencil.habits import adapted
from sirag.pencil.locating import Printed, Sighting, page_number, sight
from sirag.pencil.scanning import scan
from sirag.pencil.search import GLANCE, THOROUGH, Step, search
from sirag.pencil.writing import Writing
from sirag.referee.vocabulary import Vocabulary
from sirag.rules import Game, Player, TileString
from sirag.words import WordList, shelf

_MOST_COPIES = 2


def read(photos: Iterable[bytes], given: TileString | None, words: WordList | None) -> Source:
    # The same photo twice is no second witness.
    distinct = {sha256(photo).digest(): sight(photo) for photo in photos}
    sightings = list(distinct.values())
    source, start = _printed_part(sightings, given)
    if not start.next:
        return source
    pages = [one.page for one in sightings if one.page]
    copies = [scan(copy, start) for copy in _copies(pages, start)]
    is_whole = not all(copy.is_cut_off for copy in copies)
    if is_whole and not any(copy.has_pencil for copy in copies):
        return source
    if start.turns and not any(copy.has_moves for copy in copies):
        remark = _("Only the printed moves were read; for any in pencil, take a clearer photo.")
        return _remarked(source, remark)
    if not is_whole:
        raise Unusable(
            _(
                "The whole table must be seen, with its lines: take a photo of all the sheet, "
                "lying flat and with no glare."
            )
        )
    if len(pages) < len(sightings):
        remark = _("One of the photos was left out, because its table can't be seen.")
        source = _remarked(source, remark)
    if given and given != start.string:
        raise Unusable(_("This sheet has another string, so it belongs to another game."))
    return with_pencil(source, start, copies, Vocabulary(words or shelf.built_in()))


def _printed_part(sightings: list[Sighting], given: TileString | None) -> Printed:
    """The longest, where the partners printed their sheets at different turns."""
    printed = [one.printed for one in sightings if one.printed]
    if not printed:
        has_page = any(one.page for one in sightings)
        if given and has_page:
            return Printed(Source(Container.SHEET, string=given), Game.start(given))
        raise NoCode(
            _("The code at the bottom right can't be read; it must be whole, sharp and uncovered.")
            if has_page
            else _(
                "No code of a Sirag sheet can be read in this picture; take a sharper, closer one."
            )
        )
    longest = max(printed, key=lambda one: len(one.game.turns))
    for _source, game in printed:
        if (
            game.string != longest.game.string
            or game.turns != longest.game.turns[: len(game.turns)]
        ):
            raise Unusable(_("These photos are not all of the same game."))
    return longest


def _copies(pages: list[Page], start: Game) -> list[dict[int, Page]]:
    """Each page goes to the first copy that lacks one of its number."""
    copies: list[dict[int, Page]] = []
    for page in pages:
        number = page_number(page)
        if all(number in copy for copy in copies):
            copies.append({})
        next(copy for copy in copies if number not in copy)[number] = page
    if len(copies) > _MOST_COPIES:
        raise Unusable(_("A game has two copies of its sheet; give one photo of each page."))
    for copy in copies:
        for number, page in copy.items():
            follows_print = len(start.turns) // 2 >= (number - 1) * page.layout.rows
            if not follows_print and number - 1 not in copy:
                raise Unusable(
                    _("This is page %(number)d; give it with the page before it.", number=number)
                )
    return copies


def with_pencil(source: Source, start: Game, copies: list[Writing], words: Vocabulary) -> Source:
    first = search(start, copies, words, GLANCE)[0].last.path
    _require_legible(first, 2 / 3)
    rows = zip(*(step.rows for step in first), strict=True)
    copies = [adapted(copy, first, own) for copy, own in zip(copies, rows, strict=True)]
    ends = search(start, copies, words, THOROUGH)
    last = ends[0].last
    _require_legible(last.path, 1 / 3)
    first_line = source.claims[-1].line + 1 if source.claims else 1
    source = replace(source, claims=[*source.claims, *claims_of(ends, copies, first_line, words)])
    remark = _("The table is full: if the game goes on, add a photo of the next page.")
    return _remarked(source, remark) if _runs_out_of_rows(last, copies) else source


def _require_legible(path: list[Step], most_poor: float) -> None:
    read = [step for step in path if any(row and row.void < 0.5 for row in step.rows)]
    if not read or sum(map(fits_poorly, read)) > max(2, len(read) * most_poor):
        raise Unusable(
            _(
                "The moves in the table can't be read; write them in dark capitals, and take "
                "the photo from straight above, close up and in good light."
            )
        )


def _runs_out_of_rows(last: Step, copies: list[Writing]) -> bool:
    half = last.game.next is Player.B
    return bool(last.game.next) and all(
        cursor[half] >= copy.capacity for copy, cursor in zip(copies, last.cursors, strict=True)
    )


def _remarked(source: Source, remark: str) -> Source:
    return replace(source, remarks=(*source.remarks, remark))
