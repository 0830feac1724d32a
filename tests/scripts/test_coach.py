"""The browser's coach, run in Node on the word files that Python writes."""

import json
import random
from collections import Counter
from itertools import product

import pytest

from sirag.engine.vocabularies import decent
from sirag.pocket import site
from sirag.pocket.word_files import coachs_graph
from sirag.pocket.word_graph import word_graph
from sirag.rules import TileString
from sirag.rules.lead import deciding_turn
from sirag.web.coach.likeness import are_alike
from sirag.web.pages.board import game_json
from sirag.words import WordList, find_list, shelf
from tests.samples import DATA, STRING, loc, played, shared
from tests.scripts.test_in_node import HERE, node

COACH = HERE / "coach"


@pytest.fixture
def run(tmp_path):
    """Bytes become files, whose paths the script gets."""

    def run_script(name, **given):
        for key, value in given.items():
            if isinstance(value, bytes):
                (tmp_path / key).write_bytes(value)
                given[key] = str(tmp_path / key)
        (tmp_path / "cases.json").write_text(json.dumps(given), "utf-8")
        node(COACH / name, CASES=str(tmp_path / "cases.json"))

    return run_script


def test_the_generator_gives_each_reference_positions_count_and_top_score(run):
    positions = shared("games/positions.jsonl").read_bytes()
    run("generator.js", positions=positions, graph=word_graph(find_list(str(loc()))))


def test_the_partner_hints_puzzles_and_reviews(run):
    listed, coachs = site.built_in_files().values()
    unfit = coachs_graph(WordList.of(["CURVA", "OMOR", "SEX"], "club"))
    run("playing.js", listed=listed, coachs=coachs, unfit=unfit)


def test_the_practice_carrier(run):
    listed, coachs = site.built_in_files().values()
    run("practising.js", listed=listed, coachs=coachs)


def test_a_childs_progress(run):
    listed, coachs = site.built_in_files().values()
    run("progress.js", listed=listed, coachs=coachs)


def test_anagrams_hooks_and_two_letter_words_are_those_of_a_plain_search(run):
    words, rng = decent(shelf.built_in()).decode().split(), random.Random(1)
    _listed, coachs = site.built_in_files().values()
    short = [word for word in words if len(word) <= 6]
    racks = ["".join(rng.sample(STRING, rng.randint(2, 6))) for _rack in range(8)]
    anagrams = {}
    for rack in [*racks, "CAR??", "XZ"]:
        held, jokers = Counter(rack), rack.count("?")
        near_enough = (word for word in short if len(set(word) - set(rack)) <= jokers)
        made = [word for word in near_enough if (Counter(word) - held).total() <= jokers]
        anagrams[rack] = [word for word in made if len(word) == max(map(len, made))]
    hooks = {
        stem: {
            "front": [word for word in short if word[1:] == stem],
            "back": [word for word in short if word[:-1] == stem],
        }
        for stem in ("ARE", "OI", "CASA", "ZZ")
    }
    pairs = [word for word in short if len(word) == 2]
    run("study.js", coachs=coachs, anagrams=anagrams, hooks=hooks, pairs=pairs)


def near(string, rng):
    """The same for a stretch, but for a few tiles that have changed places."""
    kept = rng.choice([7, 14, 21, 35, 56, 100])
    tiles = [*string[:kept], *rng.sample(string[kept:], 100 - kept)]
    for _swap in range(rng.randrange(8)):
        one, other = rng.sample(range(100), 2)
        tiles[one], tiles[other] = tiles[other], tiles[one]
    return "".join(tiles)


def test_likeness_and_the_deciding_turn_are_pythons(run):
    rng = random.Random(1)
    strings = (STRING, TileString.shuffled(1).tiles)
    pairs = [(string, near(string, rng)) for string, _count in product(strings, range(500))]
    likenesses = [[*pair, are_alike(*pair)] for pair in pairs]
    assert 200 < sum(is_alike for *_pair, is_alike in likenesses) < 800
    games = [played(path.stem) for path in sorted((DATA / "games").glob("*.txt"))]
    deciding = [[game_json(game), deciding_turn(game)] for game in games]
    run("twins.js", likenesses=likenesses, deciding=deciding)
