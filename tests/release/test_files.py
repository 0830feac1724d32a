"""Each release's game files, sheets and links give the games that they gave."""

import json
import shutil

import pytest

from tests.samples import MESSAGES, assert_holds

OF_THE_GAME = ("string", "names", "turns", "totals", "racks", "next", "final", "winner", "ending")

pytestmark = [pytest.mark.long, pytest.mark.parametrize("number", [1, 2])]


def test_they_give_the_same_games(released, sirag, number):
    release = released(number)
    files = release.made["files"]
    for name, then in files.items():
        now = json.loads(sirag("check", release.folder / name, "--json")[1])
        assert set(then) <= set(now), name
        assert_holds(now, {key: then[key] for key in (*OF_THE_GAME, "check_code", "findings")})
    for name in ("finished-game.txt", "finished-sheet.pdf", "finished-sheet.png"):
        assert [turn["message"] for turn in files[name]["turns"]] == MESSAGES


def test_a_game_file_is_played_on(released, sirag, tmp_path, number):
    file = shutil.copy(released(number).folder / "typed.txt", tmp_path)
    assert sirag("move", file, "G5 TIV")[:2] == (0, MESSAGES[1] + "\n")
