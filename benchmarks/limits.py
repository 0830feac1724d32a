"""The largest inputs within the limits: `uv run benchmarks/limits.py [WORD…]`, on Linux.

For each, the longest write transaction, and the most memory of this process (which stands
for a web process) and of its helpers. Only the parts whose names hold one of the words are run.
"""

import gc
import os
import random
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

import psutil
from django.urls import reverse


def peak_megabytes(process):
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) * 1024 // 1_000_000


@contextmanager
def measured(what):
    from django.db import connection, transaction

    holds = [0]
    Path("/proc/self/clear_refs").write_text("5")

    def watch(execute, sql, *rest):
        done, start = execute(sql, *rest), time.perf_counter()
        if sql.startswith("BEGIN IMMEDIATE"):
            connection.run_on_commit.append(
                (set(), lambda: holds.append(time.perf_counter() - start), False)
            )
        return done

    def watch_alone(execute, sql, *rest):
        start = time.perf_counter()
        done = watch(execute, sql, *rest)
        if transaction.get_autocommit() and sql.startswith(("INSERT", "UPDATE", "DELETE")):
            holds.append(time.perf_counter() - start)
        return done

    start = time.perf_counter()
    with connection.execute_wrapper(watch_alone):
        yield
    own = psutil.Process()
    helpers = max(map(peak_megabytes, own.children()), default=0)
    print(
        f"{what}: {time.perf_counter() - start:.1f} s, write lock {1000 * max(holds):.0f} ms, "
        f"{peak_megabytes(own)} MB, helper {helpers} MB",
        flush=True,
    )


def largest_contest():
    from sirag.web.desk.models import MOST_GAMES, MOST_GAMES_A_ROUND, MOST_PLAYERS
    from tests.web.contests import Desk

    with measured(f"entering {MOST_PLAYERS} players"):
        Desk(names := [f"Copil{number} Popescu" for number in range(MOST_PLAYERS)])
    desk = Desk(names[: 2 * MOST_GAMES_A_ROUND])
    with measured(f"pairing and starting {MOST_GAMES} games"):
        desk.start(count=MOST_GAMES // MOST_GAMES_A_ROUND)
    last = desk.contest.rounds.count()
    steps = {
        "the daily page": desk.get,
        "the standings": lambda: desk.get("standings/"),
        "a round's sheets": lambda: desk.printed("sheets", round=1),
        "cancelling a round": lambda: desk.post(f"rounds/{last}/cancel/"),
        "erasing a child": lambda: desk.post(f"players/{desk.entry('Copil7').pk}/erase/"),
        "changing the settings": lambda: desk.change(name="Alt nume", remind_after=3),
        "archiving": lambda: desk.post("archive/"),
        "deleting": lambda: desk.post("delete/", name="Alt nume"),
    }
    for what, step in steps.items():
        with measured(what):
            step()


def longest_game():

    from sirag.notation import Record
    from sirag.rules import Game, Move, Player, TileString
    from sirag.rules.ruling import Ruling, RulingKind
    from sirag.web.games import ledger
    from sirag.web.games.actions import consent
    from sirag.web.games.actions.common import MOST_EVENTS, append
    from sirag.web.games.actions.starting import carry_on
    from sirag.web.games.events import move_facts
    from sirag.web.games.models import EventKind, Seat
    from tests.samples import STRING, played
    from tests.web.games import Online

    game = Game.start(TileString(STRING))
    # After four passes the same player is on turn, so the sample game's moves still fit.
    for turn in played().turns[:-1]:
        for move in (Move(), Move(), Move(), Move(), turn.move):
            game = game.make(move)
    rulings = [Ruling(RulingKind.ADJUST, "x" * 60, Player.A, 1)] * MOST_EVENTS[EventKind.RULED]
    with measured(f"going on online from {len(game.turns)} turns and {len(rulings)} rulings"):
        seats = [Seat(role=player, name=player) for player in Player]
        online = Online.of(carry_on(Record(game, rulings=tuple(rulings)), seats, ""))
    with ledger.locked(online.id) as state:
        # The dearest kind: all later turns are replayed, and all still fit.
        for _ in range(MOST_EVENTS[EventKind.ASKED] - 1):
            append(state, EventKind.ASKED, "A", index=0, move=move_facts(Move()), words=[])
            append(state, EventKind.AGREED, "B", turns=len(game.turns))
    with measured("its last correction"):
        asked = consent.ask_correction(online.a, len(game.turns) - 1, None, state.version)
        consent.answer(online.b, asked.proposal.number, asked.version, agree=True)
    with measured("that game's snapshot"):
        online.seen_by("A")


def largest_word_list():
    from sirag.web import helper
    from sirag.web.wordlists import store
    from sirag.words import reading

    rng, letters = random.Random(1), b"AEIOURSTNLCDPMBG" * 16
    text = bytearray(rng.randbytes(16 * reading.MOST_LINES).translate(letters))
    text[15::16] = b"\n" * reading.MOST_LINES
    with measured("the largest word list"):
        store.add(helper.call(reading.read_list, bytes(text), "mare.txt"))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["SIRAG_DATA"]:
        from sirag.web.hosting.startup import prepare

        prepare()
        # As a web process does, once it has loaded everything.
        reverse("home")
        gc.freeze()
        for part in (longest_game, largest_contest, largest_word_list):
            if any(word in part.__name__ for word in sys.argv[1:] or [""]):
                part()
