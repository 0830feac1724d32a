"""Time and memory are capped around the door, whatever a reader does."""

import os
from functools import partial

import pytest

from sirag.cli import main, reading
from sirag.door import bounds
from sirag.helper.pool import Pool
from tests.door.heavy_items import weighed
from tests.door.writers import zipped
from tests.samples import DATA

SPIN = """
import time
from sirag.door.bounds import next_item
for _item in range({items}):
    next_item()
    end = time.process_time() + {seconds}
    while time.process_time() < end:
        pass
"""
HOLD = """
import sys, time
vars(sys).setdefault("held", []).append(b"x" * {}_000_000)
time.sleep({})
"""


@pytest.fixture
def bounded(monkeypatch):
    monkeypatch.setattr(bounds, "MOST_SECONDS", 0.3)
    monkeypatch.setattr(bounds, "MOST_MEGABYTES", 100)
    monkeypatch.setattr(bounds, "_slowness", lambda: 1)
    yield partial(bounds.within_bounds, (helpers := Pool()).call)
    helpers.close()


def test_an_item_that_takes_too_long_is_refused_and_the_next_file_is_read(bounded):
    with pytest.raises(bounds.TooSlow, match="prea mult"):
        bounded(exec, SPIN.format(items=1, seconds=30))
    assert bounded(abs, -1) == 1


def test_time_counts_neither_for_other_items_nor_for_waiting(bounded):
    assert bounded(eval, f"exec({SPIN.format(items=5, seconds=0.1)!r}) or 'read'") == "read"
    assert bounded(eval, "__import__('time').sleep(0.4) or 'read'") == "read"


def test_a_slow_computer_gets_longer(bounded, monkeypatch):
    monkeypatch.setattr(bounds, "_slowness", lambda: 4)
    assert bounded(eval, f"exec({SPIN.format(items=1, seconds=0.45)!r}) or 'read'") == "read"


@pytest.mark.parametrize("work", [HOLD.format(120, 30), "bytes(2**60)"])
def test_a_file_that_takes_too_much_memory_is_refused(bounded, work):
    with pytest.raises(bounds.TooHeavy, match="100 MB"):
        bounded(exec, work)


def test_what_earlier_files_left_in_memory_is_not_held_against_the_next(bounded):
    work = f"exec({HOLD.format(45, 0.3)!r}) or __import__('os').getpid()"
    assert len({os.getpid(), bounded(eval, work), bounded(eval, work)}) == 3


def test_one_heavy_item_costs_no_other_but_many_are_refused_together(bounded, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(DATA.parents[1]))
    monkeypatch.setattr(bounds, "MOST_SECONDS", 20)
    assert bounded(weighed, [1, 120, 2]) == [1, bounds.TooHeavy, 2]
    monkeypatch.setattr(bounds, "MOST_REFUSED_ITEMS", 0)
    with pytest.raises(bounds.TooHeavy):
        bounded(weighed, [1, 120, 2])


def test_commands_are_bounded_but_for_a_small_text(monkeypatch, tmp_path, capsys):
    monkeypatch.setattr(bounds, "MOST_MEGABYTES", 11)
    monkeypatch.setattr(reading, "_pool", Pool)
    game = DATA / "games/rulebook.txt"
    (packed := tmp_path / "joc.zip").write_bytes(zipped({"joc.txt": game.read_bytes()}))
    assert main(["check", str(game)]) == 0
    for command in ("check", "roster"):
        assert main([command, str(packed)]) == 2
        assert "11 MB" in capsys.readouterr().err
