"""The pocket at /pocket/, whose modules and styles the other pages use too, and their worker."""

from functools import cache
from pathlib import PurePosixPath

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.html import format_html
from django.views.decorators.http import require_safe

from sirag.browser.assets import assets, icons, modules_needed_by, version
from sirag.language import language
from sirag.pocket import site
from sirag.web import helper

_FOR_GOOD = "public, max-age=31536000, immutable"
_MEDIA_TYPES = {
    ".bin": "application/octet-stream",
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/manifest+json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}


def style(name: str) -> str:
    return f"/pocket/{version()}/styles/{name}"


def icon(name: str) -> str:
    picture = '<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="{}"/></svg>'
    return format_html(picture, icons()[name])


def module(name: str) -> str:
    return f"/pocket/{version()}/{language()}/{name}"


def modules(name: str) -> list[str]:
    """The module, then all that it imports."""
    return [module(one) for one in modules_needed_by(name)]


@cache
def word_file() -> bytes:
    return helper.call(site.word_file)


@require_safe
def pocket(request: HttpRequest, path: str = "") -> HttpResponse:
    path = path or "index.html"
    headers = {"Cache-Control": _FOR_GOOD}
    if path.startswith(f"{version()}/"):
        content = assets().get(path.partition("/")[2])
    elif path.endswith(".bin"):
        content = word_file() if path == site.word_file_name() else None
    else:
        content, headers = (site.site_files() | site.word_notices()).get(path), {}
    if content is None:
        raise Http404
    media_type = _MEDIA_TYPES.get(PurePosixPath(path).suffix, "text/plain; charset=utf-8")
    return HttpResponse(content, media_type, headers=headers)


@require_safe
def app_page(request: HttpRequest) -> HttpResponse:
    return pocket(request)


@require_safe
def service_worker(request: HttpRequest) -> HttpResponse:
    """A service worker reaches only the paths below its own, so it is served from the root."""
    folders = ("styles/", "fonts/nunito", f"{language()}/")
    own = (path for path in assets() if path.startswith(folders))
    files = [f"/pocket/{version()}/{path}" for path in own if "pocket" not in path]
    files += [settings.STATIC_URL + name for name in ("sirag.css", "icon.svg", "icon-192.png")]
    name = f"{version()} {language()} {settings.STATIC_URL}"
    return HttpResponse(site.worker("server.js", name, files), _MEDIA_TYPES[".js"])
