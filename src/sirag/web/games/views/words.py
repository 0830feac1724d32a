"""Looking up a word, in a game's list or in the one that new games get."""

from typing import NamedTuple

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from sirag.language import _
from sirag.referee.vocabulary import Vocabulary
from sirag.text import tidy
from sirag.web.games import cookies
from sirag.web.games.models import Seat, Status
from sirag.web.games.phase import SETTLED
from sirag.web.games.state import State
from sirag.web.games.views.access import PLAYERS, seat_page
from sirag.web.pages.responses import READ, local_path, wants_json
from sirag.web.wordlists import store
from sirag.words.reading import folded


class Answer(NamedTuple):
    sentence: str = ""
    word: str = ""
    """Empty if no list was asked."""
    known: bool = False


@seat_page(PLAYERS, READ)
def look_up(request: HttpRequest, seat: Seat) -> HttpResponse:
    if not seat.game.may_look_up:
        raise PermissionDenied
    answer = _answer(request, State.of(seat.game).vocabulary)
    return _show(request, answer, seat.get_absolute_url())


@require_safe
def look_up_anywhere(request: HttpRequest) -> HttpResponse:
    back = local_path(request.GET.get("back", ""), "")
    if _is_forbidden(request):
        refusal = _("Your contest allows no look-ups, so this waits until your game is over.")
        return _show(request, Answer(refusal), back)
    return _show(request, _answer(request, Vocabulary(store.word_list(store.usual()))), back)


def _is_forbidden(request: HttpRequest) -> bool:
    """Whether this phone plays an unfinished game whose contest forbids it."""
    seats = Seat.objects.filter(token__in=cookies.tokens(request), role__in=PLAYERS)
    playing = seats.filter(game__status=Status.PLAYING).exclude(game__phase_name__in=SETTLED)
    return playing.filter(game__may_look_up=False).exists()


def _answer(request: HttpRequest, vocabulary: Vocabulary) -> Answer:
    if "word" not in request.GET:
        return Answer()
    word = folded(tidy(request.GET["word"][:30]))
    if not (word.isascii() and word.isalpha() and 2 <= len(word) <= 15):
        return Answer(_("A word has 2 to 15 letters."))
    return Answer(vocabulary.opinion(word), word, vocabulary.knows(word))


def _show(request: HttpRequest, answer: Answer, back: str) -> HttpResponse:
    if wants_json(request):
        return JsonResponse(answer._asdict())
    return render(request, "games/word.html", {"answer": answer, "back": back})
