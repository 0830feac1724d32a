"""The inbox's own page: dropping files in, accepting what is ready, and filing the rest."""

from functools import partial
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from sirag.language import _, ngettext
from sirag.web.desk.actions import results
from sirag.web.desk.models import Contest, Piece
from sirag.web.desk.views.access import desk_page
from sirag.web.games.refusals import Refused
from sirag.web.games.views.access import number as posted_number
from sirag.web.inbox import filing, gathering, overview, strings, uploads
from sirag.web.inbox.forms import StringsForm
from sirag.web.inbox.overview import Pile
from sirag.web.limits.sizes import PILE, pile_token
from sirag.web.pages.responses import READ, WRITE, download


def show(request: HttpRequest, contest: Contest, template: str, /, **context: Any) -> HttpResponse:
    context |= {"contest": contest, "desk": contest.get_absolute_url()}
    return render(request, f"inbox/{template}.html", context)


@desk_page(READ + WRITE)
def inbox(request: HttpRequest, contest: Contest) -> HttpResponse:
    if request.method == "POST":
        filing.delete_unfiled(contest, posted_number(request, "up_to"))
        return redirect("inbox", contest.pk)
    return show_inbox(request, contest, StringsForm())


def show_inbox(request: HttpRequest, contest: Contest, strings_form: StringsForm) -> HttpResponse:
    piles = overview.piles(contest)
    context = {
        "piles": {pile.value: piles[pile] for pile in Pile},
        "progress": overview.progress(contest, len(piles[Pile.UNREAD])),
        "unfiled": list(overview.left_over(contest).defer("jpeg", "names_jpeg")),
        "unnamed": len(gathering.bundles(contest)) if contest.is_from_sheets else 0,
        "lacking": strings.lacking(contest).count(),
        "strings_form": strings_form,
        "nudge": partial(overview.nudge, contest),
        "token": pile_token(contest.pk),
        "limit": PILE,
    }
    return show(request, contest, "inbox", **context)


@desk_page(WRITE)
def drop(request: HttpRequest, contest: Contest, token: str) -> HttpResponse:
    """The token has lifted the limit on the request's size. A script sends one file at a time."""
    files, text = request.FILES.getlist("files"), request.POST.get("text", "").strip()
    is_script = "quietly" in request.POST
    try:
        if not (files or text):
            raise Refused(_("Choose some files, or paste a link."))
        for file in files:
            parts = iter(partial(file.read, uploads.PART_SIZE), b"")
            uploads.take_in(contest, str(file), file.size or 0, parts)
        if pasted := text.encode(errors="replace"):
            uploads.take_in(contest, _("Pasted text"), len(pasted), [pasted])
    except Refused as refusal:
        if is_script:
            return HttpResponse(str(refusal), "text/plain; charset=utf-8", status=409)
        messages.error(request, str(refusal))
    return HttpResponse(status=204) if is_script else redirect("inbox", contest.pk)


@desk_page(WRITE)
def cancel(request: HttpRequest, contest: Contest) -> HttpResponse:
    try:
        upload = uploads.cancel(contest, posted_number(request, "upload"))
    except Refused as refusal:
        messages.error(request, str(refusal))
    else:
        said = _("“%(name)s” is cancelled.", name=upload.name)
        if upload.finds > upload.strays:
            said += " " + _("What was already read from it is kept.")
        messages.success(request, said)
    return redirect("inbox", contest.pk)


@desk_page(WRITE)
def accept(request: HttpRequest, contest: Contest) -> HttpResponse:
    stamps = set(request.POST.getlist("game"))
    last_upload = posted_number(request, "last_upload") if "last_upload" in request.POST else 0
    if count := results.accept_ready(contest, stamps, last_upload):
        said = ngettext("%(num)d result accepted.", "%(num)d results accepted.", count)
        messages.success(request, said)
    if left := len(stamps) - count:
        said = ngettext(
            "%(num)d game has changed meanwhile, and was left as it is.",
            "%(num)d games have changed meanwhile, and were left as they are.",
            left,
        )
        messages.error(request, said)
    return redirect("inbox", contest.pk)


@desk_page(READ + WRITE)
def piece(request: HttpRequest, contest: Contest, number: int) -> HttpResponse:
    if not Piece.objects.filter(pk=number).exists():
        messages.error(request, _("This file has been dealt with meanwhile."))
        return redirect("inbox", contest.pk)
    found = get_object_or_404(Piece.objects.defer("jpeg"), folder__contest=contest, pk=number)
    games = contest.pairings.exclude(game=None)
    if request.method != "POST":
        choices = games.filter(string=found.string) if found.string else games
        return show(request, contest, "piece", piece=found, choices=list(choices))
    try:
        if "game" in request.POST and "remove" not in request.POST:
            pairing = get_object_or_404(games, pk=posted_number(request, "game"))
            filing.file_by_hand(contest, number, pairing)
        else:
            filing.take_out(contest, number)
    except Refused as refusal:
        messages.error(request, str(refusal))
    return redirect("inbox", contest.pk)


@desk_page(READ)
def picture(request: HttpRequest, contest: Contest, number: int) -> HttpResponse:
    found = get_object_or_404(Piece, folder__contest=contest, pk=number, is_photo=True)
    return download(bytes(found.jpeg), "image/jpeg", "sirag.jpg", inline=True)
