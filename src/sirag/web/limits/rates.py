"""How often one visitor may do what costs us, or what could be used to guess or to spam."""

import ipaddress
from datetime import datetime, timedelta
from enum import Enum

from django.conf import settings
from django.db import transaction
from django.db.models import F, QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac

from sirag.language import _
from sirag.web.limits.models import Tally
from sirag.web.storage import delete_in_batches

_WINDOW = timedelta(hours=1)


class Limit(Enum):
    """What is counted, and how many an hour. Those by address leave room for a school class."""

    NEW_GAMES = "new games", 600
    SEAT_REQUESTS = "requests for one seat", 10
    UPLOADS = "uploads", 300
    SHEETS = "sheets", 3000
    COACHING = "questions of the coach", 6000
    SEARCHES = "searches", 60
    MAILS = "mails", 200
    MAILS_TO_ONE = "mails to one address", 5
    SIGN_INS = "sign-ins", 60
    SIGN_INS_TO_ONE = "sign-ins to one account", 10


class TooOften(Exception):
    def __str__(self) -> str:
        return _("That was too many times in a row. Try again in an hour.")


def count(limit: Limit, who: str) -> None:
    """Raises `TooOften` past the limit."""
    key, now = _key(limit, who), timezone.now()
    with transaction.atomic():
        _lapsed(now).filter(key=key).delete()
        Tally.objects.get_or_create(key=key, defaults={"until": now + _WINDOW})
        if not Tally.objects.filter(key=key, count__lt=limit.value[1]).update(count=F("count") + 1):
            raise TooOften


def forgive(limit: Limit, who: str) -> None:
    Tally.objects.filter(key=_key(limit, who)).delete()


def count_visitor(limit: Limit, request: HttpRequest) -> None:
    """Arbiters have no limit, nor has someone at the server's own keyboard."""
    if (address := _address(request)) and not request.user.is_authenticated:
        count(limit, address)


def forget_old_tallies() -> None:
    delete_in_batches(_lapsed(timezone.now()), 500)


def _lapsed(now: datetime) -> QuerySet[Tally]:
    """Also those begun before the clock was set back. The minute is for other machines."""
    return Tally.objects.exclude(until__range=(now, now + _WINDOW + timedelta(minutes=1)))


def _key(limit: Limit, who: str) -> str:
    """Hashed, so that no address is stored."""
    return salted_hmac(limit.name, who, algorithm="sha256").hexdigest()


def _address(request: HttpRequest) -> str | None:
    forwarded = request.headers.get("X-Forwarded-For", "")
    # Each of our proxies adds one address at the end; a visitor can write what comes before.
    hops = [*filter(None, map(str.strip, forwarded.split(","))), request.META["REMOTE_ADDR"]]
    text = hops[max(0, len(hops) - 1 - settings.PROXIES)]
    try:
        address = ipaddress.ip_address(text)
    except ValueError:
        return "unknown"
    if isinstance(address, ipaddress.IPv6Address):
        # One home has a whole /64.
        address = address.ipv4_mapped or address
        if address.version == 6 and not address.is_loopback:
            return address.packed[:8].hex()
    return None if address.is_loopback and not (forwarded or settings.PUBLIC_URL) else str(address)
