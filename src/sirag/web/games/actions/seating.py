"""A seat is its child's: taking an invitation, naming a player, and getting a lost seat back.

A phone that asks for a seat sends a random key, and the seat's new token follows from it. So if the
answer is lost, asking again gives the same seat, and not "someone has taken it".
"""

from sirag.language import _
from sirag.rules import Player
from sirag.web.games.actions.common import require
from sirag.web.games.ledger import locked
from sirag.web.games.models import FormerToken, Seat
from sirag.web.games.phase import Deed
from sirag.web.games.refusals import Refused
from sirag.web.games.state import State
from sirag.web.links import token_from


def require_unlike(name: str, other: str) -> None:
    if name.casefold() == other.casefold():
        raise Refused(_("The two names are the same. Add a letter to one, to tell who is who."))


def join(invited: Seat, name: str, key: str) -> Seat | None:
    """None if the invitation has gone to someone else."""
    token = token_from(f"guest {invited.invitation} {key}")
    with locked(invited.game_id) as state:
        seat = state.stored.seat[invited.role]
        if seat.is_invited:
            require_unlike(name, seat.partner.name)
            seat.name, seat.token, seat.is_unclaimed = name, token, False
            seat.save(update_fields=["name", "token", "is_unclaimed"])
        return seat if seat.token == token else None


def rename(own: Seat, name: str, for_partner: bool) -> State:
    with locked(own.game_id) as state:
        seat = guest_of(state, own) if for_partner else state.stored.seat[own.role]
        require_own_names(state)
        require_unlike(name, seat.partner.name)
        seat.name = name
        seat.save(update_fields=["name"])
        return state


def require_own_names(state: State) -> None:
    if state.stored.panel_id:
        raise Refused(_("In a contest only the arbiter changes a name."))
    require(state, Deed.KEEP_IN_TOUCH)


def guest_of(state: State, own: Seat) -> Seat:
    """The partner's seat, which is the inviter's to arrange until the partner has come."""
    seat = state.stored.seat[Player(own.role).partner]
    if not seat.is_unclaimed:
        raise Refused(_("Your partner plays on their own link, so you can't act for them."))
    return seat


def ask_back(invited: Seat, key: str) -> str:
    """The inviter has only her invitation left. Gives the token that is to open her seat.

    Anyone in a class group could say so. A guest who has joined must therefore agree, and whoever
    still has the seat takes it back just by using it.
    """
    token = token_from(f"inviter {invited.invitation} {key}")
    take_back([token])
    with locked(invited.game_id) as state:
        guest = state.stored.seat[invited.role]
        seat = guest.partner
        if token in (seat.token, seat.wanted_token):
            return token
        if guest.is_unclaimed:
            _give_back(seat, token)
        elif seat.wanted_token:
            raise Refused(
                _(
                    "Someone has asked for this seat already. %(name)s must answer first.",
                    name=guest.name,
                )
            )
        else:
            seat.wanted_token = token
            seat.save(update_fields=["wanted_token"])
        return token


def request_name(seat: Seat) -> str:
    """What an answer names, so that it can't be taken for the answer to a later request."""
    return token_from(f"request {seat.wanted_token}")


def answer(own: Seat, request: str, agree: bool) -> State:
    with locked(own.game_id) as state:
        seat = state.stored.seat[own.role].partner
        if not seat.wanted_token or request != request_name(seat):
            raise Refused(_("That request is no longer open."))
        if agree:
            _give_back(seat, seat.wanted_token)
        else:
            seat.wanted_token = None
            seat.save(update_fields=["wanted_token"])
        return state


def take_back(tokens: list[str]) -> None:
    """Of all who have had a seat, the first to have had it keeps it."""
    for former in (
        FormerToken.objects.filter(token__in=tokens).select_related("seat").order_by("pk")
    ):
        with locked(former.seat.game_id) as state:
            seat = state.stored.seat[former.seat.role]
            if seat.former_tokens.filter(pk=former.pk).exists():
                seat.former_tokens.filter(pk__gte=former.pk).delete()
                _change_hands(seat, former.token)


def _give_back(seat: Seat, token: str) -> None:
    seat.former_tokens.create(token=seat.token)
    _change_hands(seat, token)


def _change_hands(seat: Seat, token: str) -> None:
    """Neither holder may see the other's contacts, nor be sent the other's link."""
    recipient = seat.recipient
    seat.token, seat.wanted_token, seat.phone, seat.recipient = token, None, "", None
    seat.save(update_fields=["token", "wanted_token", "phone", "recipient"])
    # A rematch shares it.
    if recipient and not Seat.objects.filter(recipient=recipient).exists():
        recipient.delete()
