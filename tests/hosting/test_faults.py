"""No acknowledged move is lost or doubled. `KILLS=50` runs the long form."""

import http.client
import os
import random
import signal
import socket
import sqlite3
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress

import psutil
import pytest

from tests.hosting.players import Remote
from tests.samples import MESSAGES
from tests.servers import Server, eventually, is_alive

KILLS = int(os.environ.get("KILLS", 3))


def keep_playing(server, stop, acknowledged):
    """Like a phone on a bad line: a move that got no answer is sent again."""
    game, deadline = None, time.monotonic() + 60 * KILLS
    while not stop.is_set() and time.monotonic() < deadline:
        try:
            if not game or acknowledged[game] == len(MESSAGES):
                acknowledged[game := Remote(server)] = 0
            status, _ = game.move(server, acknowledged[game])
            assert status == 200
            acknowledged[game] += 1
        except (OSError, http.client.HTTPException):
            time.sleep(0.05)


@pytest.mark.long
def test_killing_the_whole_server_loses_and_doubles_nothing(tmp_path):
    rng, stop, acknowledged = random.Random(1), threading.Event(), {}
    with Server(tmp_path) as server, ThreadPoolExecutor(6) as pool:
        players = [pool.submit(keep_playing, server, stop, acknowledged) for _ in range(6)]
        try:
            for _ in range(KILLS):
                time.sleep(rng.uniform(0.3, 1))
                server.kill()
                server.start()
        finally:
            stop.set()
        for player in players:
            player.result()
        assert sum(acknowledged.values()) > 10 * KILLS
        for game, count in acknowledged.items():
            assert game.messages(server) in (MESSAGES[:count], MESSAGES[: count + 1])
        print(f"{sum(acknowledged.values())} moves in {len(acknowledged)} games")


@pytest.mark.long
def test_a_locked_database_gives_a_clear_error_and_recovers(tmp_path):
    with Server(tmp_path) as server:
        game = Remote(server)
        with closing(sqlite3.connect(tmp_path / "data/sirag.sqlite3")) as other:
            other.execute("BEGIN IMMEDIATE")
            status, answer = game.move(server, 0)
            assert (status, "Încearcă din nou" in answer["detail"]) == (503, True)
            assert server.call(game.snapshot)[0] == 200
        assert (game.move(server, 0)[0], game.messages(server)) == (200, MESSAGES[:1])


@pytest.mark.skipif(not hasattr(psutil, "RLIMIT_FSIZE"), reason="needs Linux's limit on file size")
def test_a_full_disk_gives_a_clear_error_and_recovers(tmp_path):
    def limit_files_to(size):
        for process in server.tree():
            process.rlimit(psutil.RLIMIT_FSIZE, (size, psutil.RLIM_INFINITY))

    with Server(tmp_path) as server:
        game = Remote(server)
        game.move(server, 0)
        limit_files_to(1)
        assert game.move(server, 1)[0] == 503
        limit_files_to(psutil.RLIM_INFINITY)
        assert game.messages(server) == MESSAGES[:1]
        assert (game.move(server, 1)[0], game.messages(server)) == (200, MESSAGES[:2])


def test_the_worker_copies_the_log_into_the_database(tmp_path):
    with Server(tmp_path) as server:
        Remote(server).move(server, 0)
        assert eventually(lambda: b'"VENIT"' in (tmp_path / "data/sirag.sqlite3").read_bytes())


def test_others_play_on_while_uploads_stall_and_a_chunked_move_is_played(tmp_path):
    with Server(tmp_path, SIRAG_PROCESSES="1") as server, ExitStack() as stalled:
        game = Remote(server)
        for path in ("/referee/", "/api/games") * 20:
            upload = stalled.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            head = f"POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: 900000\r\n"
            form = "Content-Type: multipart/form-data; boundary=x\r\nCookie: csrftoken=" + "x" * 32
            upload.sendall(f"{head}{form}\r\n\r\n--x".encode())
        assert game.move(server, 0)[0] == 200
        with closing(http.client.HTTPConnection("127.0.0.1", server.port, timeout=30)) as phone:
            chunks = [b'{"message": "G5 TIV",', b' "version": 1}']
            headers = {"Authorization": f"Bearer {game.tokens['B']}"}
            phone.request("POST", f"{game.path}/moves", iter(chunks), headers)
            assert phone.getresponse().status == 200
        assert game.messages(server) == MESSAGES[:2]
        assert server.run("rebuild").stdout == "Partide: 1. Reparate: 0.\n"


def worker_of(server):
    with suppress(psutil.Error):
        return next((one for one in server.tree() if one.cmdline()[-1:] == ["worker"]), None)


@pytest.mark.long
@pytest.mark.parametrize("stopping", [signal.SIGTERM, signal.SIGINT])
def test_a_dead_worker_is_restarted_and_a_signal_stops_everything(tmp_path, stopping):
    with Server(tmp_path) as server:
        dead = eventually(lambda: worker_of(server))
        dead.kill()
        eventually(lambda: worker_of(server) not in (None, dead))
        processes = server.tree()
        server.process.send_signal(stopping)
        assert server.process.wait(30) == 0
        eventually(lambda: not any(map(is_alive, processes)))
        assert "Traceback" not in server.output()
        assert "/join/" in server.output()


@pytest.mark.long
def test_two_servers_on_postgresql_apply_racing_moves_once(tmp_path, postgres):
    folders = [tmp_path / name for name in ("one", "other")]
    servers = [Server(folder, DATABASE_URL=postgres) for folder in folders if not folder.mkdir()]
    with ThreadPoolExecutor(2) as pool:
        try:
            list(pool.map(Server.start, servers))
            for _ in range(10):
                game = Remote(servers[0])
                answers = pool.map(game.move, servers, (0, 0), ("H4 VENIT", "H8 VIN"))
                assert sorted(status for status, _ in answers) == [200, 409]
                assert len(game.messages(servers[1])) == 1
        finally:
            list(pool.map(Server.kill, servers))
