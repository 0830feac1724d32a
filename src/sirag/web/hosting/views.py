"""The owner's page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_POST, require_safe

from sirag.language import _
from sirag.web.accounts.access import new_password_path, owner_only
from sirag.web.accounts.models import Account
from sirag.web.responses import show_link


@require_safe
@owner_only
def owner(request: HttpRequest) -> HttpResponse:
    return render(request, "hosting/owner.html", {"accounts": Account.objects.order_by("name")})


@require_POST
@owner_only
def password_link(request: HttpRequest, number: int) -> HttpResponse:
    account = get_object_or_404(Account, pk=number)
    explanation = _("With it, %(name)s chooses a new password. It works once.", name=account.name)
    return show_link(request, _("A new password"), explanation, new_password_path(account))
