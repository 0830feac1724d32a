"""Sorts photos into sheets, whatever their order, and reads each sheet alone."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import reduce
from math import inf

from sirag.language import Unusable, _
from sirag.notation.transcript import NoString
from sirag.pencil.fitting import writing_of
from sirag.pencil.locating import Printed, Sighting
from sirag.pencil.other_paper import OtherPaper
from sirag.pencil.own_page import page_number
from sirag.pencil.scanning import scan
from sirag.pencil.sheet import Sheet, with_pencil
from sirag.referee.vocabulary import Vocabulary
from sirag.rules import Game, TileString

_SHARED_PAGE = -10.0
"""A log-likelihood: a page that has its continuation already gets another only from a retake."""

_Pages = tuple[int, ...]
"""The places of a sheet's photos, from its first page on."""


class Pile:
    """Photos of one game."""

    def __init__(
        self, sightings: Sequence[Sighting], given: TileString | None, words: Vocabulary
    ) -> None:
        self._sightings, self._given, self._words = sightings, given, words
        self._numbers = [page_number(one.page) if one.page else 1 for one in sightings]
        self._known: dict[_Pages, Sheet | Unusable] = {}

    def sheets(self, progress: Callable[[float], None]) -> list[Sheet | Unusable]:
        """In the order of their first photos. One that can't be read gives its reason."""
        begun: list[_Pages] = []
        for place in sorted(range(len(self._numbers)), key=self._numbers.__getitem__):
            begun.append((*self._pages_before(place, begun), place))
        begun += self._continuations_on_other_paper(begun)
        whole = sorted((pages for pages in begun if not _is_within(pages, begun)), key=min)
        sheets = []
        for done, pages in enumerate(whole):
            progress(done / len(whole))
            sheets.append(self._sheet(pages))
        return sheets

    def _continuations_on_other_paper(self, begun: Sequence[_Pages]) -> list[_Pages]:
        """Such a page has no number. It is known by opening no game, and by going on with one."""
        others = [pages for pages in begun if not self._sightings[pages[0]].page]
        others = [pages for pages in others if self._sightings[pages[0]].other]
        later = [pages for pages in others if isinstance(self._sheet(pages), Unusable)]
        fronts = [pages for pages in others if pages not in later]
        longer = ((front, (*front, *page)) for front in fronts for page in later)
        return [both for front, both in longer if self._sure_turns(both) > self._sure_turns(front)]

    def _sure_turns(self, pages: _Pages) -> int:
        sheet = self._sheet(pages)
        return sum(one.is_sure for one in sheet.entries) if isinstance(sheet, Sheet) else 0

    def _pages_before(self, place: int, begun: Sequence[_Pages]) -> _Pages:
        def fit(pages: _Pages) -> float:
            shared = _SHARED_PAGE if _is_continued(pages, begun) else 0
            return shared + self._fit_of_last_page((*pages, place))

        fronts = (pages for pages in begun if self._may_follow(place, pages[-1]))
        return max(fronts, key=fit, default=())

    def _may_follow(self, place: int, before: int) -> bool:
        if self._numbers[place] != self._numbers[before] + 1 or not self._sightings[before].page:
            return False
        own, theirs = self._sightings[place].printed, self._sightings[before].printed
        if not (own and theirs):
            return True
        if self._follows_print(place, own.game):
            return own.game == theirs.game
        return own.game.string == theirs.game.string

    def _follows_print(self, place: int, printed: Game) -> bool:
        """Whether all the turns before this page are in its code."""
        return len(printed.turns) // 2 >= self._rows_above(place)

    def _rows_above(self, place: int) -> int:
        page = self._sightings[place].page
        return (self._numbers[place] - 1) * page.layout.rows if page else 0

    def _fit_of_last_page(self, pages: _Pages) -> float:
        sheet = self._sheet(pages)
        if isinstance(sheet, Unusable) or not sheet.end:
            return -inf
        rows = self._rows_above(pages[-1])
        above = [step.likelihood for step in sheet.end.last.path if max(step.cursor) <= rows]
        return sheet.end.likelihood - (above[-1] if above else 0)

    def _sheet(self, pages: _Pages) -> Sheet | Unusable:
        if pages not in self._known:
            try:
                self._known[pages] = self._read(pages)
            except Unusable as problem:
                self._known[pages] = problem
        return self._known[pages]

    def _read(self, places: _Pages) -> Sheet:
        sightings = {self._numbers[place]: self._sightings[place] for place in places}
        printed = _printed_part(sightings, self._given)
        papers = [self._sightings[place].other for place in places]
        if papers[0] and not self._sightings[places[0]].page:
            return self._on_other_paper(
                printed, reduce(OtherPaper.followed_by, filter(None, papers))
            )
        start = printed.game
        if not start.next:
            return Sheet(printed)
        if not self._follows_print(places[0], start):
            raise Unusable(
                _(
                    "This is page %(number)d; give it with the page before it.",
                    number=min(sightings),
                )
            )
        pages = {number: one.page for number, one in sightings.items() if one.page}
        writing = scan(pages, start) if pages else None
        if writing and not (writing.is_cut_off or writing.has_pencil):
            return Sheet(printed)
        if start.turns and not (writing and writing.has_moves):
            remark = _("Only the printed moves were read; for any in pencil, take a clearer photo.")
            return Sheet(printed, [remark])
        has_company = len(places) < len(self._sightings)
        if not writing or (writing.is_cut_off and not (has_company and writing.has_moves)):
            raise cut_off()
        if self._given and self._given != start.string:
            raise another_game()
        return with_pencil(printed, writing, self._words)

    def _on_other_paper(self, printed: Printed, paper: OtherPaper) -> Sheet:
        writing = writing_of(paper, printed.game.string, self._words)
        sheet = with_pencil(printed, writing, self._words)
        remark = _("This picture has another sheet too, which was not read; photograph it apart.")
        return replace(sheet, remarks=[remark]) if paper.has_another_table else sheet


def _is_within(pages: _Pages, begun: Sequence[_Pages]) -> bool:
    return any(set(pages) < set(other) for other in begun)


def _is_continued(pages: _Pages, begun: Sequence[_Pages]) -> bool:
    return any(other[:-1] == pages for other in begun)


def _printed_part(sightings: Mapping[int, Sighting], given: TileString | None) -> Printed:
    if printed := next((one.printed for one in sightings.values() if one.printed), None):
        return printed
    if given:
        return Printed.blank(given)
    raise missing_string(next(iter(sightings.values())))


def missing_string(sighting: Sighting) -> NoString:
    if sighting.page:
        return NoString(
            _("The code at the bottom right can't be read; it must be whole, sharp and uncovered.")
        )
    return NoString(
        _(
            "The moves are seen, but the tile string can't be told from this photo: "
            "give its 100 tiles."
        )
    )


def cut_off() -> Unusable:
    return Unusable(
        _(
            "The whole table must be seen, with its lines: take a photo of all the sheet, "
            "lying flat and with no glare."
        )
    )


def another_game() -> Unusable:
    return Unusable(_("This sheet has another string, so it belongs to another game."))
