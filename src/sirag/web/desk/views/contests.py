"""The list of contests, a contest's day and settings, and word lists."""

from datetime import date

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_safe

from sirag.language import _
from sirag.web import helper
from sirag.web.accounts.access import account_of
from sirag.web.channels.outbox import held_up
from sirag.web.desk import needs
from sirag.web.desk.actions import contests
from sirag.web.desk.forms import ContestForm, DeletionForm
from sirag.web.desk.models import Contest
from sirag.web.desk.views.access import desk_page, require_lead, show
from sirag.web.pages.fields import UploadField, gettext_lazy, shown_on
from sirag.web.pages.responses import READ, WRITE, ask, bound, form_page
from sirag.web.wordlists import store
from sirag.words.reading import read_list


@require_safe
@login_required
def desk(request: HttpRequest) -> HttpResponse:
    own = Contest.of(account_of(request)).order_by("is_archived", "-first_day")
    return render(request, "desk/contests.html", {"contests": own, "held_up": held_up()})


@form_page
@login_required
def new_contest(request: HttpRequest) -> HttpResponse:
    account, today = account_of(request), timezone.localdate()
    earlier = Contest.of(account).exclude(pocket_address="").last()
    initial = {
        "first_day": today,
        "last_day": date(today.year + (today.month > 7), 9, 1),
        "arbiter_name": account.name,
        "arbiter_email": account.email,
        "word_list": store.usual(),
        "pocket_address": earlier.pocket_address if earlier else "",
    }
    form = bound(ContestForm, request, instance=Contest(), initial=initial)
    if not form.is_valid():
        return render(request, "desk/new_contest.html", {"form": form})
    return redirect("players", contests.create(account, **form.cleaned_data).pk)


@desk_page(READ)
def today(request: HttpRequest, contest: Contest) -> HttpResponse:
    glances = needs.glances(contest)
    found = {"needs": needs.by_need(glances), "inbox_waits": needs.inbox_needs_a_look(contest)}
    return show(request, contest, "today", glances=glances, **found)


@desk_page(READ + WRITE, when_archived=True)
def contest_settings(request: HttpRequest, contest: Contest) -> HttpResponse:
    form = bound(ContestForm, request, instance=contest)
    if not form.is_valid():
        return show(request, contest, "settings", form=form)
    contests.change(contest, {name: form.cleaned_data[name] for name in form.changed_data})
    messages.success(request, _("Saved."))
    return redirect("settings", contest.pk)


@desk_page(WRITE)
def resume_mail(request: HttpRequest, contest: Contest) -> HttpResponse:
    contests.resume_mail(contest)
    messages.success(request, _("Saved."))
    return redirect("settings", contest.pk)


@desk_page(READ + WRITE, when_archived=True)
def archive(request: HttpRequest, contest: Contest) -> HttpResponse:
    require_lead(request, contest)
    if request.method == "POST":
        contests.archive(contest)
        return redirect(contest)
    always = _(
        "All e-mail addresses, phone numbers and photos are erased for good, and no game can go "
        "on. Names, games and standings stay."
    )
    explanation = " ".join([*needs.lost_by_archiving(contest), always])
    title, back = _("Archive “%(name)s”?", name=contest), contest.get_absolute_url()
    return ask(request, title, _("Yes, archive it"), explanation, back=back)


@desk_page(READ + WRITE, when_archived=True)
def delete(request: HttpRequest, contest: Contest) -> HttpResponse:
    require_lead(request, contest)
    form = bound(DeletionForm, request, contest=contest)
    if form.is_valid():
        contests.delete(contest)
        messages.success(request, _("“%(name)s” has been deleted.", name=contest))
        return redirect("desk")
    explanation = _(
        "All of it goes for good: the players (%(players)d), the games (%(games)d), the photos "
        "and the standings. The players' links stop working. "
        "To keep the results, archive the contest instead.",
        players=contest.entries.count(),
        games=contest.pairings.exclude(game=None).count(),
    )
    title, back = _("Delete “%(name)s”?", name=contest), reverse("settings", args=[contest.pk])
    return ask(request, title, _("Delete the contest"), explanation, form, back)


class WordListForm(forms.Form):
    file = UploadField(label=gettext_lazy("The list (.zip or .txt)"))


@form_page
@login_required
def word_lists(request: HttpRequest) -> HttpResponse:
    form = bound(WordListForm, request)
    if form.is_valid():
        with shown_on(form):
            name = store.add(
                helper.call(read_list, form.cleaned_data["file"], str(request.FILES["file"]))
            )
            messages.success(
                request, _("%(name)s can now be chosen in a contest's settings.", name=name)
            )
            return redirect("word-lists")
    return render(request, "desk/word_lists.html", {"form": form, "names": store.names()})
