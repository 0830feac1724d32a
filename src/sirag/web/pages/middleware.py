"""What every request gets: its language, its limits, and headers that keep a page to itself."""

import logging
from collections.abc import Callable

from django.conf import settings
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django.utils.deprecation import MiddlewareMixin

from sirag.helper.pool import Busy
from sirag.helper.process import Unfinished
from sirag.language import LANGUAGES, _
from sirag.sizes import MEGABYTE
from sirag.web import disk
from sirag.web.limits.rates import TooOften
from sirag.web.limits.sizes import most_megabytes
from sirag.web.pages.errors import full_disk, refusal

Handler = Callable[[HttpRequest], HttpResponse]

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; manifest-src 'self'; worker-src 'self'; form-action 'self'; "
    "font-src 'self'; base-uri 'none'; frame-ancestors 'none'"
)
_FOR_PAGES_ONLY = ("Cross-Origin-Opener-Policy", "Referrer-Policy", "X-Frame-Options")

log = logging.getLogger(__name__)


def assume_https(get_response: Handler) -> Handler:
    """A proxy that names no scheme is taken to use HTTPS, or the redirect to it would never end."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if settings.SECURE_SSL_REDIRECT:
            request.META.setdefault("HTTP_X_FORWARDED_PROTO", "https")
        return get_response(request)

    return middleware


def privacy_headers(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response.setdefault("Cache-Control", "private, no-cache")
        if "immutable" in response["Cache-Control"]:
            # A module is under its page's rules. A page asks for eighty, so each header counts.
            for name in _FOR_PAGES_ONLY:
                del response[name]
        else:
            response.setdefault("Content-Security-Policy", _POLICY)
            response["X-Robots-Tag"] = "noindex"
        return response

    return middleware


def chosen_language(get_response: Handler) -> Handler:
    """Many Romanian children's phones are set to English, so Accept-Language is not asked."""

    def middleware(request: HttpRequest) -> HttpResponse:
        chosen = request.COOKIES.get("language")
        with translation.override(chosen if chosen in LANGUAGES else settings.LANGUAGE_CODE):
            return get_response(request)

    return middleware


class Refusals(MiddlewareMixin):
    """Too large, too often, too busy, the wrong method, or a database that can't take it now."""

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        if request.META.get(disk.NO_ROOM_FOR_THE_BODY):
            return full_disk(request)
        limit = most_megabytes(request.path)
        size = request.META.get("CONTENT_LENGTH") or "0"
        if not size.isdecimal() or int(size) <= limit * MEGABYTE:
            return None
        return refusal(
            request, 413, _("This is too large: the limit is %(limit)d MB.", limit=limit)
        )

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if response.status_code != 405:
            return response
        said = refusal(request, 405, _("This address can't be used in that way."))
        said["Allow"] = response["Allow"]
        return said

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if disk.is_full(error):
            return full_disk(request)
        if isinstance(error, TooOften):
            response, seconds = refusal(request, 429, str(error)), 3600
        elif isinstance(error, Busy | Unfinished):
            response, seconds = refusal(request, 503, str(error)), 30
        elif isinstance(error, OperationalError | InterfaceError):
            log.error("The database is locked or away: %s", error)
            sentence = _("Sirag can't reach or save its data just now. Try again in a minute.")
            response, seconds = refusal(request, 503, sentence), 5
        else:
            return None
        response["Retry-After"] = seconds
        return response
