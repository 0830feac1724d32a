"""The owner's page, and the files that an arbiter takes away."""

import tempfile
from contextlib import ExitStack

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import FileResponse, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe

from sirag.language import _
from sirag.pocket import site
from sirag.web import helper
from sirag.web.accounts.access import new_password_path, owner_only
from sirag.web.accounts.models import Account
from sirag.web.channels import outbox
from sirag.web.hosting.backup_folder import kept_backups
from sirag.web.hosting.backups import write_backup
from sirag.web.pages.responses import download, show_link
from sirag.web.wordlists import store
from sirag.words import shelf
from sirag.words.reading import LOC_EDITIONS


@require_safe
@owner_only
def owner(request: HttpRequest) -> HttpResponse:
    if settings.THIS_COMPUTER_ONLY:
        return redirect("computer")
    return render(
        request,
        "hosting/owner.html",
        {
            "accounts": Account.objects.all(),
            "backups": kept_backups(),
            "held_up": outbox.held_up(),
        },
    )


@require_POST
@owner_only
def send_again(request: HttpRequest) -> HttpResponse:
    outbox.try_again()
    messages.success(request, _("Sirag is trying again. Reload this page in a minute."))
    return redirect("owner")


@require_POST
@owner_only
def password_link(request: HttpRequest, number: int) -> HttpResponse:
    account = get_object_or_404(Account, pk=number)
    explanation = _("With it, %(name)s chooses a new password. It works once.", name=account.name)
    return show_link(request, _("A new password"), explanation, new_password_path(account))


@require_POST
@owner_only
def backup(request: HttpRequest) -> HttpResponseBase:
    with ExitStack() as on_failure:
        file = on_failure.enter_context(tempfile.TemporaryFile(dir=settings.DATA))
        write_backup(file)
        file.seek(0)
        # The response closes it, which deletes it.
        on_failure.pop_all()
    return FileResponse(file, as_attachment=True, filename=f"sirag-{timezone.localdate()}.zip")


@require_safe
@login_required
def pocket_zip(request: HttpRequest) -> HttpResponse:
    """The official list goes in only once she has been asked, and has agreed to publish it."""
    usual, answer = store.word_list(store.usual()), request.GET.get("words")
    has_official = usual.digest in LOC_EDITIONS
    if has_official and answer not in ("official", "built-in"):
        return render(request, "hosting/pocket_words.html", {"name": usual.title})
    words = usual if has_official and answer == "official" else shelf.built_in()
    return download(helper.call(site.zipped, words), "application/zip", "sirag-site.zip")
