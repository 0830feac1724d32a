"""Sample games, and what the tests need from outside the project."""

import json
import os
from pathlib import Path

import pytest

from sirag.rules import Game, TileString

DATA = Path(__file__).parent / "data"
SHARED = Path(__file__).parents[2] / "shared"
GAMES = sorted(path.stem for path in (DATA / "games").glob("*.json"))


def needs(found, what):
    """Skip where something is missing, except in CI, which must have it."""
    if not found:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"needs {what}")
    return found


def shared(name):
    needs((SHARED / name).exists(), f"../shared/{name}")
    return SHARED / name


def loc():
    return shared("words/loc-5.0.txt.xz")


def game_path(name):
    return DATA / "games" / f"{name}.txt"


def game_text(name):
    return game_path(name).read_text("utf-8")


def twin(name):
    return json.loads(game_path(name).with_suffix(".json").read_text("utf-8"))


def played(name="rulebook", count=None):
    expected = twin(name)
    game = Game.start(TileString.parse(expected["string"]))
    for turn in expected["turns"][:count]:
        game = game.play(turn["position"], turn["word"]) if turn["word"] else game.pass_turn()
    return game


def two_rounds():
    """Five games on each of two strings, as the engine played them. Some open alike."""
    games = []
    for one in json.loads((DATA / "two-rounds.json").read_text("utf-8")):
        for moves in one["games"]:
            game = Game.start(TileString.parse(one["string"]))
            for move in moves.split(", "):
                game = game.play(*move.split())
            games.append(game)
    return games


def assert_holds(found, expected):
    assert {key: found[key] for key in expected} == expected


STRING = twin("rulebook")["string"]
MESSAGES = [turn["message"] for turn in twin("rulebook")["turns"]]


def string_starting(tiles):
    rest = STRING
    for tile in tiles:
        rest = rest.replace(tile, "", 1)
    return TileString(tiles + rest)
