"""Adding a word list, on its own page or within a contest's form."""

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render

from sirag.language import Unusable, _
from sirag.web import helper
from sirag.web.pages.fields import UploadField, gettext_lazy
from sirag.web.pages.responses import bound, form_page
from sirag.web.wordlists import store
from sirag.words.reading import read_list


class WordListForm(forms.Form):
    file = UploadField(label=gettext_lazy("The list (.zip or .txt)"))


@form_page
@login_required
def word_lists(request: HttpRequest) -> HttpResponse:
    form = bound(WordListForm, request)
    if form.is_valid() and (name := _add(form, "file")):
        said = _("%(name)s can now be chosen in a contest's settings.", name=name)
        messages.success(request, said)
        return redirect("word-lists")
    return render(request, "desk/word_lists.html", {"form": form, "names": store.names()})


def take_word_list(form: forms.BaseForm) -> None:
    """It is added and chosen even if another field is wrong, as no page can keep a chosen file."""
    if "words" in form.files and "words" not in form.errors and (name := _add(form, "words")):
        form.data = QueryDict.copy(form.data)  # type: ignore[arg-type]
        form.data["word_list"] = form.cleaned_data["word_list"] = name


def _add(form: forms.BaseForm, field: str) -> str | None:
    try:
        return store.add(helper.call(read_list, form.cleaned_data[field], str(form.files[field])))
    except Unusable as problem:
        form.add_error(field, str(problem))
        return None
