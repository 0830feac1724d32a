"""Form fields that several pages share."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date
from typing import Any, cast

from django import forms
from django.core.validators import MaxValueValidator, MinValueValidator
from django.utils.functional import lazy

from sirag.contest.phone_numbers import international
from sirag.language import Unusable, _
from sirag.referee.wording import explain
from sirag.rules import BadString, TileString
from sirag.text import tidy

NAME_LENGTH = 60

# For labels, which are written once and shown in each visitor's language.
gettext_lazy = cast(Callable[[str], str], lazy(_, str))


@contextmanager
def shown_on(form: forms.BaseForm) -> Iterator[None]:
    """Input that turns out to be unusable becomes the form's error, and the view goes on."""
    try:
        yield
    except Unusable as problem:
        form.add_error(None, str(problem))
    except BadString as problem:
        form.add_error(None, explain(problem))


class LineField(forms.CharField):
    def to_python(self, value: Any) -> str:
        return tidy(str(value or ""))


class DayField(forms.DateField):
    widget = forms.DateInput(format="%Y-%m-%d", attrs={"type": "date"})
    default_validators = [MinValueValidator(date(2020, 1, 1)), MaxValueValidator(date(2099, 1, 1))]

    def __init__(self, **options: Any) -> None:
        super().__init__(input_formats=["%Y-%m-%d", "%d.%m.%Y"], **options)


class PhoneField(forms.CharField):
    widget = forms.TextInput(attrs={"type": "tel"})

    def to_python(self, value: Any) -> str:
        typed = tidy(str(value or ""))
        number = international(typed) if typed else ""
        if number is None:
            raise forms.ValidationError(_("Write the phone number like this: 0722 123 456."))
        return number


class StringField(forms.Field):
    widget = forms.Textarea(attrs={"rows": 3, "class": "tiles", "spellcheck": "false"})

    def to_python(self, value: Any) -> TileString | None:
        try:
            return TileString.parse(value) if value and value.strip() else None
        except BadString as error:
            raise forms.ValidationError(explain(error)) from None


class PastedField(forms.CharField):
    widget = forms.Textarea(attrs={"rows": 5, "class": "tiles", "spellcheck": "false"})

    def __init__(self, **options: Any) -> None:
        # Findings name lines, so those at the top count even when blank.
        super().__init__(strip=False, **options)


class _FilesInput(forms.FileInput):
    allow_multiple_selected = True


class UploadsField(forms.FileField):
    """Gives each file's bytes."""

    widget = _FilesInput

    def clean(self, data: Any, initial: Any = None) -> list[bytes]:
        clean = super().clean
        return [file.read() for one in data or [None] if (file := clean(one, initial))]


class UploadField(forms.FileField):
    """Gives the file's bytes."""

    widget = forms.FileInput

    def clean(self, data: Any, initial: Any = None) -> bytes:
        file = super().clean(data, initial)
        content: bytes = file.read() if file else b""
        return content
