"""What a game must know of its contest, if it has one."""

from sirag.language import _
from sirag.web.games.actions.common import Refused
from sirag.web.games.models import Seat, StoredGame
from sirag.web.games.state import State


def is_accepted(state: State) -> bool:
    """Whether the arbiter has accepted the result as it stands now."""
    return _is_such(state.stored, pairing__accepted_version=state.version)


def is_archived(stored: StoredGame) -> bool:
    return _is_such(stored, pairing__round__contest__is_archived=True)


def shares_mail_key(seat: Seat) -> bool:
    """Whether its links to verify and unsubscribe hold for all its owner's games in the contest."""
    if not seat.player:
        return bool(seat.game.contest_name)
    return _is_such(seat.game, **{f"pairing__{seat.role.lower()}__mail_key": seat.mail_key})


def require_not_archived(stored: StoredGame) -> None:
    if is_archived(stored):
        raise Refused(
            _("This contest is over, so it keeps no more photos, phone numbers or addresses.")
        )


def _is_such(stored: StoredGame, **facts: object) -> bool:
    return bool(stored.contest_name) and StoredGame.objects.filter(pk=stored.pk, **facts).exists()
