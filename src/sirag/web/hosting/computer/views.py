"""The pages that only `sirag desk` has: coming in, backups, and closing."""

from contextlib import suppress
from functools import wraps
from pathlib import Path
from typing import Any

from django import forms
from django.conf import settings
from django.contrib import auth, messages
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from sirag.language import Unusable, _, language
from sirag.web import disk
from sirag.web.accounts.access import owner_only
from sirag.web.accounts.models import Account
from sirag.web.hosting.backup_folder import kept_backups, offered_backups
from sirag.web.hosting.backups import check_backup, contents_of
from sirag.web.hosting.computer import pigeonhole
from sirag.web.hosting.computer.guard import locked_out
from sirag.web.hosting.computer.pigeonhole import Order
from sirag.web.limits.sizes import backup_token
from sirag.web.links import new_token
from sirag.web.pages.fields import gettext_lazy
from sirag.web.pages.responses import View, bound, form_page


class BackupForm(forms.Form):
    backup = forms.FileField(
        label=gettext_lazy("The backup's file"),
        help_text=gettext_lazy("Its name is like sirag-2026-07-01.zip. Don't unpack it."),
        widget=forms.FileInput(attrs={"accept": ".zip"}),
    )


def _here_only(view: View) -> View:
    @wraps(view)
    def page(request: HttpRequest, **rest: Any) -> HttpResponseBase:
        if not settings.THIS_COMPUTER_ONLY:
            raise Http404
        return view(request, **rest)

    return page


@_here_only
@require_safe
def let_in(request: HttpRequest, token: str) -> HttpResponse:
    """HEAD only asks whether the ticket is there, for the page that waits during a restore."""
    if request.method == "HEAD":
        return HttpResponse(status=200 if pigeonhole.has_ticket(token) else 404)
    if greeting := pigeonhole.take_ticket(token):
        auth.login(request, Account.owner_of_this_computer())
        if greeting.sentence:
            level = messages.ERROR if greeting.is_bad_news else messages.SUCCESS
            messages.add_message(request, level, greeting.sentence)
    return redirect("desk") if request.user.is_authenticated else locked_out(request)


@_here_only
@require_safe
@owner_only
def computer(request: HttpRequest) -> HttpResponse:
    return _backups_page(request, BackupForm())


def _backups_page(request: HttpRequest, form: BackupForm) -> HttpResponse:
    kept = {}
    for path in reversed(kept_backups()):
        with suppress(Unusable):
            kept[path.stem] = contents_of(path)
    context = {"form": form, "kept": kept, "token": backup_token()}
    return render(request, "hosting/computer.html", context)


@_here_only
@form_page
@owner_only
def offer_backup(request: HttpRequest, token: str) -> HttpResponse:
    form = bound(BackupForm, request)
    if not form.is_valid():
        return _backups_page(request, form)
    path = pigeonhole.folder() / f"offered-{new_token()}.zip"
    try:
        with path.open("wb") as file:
            file.writelines(form.cleaned_data["backup"].chunks())
        check_backup(path)
    except (Unusable, OSError) as problem:
        path.unlink(missing_ok=True)
        is_said = isinstance(problem, Unusable)
        form.add_error("backup", str(problem) if is_said else disk.advice())
        return _backups_page(request, form)
    return redirect("restore", path.stem)


@_here_only
@form_page
@owner_only
def restore(request: HttpRequest, name: str) -> HttpResponse:
    """The processes hold what they have read of the old data, so the desk stops them first."""
    try:
        path = _backup_named(name)
        contents = contents_of(path)
    except Unusable as problem:
        messages.error(request, str(problem))
        return redirect("computer")
    if request.method != "POST":
        return render(request, "hosting/restore.html", {"contents": contents})
    # A second click waits for the same ticket.
    order = pigeonhole.order() or Order(str(path), new_token(), language())
    pigeonhole.leave_order(order)
    return _last_page(request, order)


def _backup_named(name: str) -> Path:
    for path in (*kept_backups(), *offered_backups()):
        if path.stem == name:
            return path
    raise Unusable(_("That backup is no longer waiting; choose it again."))


@_here_only
@require_POST
@owner_only
def close(request: HttpRequest) -> HttpResponse:
    order = pigeonhole.order() or Order()
    pigeonhole.leave_order(order)
    return _last_page(request, order)


def _last_page(request: HttpRequest, order: Order) -> HttpResponse:
    return render(request, "hosting/away.html", {"ticket": order.ticket})
