"""Wordings that read wrongly to a Romanian child or volunteer."""

import re

import pytest

from sirag.language import catalogue_of

SENTENCES = [one for key, one in catalogue_of("ro")._catalog.items() if key]
_TU = r"\b(?:tău|ta|tale|tăi|tine|vei|poți|ești|ai|lipește|apasă|atinge|predă|trimite-(?:i|mi))\b"
_VOI = r"\b(?:vă|vostru|voastră|dumneavoastră|veți|puteți|sunteți|ați|\w{3,}[aei]ți)\b"
_NOT_VOI = r"\b(?:\w+-ți|trimiți|permiți|tu și partenerul tău \w+)\b"


@pytest.mark.parametrize(
    "wording",
    [
        "Există cuvântul",
        "semn de viață",
        "fișa? .{0,12}deoparte|deoparte fișa",
        "[Tt]rage șir",
        r"[Cc]opiile\b|[Cc]opii de sig|două copii|[Ee]xemplar",
        r"[Rr]ândul %\(line\)",
        "[şţŞŢ]",
        "adversar",
    ],
)
def test_an_old_wording_is_nowhere(wording):
    assert [one for one in SENTENCES if re.search(wording, one)] == []


def mixes_forms_of_address(text):
    plain = re.sub("„.*?”", "", text.lower())
    return bool(re.search(_TU, plain) and re.search(_VOI, re.sub(_NOT_VOI, "", plain)))


def test_nothing_says_both_tu_and_voi():
    assert mixes_forms_of_address("Ați terminat pe hârtie? Predă fișa")
    assert [one for one in SENTENCES if mixes_forms_of_address(one)] == []
