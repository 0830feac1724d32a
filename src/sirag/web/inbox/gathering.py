"""In a contest made from its sheets: which copies are of one game, which only their moves tell."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from django.db.models import Q

from sirag.language import Unusable, _
from sirag.web.desk.dossiers import unfiled_games
from sirag.web.desk.models import Contest, Pairing, Piece
from sirag.web.games import ledger
from sirag.web.inbox.files.outlines import Outline


class Bundle(NamedTuple):
    """The copies of a game whose players are not known yet."""

    pieces: list[Piece]
    """The one that goes furthest first."""

    @property
    def key(self) -> str:
        return ".".join(map(str, sorted(piece.pk for piece in self.pieces)))

    @property
    def outlines(self) -> list[Outline]:
        return [Outline.from_json(piece.outline) for piece in self.pieces]

    def takes(self, outline: Outline) -> bool:
        is_closed = self.pieces[0].is_apart
        return not is_closed and all(map(outline.is_of_the_game_of, self.outlines))


def bundles(contest: Contest) -> list[Bundle]:
    """In the order in which they came. A copy that would fit two games is joined to neither."""
    pieces = unfiled_games(contest).exclude(string="").defer("jpeg", "copy", "names_jpeg")
    by_string: dict[str, list[Bundle]] = defaultdict(list)
    for piece in sorted(pieces, key=lambda one: -len(Outline.from_json(one.outline).words)):
        outline = Outline.from_json(piece.outline)
        fitting = [one for one in by_string[piece.string] if one.takes(outline)]
        if len(fitting) == 1 and not piece.is_apart:
            fitting[0].pieces.append(piece)
        else:
            by_string[piece.string].append(Bundle([piece]))
    found = (bundle for own in by_string.values() for bundle in own)
    return sorted(found, key=lambda bundle: min(piece.pk for piece in bundle.pieces))


def number_for(contest: Contest, piece: Piece) -> int:
    """Of the one game already made that a new piece is a copy of. Raises `Unusable` if none is."""
    filed = Piece.objects.filter(folder__contest=contest).exclude(folder__pairing=None)
    if twin := filed.filter(digest=piece.digest).values_list("folder__pairing", flat=True).first():
        return int(twin)
    if not piece.string:
        raise Unusable(no_string(piece.is_photo))
    outline = Outline.from_json(piece.outline)
    fitting = {
        number
        for number, one in _outlines_on(contest, piece.string)
        if outline.is_of_the_game_of(one)
    }
    if len(fitting) != 1 or not (number := fitting.pop()):
        raise Unusable(_("You have not said yet who played this game."))
    return number


def no_string(is_photo: bool) -> str:
    said = _("Its tile string is not known yet.")
    advice = _(
        "If you have given it already, the photo may be unclear, or show a second page: "
        "open it, and choose its game once that has players."
    )
    return f"{said} {advice}" if is_photo else said


def _outlines_on(contest: Contest, string: str) -> Iterable[tuple[int | None, Outline]]:
    """Each with the number of its game, if it has one."""
    games: dict[int | None, Pairing] = {
        one.pk: one for one in contest.pairings.filter(string=string)
    }
    pieces = Piece.objects.filter(folder__contest=contest, string=string)
    for number, facts in pieces.values_list("folder__pairing", "outline"):
        outline = Outline.from_json(facts)
        if game := games.get(number):
            names = {seat.value: str(entry) for seat, entry in game.entries.items()}
            outline = outline._replace(names=names)
        yield number, outline
    # An erasure has deleted these games' pieces, and a copy that comes later must not be kept.
    for game in contest.pairings.filter(Q(a__is_erased=True) | Q(b__is_erased=True), string=string):
        yield game.pk, Outline.of_turns(ledger.current(str(game.game_id)).game.turns)
