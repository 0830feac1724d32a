"""The list of contests, a contest's day, its settings and its end."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from sirag.language import _
from sirag.web.accounts.access import account_of
from sirag.web.channels.outbox import held_up
from sirag.web.desk import consequences, departures, guidance, needs
from sirag.web.desk.actions import contests
from sirag.web.desk.actions.erasure_marks import when_copies_go
from sirag.web.desk.dossiers import unfiled
from sirag.web.desk.forms import DeletionForm, SettingsForm
from sirag.web.desk.models import Contest
from sirag.web.desk.views.access import desk_page, require_lead, show
from sirag.web.desk.views.word_lists import take_word_list
from sirag.web.pages.responses import READ, WRITE, ask, bound, download


@require_safe
@login_required
def desk(request: HttpRequest) -> HttpResponse:
    own = Contest.of(account_of(request)).order_by("is_archived", "-first_day")
    resuming = {one: guidance.where_to_resume(one) for one in own if one.is_being_set_up}
    context = {"contests": own, "resuming": resuming, "held_up": held_up()}
    return render(request, "desk/contests.html", context)


@desk_page(READ)
def today(request: HttpRequest, contest: Contest) -> HttpResponse:
    glances = needs.glances(contest)
    found = {"needs": needs.by_need(glances), "inbox_waits": unfiled(contest).exists()}
    ahead = {
        "next_step": guidance.next_step(contest, [one.dossier for one in glances]),
        "step": guidance.where_to_resume(contest).step,
        "partners_untold": departures.count_untold(contest),
    }
    return show(request, contest, "today", glances=glances, **found, **ahead)


@desk_page(READ + WRITE, when_archived=True)
def contest_settings(request: HttpRequest, contest: Contest) -> HttpResponse:
    form = bound(SettingsForm, request, instance=Contest.objects.get(pk=contest.pk))
    take_word_list(form)
    _take_logo(form, contest)
    if not form.is_valid():
        return show(request, contest, "settings", form=form)
    contests.change(contest, form.changes)
    messages.success(request, _("Saved."))
    return redirect("settings", contest.pk)


def _take_logo(form: SettingsForm, contest: Contest) -> None:
    """Even if another field is wrong, as no page can keep a chosen file."""
    if not form.is_bound or "logo" in form.errors:
        return
    if form.cleaned_data["logo"] or form.cleaned_data["drops_logo"]:
        contests.set_logo(contest, form.cleaned_data["logo"])


@desk_page(READ)
def logo(request: HttpRequest, contest: Contest) -> HttpResponse:
    if not contest.logo:
        raise Http404
    return download(contest.logo, "image/jpeg", "logo.jpg", inline=True)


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
    explanation = _(
        "All e-mail addresses, phone numbers and photos are erased for good, and no game can go "
        "on. Names, games and standings stay."
    )
    explanation += " " + when_copies_go()
    lines = [] if contest.is_archived else consequences.of_archiving(contest)
    title, back = _("Archive “%(name)s”?", name=contest), contest.get_absolute_url()
    return ask(request, title, _("Yes, archive it"), explanation, back=back, consequences=lines)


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
    return ask(
        request, title, _("Delete the contest"), f"{explanation} {when_copies_go()}", form, back
    )
