"""Wordings that read wrongly to a Romanian child or volunteer."""

import re
from pathlib import Path

import pytest

import sirag
from sirag.language import catalogue_of

PACKAGE = Path(sirag.__file__).parent
CATALOGUE = {key: one for key, one in catalogue_of("ro")._catalog.items() if key}
SENTENCES = list(CATALOGUE.values())
_TU = r"\b(?:tău|ta|tale|tăi|tine|vei|poți|ești|ai|lipește|apasă|atinge|predă|trimite-(?:i|mi))\b"
_VOI = r"\b(?:vă|vostru|voastră|dumneavoastră|veți|puteți|sunteți|ați|\w{3,}[aei]ți)\b"
_AN_ORDER = (
    r"(?:^|[.,;:] )(?:(?!cadeți)\w+[aei]ți|\w{3,}-(?:o|l|le)|dă|fă|pune|scrie|trimite|alege|cere"
    r"|adaugă|descarcă|salvează|verifică|încearcă)\b"
)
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


@pytest.mark.parametrize(
    "room", ["door", "grids", "contest", "words", "notation/formats", "notation/links", "pencil"]
)
def test_what_is_said_of_a_file_addresses_nobody(room):
    """The same sentence reaches a child, who is *tu*, and the arbiter, who is not."""
    source = "".join(one.read_text("utf-8") for one in (PACKAGE / room).rglob("*.py"))
    joined = re.sub(r'"\s+"', "", source)
    said = [one for key, one in CATALOGUE.items() if f'"{key}"' in joined]
    assert said
    assert [one for one in said if re.search(f"{_TU}|{_AN_ORDER}", one.lower())] == []
