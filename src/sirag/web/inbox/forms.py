from typing import Any

from django import forms

from sirag.language import _
from sirag.rules import TileString
from sirag.web.desk.forms import typed_strings
from sirag.web.games.summary import Scores
from sirag.web.pages.fields import PastedField, gettext_lazy

LOWEST_SCORE, HIGHEST_SCORE = -999, 9999
_HIGHEST_LIKELY = 900
_WIDEST_LIKELY_RATIO = 5


class StringsForm(forms.Form):
    strings = PastedField(
        label=gettext_lazy("The tile string, or several, each from a new line"),
        help_text=gettext_lazy(
            "Give each only once: Sirag finds the games that were played on it."
        ),
    )

    def clean_strings(self) -> list[TileString]:
        return typed_strings(self.cleaned_data["strings"])


class ScoresForm(forms.Form):
    """Scores that look like a slip of the finger are taken only when sent a second time."""

    questioned = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(
        self, data: Any = None, files: Any = None, *, names: list[str], scores: Any = None
    ) -> None:
        super().__init__(data, files, initial=dict(zip("AB", scores or (), strict=False)))
        for player, name in zip("AB", names, strict=True):
            label = _("Final score of %(name)s", name=name)
            self.fields[player] = forms.IntegerField(
                label=label, min_value=LOWEST_SCORE, max_value=HIGHEST_SCORE
            )

    @property
    def scores(self) -> Scores:
        return self.cleaned_data["A"], self.cleaned_data["B"]

    def clean(self) -> None:
        if self.errors or not (doubt := doubt_about(self.scores)):
            return
        shown = _shown(self.scores)
        if self.cleaned_data["questioned"] != shown:
            self.data = {**{name: self.data[name] for name in "AB"}, "questioned": shown}
            raise forms.ValidationError(doubt)


def doubt_about(scores: Scores) -> str:
    low, high = sorted(scores)
    if 0 < high <= min(_HIGHEST_LIKELY, _WIDEST_LIKELY_RATIO * low):
        return ""
    return _(
        "%(scores)s is an unusual result. Mend it, or press again if it is right.",
        scores=_shown(scores),
    )


def _shown(scores: Scores) -> str:
    return " – ".join(map(str, scores))
