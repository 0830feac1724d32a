"""The pages of a contest made from its sheets: its strings, and who played each game."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse

from sirag.language import _, ngettext
from sirag.text import tidy
from sirag.web.desk.dossiers import unfiled_games
from sirag.web.desk.models import Contest
from sirag.web.desk.views.access import desk_page
from sirag.web.games.views.access import number as posted_number
from sirag.web.inbox import gathering, naming, strings
from sirag.web.inbox.forms import StringsForm
from sirag.web.inbox.naming import Answer
from sirag.web.inbox.views.piles import show, show_inbox
from sirag.web.pages.responses import READ, WRITE, ask, bound, download

_GAMES_A_PAGE = 40


def _require_from_sheets(contest: Contest) -> None:
    if not contest.is_from_sheets:
        raise Http404


@desk_page(READ + WRITE)
def give_strings(request: HttpRequest, contest: Contest) -> HttpResponse:
    _require_from_sheets(contest)
    if "take_back" in request.POST:
        strings.take_back(contest, request.POST["take_back"])
    elif (form := bound(StringsForm, request)).is_valid():
        strings.give(contest, form.cleaned_data["strings"])
    else:
        return show_inbox(request, contest, form)
    return redirect("inbox", contest.pk)


@desk_page(READ + WRITE)
def who_played(request: HttpRequest, contest: Contest) -> HttpResponse:
    _require_from_sheets(contest)
    answers = _posted_answers(request)
    if "apart" in request.POST:
        naming.set_apart(contest, posted_number(request, "apart"))
    elif answers and (count := naming.name_games(contest, answers)):
        messages.success(request, ngettext("%(num)d game saved.", "%(num)d games saved.", count))
    if not (waiting := gathering.bundles(contest)):
        return redirect("inbox", contest.pk)
    children, typed = naming.children_of(contest), {one.key: one for one in answers}
    shown = waiting[:_GAMES_A_PAGE]
    games = [(one, typed.get(one.key) or naming.proposal(one, children)) for one in shown]
    with_names = set(unfiled_games(contest).exclude(names_jpeg=b"").values_list("pk", flat=True))
    context = {"games": games, "count": len(waiting), "children": children}
    return show(request, contest, "who_played", with_names=with_names, **context)


def _posted_answers(request: HttpRequest) -> list[Answer]:
    columns = (request.POST.getlist(name) for name in ("bundle", "A", "B", "questioned"))
    rows = list(zip(*columns, strict=False))[:_GAMES_A_PAGE]
    return [Answer(key, [tidy(red), tidy(blue)], asked) for key, red, blue, asked in rows]


@desk_page(READ)
def names_picture(request: HttpRequest, contest: Contest, number: int) -> HttpResponse:
    found = get_object_or_404(unfiled_games(contest).only("names_jpeg"), pk=number)
    return download(bytes(found.names_jpeg), "image/jpeg", "sirag.jpg", inline=True)


@desk_page(READ + WRITE)
def take_apart(request: HttpRequest, contest: Contest, number: int) -> HttpResponse:
    _require_from_sheets(contest)
    if request.method == "POST":
        naming.take_apart(contest, number)
        return redirect("who-played", contest.pk)
    pairing = get_object_or_404(contest.pairings, pk=number)
    explanation = _(
        "Its sheets are kept, and you say again who played. "
        "Its result, your corrections and your rulings in it are deleted."
    )
    title, back = (
        _("Take %(game)s apart?", game=pairing),
        reverse("result", args=[contest.pk, number]),
    )
    return ask(request, title, _("Take the game apart"), explanation, back=back)
