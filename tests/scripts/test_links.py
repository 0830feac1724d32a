"""The browser's links against Python's, and two phones that play by them."""

import json
import random

import pytest

from sirag.notation import Record
from sirag.notation.links import Link, decode
from sirag.notation.links.envelope import encode
from sirag.rules import Player, TileString
from tests.samples import DATA, played
from tests.scripts import cases
from tests.scripts.test_in_node import HERE, agrees, node  # noqa: F401

NAMES = ["", "Ștefan", "Stefan", "ŞTEFAN Pop", "Pop Ștefan", "Ștefania", "Ana-Maria", "anamaria"]
NAMES += ["Ana", "Matei 🐶", "Matei", "🐶", "Ю Ли", "Maria 2", "Maria_3", "Ștefan P."]


def test_links_of_the_first_version_are_read_alike(agrees):  # noqa: F811
    codes = (DATA / "format-2/links.txt").read_text("utf-8").split()
    agrees(links=[cases.link_case(decode(code), f"x#{code}") for code in codes])


def test_the_same_links_are_of_one_game(agrees):  # noqa: F811
    rng = random.Random(1)

    def link():
        names = {Player.A: rng.choice(NAMES), Player.B: rng.choice(["Dan", "Dan", "Dana"])}
        reference, guest = rng.choice([0, 0, 0, 7, 8]), rng.choice([0, 0, 0, 1, 500, 501])
        return Link(Record(played(count=0), names), reference=reference, guest=guest)

    pairs = [(link(), link()) for _ in range(400)]
    pairs = [[encode(one), encode(other), one.is_of_the_game_of(other)] for one, other in pairs]
    assert {is_same for *_codes, is_same in pairs} == {True, False}
    agrees(pairs=pairs)


def test_the_same_strings_are_friendly(agrees):  # noqa: F811
    strings = [TileString.shuffled(seed) for seed in range(300)]
    assert {string.is_friendly for string in strings} == {True, False}
    agrees(strings=[[str(string), string.is_friendly] for string in strings])


@pytest.mark.parametrize("count", [150, pytest.param(10_000, marks=pytest.mark.long)])
def test_two_phones_keep_the_three_promises(count):
    tally = json.loads(node(HERE / "two_phones.js", str(count)))
    deeds = "move correct withdraw admit answer away back resign confirm report clear differs"
    assert set(deeds.split()) <= set(tally)
