"""Giving each child their sheets or links."""

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse

from sirag.language import _, ngettext
from sirag.sheet import papers
from sirag.web import helper
from sirag.web.channels.transports import mail
from sirag.web.desk import departures, handing_out
from sirag.web.desk.actions import contests
from sirag.web.desk.forms import PocketForm
from sirag.web.desk.handouts import handout_of, handouts
from sirag.web.desk.models import Contest, Fate
from sirag.web.desk.views.access import desk_page, show
from sirag.web.games.views.access import number as posted_number
from sirag.web.links import absolute
from sirag.web.pages.responses import READ, WRITE, download


@desk_page(READ + WRITE)
def everyone(request: HttpRequest, contest: Contest) -> HttpResponse:
    form = PocketForm(request.POST if "pocket_address" in request.POST else None)
    if form.is_valid():
        contests.change(contest, form.cleaned_data)
        return redirect("handing-out", contest.pk)
    if request.method == "POST" and not form.is_bound:
        tell_of_mail(request, handing_out.mail_handouts(contest))
        return redirect("handing-out", contest.pk)
    found = handouts(contest, absolute("", request))
    deliveries = handing_out.deliveries_of(contest, found)
    games = {game for one in found for game in one.games}
    unheard_of = (one for one in games if one.game and not one.game.summary.moves)
    context = {
        "handouts": [one for one in found if one.is_ready],
        "ways": {one.entry.plays for one in found},
        "deliveries": deliveries,
        "is_mail_broken": mail.is_set_up() and bool(mail.fault_in_settings()),
        "untold": handing_out.untold(found, deliveries),
        "games": games,
        "departures": departures.departures(contest),
        "out_of_touch": sorted((one for one in unheard_of if one.lacks_contact), key=str),
        "is_first_time": handing_out.is_first_time(contest),
    }
    return show(request, contest, "handing_out", form=form, **context)


def tell_of_mail(request: HttpRequest, count: int) -> None:
    if count:
        sent = ngettext("%(num)d e-mail is on its way.", "%(num)d e-mails are on their way.", count)
        messages.success(request, sent)
    else:
        messages.error(request, _("No e-mail was sent: whoever is left has no address."))


@desk_page(WRITE)
def tick(request: HttpRequest, contest: Contest, number: int) -> HttpResponse:
    entry = get_object_or_404(contest.entries, pk=number, is_erased=False)
    handing_out.tick(entry, _newest(request) if "sent" in request.POST else None)
    return redirect(f"{reverse('handing-out', args=[contest.pk])}#player-{number}")


@desk_page(WRITE)
def tick_all(request: HttpRequest, contest: Contest) -> HttpResponse:
    handing_out.tick_all(contest, _newest(request))
    return redirect(contest)


@desk_page(WRITE)
def tick_departure(request: HttpRequest, contest: Contest, number: int) -> HttpResponse:
    pairing = get_object_or_404(contest.pairings, pk=number)
    if (told := request.POST.get("told")) not in Fate.values:
        raise BadRequest
    departures.tick(contest, pairing.pk, Fate(told))
    return redirect("handing-out", contest.pk)


def _newest(request: HttpRequest) -> int:
    if not 0 <= (newest := posted_number(request, "sent")) < 2**63:
        raise BadRequest
    return newest


@desk_page(READ)
def sheets(request: HttpRequest, contest: Contest, number: int) -> HttpResponse:
    handout = handout_of(get_object_or_404(contest.entries, pk=number, is_erased=False), "")
    if not handout.games:
        raise Http404
    pdf = helper.call(papers.own_sheets, handout.sheets)
    return download(pdf, "application/pdf", handout.file_name)
