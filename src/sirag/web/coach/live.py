"""No help in a live game."""

from django.db.models import Q

from sirag.language import _
from sirag.web.desk.models import Pairing
from sirag.web.games.actions.common import Refused
from sirag.web.games.models import OPENING_TILES, Status, StoredGame


def is_live(string: str) -> bool:
    """Whether it opens like an unfinished game between two people, or like a prepared one."""
    opening = string[:OPENING_TILES]
    # In a contest the last move can still be questioned until the result is confirmed or accepted.
    unsettled = Q(pairing__isnull=False, pairing__accepted_version=None) & ~Q(awaited="")
    games = StoredGame.objects.filter(opening=opening, practice_level=0)
    playing = games.filter(Q(status=Status.PLAYING) | unsettled)
    return (
        playing.exists() or Pairing.objects.filter(game=None, string__startswith=opening).exists()
    )


def refuse_if_live(string: str) -> None:
    if is_live(string):
        raise Refused(
            _("Two people are still playing this string, so Sirag gives no help with it.")
        )
