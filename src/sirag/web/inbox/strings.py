"""In a contest made from its sheets: its strings, which are tried on every piece that lacks one."""

from collections.abc import Sequence

from django.db import transaction
from django.db.models import QuerySet

from sirag.language import _
from sirag.rules import TileString
from sirag.web.desk.actions.locking import locked
from sirag.web.desk.dossiers import unfiled_games
from sirag.web.desk.models import Contest, Piece
from sirag.web.games.refusals import Refused
from sirag.web.inbox.gathering import no_string
from sirag.web.jobs.bell import Bell, ring

MOST_GIVEN = 500


def known(contest: Contest) -> list[str]:
    """Those that the arbiter gave, and those that some file has shown."""
    pieces = Piece.objects.filter(folder__contest=contest).exclude(string="")
    shown = pieces.order_by("string").values_list("string", flat=True).distinct()
    played = contest.pairings.values_list("string", flat=True)
    return list(dict.fromkeys([*contest.given_strings, *shown, *played]))


def lacking(contest: Contest) -> QuerySet[Piece]:
    return unfiled_games(contest).filter(string="", outline__isnull=False)


def try_again(contest: Contest) -> None:
    """The contest must be locked."""
    if lacking(contest).update(awaits_retry=True):
        ring(Bell.JOBS)


def give(contest: Contest, strings: Sequence[TileString]) -> None:
    with locked(contest) as contest, transaction.atomic():
        given = dict.fromkeys([*contest.given_strings, *map(str, strings)])
        if len(given) > MOST_GIVEN:
            raise Refused(_("A contest holds at most %(most)d strings.", most=MOST_GIVEN))
        _save(contest, list(given))


def take_back(contest: Contest, string: str) -> None:
    """One that was mistyped. The copies on it that have no game yet wait for a string again."""
    with locked(contest) as contest, transaction.atomic():
        if string not in contest.given_strings:
            return
        if game := contest.pairings.filter(string=string).first():
            raise Refused(
                _(
                    "%(game)s is on this string. "
                    "First press “Others played this game” on its page.",
                    game=game,
                )
            )
        pieces = unfiled_games(contest).filter(string=string)
        # Handwriting is read by what the string allows, so that reading goes with it.
        pieces.filter(is_photo=True).update(string="", copy=None, problem=no_string(is_photo=True))
        pieces.update(string="", problem=no_string(is_photo=False))
        _save(contest, [one for one in contest.given_strings if one != string])


def _save(contest: Contest, given: list[str]) -> None:
    contest.given_strings = given
    contest.save(update_fields=["given_strings"])
    try_again(contest)
