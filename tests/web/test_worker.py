"""The worker's loop, and SQLite's log."""

import queue
import socket
import sqlite3
import threading
from contextlib import closing, suppress
from datetime import timedelta

import pytest
import time_machine
from django.db import connection
from django.utils import timezone

from sirag.web import storage
from sirag.web.hosting import worker
from sirag.web.jobs.bell import Bell, ring
from sirag.web.jobs.running import ask_for, run_due_jobs


@pytest.fixture
def working(settings):
    """Starts a worker with one sweep, and gives the queue of its rounds. It ends after two."""
    rounds, left = queue.Queue(), [1, 2]

    def sweep():
        rounds.put(left.pop(0))
        if not left:
            threading.Event().wait()

    def work(*timing):
        with suppress(OSError):
            worker.work(doorbell, [worker.Sweep(sweep, *timing)])

    def start(*timing):
        threading.Thread(target=work, args=timing, daemon=True).start()
        assert rounds.get(timeout=30) == 1
        return rounds

    with socket.socket(type=socket.SOCK_DGRAM) as doorbell:
        doorbell.bind(("127.0.0.1", 0))
        settings.BELL_PORT = doorbell.getsockname()[1]
        yield start


def test_a_bell_wakes_its_sweep_after_the_commit(working, django_capture_on_commit_callbacks):
    rounds = working(3600, Bell.JOBS)
    with django_capture_on_commit_callbacks(execute=True):
        ring(Bell.JOBS)
        assert rounds.empty()
    assert rounds.get(timeout=30) == 2


def test_sweeps_and_jobs_go_on_when_the_clock_is_set_back(working):
    rounds, job = working(0.2), ask_for("key", "kind")
    with time_machine.travel(timezone.now() - timedelta(hours=1)):
        assert rounds.get(timeout=30) == 2
        run_due_jobs({"kind": lambda _facts, _progress: b"done"})
    job.refresh_from_db()
    assert bytes(job.result) == b"done"


@pytest.mark.django_db(transaction=True)
def test_nobody_can_write_during_a_checkpoint_and_sqlite_makes_none_itself(monkeypatch):
    if connection.vendor != "sqlite":
        pytest.skip("PostgreSQL has no such log")
    with connection.cursor() as cursor:
        assert cursor.execute("PRAGMA wal_autocheckpoint").fetchone() == (0,)
    connect, seen = sqlite3.connect, []

    def try_to_write(statement):
        with closing(connect(connection.settings_dict["NAME"], timeout=0)) as writer:
            try:
                writer.execute("BEGIN IMMEDIATE")
            except sqlite3.OperationalError as error:
                seen.append((statement, str(error)))

    def watched(*arguments):
        (opened := connect(*arguments)).set_trace_callback(try_to_write)
        return opened

    monkeypatch.setattr(sqlite3, "connect", watched)
    storage.checkpoint()
    assert seen == [("PRAGMA wal_checkpoint(PASSIVE)", "database is locked")]
