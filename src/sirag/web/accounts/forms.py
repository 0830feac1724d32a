from typing import Any

from django import forms
from django.contrib.auth.password_validation import validate_password

from sirag.language import _
from sirag.web.accounts.models import Account
from sirag.web.pages.fields import NAME_LENGTH, LineField, gettext_lazy


def _password(label: str, kind: str, **options: Any) -> forms.CharField:
    widget = forms.PasswordInput(attrs={"autocomplete": kind})
    return forms.CharField(label=label, widget=widget, strip=False, max_length=200, **options)


def _strong(password: str) -> None:
    """Django's own sentences are not all translated."""
    try:
        validate_password(password)
    except forms.ValidationError as weak:
        if any(error.code == "password_too_short" for error in weak.error_list):
            raise forms.ValidationError(_("This password is too short.")) from None
        raise forms.ValidationError(_("This password is too easy to guess.")) from None


class AddressForm(forms.Form):
    email = forms.EmailField(
        label=gettext_lazy("E-mail address"),
        max_length=254,
        widget=forms.EmailInput(attrs={"autocomplete": "username"}),
    )

    def clean_email(self) -> str:
        return str(self.cleaned_data["email"]).lower()


class SignInForm(AddressForm):
    password = _password(gettext_lazy("Password"), "current-password")


class PasswordForm(forms.Form):
    password = _password(
        gettext_lazy("Choose a password"),
        "new-password",
        help_text=gettext_lazy("At least 10 characters. A few words in a row make a good one."),
        validators=[_strong],
    )


class JoinForm(PasswordForm, AddressForm):
    name = LineField(label=gettext_lazy("Your name"), max_length=NAME_LENGTH)
    field_order = ["name", "email", "password"]

    def clean_email(self) -> str:
        email = super().clean_email()
        if Account.objects.filter(email=email).exists():
            raise forms.ValidationError(
                _("This address has an account. Sign in, then open this link.")
            )
        return email
