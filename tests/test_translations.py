import gettext
import re

import pytest

from scripts import translations
from sirag.language import points


def test_every_sentence_is_in_the_compiled_catalogue():
    catalogue = translations.read_catalogue()
    in_source = {message.id for message in translations.sentences_in_source()}
    assert in_source == {message.id for message in catalogue}
    assert translations.untranslated(catalogue) == []
    assert list(catalogue.check()) == []
    with translations.PO.with_suffix(".mo").open("rb") as file:
        compiled = gettext.GNUTranslations(file)
    for message in catalogue:
        if message.id and not message.pluralizable:
            assert compiled.gettext(message.id) == message.string


def test_no_sentence_hides_from_the_catalogue_in_an_f_string():
    known = {message.id for message in translations.read_catalogue()}
    for path in translations.SOURCE.rglob("*.py"):
        assert set(re.findall(r"\b_\('([^']+)'", path.read_text("utf-8"))) <= known


def test_romanian_has_commas_and_no_cedillas():
    assert not set(translations.PO.read_text("utf-8")) & set("şţŞŢ")


@pytest.mark.parametrize(
    "text", ["0 puncte", "1 punct", "19 puncte", "20 de puncte", "101 puncte", "-1 punct"]
)
def test_romanian_plurals(text):
    assert points(int(text.split()[0])) == text
