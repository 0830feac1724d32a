"""The pages that belong to no game."""

from django.conf import settings
from django.db import connection
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST, require_safe

from sirag.language import LANGUAGES, _, language
from sirag.web.pages.responses import keep_cookie, local_path

_PREFERENCES = {"language": LANGUAGES, "theme": ("light", "dark", "auto")}


@require_POST
def preferences(request: HttpRequest) -> HttpResponse:
    response = redirect(local_path(request.POST.get("back", ""), "/"))
    for name, choices in _PREFERENCES.items():
        if request.POST.get(name) in choices:
            keep_cookie(response, name, request.POST[name])
    return response


@require_safe
def health(request: HttpRequest) -> HttpResponse:
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1 FROM django_migrations LIMIT 1")
    return JsonResponse({"ok": True})


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {"src": f"{settings.STATIC_URL}icon-{size}.png", "sizes": f"{size}x{size}"}
        for size in (192, 512)
    ]
    content = {
        "name": "Șirag",
        "description": _("Correspondence Scrabble"),
        "lang": language(),
        "start_url": "/",
        "display": "standalone",
        "background_color": "#fdf7ea",
        "theme_color": "#fdf7ea",
        "icons": icons,
    }
    return JsonResponse(content, content_type="application/manifest+json")
