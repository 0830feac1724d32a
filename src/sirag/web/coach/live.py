"""No help in a live game."""

from sirag.language import _
from sirag.web.desk.models import Pairing
from sirag.web.games.actions.common import Refused
from sirag.web.games.models import OPENING_TILES, Status, StoredGame


def is_live(string: str) -> bool:
    """Whether it opens like an unfinished game between two people, or like a prepared one."""
    opening = string[:OPENING_TILES]
    games = StoredGame.objects.filter(opening=opening, practice_level=0)
    return (
        games.filter(status=Status.PLAYING).exists()
        or any(map(_is_unsettled, Pairing.objects.filter(game__in=games).select_related("game")))
        or Pairing.objects.filter(game=None, string__startswith=opening).exists()
    )


def _is_unsettled(pairing: Pairing) -> bool:
    """In a contest the last move can be questioned until the result is confirmed or accepted."""
    game = pairing.game
    if not game or pairing.is_accepted:
        return False
    has_lapsed = pairing.accepted_version is not None
    return bool(has_lapsed or game.awaited or game.summary["mediation"])


def refuse_if_live(string: str) -> None:
    if is_live(string):
        raise Refused(
            _("Two people are still playing this string, so Sirag gives no help with it.")
        )
