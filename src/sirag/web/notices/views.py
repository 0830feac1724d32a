"""What `browser/game/notices.js` asks for: notices on the phone and by e-mail."""

from typing import Any

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.views.decorators.http import require_safe
from pydantic import BaseModel, Field

from sirag.language import _
from sirag.web.channels import addresses, subscriptions
from sirag.web.channels.message import BadAddress
from sirag.web.channels.models import Channel, Consent, Delivery, DeliveryState
from sirag.web.channels.outbox import queue
from sirag.web.games import push_switch
from sirag.web.games.actions.presence import changing_recipient
from sirag.web.games.days import number_of
from sirag.web.games.models import Seat
from sirag.web.games.refusals import Refused
from sirag.web.games.views.json_door import answer, json_post, json_seat
from sirag.web.limits import rates

_MOST_LISTED = 30


class Address(BaseModel):
    email: str = Field(max_length=254)


class Subscribing(BaseModel):
    """What the browser has given the page."""

    endpoint: str
    p256dh: str
    auth: str


@require_safe
@json_seat
def notices(request: HttpRequest, seat: Seat) -> HttpResponse:
    latest = seat.notices.order_by("-pk")[:_MOST_LISTED]
    log = [
        {"day": number_of(timezone.localdate(notice.at)), "sentence": notice.sentence}
        for notice in latest
    ]
    return answer(push=_push_facts(request, seat), mail=_mail_facts(seat), log=log)


def _push_facts(request: HttpRequest, seat: Seat) -> dict[str, Any] | None:
    switch = push_switch.switch(request, seat)
    if not switch:
        return None
    return {
        "key": switch.key,
        "isOn": bool(switch.channel),
        "isShared": switch.is_shared,
        "last": _last_delivery(switch.channel),
    }


def _mail_facts(seat: Seat) -> dict[str, Any] | None:
    if not settings.EMAIL_HOST:
        return None
    channel = addresses.chosen(seat.recipient)
    return {
        "address": channel.address if channel else "",
        "standing": _standing(channel) if channel else None,
        "last": _last_delivery(channel),
    }


def _standing(channel: Channel) -> str:
    """A child is never sent to look for an e-mail that has not left, or never will."""
    if channel.consent != Consent.ASKED:
        return "confirmed" if channel.consent == Consent.GIVEN else "stopped"
    match channel.last_delivery:
        case Delivery(state=DeliveryState.SENT):
            return "asked"
        case Delivery(state=DeliveryState.WAITING):
            return "asking"
    return "unconfirmed"


def _last_delivery(channel: Channel | None) -> dict[str, Any] | None:
    last = channel.last_delivery if channel else None
    if not last:
        return None
    day = last.sent_at and number_of(timezone.localdate(last.sent_at))
    return {"state": last.state, "day": day, "cause": last.cause}


@json_seat
@json_post(Address)
def choose_address(request: HttpRequest, seat: Seat, sent: Address) -> HttpResponse:
    """An empty one stops the e-mail. One that is not confirmed gets the asking mail again."""
    if not settings.EMAIL_HOST:
        raise Refused(_("This Sirag has no mail server."))
    email, held = sent.email.strip(), addresses.chosen(seat.recipient)
    if held and (held.address, held.consent) == (email, Consent.GIVEN):
        return answer()
    if email:
        _require_address(email)
        rates.count_visitor(rates.Limit.MAILS, request)
        rates.count(rates.Limit.MAILS_TO_ONE, email.lower())
    with changing_recipient(seat) as recipient:
        if channel := addresses.choose(recipient, email):
            queue("consent", [(channel, seat.pk)])
    return answer()


def _require_address(email: str) -> None:
    try:
        validate_email(email)
    except ValidationError:
        raise Refused(_("That is not an e-mail address. Check it.")) from None


@json_seat
@json_post(Subscribing)
def turn_on(request: HttpRequest, seat: Seat, sent: Subscribing) -> HttpResponse:
    if not push_switch.switch(request, seat):
        raise Refused(_("Notices on the phone don't work in this game."))
    try:
        subscription = subscriptions.checked(sent.endpoint, sent.p256dh, sent.auth)
    except BadAddress as fault:
        return answer(422, detail=str(fault))
    response = answer()
    push_switch.turn_on(request, response, seat, subscription)
    return response


@json_seat
@json_post(dict)
def turn_off(request: HttpRequest, seat: Seat, sent: object) -> HttpResponse:
    push_switch.turn_off(request, seat)
    return answer()
