"""What every request gets: its language, and headers that keep a page to itself."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django.utils.deprecation import MiddlewareMixin

from sirag.language import LANGUAGES
from sirag.web.errors import refusal
from sirag.web.hosting.limits import TooOften

Handler = Callable[[HttpRequest], HttpResponse]

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; manifest-src 'self'; worker-src 'self'; form-action 'self'; "
    "base-uri 'none'; frame-ancestors 'none'"
)


def privacy_headers(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response.setdefault("Content-Security-Policy", _POLICY)
        response.setdefault("Cache-Control", "private, no-cache")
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
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, TooOften):
            response = refusal(request, 429, str(error))
            response["Retry-After"] = "3600"
            return response
        return None
