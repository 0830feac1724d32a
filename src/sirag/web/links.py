"""Links: their unguessable part, and the address that they begin with."""

import ipaddress
import secrets
import string
from hashlib import sha256
from urllib.parse import quote, urlsplit

from django.conf import settings
from django.http import HttpRequest

from sirag.pocket.address import usual_pocket

TOKEN_LENGTH = 22
_ALPHABET = string.ascii_letters + string.digits
_LOOPBACK = ("localhost", "127.0.0.1", "::1")


def new_token() -> str:
    """130 bits. Letters and digits only: WhatsApp reads `_` as italics."""
    return _spelled(secrets.randbelow(len(_ALPHABET) ** TOKEN_LENGTH))


def token_from(secret: str) -> str:
    """Always the same for one secret, and nobody can choose what it will be."""
    return _spelled(int.from_bytes(sha256(secret.encode()).digest()))


def _spelled(number: int) -> str:
    base = len(_ALPHABET)
    return "".join(_ALPHABET[number // base**at % base] for at in range(TOKEN_LENGTH))


class TokenConverter:
    regex = f"[A-Za-z0-9]{{{TOKEN_LENGTH}}}"

    def to_python(self, value: str) -> str:
        return value

    def to_url(self, value: str) -> str:
        return value


def is_local(url: str) -> bool:
    """Whether the address works only on this computer."""
    return urlsplit(url).hostname in _LOOPBACK


def is_private(url: str) -> bool:
    """Whether the address works only on this network."""
    try:
        return ipaddress.ip_address(urlsplit(url).hostname or "").is_private
    except ValueError:
        return False


def absolute(path: str, request: HttpRequest | None = None) -> str:
    """The address that works for the most people. Mail passes no request: its Host is not ours."""
    if settings.PUBLIC_URL:
        return f"{settings.PUBLIC_URL}{path}"
    asked = request.build_absolute_uri("/").rstrip("/") + path if request else ""
    if asked and (not is_local(asked) or is_local(settings.SERVED_AT)):
        return asked
    return f"{settings.SERVED_AT}{path}"


def pocket_address() -> str:
    """Where links and printed codes open. Paper lasts, so it is never this computer's address."""
    return usual_pocket(settings.PUBLIC_URL)


def channels(text: str, phone: str = "") -> dict[str, str]:
    """Addresses that open another app with the text ready. `quote` keeps a `+` a `+`."""
    quoted = quote(text, safe="")
    return {
        "WhatsApp": f"https://wa.me/{phone.lstrip('+')}?text={quoted}",
        # Android reads `?body=` and iPhones read `&body=`.
        "SMS": f"sms:{phone}?&body={quoted}",
        "E-mail": f"mailto:?subject=Sirag&body={quoted}",
    }
