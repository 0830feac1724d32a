"""The first steps of a contest that no other page has: its name, and how the children play."""

from datetime import date

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone

from sirag.contest.age_groups import FEDERATIONS_LIMITS
from sirag.language import _
from sirag.web.accounts.access import account_of
from sirag.web.desk.actions import contests, players
from sirag.web.desk.forms import ContestForm, FromSheetsForm, WaysForm
from sirag.web.desk.models import Contest, Way
from sirag.web.desk.views import rounds
from sirag.web.desk.views.access import desk_page, show
from sirag.web.desk.views.word_lists import take_word_list
from sirag.web.pages.fields import shown_on
from sirag.web.pages.responses import READ, WRITE, bound, form_page
from sirag.web.wordlists import store


@form_page
@login_required
def new_contest(request: HttpRequest) -> HttpResponse:
    account, today = account_of(request), timezone.localdate()
    own = Contest.of(account).order_by("pk")
    latest, by_link = own.last(), own.exclude(pocket_address="").last()
    initial = {
        "first_day": today,
        "last_day": date(today.year + (today.month > 7), 9, 1),
        "age_limits": FEDERATIONS_LIMITS,
        "way": Way.SERVER if settings.PUBLIC_URL else Way.PAPER,
        "organiser": latest.organiser if latest else "",
        "arbiter_name": account.name,
        "arbiter_phone": latest.arbiter_phone if latest else "",
        "arbiter_email": account.email,
        "word_list": store.usual(),
        "pocket_address": by_link.pocket_address if by_link else "",
    }
    form = bound(ContestForm, request, instance=Contest(), initial=initial)
    take_word_list(form)
    if form.is_valid():
        with shown_on(form):
            return redirect("players", contests.create_once(account, form.settings).pk)
    form.fields["name"].widget.attrs["autofocus"] = True
    return render(request, "desk/name.html", {"form": form, "contest": None})


@form_page
@login_required
def from_sheets(request: HttpRequest) -> HttpResponse:
    account, today = account_of(request), timezone.localdate()
    initial = {"arbiter_name": account.name, "last_day": today, "word_list": store.usual()}
    form = bound(FromSheetsForm, request, initial=initial)
    take_word_list(form)
    if form.is_valid():
        with shown_on(form):
            return redirect("inbox", contests.create_once(account, form.settings).pk)
    form.fields["name"].widget.attrs["autofocus"] = True
    return render(request, "desk/from_sheets.html", {"form": form})


@desk_page(READ + WRITE)
def name(request: HttpRequest, contest: Contest) -> HttpResponse:
    form = bound(ContestForm, request, instance=Contest.objects.get(pk=contest.pk))
    take_word_list(form)
    if not form.is_valid():
        return show(request, contest, "name", form=form)
    contests.change(contest, form.changes)
    return redirect("players", contest.pk)


@desk_page(READ + WRITE)
def ways(request: HttpRequest, contest: Contest) -> HttpResponse:
    form = bound(WaysForm, request, contest=contest)
    if not form.is_valid():
        return show(request, contest, "ways", form=form)
    contests.change(contest, form.changes)
    for entry, way in form.own_ways.items():
        players.change(entry, {"way": way})
    if contest.is_being_set_up:
        return rounds.pair_by_the_plan(request, contest)
    messages.success(request, _("Saved."))
    return redirect("players", contest.pk)
