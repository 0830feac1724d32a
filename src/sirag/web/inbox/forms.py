from typing import Any

from django import forms

from sirag.language import _
from sirag.web.games.summary import Scores
from sirag.web.pages.fields import UploadField, gettext_lazy

_HIGHEST_LIKELY = 900
_WIDEST_LIKELY_RATIO = 5


class PhotoForm(forms.Form):
    photo = UploadField(
        label=gettext_lazy("A clear photo of the sheet"),
        help_text=gettext_lazy("Only you, your partner and the arbiter see it."),
        widget=forms.FileInput(attrs={"accept": "image/*"}),
    )


class ScoresForm(forms.Form):
    """Scores that look like a slip of the finger are taken only when sent a second time."""

    questioned = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(
        self, data: Any = None, files: Any = None, *, names: list[str], scores: Any = None
    ) -> None:
        super().__init__(data, files, initial=dict(zip("AB", scores or (), strict=False)))
        for player, name in zip("AB", names, strict=True):
            label = _("Final score of %(name)s", name=name)
            self.fields[player] = forms.IntegerField(label=label, min_value=-999, max_value=9999)

    @property
    def scores(self) -> Scores:
        return self.cleaned_data["A"], self.cleaned_data["B"]

    def clean(self) -> None:
        if self.errors or _are_likely(self.scores):
            return
        shown = " – ".join(map(str, self.scores))
        if self.cleaned_data["questioned"] != shown:
            self.data = {**{name: self.data[name] for name in "AB"}, "questioned": shown}
            raise forms.ValidationError(
                _(
                    "%(scores)s is an unusual result. Mend it, or press again if it is right.",
                    scores=shown,
                )
            )


def _are_likely(scores: Scores) -> bool:
    low, high = sorted(scores)
    return 0 < high <= min(_HIGHEST_LIKELY, _WIDEST_LIKELY_RATIO * low)
