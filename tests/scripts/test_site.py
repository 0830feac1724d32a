"""The pocket's folder, and the modules' sentences."""

import json
import re

from scripts import translations
from sirag.browser.assets import FOLDER, assets


def test_every_sentence_of_a_module_is_in_the_catalogue():
    known = {one.id[0] if one.pluralizable else one.id for one in translations.read_catalogue()}
    sources = "".join(path.read_text("utf-8") for path in FOLDER.rglob("*.js"))
    said = set(map(json.loads, re.findall(r'\b(?:_|ngettext)\(\s*("(?:[^"\\]|\\.)*")', sources)))
    assert len(said) > 150
    assert said <= known


def test_a_module_comes_in_each_language():
    romanian, english = (assets()[f"{code}/language.js"].decode() for code in ("ro", "en"))
    assert '"%(num)d punct", "%(num)d puncte|%(num)d de puncte"' in romanian
    assert 'LANGUAGE="ro"' in romanian
    assert '"%(num)d point", "%(num)d points"' in english


def test_someone_elses_page_is_not_written_over(sirag, tmp_path):
    (tmp_path / "index.html").write_text("Clubul nostru")
    status, _printed, errors = sirag("pocket", tmp_path)
    assert (status, errors.count("\n")) == (2, 1)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["Clubul nostru"]
