"""A word list as a phone gets it, so that doubts, look-ups and the coach need no signal."""

from functools import lru_cache

from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from sirag.pocket.word_files import coachs_graph, coachs_name, edition, graph_name
from sirag.pocket.word_graph import word_graph
from sirag.web import helper
from sirag.web.wordlists.models import StoredList
from sirag.web.wordlists.store import word_list
from sirag.words import WordList, shelf


def graph_address(words: WordList) -> str:
    """An arbiter's own list is for her contest, and nobody can guess its digest."""
    if not words.strict:
        return reverse("pocket-file", args=[graph_name(words)])
    return f"/words/{words.digest}-{edition()}.bin"


def words_json(words: WordList) -> dict[str, object]:
    """A `WordList` of `browser/carriers/snapshot.js`."""
    name = words.title if words.strict else ""
    return {"name": name, "isStrict": words.strict, "graph": graph_address(words)}


def built_in_file(name: str) -> bytes | None:
    graph = graph_name(shelf.built_in())
    return _file_of("", name != graph) if name in (graph, coachs_name(graph)) else None


@require_safe
def graph(request: HttpRequest, digest: str, kind: str) -> HttpResponse:
    name = StoredList.objects.filter(digest=digest).values_list("name", flat=True).first()
    if not name:
        raise Http404
    content = _file_of(name, kind == "coach.bin", digest)
    for_good = {"Cache-Control": "private, max-age=31536000, immutable"}
    return HttpResponse(content, "application/octet-stream", headers=for_good)


@lru_cache(maxsize=8)
def _file_of(name: str, is_coachs: bool, _digest: str = "") -> bytes:
    return helper.call(coachs_graph if is_coachs else word_graph, word_list(name))
