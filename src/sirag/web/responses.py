"""Answers that several pages give."""

from typing import Any, TypeVar, cast

from django.conf import settings
from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_http_methods

_Form = TypeVar("_Form", bound=BaseForm)
_AS_LONG_AS_BROWSERS_ALLOW = 400 * 24 * 60 * 60


form_page = require_http_methods(["GET", "HEAD", "POST"])


def bound(form: type[_Form], request: HttpRequest, **options: Any) -> _Form:
    """The form with what was posted, or a fresh one, which is never valid."""
    return (
        form(request.POST, request.FILES, **options)
        if request.method == "POST"
        else form(**options)
    )


def say(request: HttpRequest, title: str, sentence: str, status: int = 200) -> HttpResponse:
    """A page of one sentence."""
    return render(request, "sentence.html", {"title": title, "sentence": sentence}, status=status)


def download(content: bytes, media_type: str, name: str, inline: bool = False) -> HttpResponse:
    disposition = cast(str, content_disposition_header(not inline, name))
    return HttpResponse(content, media_type, headers={"Content-Disposition": disposition})


def keep_cookie(response: HttpResponse, name: str, value: str) -> None:
    response.set_cookie(
        name,
        value,
        max_age=_AS_LONG_AS_BROWSERS_ALLOW,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
