from django import forms

from sirag.web.pages.fields import UploadField, gettext_lazy


class PhotoForm(forms.Form):
    photo = UploadField(
        label=gettext_lazy("A clear photo of the sheet"),
        help_text=gettext_lazy("Only you, your partner and the arbiter see it."),
        widget=forms.FileInput(attrs={"accept": "image/*"}),
    )
