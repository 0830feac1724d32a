"""A game's word list as a phone gets it, so that doubts and look-ups need no signal."""

from functools import lru_cache

from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from sirag.pocket import site
from sirag.pocket.word_graph import graph_of_packed
from sirag.web import helper
from sirag.web.wordlists.models import StoredList
from sirag.web.wordlists.store import word_list
from sirag.words import WordList


def graph_address(words: WordList) -> str:
    """An arbiter's own list is for her contest, and nobody can guess its digest."""
    if not words.strict:
        return reverse("pocket-file", args=[site.word_file_name()])
    return reverse("word-graph", args=[words.digest])


@require_safe
def graph(request: HttpRequest, digest: str) -> HttpResponse:
    name = StoredList.objects.filter(digest=digest).values_list("name", flat=True).first()
    if not name:
        raise Http404
    for_good = {"Cache-Control": "private, max-age=31536000, immutable"}
    return HttpResponse(_graph_of(name, digest), "application/octet-stream", headers=for_good)


@lru_cache(maxsize=4)
def _graph_of(name: str, _digest: str) -> bytes:
    return helper.call(graph_of_packed, word_list(name).packed)
