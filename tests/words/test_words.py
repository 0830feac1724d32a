import json
import pickle
import re
from pathlib import Path

import pytest

from sirag.language import Unusable
from sirag.words import WordList, find_list, shelf
from sirag.words.reading import MOST_LINES, read_list
from tests.referee.test_messages import zipped
from tests.samples import STRING, loc, string_starting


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


def test_the_built_in_list_agrees_with_the_loc():
    own, official = (
        {word for word in words.text().split() if len(word) <= 8}
        for words in (shelf.built_in(), find_list(str(loc())))
    )
    assert len(own & official) >= max(0.83 * len(own), 0.88 * len(official))


def test_what_grammar_rules_out_is_not_built_in_but_its_look_alikes_are():
    dropped = "TCP HTTPD URSU CAINAREO LANSANDU FETITO BAIATULE XVII ETC NTAMPLAT"
    kept = "URSUL LANSAND ACOLO RADIO LEU NEGRU ROSU METROU FORMULE VEHICULE DESTULE VAZU"
    assert [word for word in f"{dropped} {kept}".split() if word in shelf.built_in()] == (
        kept.split()
    )


def test_each_smaller_list_is_part_of_the_larger():
    common, vouched = (
        one.text().decode().split() for one in (shelf.common_words(), shelf.vouched_words())
    )
    assert set(common) < set(vouched) < set(shelf.built_in().text().decode().split())


@pytest.mark.parametrize("chosen", [shelf.vouched_words, shelf.common_words, shelf.everyday_words])
def test_the_coach_offers_no_name_and_no_baby_talk(chosen):
    labelled = (Path(__file__).parents[2] / "scripts/withheld_words.txt").read_text("utf-8")
    withheld = re.sub("#.*", "", labelled).upper().split()
    assert {"VIENA", "CIPRU", "DACIA", "TERRA", "VEGA", "ASTRA", "MAMI"} < set(withheld)
    assert [word for word in withheld if word in chosen()] == []
    # These name someone or somewhere too, but are first of all words.
    assert all(word in chosen() for word in ("LUNA", "MARE", "BRAD", "FLOARE", "MAMA"))


def test_every_answer_names_its_list(sirag, tmp_path):
    yes, no = sirag("words", "check", "venit", "ursu")[1].splitlines()
    assert yes == "VENIT este în lista lui Șirag, dar ea nu este cea oficială."
    assert no == "URSU nu este în lista lui Șirag, dar ea nu este cea oficială."
    (tmp_path / "club.txt").write_text("venit\n")
    assert sirag("words", "check", "venit", "vin", "--words", tmp_path / "club.txt")[1] == (
        "VENIT este în lista club.\nVIN nu este în lista club.\n"
    )
    assert WordList.of(["DA"], "loc-5.0").title == "LOC 5.0"


@pytest.mark.parametrize("heading", ["", "Lista: built-in\n"])
def test_a_game_with_a_word_that_only_the_older_list_had_goes_on(sirag, tmp_path, heading):
    game = tmp_path / "joc.txt"
    game.write_text(f"Șir: {string_starting('URSUAEINETCAVR').tiles}\n{heading}H8 URSU\n", "utf-8")
    assert sirag("move", game, "8G CURENT")[0] == 0
    report = json.loads(sirag("check", game, "--json")[1])
    assert (len(report["turns"]), report["findings"]) == (2, [])
    assert [note["found"] for note in report["notes"]] == ["URSU"]


def test_a_list_goes_to_another_process_whole():
    words = pickle.loads(pickle.dumps(shelf.common_words()))
    assert (words.name, words.strict, "CASA" in words) == ("common", False, True)


@pytest.mark.parametrize(
    ("encoding", "end"), [("utf-8", "\n"), ("utf-16", "\r\n"), ("cp1250", "\r")]
)
def test_no_word_is_cut_where_a_long_list_is_read_in_pieces(encoding, end):
    text = shelf.common_words().text().decode().replace("A", "ă").replace("\n", end)
    assert read_list(text.encode(encoding), "a.txt").digest == shelf.common_words().digest


@pytest.mark.parametrize("lines", [b"DA\n", b"DA\r", b"DA\rNU\n"])
def test_too_many_lines_are_refused(lines):
    with pytest.raises(Unusable, match=str(MOST_LINES)):
        read_list(lines * (3 * (MOST_LINES + 2) // len(lines)), "a.txt")
