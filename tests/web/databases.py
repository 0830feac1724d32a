"""The whole database as text, to search for what must be gone."""

from django.apps import apps

from sirag.rules.tiles import plain


def everything_stored():
    """In small letters, and without diacritics."""
    rows = (row for model in apps.get_models() for row in model.objects.values_list())
    cells = (bytes(cell) if isinstance(cell, memoryview) else cell for row in rows for cell in row)
    return plain(" ".join(map(str, cells))).casefold()
