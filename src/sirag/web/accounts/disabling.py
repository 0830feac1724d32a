"""The owner shuts an arbiter out of this Sirag, or lets them in again."""

from django.contrib import messages
from django.db import transaction
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.views.decorators.http import require_POST

from sirag.language import _
from sirag.web.accounts.access import account_of, owner_only
from sirag.web.accounts.models import Account, Invitation, Panel
from sirag.web.pages.responses import ask, form_page


@form_page
@owner_only
def disable(request: HttpRequest, number: int) -> HttpResponse:
    account = get_object_or_404(Account, pk=number, is_owner=False)
    if request.method != "POST":
        name = f"{account.name} ({account.email})"
        title = _("Disable the account of %(name)s?", name=name)
        explanation = _(
            "They are signed out at once, and invitations not yet used stop working. "
            "Contests that have no other arbiter pass to you."
        )
        return ask(request, title, _("Disable the account"), explanation, back=reverse("owner"))
    _shut_out(account, heir=account_of(request))
    messages.success(request, _("%(name)s can no longer sign in.", name=account.name))
    return redirect("owner")


@transaction.atomic
def _shut_out(account: Account, heir: Account) -> None:
    Account.objects.filter(pk=account.pk).update(is_active=False)
    panels = Panel.objects.filter(arbiters=account)
    # With an invitation made earlier, they could make another account.
    Invitation.objects.filter(Q(panel=None) | Q(panel__in=panels), makes_owner=False).delete()
    for panel in panels.exclude(arbiters__is_active=True):
        panel.arbiters.add(heir)
    Panel.objects.filter(maker=account).update(maker=None)


@require_POST
@owner_only
def enable(request: HttpRequest, number: int) -> HttpResponse:
    account = get_object_or_404(Account, pk=number)
    Account.objects.filter(pk=number).update(is_active=True)
    messages.success(request, _("%(name)s can sign in again.", name=account.name))
    return redirect("owner")
