"""Notices on the phone in hand. They are on or off for a player, in all their games on it."""

import re
from contextlib import suppress
from typing import NamedTuple

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse

from sirag.web.channels import subscriptions
from sirag.web.channels.models import Channel
from sirag.web.channels.push_keys import push_keys
from sirag.web.channels.subscriptions import Subscription
from sirag.web.channels.transports import push
from sirag.web.games import cookies
from sirag.web.games.actions.presence import changing_recipient
from sirag.web.games.models import Seat
from sirag.web.games.phase import Deed
from sirag.web.games.refusals import Refused
from sirag.web.links import TokenConverter, is_local, new_token
from sirag.web.pages.responses import keep_cookie
from sirag.web.storage import delete


class Switch(NamedTuple):
    """What a page needs to offer notices, or to turn them off."""

    key: str
    channel: Channel | None
    is_shared: bool
    """Notices reach this phone, if only a sibling's, so its subscription must be kept."""


def switch(request: HttpRequest, seat: Seat) -> Switch | None:
    """None where notices can't work, or there is nothing to tell."""
    is_secure = request.is_secure() or is_local(request.build_absolute_uri("/"))
    if not (is_secure and push.is_set_up() and _can_be_told(seat)):
        return None
    own = _channels(request).filter(owner=seat.recipient_id).first()
    return Switch(push_keys().for_browsers, own, bool(own) or _channels(request).exists())


def turn_on(
    request: HttpRequest, response: HttpResponse, seat: Seat, subscription: Subscription
) -> None:
    device = _device(request) or new_token()
    _subscribe(seat, device, subscription)
    for other in _own_seats(request, seat):
        if _can_be_told(other) and not other.game.phase.is_settled:
            with suppress(Refused):
                _subscribe(other, device, subscription)
    keep_cookie(response, "device", device)


def turn_off(request: HttpRequest, seat: Seat) -> None:
    owners = [one.recipient_id for one in (seat, *_own_seats(request, seat))]
    delete(_channels(request).filter(owner__in=owners))


def carry_over(request: HttpRequest, seat: Seat) -> None:
    """To a game that is new on this phone, so that nobody is asked a second time."""
    if not (_device(request) and _can_be_told(seat)) or seat.game.phase.is_settled:
        return
    channels = {channel.owner_id: channel for channel in _channels(request)}
    if not channels or seat.recipient_id in channels:
        return
    for other in _own_seats(request, seat):
        if channel := channels.get(other.recipient_id or 0):
            with suppress(Refused):
                _subscribe(seat, channel.device, Subscription(channel.address, channel.keys))
            return


def forget(request: HttpRequest, token: str) -> None:
    """A notice holds its game's link. A contest's go on while the phone has another of them."""
    seats = Seat.objects.exclude(recipient=None).values("recipient")
    kept = seats.filter(token__in=cookies.tokens(request)).exclude(token=token)
    delete(_channels(request).filter(owner__in=seats.filter(token=token)).exclude(owner__in=kept))


def _can_be_told(seat: Seat) -> bool:
    game = seat.game
    return bool(seat.player) and not game.practice_level and game.phase.allows(Deed.KEEP_IN_TOUCH)


def _device(request: HttpRequest) -> str:
    device = request.COOKIES.get("device", "")
    return device if re.fullmatch(TokenConverter.regex, device) else ""


def _channels(request: HttpRequest) -> QuerySet[Channel]:
    return subscriptions.on_phone(_device(request))


def _own_seats(request: HttpRequest, seat: Seat) -> list[Seat]:
    """The others on this phone that have the player's name."""
    held = Seat.objects.filter(token__in=cookies.tokens(request)).exclude(pk=seat.pk)
    name = seat.name.casefold()
    return [one for one in held.select_related("game") if one.name.casefold() == name]


def _subscribe(seat: Seat, device: str, subscription: Subscription) -> None:
    with changing_recipient(seat) as recipient:
        subscriptions.subscribe(recipient, device, subscription)
