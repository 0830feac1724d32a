"""Who is signed in, and the way back from a lost password."""

from functools import wraps
from typing import Any, cast

from django.contrib.auth.decorators import login_required
from django.contrib.auth.tokens import default_token_generator
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponseBase
from django.urls import reverse

from sirag.web.accounts.models import Account
from sirag.web.pages.responses import View


def account_of(request: HttpRequest) -> Account:
    return cast(Account, request.user)


def owner_only(view: View) -> View:
    @wraps(view)
    @login_required
    def page(request: HttpRequest, **rest: Any) -> HttpResponseBase:
        if not account_of(request).is_owner:
            raise PermissionDenied
        return view(request, **rest)

    return page


def new_password_path(account: Account) -> str:
    """Works once, for three days."""
    return reverse("new-password", args=[account.pk, default_token_generator.make_token(account)])
