"""The pocket's folder, and the modules' sentences."""

import json
import re

import pytest

from scripts import translations
from sirag.browser.assets import FOLDER, assets, modules_needed_by, version
from sirag.browser.minifier import lean_script, lean_stylesheet
from sirag.pocket.site import site_files
from sirag.pocket.word_files import coachs_name
from sirag.pocket.word_graph import graph_of_lists
from sirag.words import WordList, shelf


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


@pytest.mark.parametrize(
    ("source", "lean"),
    [
        ("a = `x  ${b ? ` · ${c} p` : d}`;", "a=`x  ${b ? ` · ${c} p` : d}`;"),
        ("f = (x) =>\n  /a + b/.test(x);", "f=(x)=>/a + b/.test(x);"),
        ("const a = b / c - -d / 2 + +e;", "const a=b/ c- -d/ 2+ +e;"),
        ("""a.split(/ [/"]+ /, " // ");""", """a.split(/ [/"]+ /," // ");"""),
        ("/** `a` or `b` */\nf(`http://x  y`, 2); // so", "f(`http://x  y`,2);"),
    ],
)
def test_a_lean_script_keeps_the_spaces_that_matter(source, lean):
    assert lean_script(source) == lean


def test_a_lean_stylesheet_keeps_the_spaces_that_matter():
    source = '/* A */\na :hover > b,\nc {\n  top: calc(1px + 2%);\n  content: " , /* */";\n}\n'
    assert lean_stylesheet(source) == 'a :hover>b,c{top:calc(1px + 2%);content:" , /* */";}'


def test_a_pocket_has_all_that_its_modules_import_at_once_and_no_servers_code():
    files = site_files()
    assert not [path for path in files if re.search("/desk/|/carriers/server", path)]
    folder = f"{version()}/ro/"
    for path in files:
        if path.startswith(folder) and not path.endswith(("notices.js", "hand_in.js")):
            needed = modules_needed_by(path.removeprefix(folder))
            assert [name for name in needed if folder + name not in files] == [], path


def test_a_pocket_with_a_list_is_strict_and_its_coach_knows_every_word(sirag, tmp_path):
    (tmp_path / "club.txt").write_text("venit\nviena\nxilofag\n")
    folder = tmp_path / "site"
    folder.mkdir()
    (folder / "words-0123456789abcd.bin").write_text("a list that was published before")
    assert sirag("pocket", folder, "--words", tmp_path / "club.txt")[0] == 0
    page = (folder / "index.html").read_text("utf-8")
    graph = re.search(r'data-words="(.+?)" data-words-name="club"', page)[1]
    assert {path.name for path in folder.glob("*.bin")} == {graph, coachs_name(graph)}
    all_three = b"VENIT\nVIENA\nXILOFAG\n"
    coachs = graph_of_lists(b"VENIT\n", b"VENIT\n", all_three, b"")
    assert (folder / coachs_name(graph)).read_bytes() == coachs
    # Or phones would keep the page of the list before.
    assert graph in (folder / "worker.js").read_text("utf-8")


def test_an_added_list_is_not_published_unasked(sirag, tmp_path):
    shelf.add(WordList.of(["DA", "NU"], "club"))
    sirag("pocket", tmp_path / "site")
    assert 'data-words-name=""' in (tmp_path / "site/index.html").read_text("utf-8")


def test_someone_elses_page_is_not_written_over(sirag, tmp_path):
    (tmp_path / "index.html").write_text("Clubul nostru")
    status, _printed, errors = sirag("pocket", tmp_path)
    assert (status, errors.count("\n")) == (2, 1)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["Clubul nostru"]
