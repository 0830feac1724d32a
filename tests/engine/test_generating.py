import json
import random
from itertools import permutations

import pytest

from sirag.engine.decency import is_obscene
from sirag.engine.finder import Finder
from sirag.engine.packing import as_move, packed, played, score_of
from sirag.rules import FRSC, Board, IllegalMove, Position, Score
from sirag.rules.position import SQUARES
from sirag.rules.tiles import without
from sirag.words import WordList, find_list
from tests.samples import loc, shared


@pytest.fixture(scope="module")
def official():
    words = find_list(str(loc()))
    return words, Finder.of(words)


def positions():
    return list(map(json.loads, shared("games/positions.jsonl").read_text().splitlines()))


def test_counts_and_top_scores(official):
    _, finder = official
    for row in positions():
        board, rack = packed(row["board"]), packed(row["rack"])
        found = set(finder.placements(board, rack).tolist())
        assert (len(found), score_of(max(found, default=0))) == (
            row["placements"],
            row["top_score"],
        )
        assert score_of(finder.top(board, rack)) == row["top_score"]


def assert_the_rules_agree(words, row, placements):
    board = Board(row["board"])
    for one in placements:
        move = as_move(board, one)
        placement = board.fit(move.position, move.word)
        assert Score.of(placement, FRSC).points == score_of(one)
        assert all(word.letters.upper() in words for word in placement.words)
        after = board.with_letters(placement.new).squares, without(row["rack"], placement.tiles)
        assert played(packed(board.squares), packed(row["rack"]), one) == tuple(map(packed, after))


def test_the_rules_give_the_same_scores(official, pytestconfig):
    """A sample of each position; `--every-placement` takes all 1.6 million."""
    (words, finder), rng = official, random.Random(1)
    for row in positions():
        found = finder.placements(packed(row["board"]), packed(row["rack"])).tolist()
        if not pytestconfig.getoption("every_placement"):
            found = rng.sample(found, min(len(found), 20))
        assert_the_rules_agree(words, row, found)


def by_brute_force(words, board, rack):
    found = set()
    for square in SQUARES:
        for position in (Position(square, True), Position(square, False)):
            for word in words if position.across or not board.is_empty else ():
                try:
                    new = board.fit(position, word).new
                except IllegalMove:
                    continue
                if all(one.letters.upper() in words for one in board.fit(position, word).words):
                    for tiles in set(permutations(rack, len(new))):
                        pairs = list(zip(new.items(), tiles, strict=True))
                        if all(tile in (letter, "?") for (_, letter), tile in pairs):
                            found.add(frozenset((at, letter, tile) for (at, letter), tile in pairs))
    return found


def test_a_small_list_with_long_words_and_two_jokers_against_brute_force():
    words = ["AA", "AB", "ABA", "ABABABABABABABA", "ABABABAB", "BA", "BAB", "BABABABABABAB", "KA"]
    finder, board = Finder.of(WordList.of(sorted(words), "small")), Board()
    for rack in ["AB??", "AAAABBB", "AB?", "AAABBB?", "B", "AAABB??", "A?"]:
        found = finder.placements(packed(board.squares), packed(rack)).tolist()
        assert len(found) == len(by_brute_force(set(words), board, rack))
        assert score_of(finder.top(packed(board.squares), packed(rack))) == score_of(
            max([0, *found])
        )
        assert_the_rules_agree(words, {"board": board.squares, "rack": rack}, found)
        if found:
            move = as_move(board, max(found))
            board = board.with_letters(board.fit(move.position, move.word).new)


def test_the_coachs_lists_have_no_obscene_word():
    words, empty = WordList.of(["LUPA", "PULA"], "two"), packed(Board().squares)
    for finder, expected in (
        (Finder.of(words), {"LUPA", "PULA"}),
        (Finder.decent(words), {"LUPA"}),
    ):
        found = finder.placements(empty, packed("PULA")).tolist()
        assert {as_move(Board(), one).word for one in found} == expected
    assert not any(
        map(is_obscene, ["CURAT", "PULS", "CACAO", "PISICA", "COIF", "PUTERE", "VIOLET"])
    )
