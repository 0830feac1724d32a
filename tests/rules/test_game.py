from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sirag import rules
from sirag.referee.wording import explain
from sirag.rules import FRSC, Ending, Game, Move, Player, Position, TileString
from sirag.rules.markings import markings
from sirag.rules.tiles import tile_of
from tests.random_games import random_game
from tests.samples import GAMES, STRING, played, string_starting, twin


@pytest.mark.parametrize("name", GAMES)
def test_whole_games(name):
    game, expected = played(name), twin(name)
    assert [str(turn) for turn in game.turns] == [turn["message"] for turn in expected["turns"]]
    assert [turn.total for turn in game.turns] == [turn["total"] for turn in expected["turns"]]
    assert (game.totals, game.racks) == (expected["totals"], expected["racks"])
    assert (game.next, game.result.final) == (None, expected["final"])


def test_the_set_has_100_tiles_and_211_points():
    assert (len(FRSC.tiles), FRSC.worth(FRSC.tiles)) == (100, 211)


def test_a_string_is_read_in_any_case_and_grouping():
    typed = "\n".join(STRING[at : at + 7] for at in range(0, 100, 7)).lower()
    assert TileString.parse(typed.replace("?", "*").replace("s", "ș")) == TileString(STRING)


def test_a_bad_string_says_what_is_missing_and_extra():
    with pytest.raises(rules.BadString) as caught:
        TileString.parse("KK" + STRING[3:])
    assert (caught.value.missing, caught.value.extra, caught.value.count) == ("EIN", "KK", 99)


@pytest.mark.parametrize(
    ("count", "position", "word", "error", "said"),
    [
        (0, "A1", "VENIT", rules.MissesCentre, "H8"),
        (0, "H8", "V", rules.TooShort, "două litere"),
        (0, "H8", "V3", rules.BadWord, "V3"),
        (0, "P8", "VIN", rules.BadPosition, "P8"),
        (0, "H16", "VIN", rules.BadPosition, "H16"),
        (0, "H7", "ViN", rules.MissingTiles, "joker"),
        (0, "H7", "VIVE", rules.MissingTiles, "mai multe litere V"),
        (1, "A1", "TIV", rules.NotConnected, "A1"),
        (1, "H14", "TIV", rules.OffBoard, "iese din grilă"),
        (1, "4H", "TIV", rules.Clash, "H4"),
        (1, "H9", "OR", rules.WordContinues, "H4 VENITOR"),
        (1, "H4", "VENIT", rules.NothingPlaced, "literă nouă"),
        (1, "4H", "VIZ", rules.MissingTiles, "Nu ai litera Z. Literele tale sunt RIVOTIP."),
        (None, "A1", "LR", rules.GameOver, "încheiat"),
    ],
)
def test_refusals(count, position, word, error, said):
    with pytest.raises(error) as caught:
        played(count=count).play(position, word)
    assert said in explain(caught.value)


@pytest.mark.parametrize(
    ("squares", "error"), [(("I4", "J5"), rules.NotInLine), (("I4", "I6"), rules.Gap)]
)
def test_loose_tiles_must_make_one_unbroken_line(squares, error):
    with pytest.raises(error):
        played(count=1).board.spell({Position.parse(name).square: "I" for name in squares})


def test_one_tile_scores_both_its_words_once_whichever_is_named():
    game = played(count=2)
    across, down = game.play("G5", "TIVU").last_turn, game.play("8G", "UT").last_turn
    assert across.score == down.score == 11 + 2


def test_a_tie_is_a_draw():
    assert played("draw").result.winner is None


def test_the_leftovers_can_turn_the_result():
    game = played("leftovers-turn-the-result")
    assert game.result.winner is min(Player, key=game.totals.get)


def test_the_leader_who_resigns_loses():
    result = played(count=1).resign(Player.A).result
    assert (result.ending, result.winner) == (Ending.RESIGNED, Player.B)


def test_a_closed_game_counts_an_equal_number_of_turns():
    assert played(count=3).close().result.final == {"A": 40, "B": 39}


def test_a_correction_replays_what_still_fits():
    game = Game.start(string_starting("AEIRTNUCOSLDPM")).play("H8", "AR").play("8H", "AC")
    after = game.corrected(0, Move(Position.parse("H8"), "AN"))
    assert [str(turn.move) for turn in after.turns] == ["H8 AN", "8H AC"]
    assert len(game.corrected(0, Move(Position.parse("H8"), "TU")).turns) == 1
    assert game.corrected(1, None) == game.rewound(1)


def test_the_earliest_of_equal_tiles_is_struck():
    marks = markings(played(count=2))[7:14]
    assert "".join(mark.tile for mark in marks if not mark.placed) == "ROIP"
    assert [mark.placed for mark in marks] == [False, True, True, False, True, False, False]


@given(st.integers(0, 10**9))
def test_the_100_tiles_are_always_accounted_for(seed):
    for game in random_game(seed):
        on_board = "".join(tile_of(letter) for letter in game.board.squares if letter != ".")
        everywhere = on_board + "".join(game.racks.values()) + game.remaining
        assert Counter(everywhere) == Counter(FRSC.tiles)
        assert sum(mark.placed for mark in markings(game)) == len(on_board)


def test_friends_begin_with_vowels_and_consonants(monkeypatch):
    shuffles = iter([TileString.shuffled(seed) for seed in range(200)])
    monkeypatch.setattr(TileString, "shuffled", lambda: next(shuffles))
    racks = [
        rack for _ in range(50) for rack in Game.start(TileString.for_friends()).racks.values()
    ]
    assert {sum(tile in "AEIOU" for tile in rack) for rack in racks} == {2, 3, 4}
