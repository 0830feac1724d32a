"""No help in a live game."""

from sirag.language import _
from sirag.web.desk.models import Pairing
from sirag.web.games.actions.common import Refused
from sirag.web.games.models import OPENING_TILES, Status, StoredGame


def is_live(string: str) -> bool:
    """Whether it opens like an unfinished game between two people, or like a prepared one."""
    opening = string[:OPENING_TILES]
    playing = StoredGame.objects.filter(opening=opening, status=Status.PLAYING, practice_level=0)
    return (
        playing.exists() or Pairing.objects.filter(game=None, string__startswith=opening).exists()
    )


def refuse_if_live(string: str) -> None:
    if is_live(string):
        raise Refused(
            _("Two people are still playing this string, so Sirag gives no help with it.")
        )
