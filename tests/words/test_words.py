import json

import pytest

from sirag.language import Unusable
from sirag.words import find_list, shelf
from sirag.words.reading import read_list
from tests.referee.test_messages import zipped
from tests.samples import STRING, loc


def test_the_loc_is_known_by_its_words():
    found = find_list(str(loc()))
    assert (found.name, len(found)) == ("loc-5.0", 610_767)
    assert all(word in found for word in found.text().decode().split()[::997])
    assert not any(word in found for word in ("", "A", "RESI", "ZZZZ", "AA\nAB"))


def test_diacritics_case_order_and_line_ends_make_the_same_list():
    plain = read_list(b"TIV\nVENIT\n", "a.txt")
    saved = zipped("loc.txt", "\ufeffvenit\r\nțiv\r\nţîv\r\nîntr-o\r\na\r\n")
    assert read_list(saved, "loc-flexiuni.zip").digest == plain.digest


def test_the_headwords_are_refused_with_the_right_files_name():
    with pytest.raises(Unusable, match="loc-reduse"):
        read_list(zipped("x.txt", "abac        N     1\r\nabate       V   667\r\n"), "x.zip")


def test_the_built_in_list_has_the_119_short_words():
    assert sum(len(word) == 2 for word in shelf.built_in().text().split()) == 119


def test_an_added_list_is_strict_and_a_game_remembers_it(sirag, tmp_path):
    game, words = tmp_path / "joc.txt", tmp_path / "club.txt"
    assert sirag("words", "check", "venit", "țiv")[0] == 0
    words.write_text("venit\nvin\n")
    assert sirag("words", "add", words)[0] == 0
    assert sirag("words", "check", "tiv")[0] == 1
    sirag("new", game, "--string", STRING)
    words.write_text("cuie\nvin\n")
    assert "club-" in sirag("words", "add", words)[1]
    assert sirag("move", game, "H8 CUIE")[0] == 1
    assert sirag("move", game, "H4 VENIT")[0] == 0
    report = json.loads(sirag("check", game, "--json", "--words", words)[1])
    assert [finding["found"] for finding in report["findings"]] == ["VENIT"]
