"""The language and the theme. The child's app reads and writes the same two cookies."""

from collections.abc import Mapping

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from sirag.language import LANGUAGES
from sirag.web.pages.responses import keep_cookie, local_path

_CHOICES = {"language": LANGUAGES, "theme": ("light", "dark", "auto")}


@require_POST
def choose(request: HttpRequest) -> HttpResponse:
    response = redirect(local_path(request.POST.get("back", ""), "/"))
    _keep(response, request.POST.dict())
    return response


def renew(request: HttpRequest, response: HttpResponse) -> None:
    """Safari keeps a script's cookie for only a week, and a release hid these from scripts."""
    _keep(response, request.COOKIES)


def _keep(response: HttpResponse, chosen: Mapping[str, object]) -> None:
    for name, choices in _CHOICES.items():
        if chosen.get(name) in choices:
            keep_cookie(response, name, str(chosen[name]))
            response.cookies[name]["httponly"] = False
