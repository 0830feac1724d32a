"""Inviting an arbiter to a contest, and removing one."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse

from sirag.language import _
from sirag.web.accounts.access import account_of
from sirag.web.accounts.views import show_invitation
from sirag.web.desk.actions import contests
from sirag.web.desk.models import Contest
from sirag.web.desk.views.access import desk_page, require_lead
from sirag.web.pages.responses import READ, WRITE, ask


@desk_page(WRITE)
def invite(request: HttpRequest, contest: Contest) -> HttpResponse:
    return show_invitation(request, contests.invite(contest))


@desk_page(READ + WRITE, when_archived=True)
def remove(request: HttpRequest, contest: Contest, number: int) -> HttpResponse:
    arbiter = get_object_or_404(contest.arbiters, pk=number)
    if arbiter != account_of(request):
        require_lead(request, contest)
    back = reverse("settings", args=[contest.pk])
    if request.method == "POST":
        contests.remove_arbiter(contest, arbiter)
        messages.success(request, _("Done"))
        return redirect("desk" if arbiter == account_of(request) else back)
    explanation = _(
        "This arbiter will no longer see the contest, and invitations not yet used stop working. "
        "The players' links stay the same; you can replace each on its player's page."
    )
    if arbiter.email == contest.arbiter_email.lower():
        explanation += " " + _("The contest's e-mail goes to this arbiter: change it in Settings.")
    name = f"{arbiter.name} ({arbiter.email})"
    title = _("Remove %(name)s from this contest?", name=name)
    return ask(request, title, _("Remove from the contest"), explanation, back=back)
