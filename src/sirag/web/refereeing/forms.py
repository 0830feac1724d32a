from typing import Any

from django import forms

from sirag.language import Unusable, _
from sirag.notation.sources import Source, read_source
from sirag.notation.transcript import read_transcript
from sirag.referee.checking import referee
from sirag.referee.report import Report
from sirag.rules import TileString
from sirag.web.pages.fields import PastedField, StringField, UploadField, gettext_lazy, shown_on
from sirag.web.wordlists import store
from sirag.words.shelf import BUILT_IN


def report_on(text: str | Source, string: TileString | None = None) -> Report:
    transcript = read_transcript(text, string)
    named = transcript.headings.word_list
    is_here = named in ("", BUILT_IN, *store.names())
    return referee(transcript, store.word_list(named or store.usual()) if is_here else None)


class CopyForm(forms.Form):
    """One copy of a game. Once valid, it has `report`."""

    report: Report

    file = UploadField(
        label=gettext_lazy("Choose a file"),
        help_text=gettext_lazy(
            "A WhatsApp export, a game file, or a photo of a Sirag sheet (handwriting is not read)."
        ),
        required=False,
    )
    text = PastedField(label=gettext_lazy("Or paste the messages"), required=False)
    string = StringField(
        label=gettext_lazy("The tile string"),
        help_text=gettext_lazy("Only if it is not among the messages."),
        required=False,
    )

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        if self.errors:
            return given
        with shown_on(self):
            if not (given["file"] or given["text"]):
                raise Unusable(_("Choose a file, or paste the messages."))
            self.report = report_on(read_source(given["file"] or given["text"]), given["string"])
            self.report.require_moves()

        return given
