from django.conf import settings
from django.contrib import auth
from django.contrib.auth.decorators import login_required
from django.contrib.auth.hashers import make_password
from django.contrib.auth.tokens import default_token_generator
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from sirag.language import _, language
from sirag.web.accounts.access import account_of
from sirag.web.accounts.forms import AddressForm, JoinForm, PasswordForm, SignInForm
from sirag.web.accounts.mail import send_password_link
from sirag.web.accounts.models import INVITATION_DAYS, Account, Invitation
from sirag.web.channels.addresses import keep_on_file
from sirag.web.channels.models import Recipient
from sirag.web.limits import rates
from sirag.web.limits.rates import Limit
from sirag.web.pages.responses import ask, bound, form_page, local_path, say, show_link


@form_page
def sign_in(request: HttpRequest) -> HttpResponse:
    form = bound(SignInForm, request)
    if form.is_valid():
        email = form.cleaned_data["email"]
        rates.count_visitor(Limit.SIGN_INS, request)
        rates.count(Limit.SIGN_INS_TO_ONE, email)
        if account := auth.authenticate(request, **form.cleaned_data):
            return _enter(request, account, local_path(request.GET.get("next", ""), "/desk/"))
        form.add_error(None, _("The address or the password is wrong."))
    context = {"form": form, "is_set_up": Account.objects.exists()}
    return render(request, "accounts/sign_in.html", context)


def _enter(request: HttpRequest, account: Account, where: str = "/desk/") -> HttpResponse:
    rates.forgive(Limit.SIGN_INS_TO_ONE, account.email)
    Recipient.objects.filter(pk=account.recipient_id).update(language=language())
    auth.login(request, account)
    return redirect(where)


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    auth.logout(request)
    return redirect("home")


@form_page
def join(request: HttpRequest, token: str) -> HttpResponse:
    invitation = get_object_or_404(Invitation.open(), token=token)
    if request.user.is_authenticated:
        if request.method != "POST":
            return ask(request, _("Accept the invitation?"), _("Yes"))
        _accept(invitation, account_of(request))
        return redirect("desk")
    form = bound(JoinForm, request)
    if not form.is_valid():
        title = _("Set up Sirag") if invitation.makes_owner else _("Become an arbiter")
        return ask(request, title, _("Make my account"), form=form)
    given, password = form.cleaned_data, make_password(form.cleaned_data["password"])
    with transaction.atomic():
        # Data that comes from `sirag desk` has an owner with no address, and her contests.
        account = Account.objects.filter(email="").first() if invitation.makes_owner else None
        if account:
            account.email, account.name, account.password = given["email"], given["name"], password
            account.save()
            keep_on_file(account.recipient, account.email)
        else:
            account = Account.create(given["email"], given["name"], password)
        _accept(invitation, account)
    return _enter(request, account)


@transaction.atomic
def _accept(invitation: Invitation, account: Account) -> None:
    # Of two who open one link at the same time, only one deletes its row.
    if not Invitation.objects.filter(pk=invitation.pk).delete()[0]:
        raise Http404
    if invitation.makes_owner:
        Account.objects.filter(pk=account.pk).update(is_owner=True)
    if invitation.panel:
        invitation.panel.arbiters.add(account)


@require_POST
@login_required
def invite(request: HttpRequest) -> HttpResponse:
    return show_invitation(request, Invitation.objects.create())


def show_invitation(request: HttpRequest, invitation: Invitation) -> HttpResponse:
    explanation = _(
        "Send it to the new arbiter. It works once, for %(days)d days.", days=INVITATION_DAYS
    )
    return show_link(request, _("An invitation"), explanation, invitation.get_absolute_url())


@form_page
def lost_password(request: HttpRequest) -> HttpResponse:
    title = _("I lost my password")
    if not settings.EMAIL_HOST:
        return say(request, title, _("Ask the owner of this Sirag for a link to a new password."))
    form = bound(AddressForm, request)
    if not form.is_valid():
        return ask(request, title, _("Send me a link"), form=form)
    email = form.cleaned_data["email"]
    rates.count_visitor(Limit.MAILS, request)
    rates.count(Limit.MAILS_TO_ONE, email)
    if account := Account.objects.filter(email=email, is_active=True).first():
        send_password_link(account)
    return say(request, title, _("If that address has an account, a link is on its way to it."))


@form_page
def new_password(request: HttpRequest, number: int, proof: str) -> HttpResponse:
    account = get_object_or_404(Account, pk=number, is_active=True)
    if not default_token_generator.check_token(account, proof):
        raise Http404
    form = bound(PasswordForm, request)
    if not form.is_valid():
        return ask(request, _("A new password"), _("Save"), form=form)
    account.set_password(form.cleaned_data["password"])
    account.save(update_fields=["password"])
    return _enter(request, account)
