"""The child's app: its page, its worker, and its files, which the adults' pages use too."""

from pathlib import PurePosixPath

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.html import format_html
from django.views.decorators.http import require_safe

from sirag.browser.assets import FOLDER, assets, icons, lean, modules_needed_by, version
from sirag.language import language
from sirag.pocket import site
from sirag.web.pages import word_graphs
from sirag.web.pages.preferences import renew
from sirag.web.wordlists import store
from sirag.words import WordList

_FOR_GOOD = "public, max-age=31536000, immutable"
_MEDIA_TYPES = {
    ".bin": "application/octet-stream",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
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


@require_safe
def app_page(request: HttpRequest) -> HttpResponse:
    words = _usual_words()
    response = HttpResponse(site.page(site.SERVER, words, word_graphs.graph_address(words)))
    renew(request, response)
    return response


@require_safe
def app_file(request: HttpRequest, path: str) -> HttpResponse:
    folder, _slash, name = path.partition("/")
    if (folder, name) == (version(), site.BUNDLE):
        return _file(path, site.bundle(site.SERVER), for_good=True)
    if folder == version():
        return _file(path, assets().get(name), for_good=True)
    if path.endswith(".bin"):
        return _file(path, word_graphs.built_in_file(path), for_good=True)
    if path == "index.html":
        return app_page(request)
    if path == "worker.js":
        return _file(path, lean(FOLDER / "workers" / "retired.js").encode())
    return _file(path, (site.icon_files() | site.word_notices()).get(path))


@require_safe
def service_worker(request: HttpRequest) -> HttpResponse:
    """A service worker reaches only the paths below its own, so it is served from the root."""
    return HttpResponse(site.worker(site.SERVER, _usual_words()), _MEDIA_TYPES[".js"])


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    return HttpResponse(site.manifest(site.SERVER), "application/manifest+json")


def _usual_words() -> WordList:
    return store.word_list(store.usual())


def _file(path: str, content: bytes | None, for_good: bool = False) -> HttpResponse:
    if content is None:
        raise Http404
    media_type = _MEDIA_TYPES.get(PurePosixPath(path).suffix, "text/plain; charset=utf-8")
    headers = {"Cache-Control": _FOR_GOOD} if for_good else {}
    return HttpResponse(content, media_type, headers=headers)
