"""One copy of a game, as a file or as pasted text. After an error the file need not come again."""

from typing import Any

from django import forms
from django.core import signing

from sirag.language import Unusable, _
from sirag.referee.report import Report
from sirag.sizes import MEGABYTE
from sirag.text import tidy
from sirag.web import helper
from sirag.web.pages.fields import PastedField, StringField, UploadsField, gettext_lazy, shown_on
from sirag.web.refereeing import tasks
from sirag.web.wordlists import store
from sirag.words import WordList
from sirag.words.shelf import BUILT_IN

_SALT = "refereeing.copy"
_LONGEST_KEPT = tasks.MOST_KEPT_MEGABYTES * MEGABYTE * 4 // 3 + 100_000
_LONGEST_FILE_NAME = 80


def list_named(name: str) -> WordList | None:
    """With no name, the one that new games get. None if it is not here."""
    is_here = name in ("", BUILT_IN, *store.names())
    return store.word_list(name or store.usual()) if is_here else None


class CopyForm(forms.Form):
    file = UploadsField(
        label=gettext_lazy("Choose a file"),
        help_text=gettext_lazy(
            "A chat's export, an e-mail, a game file, or photos of one game's sheets."
        ),
        required=False,
    )
    text = PastedField(label=gettext_lazy("Or paste the messages"), required=False)
    string = StringField(
        label=gettext_lazy("The tile string"),
        help_text=gettext_lazy("Only if it is not among the messages."),
        required=False,
    )

    copy: tasks.Copy | None = None
    file_name = ""
    openings: list[str] = []

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        string = given.get("string")
        with shown_on(self):
            if "file" not in self.errors and (packed := self._packed(given)):
                self.copy = tasks.Copy(packed, string)
        return given

    def _packed(self, given: dict[str, Any]) -> str:
        """A new file goes before pasted text, and both go before the file kept from last time."""
        if given["file"]:
            name = tidy(", ".join(map(str, self.files.getlist(self.add_prefix("file")))))
            self.file_name = name[:_LONGEST_FILE_NAME]
        if len(given["file"]) > 1:
            photos = given["file"]
            return helper.read(tasks.packed_photos, photos, given.get("string"), list_named(""))
        if new := b"".join(given["file"]) or (given.get("text", "").strip() and given["text"]):
            return helper.read(tasks.packed, new, given.get("string"), list_named(""))
        try:
            kept = signing.Signer(salt=_SALT).unsign(self.data.get(self.add_prefix("kept"), ""))
        except signing.BadSignature:
            raise Unusable(_("Choose a file, or paste the messages.")) from None
        self.file_name = tidy(self.data.get(self.add_prefix("name"), ""))[:_LONGEST_FILE_NAME]
        return kept

    @property
    def kept(self) -> dict[str, str]:
        """The hidden fields that bring this copy back with the next request."""
        if not self.copy or len(self.copy.packed) > _LONGEST_KEPT:
            return {}
        signed = signing.Signer(salt=_SALT).sign(self.copy.packed)
        return {self.add_prefix("kept"): signed, self.add_prefix("name"): self.file_name}

    def report(self, game: int | None = None, beside: "CopyForm | None" = None) -> Report | None:
        """None if the form has an error, or gets one now."""
        if not self.is_valid() or not self.copy:
            return None
        other = beside.copy if beside else None
        usual = list_named("")
        checked = helper.read(tasks.checked, self.copy, other, game, usual)
        named = checked.report.record.word_list if checked.report else ""
        if named and not (usual and usual.name == named):
            checked = helper.read(tasks.checked, self.copy, other, game, list_named(named))
        self.openings = checked.openings
        if checked.problem:
            self.add_error(None, checked.problem)
        return checked.report
