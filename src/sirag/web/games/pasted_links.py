"""Finding one of our links in a pasted message."""

import re

from django import forms
from django.urls import reverse

from sirag.language import Unusable, _
from sirag.notation.links import found_links
from sirag.web.games.models import Seat
from sirag.web.links import TokenConverter
from sirag.web.pages.fields import gettext_lazy

_LONGEST = 20_000
_TOKEN = TokenConverter.regex
# A seat, a contest's personal page, or the links of a new game. Only the path is ever followed.
_ADDRESS = re.compile(
    rf"(/(g|p|links)/({_TOKEN})(?:\.{_TOKEN}){{0,2}})(?![A-Za-z0-9])/?(\?for=[AB])?"
)


def _local_address(text: str) -> str:
    """Of the last link, since a pasted chat ends with its newest."""
    if by_link := found_links(text):
        if by_link[-1].code:
            return f"{reverse('pocket')}#{by_link[-1].code}"
        raise Unusable(_("This link is cut short or changed; ask for it to be sent again."))
    addresses = _ADDRESS.findall(text)
    if not addresses:
        raise Unusable(_("There is no whole link to a game here. Copy it again."))
    path, kind, token, query = addresses[-1]
    if kind != "p" and not Seat.objects.filter(token=token).exists():
        raise Unusable(_("This link is from another site, or no longer works. Ask for a new one."))
    return f"{path}/{query}"


class PastedLinkForm(forms.Form):
    link = forms.CharField(
        label=gettext_lazy("Paste the link, or the whole message"),
        max_length=_LONGEST,
        widget=forms.Textarea(attrs={"rows": 3, "spellcheck": "false", "autofocus": True}),
    )

    def clean_link(self) -> str:
        try:
            return _local_address(self.cleaned_data["link"])
        except Unusable as problem:
            raise forms.ValidationError(str(problem)) from None
