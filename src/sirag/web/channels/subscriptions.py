"""Phones that take notices.

A browser has one subscription, whoever holds the phone. Each recipient who wants notices there has
a channel with it, and those channels share a `device`, which the browser keeps in a cookie.
"""

from base64 import urlsafe_b64decode
from contextlib import suppress
from typing import NamedTuple

from django.db.models import QuerySet

from sirag.language import _
from sirag.web.channels.message import BadAddress
from sirag.web.channels.models import Channel, Consent, Recipient, Transport
from sirag.web.channels.transports import push
from sirag.web.storage import delete

_MOST_PHONES = 5
_SECRET_BYTES, _LONGEST_KEY = 16, 100


class Subscription(NamedTuple):
    address: str
    keys: dict[str, str]


def checked(address: str, public_key: str, secret: str) -> Subscription:
    """What a browser has sent, if notices can be sealed for it and sent to it."""
    from cryptography.hazmat.primitives.asymmetric import ec

    if not push.service_of(Channel(address=address)):
        raise BadAddress(_("Sirag doesn't know this browser's notice service."))
    with suppress(ValueError):
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), _decoded(public_key))
        if len(_decoded(secret)) == _SECRET_BYTES:
            return Subscription(address, {"p256dh": public_key, "auth": secret})
    raise BadAddress(_("The request is too large or can't be understood."))


def _decoded(key: str) -> bytes:
    return urlsafe_b64decode(key + "=" * (-len(key) % 4)) if len(key) <= _LONGEST_KEY else b""


def on_phone(device: str) -> QuerySet[Channel]:
    return Channel.objects.filter(transport=Transport.PUSH, device=device)


def subscribe(recipient: Recipient, device: str, subscription: Subscription) -> None:
    """A browser's new subscription ends its old one, so all who share the phone get the new."""
    facts = subscription._asdict()
    on_phone(device).update(**facts)
    phones = recipient.channels.filter(transport=Transport.PUSH)
    if phones.filter(device=device).exists():
        return
    # The same address under another name is this phone, from before it lost its cookies.
    delete(phones.filter(address=subscription.address))
    oldest = list(phones.order_by("-pk").values_list("pk", flat=True)[_MOST_PHONES - 1 :])
    delete(phones.filter(pk__in=oldest))
    recipient.channels.create(
        transport=Transport.PUSH, device=device, consent=Consent.GIVEN, **facts
    )


def forget_phones(recipient: Recipient) -> None:
    delete(recipient.channels.filter(transport=Transport.PUSH))
