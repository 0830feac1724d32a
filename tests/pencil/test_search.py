"""From what the recogniser saw to the referee's findings. The cells are given as text here."""

from dataclasses import replace
from string import ascii_uppercase

import pytest

from scripts.pencil.scribe import Line
from sirag.language import Unusable
from sirag.pencil.habits import adapted
from sirag.pencil.search import GLANCE, Effort, Step, rival_turns, search
from sirag.pencil.sheet import with_pencil
from sirag.pencil.spelling import spellings
from sirag.referee import check
from sirag.referee.vocabulary import Vocabulary
from sirag.rules import Game, Move, Player, Position
from sirag.words import WordList, shelf
from tests.pencil.cells import GAME, changed, findings, kinds, printed, writing
from tests.pencil.sheets import halves
from tests.samples import played, string_starting


def report(copy, words=None, game=GAME):
    words = words or shelf.built_in()
    sheet = with_pencil(printed(game.rewound(0)), copy, Vocabulary(words))
    return check(sheet.source, words=words)


@pytest.mark.parametrize("name", ["two-jokers-first", "six-passes"])
def test_jokers_and_passes_with_no_mark_in_the_table(name):
    game = played(name)
    sheet = with_pencil(printed(game.rewound(0)), writing(game), Vocabulary())
    assert check(sheet.source).record.game == game


@pytest.mark.parametrize(
    "cells",
    [
        {"position": "[9G][FE]", "word": "[UV][MN]A[MH]"},
        {"word": "UN", "letters": ""},
        {"letters": "ACDEETT"},
        {"letters": "C37+TDAE"},
        {"score": "28"},
        {"position": "", "score": None},
    ],
)
def test_the_other_cells_make_up_for_one_that_is_misread_or_empty(cells):
    found = report(writing(GAME, changed(2, **cells)))
    assert (found.record.game, found.findings) == (GAME, [])


def test_a_wrong_score_that_the_totals_follow_is_a_slip():
    lines = changed(2, score=35)
    lines[0][1:] = [line._replace(total=line.total + 10) for line in lines[0][1:]]
    assert findings(report(writing(GAME, lines))) == [("score", 2, 25, 35)]


def test_a_wrong_score_that_is_plainly_written_needs_no_second_witness():
    assert findings(report(writing(GAME, changed(2, totals=False, score=35)))) == [
        ("score", 2, 25, 35)
    ]


def test_a_wrong_score_that_is_not_plain_and_has_no_second_witness_is_asked_about():
    found = report(writing(GAME, changed(2, totals=False, score="[333333X]5")))
    (doubt,) = [one for one in found.findings if one.kind == "unsure"]
    assert (doubt.index, sorted(doubt.expected)) == (2, ["9F UMAN 25", "9F UMAN 35"])


@pytest.mark.parametrize(
    ("cells", "reading"),
    [({"score": f"[{'8' * 60}2]5"}, "85"), ({"position": f"9[{'G' * 30}F]"}, "9G")],
)
def test_a_cell_that_looks_much_more_like_a_rare_slip_is_not_mended_in_silence(cells, reading):
    copy = writing(GAME, changed(2, totals=False, **cells))
    (doubt,) = report(replace(copy, rarest_slip=3e-3)).findings
    assert doubt.kind == "unsure"
    assert reading in doubt.expected[1]


def test_a_game_that_the_search_has_no_room_for_stays_a_rival():
    copy = writing(GAME.rewound(0), [[Line("H8", "[NT]U", 4)], []], has_grid=False)
    ends = search(Step.below(GAME.rewound(0)), copy, Vocabulary(), Effort(1, 8, 90))
    ((_lag, rival),) = rival_turns(ends, 1)[0]
    assert {step.game.last_turn.word for step in (ends[0].last, rival)} == {"NU", "TU"}


def test_the_kept_letters_spell_a_word_that_cannot_be_read():
    any_letter = f"[{ascii_uppercase}]"
    game = GAME.rewound(3)
    copy = writing(game, changed(0, game, word=any_letter * 5), has_grid=False)
    (best, *_others) = spellings(GAME.rewound(0), copy.rows[Player.A][0], None, most=5)
    assert sorted(best.word) == sorted("VENIT")


def test_a_jokers_letter_that_no_word_has_there_gives_way():
    game = Game.start(string_starting("?STRION")).play("H4", "iSTRION")
    lines = changed(0, game, word=f"[{'T' * 10}I]STRION")
    assert report(writing(game, lines, has_grid=False), game=game).record.game == game


def test_a_turned_position_is_reported_as_written():
    found = report(writing(GAME, changed(1, position="5G")))
    assert findings(found) == [("position", 1, "G5", "5G")]


def test_a_skipped_tile_is_followed_as_played():
    start = GAME.rewound(0)
    game = start.make(Move(Position.parse("H4"), "VENIT", drawn="ETANE"))
    game = game.make(Move(Position.parse("G5"), "TIV", drawn="SOT")).play("9F", "UNA")
    found = report(writing(game))
    assert kinds(found)[0] == ("letters", 0)
    assert [turn.word for turn in found.record.game.turns] == ["VENIT", "TIV", "UNA"]


def test_the_row_after_a_skipped_tile_is_not_asked_about_for_being_the_last():
    game = GAME.rewound(0).make(Move(Position.parse("H4"), "VENIT", drawn="ETANE"))
    game = game.make(Move(Position.parse("G5"), "TIV", drawn="SOT"))
    assert {kind for kind, _index in kinds(report(writing(game)))} == {"letters"}


def test_one_letter_plainly_miswritten_is_asked_about():
    copy = writing(GAME, changed(2, word="UMAR"))
    found = report(copy)
    assert (found.record.game, kinds(found)) == (GAME, [("unsure", 2)])
    assert found.findings[0].expected == ["9F UMAN", "9F UMAR"]


def test_a_word_outside_the_list_is_not_mended():
    game = GAME.rewound(0).play("H4", "VNEIT")
    found = report(writing(game), words=WordList.of(["VENIT"], "LOC"))
    assert findings(found) == [("word", 0, None, "VNEIT")]


def test_a_tile_that_the_player_lacks_is_illegal():
    game = replace(GAME.rewound(0), held=("INETCUZ", "RIVOTIP")).play("H4", "ZENIT")
    assert kinds(report(writing(game))) == [("illegal", 0)]


def test_a_crossed_out_row_takes_no_turn():
    lines = halves(GAME)
    lines[0].insert(1, Line("#", "#", "#", None, "#"))
    found = report(writing(GAME, lines))
    assert (found.record.game, found.findings) == (GAME, [])


def test_a_row_that_is_neither_played_nor_crossed_out_is_asked_about():
    lines = halves(GAME)
    lines[0].insert(1, Line("A1", "ZEBRA", 88, None, "XJ+HGFBV"))
    found = report(writing(GAME, lines))
    assert found.record.game == GAME
    assert findings(found) == [("unsure", 2, [None, "A1 ZEBRA"], "A1 ZEBRA 88")]


def test_what_spills_into_the_next_row_is_no_silent_pass():
    lines = halves(GAME)
    lines[0].append(Line(letters=GAME.racks[Player.A]))
    assert kinds(report(writing(GAME, lines))) == [("unsure", 8)]


def test_a_full_table_asks_for_the_next_page():
    found = report(replace(writing(GAME), capacity=4))
    assert any("paginii următoare" in one.message for one in (*found.notes, *found.findings))
    assert not found.is_clean


def test_a_row_left_empty_is_a_missing_turn():
    lines = halves(GAME)
    lines[0][1] = Line()
    assert kinds(report(writing(GAME, lines))) == [("missing", 2)]


def test_a_move_only_on_the_grid_is_not_passed_over():
    found = report(writing(GAME, halves(GAME.rewound(7))))
    assert [index for _kind, index in kinds(found)] == [7]


def test_a_word_that_the_table_and_the_grid_spell_differently_is_asked_about():
    found = report(writing(GAME, changed(2, word="CANTE")))
    assert kinds(found) == [("unsure", 2)]
    assert found.findings[0].expected[:2] == ["9F UMAN", "9F CANTE"]


def test_two_words_that_fit_alike_are_both_offered():
    game = GAME.rewound(0).play("H8", "NU")
    lines = [[Line("H8", "[NT]U", 4)], []]
    (doubt,) = report(writing(game, lines, has_grid=False)).findings
    assert (doubt.kind, sorted(doubt.expected)) == ("unsure", ["H8 NU", "H8 TU"])


def test_an_odd_shape_is_learnt_from_the_rest_of_the_sheet():
    lines = [
        [line._replace(letters=line.letters.replace("E", "[EF*]")) for line in half]
        for half in halves(GAME)
    ]
    copy = writing(GAME, lines)
    path = search(Step.below(GAME.rewound(0)), copy, Vocabulary(), GLANCE)[0].last.path
    cell = adapted(copy, path).rows[Player.A][0].letters
    assert cell.likelihood("CU+ETMAN") > 5 * cell.likelihood("CU+FTMAN")


def test_a_scrawl_is_refused_with_advice():
    lines = [[Line("ZZ", "XQXQXW", 777)] * 3] * 2
    with pytest.raises(Unusable, match="litere mari"):
        report(writing(GAME, lines, has_grid=False))


def test_an_opening_pass_that_is_not_plainly_one_is_asked_about():
    game = GAME.rewound(0).pass_turn().pass_turn().play("H4", "VENIT")
    assert report(writing(game)).findings == []
    lines = changed(0, game, word="[SSP]A[AAS]")
    assert kinds(report(writing(game, lines))) == [("unsure", 0)]


def test_a_word_with_two_letters_swapped_is_asked_about():
    lines = changed(2, word="[MMU][UUM]AN")
    assert kinds(report(writing(GAME, lines))) == [("unsure", 2)]


def test_a_last_word_that_may_have_lost_its_joker_is_asked_about():
    game = played("joker-left-over", 27)

    def found(lines):
        sheet = with_pencil(printed(game.rewound(24)), writing(game, lines), Vocabulary())
        return kinds(check(sheet.source))

    assert ("unsure", 26) not in found(halves(game))
    assert ("unsure", 26) in found(changed(26, game, letters=""))


def test_a_position_that_is_plainly_a_square_off_is_a_slip():
    assert findings(report(writing(GAME, changed(2, position="8F")))) == [
        ("position", 2, "9F", "8F")
    ]


def test_a_score_that_seems_to_have_lost_a_digit_is_not_asked_about():
    copy = writing(GAME, changed(2, totals=False, score=f"2[{' ' * 40}5]"))
    assert report(replace(copy, rarest_slip=3e-3)).findings == []


def test_a_row_that_takes_several_slips_to_explain_is_asked_about():
    lines = changed(2, totals=False, score=78, letters="XXJ+HGFB")
    assert ("unsure", 2) in kinds(report(writing(GAME, lines)))


def test_a_grid_that_was_given_up_raises_no_doubt():
    assert report(writing(GAME.rewound(2), halves(GAME))).findings == []


def test_a_pass_may_be_only_its_zero():
    game = GAME.pass_turn()
    found = report(writing(game, changed(8, game, word="")))
    assert (found.record.game, found.findings) == (game, [])


def test_a_second_game_below_the_first_is_named_as_the_cause():
    other = [[Line("A1", "QWQW", 0)] * 3] * 2
    lines = [own + theirs for own, theirs in zip(halves(GAME), other, strict=True)]
    with pytest.raises(Unusable, match=r"turul 4\. Dacă acolo începe altă partidă"):
        report(writing(GAME, lines, has_grid=False))


def test_a_position_that_looks_much_more_like_the_next_square_is_asked_about_on_any_paper():
    lines = changed(2, position=f"[{'8' * 70}9]F")
    assert kinds(report(writing(GAME, lines))) == [("unsure", 2)]
