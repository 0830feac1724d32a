"""No help in a live game. `browser/coach/likeness.js` holds the same for a phone's own games."""

from typing import NamedTuple

from django.db.models import Q, QuerySet

from sirag.language import _
from sirag.rules import Game
from sirag.web.coach.likeness import are_alike, first_racks
from sirag.web.desk.models import Pairing
from sirag.web.games.models import Status, StoredGame
from sirag.web.games.phase import SETTLED
from sirag.web.games.refusals import Refused
from sirag.web.games.state import State


class _Standing(NamedTuple):
    game: str | None
    """None until its round starts."""
    string: str
    scores: list[int]

    @property
    def unplayed_racks(self) -> list[list[str]]:
        return [first_racks(self.string)[side] for side in (0, 1) if not self.scores[side]]


def is_live(string: str) -> bool:
    """Whether it is much like that of an unfinished game between two people, or a prepared one."""
    return bool(live_among({string}))


def live_among(strings: set[str]) -> set[str]:
    live = {*_live_games().values_list("string", flat=True), *_prepared()}
    return {string for string in strings if any(are_alike(string, one) for one in live)}


def move_would_help(game: Game) -> bool:
    """Whether a good move in this position would be of use to someone in a live game."""
    string, scores = game.string.tiles, frozenset(game.totals.values())
    is_opening = game.board.is_empty or game.turn_number == 1
    if _would_help(string) if is_opening else is_live(string):
        return True
    return any(frozenset(live.scores) == scores and _stands_at(live, game) for live in _standings())


def _would_help(string: str) -> bool:
    """The partner would also show what to do with a first rack that a child has yet to play."""
    racks = first_racks(string)
    unplayed = (rack for live in _standings() for rack in live.unplayed_racks)
    return is_live(string) or any(rack in racks for rack in unplayed)


def refuse_review_of(game: Game) -> None:
    if review_would_help(game):
        raise Refused(
            _("Two people are still playing with these tiles, so Sirag gives no help with them.")
        )


def review_would_help(game: Game) -> bool:
    """One person with both links can rebuild a live position on quite another string."""
    if is_live(game.string.tiles):
        return True
    # Whoever passes first plays the other colour's game, so the scores are in either order.
    positions, before = {}, game.rewound(0)
    for turn in game.turns:
        positions[frozenset(before.totals.values())] = before
        before = before.make(turn.move)
    for live in _standings():
        if (position := positions.get(frozenset(live.scores))) and _stands_at(live, position):
            return True
    return False


def _stands_at(live: _Standing, position: Game) -> bool:
    """With the same scores, the same tiles laid are the same board or its mirror image."""
    if racks := live.unplayed_racks:
        return racks[0] in map(sorted, position.held)
    laid = sorted(position.board.squares)
    stored = StoredGame.objects.filter(pk=live.game)
    return any(sorted(State.of(one).game.board.squares) == laid for one in stored)


def _live_games() -> QuerySet[StoredGame]:
    unsettled = StoredGame.objects.filter(practice_level=0).exclude(phase_name__in=SETTLED)
    # In a contest the last move can be questioned until the result is confirmed or accepted.
    return unsettled.filter(Q(status=Status.PLAYING) | Q(panel__isnull=False))


def _prepared() -> list[str]:
    return list(
        Pairing.objects.filter(game=None).exclude(string="").values_list("string", flat=True)
    )


def _standings() -> list[_Standing]:
    games = _live_games().values_list("pk", "string", "summary_json__scores")
    started = [_Standing(pk, string, scores or [0, 0]) for pk, string, scores in games]
    return started + [_Standing(None, string, [0, 0]) for string in _prepared()]
