"""The API's documentation page, with Swagger's files served from here."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from ninja import NinjaAPI
from ninja.openapi.docs import DocsBase


class LocalSwagger(DocsBase):
    """django-ninja's own page loads them from another host, unless it is an installed app."""

    def render_page(self, request: HttpRequest, api: NinjaAPI, **kwargs: Any) -> HttpResponse:
        url = self.get_openapi_url(api, kwargs)
        options = {"url": url, "validatorUrl": None, "deepLinking": True}
        return render(request, "games/api.html", {"title": api.title, "options": options})
