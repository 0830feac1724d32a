"""Web Push: a notice on a phone, through the service of its browser's maker."""

import re
from contextlib import closing
from datetime import timedelta
from hashlib import sha256
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException, HTTPResponse, HTTPSConnection
from urllib.parse import urlsplit

from django.conf import settings
from django.core.cache import cache
from django.utils import timezone

from sirag.language import _
from sirag.web.channels.message import BadAddress, Busy, Lapsed, Message, Sending, Undelivered
from sirag.web.channels.models import Channel, Delivery
from sirag.web.channels.push_keys import push_keys
from sirag.web.links import absolute, is_local

AT_ONCE = 16
PATIENCE = 5
BEDTIME, MORNING = 21, 8
_APPLE = ".push.apple.com"
# A service keeps a notice this long for a phone that is off, as at a camp.
_KEPT_FOR = timedelta(days=14)
# A token is good for twelve hours.
_TOKEN_USED_FOR = timedelta(hours=6)
_ADDRESS = re.compile(r"(https?://[a-z0-9.:-]+)/[!-~]{1,2000}")
_SERVICES = re.compile(
    r"https://(?:(?:fcm|android)\.googleapis\.com|jmt17\.google\.com"
    r"|updates\.push\.services\.mozilla\.com"
    r"|(?:[a-z0-9-]+\.)+(?:notify\.windows\.com|push\.apple\.com))"
)


def is_set_up() -> bool:
    """Browsers allow it only over HTTPS, and on the server's own computer."""
    home = absolute("/")
    return not settings.THIS_COMPUTER_ONLY and (home.startswith("https:") or is_local(home))


def service_of(channel: Channel) -> str:
    """Empty for any but a known one: the address comes from a browser, so from anyone."""
    origin = found[1] if (found := _ADDRESS.fullmatch(channel.address)) else ""
    return origin if _SERVICES.fullmatch(origin) or origin in settings.PUSH_SERVICES else ""


def is_asleep(channel: Channel) -> bool:
    """Other phones are told silently at night. An iPhone can't be, so its notices wait."""
    is_night = not MORNING <= timezone.localtime().hour < BEDTIME
    return is_night and service_of(channel).endswith(_APPLE)


def ready(delivery: Delivery, message: Message) -> Sending:
    from webpush import WebPush, WebPushSubscription

    channel, keys = delivery.channel, push_keys()
    if not service_of(channel):
        raise BadAddress(_("Sirag doesn't know this browser's notice service."))
    pusher = WebPush(
        keys.private.encode(),
        keys.public.encode(),
        subscriber=f"sirag@{urlsplit(absolute('/')).hostname}",
        ttl=int(_KEPT_FOR.total_seconds()),
    )
    # The service reads the topic, so it must tell nothing.
    topic = sha256(f"{channel.key} {message.topic}".encode()).hexdigest()[:32]
    shown = {"title": message.subject, "body": "\n".join(message.paragraphs)}
    phone = WebPushSubscription.model_validate({"endpoint": channel.address, "keys": channel.keys})
    sealed = pusher.get(shown | {"path": message.path, "tag": topic}, phone)
    headers = {name: str(value) for name, value in sealed.headers.items()}
    headers |= {
        "topic": topic,
        "content-type": "application/octet-stream",
        "authorization": _lasting_token(service_of(channel), keys.public, headers["authorization"]),
    }
    return lambda: _post(channel.address, sealed.encrypted, headers)


def _lasting_token(service: str, public_key: str, fresh: str) -> str:
    """Apple asks for at most one new token an hour, and the library signs one for each notice."""
    name = sha256(f"{service} {public_key}".encode()).hexdigest()
    return str(cache.get_or_set(f"push-token-{name}", fresh, _TOKEN_USED_FOR.total_seconds()))


def _post(address: str, body: bytes, headers: dict[str, str]) -> None:
    """`http.client` follows no redirect, which could lead anywhere."""
    scheme, host = urlsplit(address)[:2]
    connect = HTTPSConnection if scheme == "https" else HTTPConnection
    try:
        with closing(connect(host, timeout=PATIENCE)) as connection:
            connection.request("POST", address.removeprefix(f"{scheme}://{host}"), body, headers)
            with connection.getresponse() as answer:
                _require_success(answer, f"{host}: {answer.status} {answer.reason}")
    except (OSError, HTTPException) as error:
        raise Busy(f"{host}: {getattr(error, 'strerror', None) or error}") from None


def _require_success(answer: HTTPResponse, cause: str) -> None:
    match answer.status:
        case HTTPStatus.OK | HTTPStatus.CREATED | HTTPStatus.ACCEPTED:
            return
        case HTTPStatus.NOT_FOUND | HTTPStatus.GONE:
            raise Lapsed(cause)
        case HTTPStatus.TOO_MANY_REQUESTS | HTTPStatus.SERVICE_UNAVAILABLE:
            seconds = re.fullmatch("[0-9]{1,6}", answer.headers.get("Retry-After", ""))
            raise Busy(cause, timedelta(seconds=int(seconds[0]) if seconds else 0))
        case HTTPStatus.BAD_REQUEST | HTTPStatus.REQUEST_ENTITY_TOO_LARGE:
            raise BadAddress(cause)
    raise Undelivered(cause)
