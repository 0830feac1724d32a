"""Comparing copies, and exporting them."""

import json

import pytest

from sirag.notation import Record
from sirag.notation.formats.gcg import write_gcg
from sirag.referee import check
from sirag.referee.comparing import compare
from sirag.rules import Player
from tests.samples import MESSAGES, STRING, game_path, game_text, played

RIGHT = game_text("rulebook")


@pytest.mark.parametrize(
    ("other", "turn", "player", "right"),
    [
        (RIGHT.replace("UMAN 25", "UMAN 27"), 2, "A", 1),
        (RIGHT.replace("9F UMAN 25. CET+TDAE", "9H AN"), 2, "A", 1),
        (RIGHT.replace(MESSAGES[-1], ""), 16, "A", 1),
        (RIGHT.replace(MESSAGES[-1], "pas"), 16, "A", None),
        (RIGHT.replace("OTIPETMANE", "OTIPETMAEN"), None, None, 1),
        (RIGHT + "Decizie: ajustare A -5", None, None, None),
    ],
)
def test_where_copies_first_differ_and_which_is_right(other, turn, player, right):
    found = compare((check(other), check(RIGHT)), ("one", "other"))
    assert (found.same, found.turn, found.player, found.right) == (False, turn, player, right)


def test_copies_in_different_forms_agree(sirag):
    chat = game_path("rulebook").parents[1] / "messages/chat-android.txt"
    status, out, _ = sirag("compare", game_path("rulebook"), chat, "--json")
    assert (status, json.loads(out)["same"]) == (0, True)


def test_gcg(sirag, tmp_path):
    source = tmp_path / "joc.txt"
    source.write_text(RIGHT.replace("A: Ana", "A: Ana Țăranu"), "utf-8")
    assert sirag("export", source, "-o", tmp_path / "joc.gcg")[0] == 0
    lines = (tmp_path / "joc.gcg").read_text("utf-8").splitlines()
    assert lines[:2] == ["#character-encoding UTF-8", "#player1 Ana_Taranu Ana Țăranu"]
    assert STRING in lines[3]
    assert lines[4] == ">Ana_Taranu: CEINTUV 8D VENIT +40 40"
    assert lines[10] == ">Ana_Taranu: ?DEETUZ D8 ..rEZ +40 121"
    assert lines[-1] == ">Ana_Taranu:  (DLR) +8 432"


def test_gcg_of_six_passes_between_namesakes():
    game = played("six-passes")
    *_, a, b = write_gcg(Record(game, dict.fromkeys(Player, "Ana"))).splitlines()
    assert (a.split()[0], b.split()[0]) == (">Ana_A:", ">Ana_B:")
    assert [int(line.split()[-1]) for line in (a, b)] == list(game.result.final.values())


def gcg_events(game):
    return [line for line in write_gcg(Record(game)).splitlines() if line.startswith(">")]


def test_gcg_has_a_bonus_after_its_players_word_and_one_penalty_after_all():
    """The only places where MAGPIE takes them."""
    game = played().adjust(Player.A, -10).adjust(Player.B, 7).adjust(Player.A, -3)
    word, bonus, _last_word, rack, penalty = gcg_events(game)[-5:]
    assert (word[:3], bonus) == (">B:", f">B: DLR (challenge) +7 {game.totals[Player.B]}")
    assert (rack, penalty) == (">A:  (DLR) +8 432", ">A:  (time) -13 419")


def test_gcg_keeps_the_spread_of_a_bonus_for_one_who_has_placed_no_word():
    assert gcg_events(played(count=1).adjust(Player.B, 5))[-1] == ">A: ACEMNTU (time) -5 35"


def test_gcg_has_no_namesakes_and_no_note_before_a_move():
    record = Record(played(count=0).resign(Player.A), dict.fromkeys(Player, "Ana"))
    _encoding, a, b, description = write_gcg(record).splitlines()
    assert (a, b) == ("#player1 Ana_A Ana (A)", "#player2 Ana_B Ana (B)")
    assert description.endswith("won by Ana_B")


def test_a_chat_with_no_string_takes_the_other_copys(sirag, tmp_path):
    chat = tmp_path / "chat.txt"
    chat.write_text("\n".join(MESSAGES), "utf-8")
    for files in ((chat, game_path("rulebook")), (game_path("rulebook"), chat)):
        assert sirag("compare", *files)[0] == 0


def test_of_several_games_the_other_copys_is_compared(sirag, tmp_path):
    chat = tmp_path / "chat.txt"
    chat.write_text(RIGHT + "revanșa?\n" + game_text("child-1").replace("A: ", "Red "), "utf-8")
    assert sirag("compare", game_path("rulebook"), chat)[0] == 0
    assert sirag("compare", game_path("rulebook"), chat, "--game", 2)[0] == 1


def test_copies_that_stop_at_the_same_slip_say_first_what_is_unread():
    stopped = check(RIGHT.replace("9F UMAN", "9F UMXN"))
    found = compare((stopped, stopped), ("one", "other"))
    assert "29 de depuneri" in found.sentences[0]
    assert not found.is_clean
