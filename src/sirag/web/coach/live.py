"""No help in a live game."""

from django.db.models import Q

from sirag.language import _
from sirag.web.desk.models import Pairing
from sirag.web.games.models import OPENING_TILES, Status, StoredGame
from sirag.web.games.phase import SETTLED
from sirag.web.games.refusals import Refused


def is_live(string: str) -> bool:
    """Whether it opens like an unfinished game between two people, or like a prepared one."""
    opening = string[:OPENING_TILES]
    unsettled = StoredGame.objects.filter(opening=opening, practice_level=0).exclude(
        phase_name__in=SETTLED
    )
    # In a contest the last move can be questioned until the result is confirmed or accepted.
    live = unsettled.filter(Q(status=Status.PLAYING) | Q(panel__isnull=False))
    return live.exists() or Pairing.objects.filter(game=None, string__startswith=opening).exists()


def refuse_if_live(string: str) -> None:
    if is_live(string):
        raise Refused(
            _("Two people are still playing this string, so Sirag gives no help with it.")
        )
