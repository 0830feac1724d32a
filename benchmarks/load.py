"""The server under load, on loopback: `uv run benchmarks/load.py [--games 10000] [--seconds 60]`.

Requests leave on a fixed schedule, and each is timed from when it was due.
"""

import argparse
import asyncio
import gc
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from datetime import timedelta
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

import psutil

from tests.samples import MESSAGES, played
from tests.servers import Server

MOVES_A_SECOND, OPENINGS_A_SECOND, CONNECTIONS = 100, 10, 32
HEAD = "Host: localhost\r\nAccept-Encoding: gzip\r\n"


def store_games(count):
    """Copies of one game at every stage. Gives each unfinished one's id, tokens and version."""
    from django.db import transaction

    from sirag.web.games.models import Event, Seat, StoredGame, new_id
    from sirag.web.links import new_token
    from tests.web.games import Online

    def copy(row, **changed):
        facts = {field.attname: getattr(row, field.attname) for field in row._meta.fields}
        return type(row)(**facts | {"id": None} | changed)

    stages = [Online(moves).state.stored for moves in range(len(MESSAGES))]
    stages = [(stored, list(stored.seats.all()), list(stored.events.all())) for stored in stages]
    games = []
    for first in range(0, count, 1000):
        rows = {StoredGame: [], Seat: [], Event: []}
        for number in range(first, min(count, first + 1000)):
            (stored, seats, events), id = stages[number % len(stages)], new_id()
            seats = [copy(seat, game_id=id, token=new_token()) for seat in seats]
            rows[StoredGame].append(copy(stored, id=id))
            rows[Seat] += seats
            rows[Event] += [copy(event, game_id=id) for event in events]
            games.append([id, {seat.role: seat.token for seat in seats}, len(events)])
        with transaction.atomic():
            for model, batch in rows.items():
                model.objects.bulk_create(batch)
    return games


def moves(games):
    from sirag.web.pages.board import game_json

    played_moves = game_json(played())["moves"]
    while games := [game for game in games if game[2] < len(MESSAGES)]:
        random.shuffle(games)
        for game in games:
            _id, tokens, version = game
            body = json.dumps({"kind": "move", "move": played_moves[version], "version": version})
            game[2] += 1
            head = f"{HEAD}Content-Type: application/json\r\nContent-Length: {len(body)}\r\n"
            yield f"POST /g/{tokens['AB'[version % 2]]}/command HTTP/1.1\r\n{head}\r\n{body}"


def openings(games):
    for _id, tokens, _version in random.choices(games, k=100_000):
        yield f"GET /g/{tokens['A']}/open HTTP/1.1\r\n{HEAD}\r\n"


async def send(name, port, requests, rate, seconds):
    free, times, errors = asyncio.Queue(), [], []
    for _ in range(CONNECTIONS):
        free.put_nowait(await asyncio.open_connection("127.0.0.1", port))

    async def one(request, due):
        reader, writer = connection = await free.get()
        writer.write(request.encode())
        head = (await reader.readuntil(b"\r\n\r\n")).lower()
        await reader.readexactly(int(head.partition(b"content-length:")[2].split()[0]))
        times.append(1000 * (time.perf_counter() - due))
        errors.extend([head[:12]] * (not head.startswith(b"http/1.1 200")))
        free.put_nowait(connection)

    start = time.perf_counter()
    async with asyncio.timeout(3 * seconds), asyncio.TaskGroup() as group:
        for number, request in zip(range(rate * seconds), requests, strict=False):
            await asyncio.sleep(start + number / rate - time.perf_counter())
            group.create_task(one(request, start + number / rate))
    cuts = statistics.quantiles(times, n=100)
    print(
        f"{name}: {len(times)}, {len(errors)} errors, p50 {cuts[49]:.1f} ms, p95 {cuts[94]:.1f} ms"
    )


async def load(port, games, rate, seconds):
    await asyncio.gather(
        send("moves", port, moves(games), rate, seconds),
        send("games opened meanwhile", port, openings(games), OPENINGS_A_SECOND, seconds),
    )


def print_memory(name, server):
    memory = [process.memory_full_info() for process in server.tree()]
    resident, own = (sum(getattr(one, kind) for one in memory) / 1e6 for kind in ("rss", "pss"))
    print(f"{name}: {resident:.0f} MB resident, {own:.0f} MB with shared pages counted once")


def cpu_seconds(server):
    return sum(sum(process.cpu_times()[:2]) for process in server.tree())


def flush_milliseconds(folder):
    """Every move waits for one flush, with the write lock held."""
    times = []
    with (folder / "flushed").open("wb", buffering=0) as file:
        for _ in range(200):
            file.write(bytes(4096))
            start = time.perf_counter()
            os.fsync(file.fileno())
            times.append(1000 * (time.perf_counter() - start))
    return statistics.median(times)


def sweeps():
    import time_machine
    from django.utils import timezone

    from sirag.web.games.models import StoredGame
    from sirag.web.notices.reminders import remind

    StoredGame.objects.update(due_at=timezone.now() + timedelta(days=99))
    for late in (0, 100, 1000):
        chosen = StoredGame.objects.filter(status="playing").order_by("?").values("id")[:late]
        StoredGame.objects.filter(id__in=[row["id"] for row in chosen]).update(
            due_at=timezone.now()
        )
        with time_machine.travel(timezone.now() + timedelta(days=3)):
            start = time.perf_counter()
            remind()
            print(f"reminder sweep, {late} late: {1000 * (time.perf_counter() - start):.0f} ms")


def main(folder):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--rate", type=int, default=MOVES_A_SECOND)
    parser.add_argument("--busy", type=int, default=0, help="processes that compete for the CPU")
    given = parser.parse_args()
    os.environ["SIRAG_DATA"] = str(folder / "data")
    os.environ.pop("DATABASE_URL", None)
    from sirag.web.hosting.startup import prepare

    prepare()
    games = store_games(given.games)
    # Or the generator's own pauses, and the writing out of the copies, would count as the server's.
    gc.freeze()
    os.sync()
    print(f"a flush to disk: {flush_milliseconds(folder):.2f} ms")
    with Server(folder) as server, ExitStack() as rivals:
        # The engine is warmed meanwhile.
        asyncio.run(send("warming up", server.port, openings(games), 20, 9))
        for _ in range(given.busy):
            rivals.callback(subprocess.Popen([sys.executable, "-c", "while True: pass"]).kill)
        psutil.cpu_times_percent()
        before = cpu_seconds(server)
        asyncio.run(load(server.port, games, given.rate, given.seconds))
        spent = (cpu_seconds(server) - before) / (given.rate * given.seconds)
        print(f"the server's CPU time for a move, openings included: {1000 * spent:.1f} ms")
        stolen = getattr(psutil.cpu_times_percent(), "steal", 0)
        print_memory("memory", server)
    print(f"CPU time taken by the machine's other tenants: {stolen:.0f}%")
    sweeps()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
