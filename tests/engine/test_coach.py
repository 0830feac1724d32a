import json
import random
from functools import cache, reduce

import pytest

from sirag.engine import fairness
from sirag.engine.decency import suits_a_child
from sirag.engine.finder import Finder
from sirag.engine.search import best_line, solve
from sirag.rules import Game, TileString
from sirag.rules.lead import deciding_turn
from sirag.words import find_list, shelf
from tests.samples import game_path, loc, played, shared, string_starting


@pytest.fixture(scope="module")
def finder():
    return Finder.familiar(shelf.built_in())


@cache
def official():
    return find_list(str(loc()))


def test_the_endgames(sirag, tmp_path):
    rows = list(map(json.loads, shared("games/endgames.jsonl").read_text("utf-8").splitlines()))
    files = [tmp_path / f"{at}.txt" for at in range(len(rows))]
    for file, row in zip(files, rows, strict=True):
        file.write_text(row["file"], "utf-8")
    _, out, _ = sirag("solve", *files, "--words", loc(), "--json", "--seconds", 300)
    found = [(one["spread"], one["exact"]) for one in map(json.loads, out.splitlines())]
    assert found == [(row["spread"], True) for row in rows]


def small_ending(finder, seed):
    rng, game = random.Random(seed), Game.start(TileString.shuffled(seed))
    while game.next and len(game.remaining + "".join(game.held)) > 5:
        turns = [turn for turn, _ in zip(finder.ranked(game)[1], range(40), strict=False)]
        game = game.make(rng.choice(turns).move) if turns else game.pass_turn()
    for _ in range(seed % 6):
        game = game.pass_turn() if game.next else game
    return game


def test_solve_agrees_with_a_plain_minimax(finder):
    def gain(game, player):
        final = game.result.final if game.result else game.totals
        return final[player] - final[player.partner]

    def after(game, move):
        later = game.make(move)
        now = gain(later, game.next) - gain(game, game.next)
        return now - minimax(later) if later.next else now

    known = {}

    def minimax(game):
        key = game.board, game.held, game.next, game.passes_in_a_row
        if key not in known:
            moves = [game.pass_turn().last_turn, *finder.ranked(game)[1]]
            known[key] = max(after(game, turn.move) for turn in moves)
        return known[key]

    games = [small_ending(finder, seed) for seed in range(60)]
    games = [game for game in games if game.next and "?" not in "".join(game.held)][:18]
    assert len(games) == 18
    for game in games:
        move, spread, exact = solve(finder, game, 300)
        assert (spread, after(game, move), exact) == (minimax(game), minimax(game), True)


def test_a_search_cut_short_gives_a_legal_move_and_says_so(finder):
    game = played(count=4)
    move, _, exact = solve(finder, game, 0)
    assert (game.make(move).last_turn.score > 0, exact) == (True, False)


def test_review(sirag):
    status, out, _ = sirag(
        "review", game_path("rulebook"), game_path("top-1"), "--words", loc(), "--json"
    )
    rulebook, top = (json.loads(line)["turns"] for line in out.splitlines())
    assert (status, rulebook[0]["placements"]) == (0, 540)
    assert all(turn["top_score"] == turn["score"] for turn in top)
    for count, turn in enumerate(rulebook):
        assert played(count=count).play(*turn["top"].split()).last_turn.score == turn["top_score"]
    assert "★" in sirag("review", game_path("rulebook"))[1]


def test_the_deciding_turn():
    assert (deciding_turn(played()), deciding_turn(played("draw"))) == (10, None)
    late = played("leftovers-turn-the-result")
    assert deciding_turn(late) == len(late.turns) - 1


def test_the_everyday_words_suit_a_child_and_are_in_the_loc():
    words = shelf.everyday_words().text().decode().split()
    assert [word for word in words if not suits_a_child(word)] == []
    assert all(word in shelf.common_words() and word in shelf.vouched_words() for word in words)
    assert sum(word in official() for word in words) > 0.99 * len(words)


def test_an_exact_line_ends_the_game_with_its_spread(finder):
    games = [game for seed in range(0, 60, 6) if (game := small_ending(finder, seed)).next]
    assert len(games) > 4
    for game in games:
        moves, spread, exact = best_line(finder, game, 300)
        end, player = reduce(Game.make, moves, game), game.next
        while end.next and not end.last_turn.placement:
            end = end.pass_turn()
        lead, final = game.totals[player] - game.totals[player.partner], end.result.final
        assert (exact, final[player] - final[player.partner]) == (True, lead + spread)


def test_without_the_loc_the_review_keeps_to_sure_words_and_says_so(sirag):
    found = json.loads(sirag("review", game_path("rulebook"), "--json")[1])
    tops = [turn["top"].split()[1].upper() for turn in found["turns"] if turn["top"]]
    assert (found["word_list"], len(tops) > 25) == ("vouched", True)
    assert all(word in shelf.vouched_words() for word in tops)
    assert "Lista oficială" in sirag("review", game_path("rulebook"))[1]


@pytest.mark.parametrize(
    ("start", "flaw"), [("AEIRTNCBBGGHJX", "unplayable"), ("??AERTNCASEIRT", "jokers")]
)
def test_an_unfair_string_is_rejected(finder, start, flaw):
    assert fairness.judge(finder, string_starting(start)).flaw == flaw


def test_a_fair_string_comes_with_its_error(finder):
    string, found = fairness.draw_fair(finder)
    assert (found.flaw, found) == (None, fairness.judge(finder, string))
    assert 0 < found.error < 20
