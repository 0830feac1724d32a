import itertools
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sirag.door.decoding import decode
from sirag.language import Unusable
from sirag.notation import Record, write_game_file
from sirag.referee import check
from sirag.referee.verdict import judge_message
from sirag.referee.vocabulary import Vocabulary
from sirag.rules import BadString, Player
from sirag.rules.ruling import Ruling, RulingKind
from tests.random_games import random_game
from tests.samples import GAMES, STRING, assert_holds, game_text, played, twin


@pytest.mark.parametrize("name", GAMES)
def test_a_file_gives_its_twin_and_is_written_back_the_same(name):
    report = check(game_text(name))
    assert_holds(report.as_json(), twin(name) | {"findings": []})
    assert write_game_file(report.record) == game_text(name)


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: f"\ufeff{text}".encode("utf-16-be"),
        lambda text: text.replace("Ș", "Ş").encode("cp1250"),
        lambda text: text.encode("cp1250", "replace"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: text.replace("\n", " \n\n  ").replace(" ", "\u00a0\u200e ").encode(),
        lambda text: text.lower().encode(),
        lambda text: text.upper().encode(),
    ],
)
def test_a_file_as_people_save_it(saved):
    report = check(decode(saved(game_text("rulebook"))))
    assert (report.record.game, report.findings) == (played(), [])
    assert report.record.name(Player.B).lower() == "bogdan"


@given(st.integers(0, 10**9))
def test_every_message_reads_back_to_its_move(seed):
    games = random_game(seed)
    for before, after in itertools.pairwise(games):
        verdict = judge_message(before, str(after.last_turn), Vocabulary())
        assert (verdict.game, verdict.findings) == (after, [])
    report = check(write_game_file(Record(games[-1])))
    assert (report.record.game, report.findings) == (games[-1], [])
    assert {note.kind for note in report.notes} <= {"word"}


def test_any_game_can_be_saved():
    rulings = (
        Ruling(RulingKind.ADJUST, "Ai spus: Tur 3. H4 VENIT 40", Player.A, -10),
        Ruling(RulingKind.ADJUST, "din greșeală", Player.B, 5),
        Ruling(RulingKind.UNDO, "", None, 2),
        Ruling(RulingKind.ADMIT, "e în DEX", word="ZOO"),
        Ruling(RulingKind.AWARD, "", Player.B),
    )
    game = played(count=4).adjust(Player.A, -10).award(Player.B)
    record = Record(game, {Player.A: "Ana 5B"}, rulings, ("XU",), {Player.A: False, Player.B: True})
    assert check(write_game_file(record)).record == record
    resigned = replace(record, game=played(count=3).resign(Player.A), rulings=())
    assert check(write_game_file(resigned)).record == resigned


def test_a_move_after_a_resignation_is_illegal():
    report = check(f"Șir: {STRING}\nH4 VENIT\nAbandon: B\nG5 TIV")
    assert [(finding.kind, finding.line) for finding in report.findings] == [("illegal", 4)]


def test_a_bad_string_in_a_file_is_explained():
    with pytest.raises(BadString) as caught:
        check(f"Șir: {STRING[1:]}\nA: Ana\nH4 VENIT")
    assert (caught.value.missing, caught.value.extra) == ("I", "")


@pytest.mark.parametrize("line", ["Abandon: nimeni", "Decizie: ceva", "Decizie: ajustare A"])
def test_a_broken_heading_names_its_line(line):
    with pytest.raises(Unusable, match="Linia 2"):
        check(f"Șir: {STRING}\n{line}")


def test_names_may_be_labelled_as_on_the_sheet():
    report = check(f"Șir: {STRING}\nJucătorul A (ROȘU): Ana\nB (albastru): Bogdan\nH4 VENIT")
    assert list(report.record.names.values()) == ["Ana", "Bogdan"]


def test_a_move_after_its_players_letter_is_no_name():
    report = check(f"Șir: {STRING}\nA: 1. H4 VENIT 40\nB: T1 G5 TIV 39")
    assert (len(report.record.game.turns), report.record.names) == (2, {})
