"""Error pages, and their JSON twins for the API."""

import sys

from django.core.exceptions import TooManyFilesSent
from django.http import HttpRequest, HttpResponse, JsonResponse

from sirag.language import _
from sirag.web import disk
from sirag.web.limits.sizes import limit_of
from sirag.web.pages.responses import say, wants_json


def refusal(request: HttpRequest, status: int, sentence: str) -> HttpResponse:
    if request.path.startswith(("/api/", "/healthz")) or wants_json(request):
        return JsonResponse({"detail": sentence}, status=status)
    return say(request, _("That didn't work"), sentence, status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, TooManyFilesSent):
        most = limit_of(request.path).files
        return refusal(request, 400, _("Choose at most %(most)d files at a time.", most=most))
    return refusal(request, 400, _("The request is too large or can't be understood."))


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refusal(request, 403, _("This link or account can't do that."))


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    sentence = _(
        "There is nothing at this link. Check that all of it was copied, or ask for a new one."
    )
    return refusal(request, 404, sentence)


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    sentence = _("The page was too old, or cookies are off. Go back, reload it and try again.")
    return refusal(request, 403, sentence)


def full_disk(request: HttpRequest) -> HttpResponse:
    response = refusal(request, 503, disk.advice())
    response["Retry-After"] = 60
    return response


def server_error(request: HttpRequest) -> HttpResponse:
    # A middleware's errors come here too, as when one reads an upload or saves a session.
    if disk.is_full(sys.exception()):
        return full_disk(request)
    return refusal(request, 500, _("Something went wrong on our side. Try again in a minute."))
