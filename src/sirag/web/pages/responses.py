"""Answers that several pages give."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar, cast

from django.conf import settings
from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.utils.http import content_disposition_header, url_has_allowed_host_and_scheme
from django.views.decorators.http import require_http_methods

_Form = TypeVar("_Form", bound=BaseForm)
_AS_LONG_AS_BROWSERS_ALLOW = 400 * 24 * 60 * 60


View = Callable[..., HttpResponseBase]
# Chat apps and mail scanners open links, so only POST changes anything.
READ, WRITE = ("GET", "HEAD"), ("POST",)
form_page = require_http_methods([*READ, *WRITE])


def bound(form: type[_Form], request: HttpRequest, **options: Any) -> _Form:
    """The form with what was posted, or a fresh one, which is never valid."""
    return (
        form(request.POST, request.FILES, **options)
        if request.method == "POST"
        else form(**options)
    )


def wants_json(request: HttpRequest) -> bool:
    """A page's script asks so, where a form gets a page."""
    return request.headers.get("Accept") == "application/json"


def say(request: HttpRequest, title: str, sentence: str, status: int = 200) -> HttpResponse:
    """A page of one sentence."""
    return render(request, "sentence.html", {"title": title, "sentence": sentence}, status=status)


def ask(
    request: HttpRequest,
    title: str,
    button: str,
    explanation: str = "",
    form: BaseForm | None = None,
    back: str = "",
    consequences: Sequence[str] = (),
) -> HttpResponse:
    """A page of one question or one form, which posts to its own address."""
    context = {"title": title, "button": button, "explanation": explanation}
    return render(
        request,
        "question.html",
        context | {"form": form, "back": back, "consequences": consequences},
    )


def show_link(request: HttpRequest, title: str, explanation: str, path: str) -> HttpResponse:
    return render(request, "link.html", {"title": title, "explanation": explanation, "path": path})


def local_path(asked: str, otherwise: str) -> str:
    """Where to send someone next: never to another site."""
    return asked if asked[:1] == "/" and url_has_allowed_host_and_scheme(asked, None) else otherwise


def download(content: bytes, media_type: str, name: str, inline: bool = False) -> HttpResponse:
    disposition = cast(str, content_disposition_header(not inline, name))
    return HttpResponse(content, media_type, headers={"Content-Disposition": disposition})


def keep_cookie(response: HttpResponseBase, name: str, value: str) -> None:
    response.set_cookie(
        name,
        value,
        max_age=_AS_LONG_AS_BROWSERS_ALLOW,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
