"""The browser's modules, run in Node. Python is the authority, so it generates their cases."""

import json
import os
import random
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest
import zxingcpp

from sirag.browser.assets import assets
from sirag.pocket.word_graph import word_graph
from sirag.referee import check
from sirag.words import shelf
from tests.links.examples import random_link
from tests.random_games import random_game
from tests.samples import needs, shared
from tests.scripts import cases

HERE = Path(__file__).parent
REFUSALS = """GameOver BadWord TooShort OffBoard Clash WordContinues NothingPlaced NotInLine Gap
    MissesCentre NotConnected MissingTiles NotInString"""


def node(*arguments, **environment):
    program = needs(shutil.which("node"), "Node on the PATH")
    done = subprocess.run(
        [program, *arguments], env=os.environ | environment, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stdout[-5000:] + done.stderr
    return done.stdout


@pytest.fixture
def agrees(tmp_path, monkeypatch):
    """The sources speak English."""
    needs(shutil.which("node"), "Node on the PATH")
    monkeypatch.setattr("sirag.language._source", lambda: "en")

    def run(**generated):
        assert all(generated.values())
        (tmp_path / "cases.json").write_text(json.dumps(generated), "utf-8")
        node(HERE / "agreement.js", CASES=str(tmp_path / "cases.json"))

    return run


@pytest.mark.parametrize("name", sorted(path.name for path in HERE.glob("*.test.js")))
def test_units(name):
    node(HERE / name)


def test_the_reference_games(agrees):
    files = sorted(shared("games").glob("*.txt"))
    games = [cases.game_case(check(file.read_text("utf-8")).record.game) for file in files]
    for game, file in zip(games, files, strict=True):
        twin = json.loads(file.with_suffix(".json").read_text("utf-8"))
        assert game["outcome"]["messages"] == [turn["message"] for turn in twin["turns"]]
    agrees(games=games)


def test_a_thousand_random_games_with_their_refusals_and_links(agrees):
    games, links = [], []
    for seed in range(1000):
        positions = random_game(seed)
        games.append(cases.game_case(positions[-1]))
        games[-1]["refusals"] = list(cases.refusal_cases(positions, seed))
        if seed % 8 == 0:
            games[-1]["correction"] = cases.correction_case(positions[-1], seed)
            links.append(cases.link_case(random_link(positions, seed)))
    verdicts = [
        one[key] for game in games for one in game["refusals"] for key in ("verdict", "spelt")
    ]
    assert {one[0] for one in verdicts if isinstance(one, list)} == set(REFUSALS.split())
    agrees(games=games, links=links)


def test_the_word_graph_holds_its_list_and_nothing_near_it(agrees, tmp_path):
    words, rng = shelf.common_words(), random.Random(1)
    (tmp_path / "words").write_bytes(word_graph(words))
    listed = words.text().decode().split()
    near = [one for word in rng.sample(listed, 2000) for one in (word[:-1], word + "A", word[::-1])]
    verdicts = dict.fromkeys(listed, True) | {word: word in words for word in near}
    agrees(words={"file": str(tmp_path / "words"), "listed": verdicts})


def test_making_a_module_lean_changes_only_its_spacing(tmp_path):
    sources = HERE.parents[1] / "src/sirag/browser"
    needs((HERE.parents[1] / "node_modules/acorn").exists(), "npm install")
    pairs = [
        [path, (sources / path[3:]).read_text("utf-8"), data.decode()]
        for path, data in assets().items()
        if path.startswith("en/")
    ]
    (tmp_path / "cases.json").write_text(json.dumps(pairs), "utf-8")
    node(HERE / "same_syntax.js", CASES=str(tmp_path / "cases.json"))


def test_a_qr_code_of_each_size_reads_back(tmp_path):
    texts = [("https://club.example/#sirag1" * 40)[:size] for size in (1, 321, 322, 520, 521, 858)]
    (tmp_path / "cases.json").write_text(json.dumps(texts), "utf-8")
    codes = json.loads(node(HERE / "qr_codes.js", CASES=str(tmp_path / "cases.json")))
    for text, rows in zip(texts, codes, strict=True):
        picture = np.pad(np.where(rows, 0, 255), 4, constant_values=255).astype(np.uint8)
        assert zxingcpp.read_barcode(picture.repeat(3, 0).repeat(3, 1)).text == text
