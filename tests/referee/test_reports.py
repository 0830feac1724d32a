"""What a report says first, when it is green, and which game of a chat it is about."""

import json

import pytest

from sirag.door.sources import read_source
from sirag.language import Unusable
from sirag.notation.transcript import read_transcript
from sirag.referee import check
from sirag.referee.checking import referee
from sirag.rules import Player
from tests.referee.chats import chat
from tests.samples import DATA, MESSAGES, STRING, game_text, played

OTHER = played("child-1", 4)
ITS_MOVES = [f"{turn.player}: {turn}" for turn in OTHER.turns]


def test_a_report_that_stops_says_first_how_much_is_unread(sirag, tmp_path):
    source = tmp_path / "chat.txt"
    source.write_text(chat(5, "B: Tur 3. J8 BXL 21", "A: ok", then=range(6, 31)), "utf-8")
    status, out, _ = sirag("check", source)
    assert status == 1
    assert out.startswith("M-am oprit după 5 din 31: 26 de depuneri")
    assert json.loads(sirag("check", source, "--json")[1])["unread"] == 26


def test_green_needs_moves_and_known_words(sirag, tmp_path):
    source = tmp_path / "joc.txt"
    for moves, first in (("", "Nu am citit"), ("H4 VNEIT", "VNEIT"), ("H4 VENIT", None)):
        source.write_text(f"Șir: {STRING}\n{moves}", "utf-8")
        status, out, _ = sirag("check", source)
        assert (status, "Nu am găsit" in out) == (0, not first)
        assert not first or first in out.splitlines()[0]


def test_a_move_lost_to_a_correction_keeps_green_away():
    report = check(chat(2, "A: Tur 1. H8 VIN 20. ETCU+ETM"))
    assert (len(report.record.game.turns), report.findings, report.is_clean) == (1, [], False)


def test_a_player_is_named_unless_they_are_the_reader():
    transcript = read_transcript(read_source(chat(0, "A: H4 ZENIT")))
    assert "Ana nu are Z" in referee(transcript, None).findings[0].message
    assert "Nu ai litera Z" in referee(transcript, None, Player.A).findings[0].message


@pytest.mark.parametrize(
    "said",
    [
        [f"B: Șirul: {OTHER.string}", *ITS_MOVES],
        [f"B: Șirul: {OTHER.string}", *(f"{one.player}: {one.move}" for one in OTHER.turns)],
        [f"B: Șirul: {OTHER.string}", *(f"{one.player.partner}: {one}" for one in OTHER.turns)],
    ],
)
def test_the_last_game_is_read_unless_another_is_chosen(said):
    text = chat(6, *said)
    assert (check(text).record.game, check(text).games) == (OTHER, 2)
    for report in (check(text, game=1), check(text, played().string)):
        assert (report.record.game, report.findings) == (played(count=6), [])


def test_a_string_sent_during_a_game_starts_none():
    report = check(chat(4, f"M: Șirul următor: {OTHER.string}", then=range(4, 8)))
    assert (report.record.game, report.findings, report.games) == (played(count=8), [], 1)


def test_a_game_whose_string_is_not_in_the_chat():
    text = chat(8, *ITS_MOVES)
    with pytest.raises(Unusable, match="partidei 2 din 2"):
        check(text)
    assert check(text, OTHER.string).record.game == OTHER
    assert check(text, game=1).record.game == played(count=8)


def test_a_rematch_on_the_same_string():
    report = check(chat(8, "B: Tur 1. H8 VIN 20", "A: Tur 1. 9G PIT"))
    assert (report.number, report.record.name(Player.A), report.findings) == (2, "Bogdan", [])


def test_a_game_that_is_not_there(sirag):
    status, _, error = sirag("check", DATA / "inputs/talk-two-games.txt", "--game", 3)
    assert (status, "sunt 2 partide" in error) == (2, True)


def test_the_moves_said_again_are_no_new_game():
    report = check(chat(8, "A: " + "\n".join(MESSAGES[:8])))
    assert (report.record.game, report.findings, report.games) == (played(count=8), [], 1)


def test_a_conversation_with_too_many_moves_is_refused():
    with pytest.raises(Unusable, match="5000"):
        check(game_text("rulebook") + "H4 AB\n" * 6000)


def test_a_game_that_is_corrected_without_end_is_refused(monkeypatch):
    monkeypatch.setattr("sirag.referee.conversation.draft.MOST_TRIALS", 20)
    assert check(chat(8)).is_clean
    with pytest.raises(Unusable, match="prea des"):
        check(chat(8, *(f"A: Tur 1. H4 VENIT {score}" for score in (38, 39, 40))))
