"""Answers that several pages give."""

from typing import cast

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header

_AS_LONG_AS_BROWSERS_ALLOW = 400 * 24 * 60 * 60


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
