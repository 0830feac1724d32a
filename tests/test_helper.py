"""Helper processes are used again, harm nobody when they die, and never outlive their parent."""

import os
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from sirag.helper import pool
from sirag.helper.pool import Busy
from sirag.helper.process import Unfinished
from sirag.language import Unusable
from sirag.rules import BadString, TileString
from tests.samples import STRING
from tests.servers import eventually


@pytest.fixture
def helpers():
    yield (own := pool.Pool())
    own.close()


def test_a_helper_is_used_again_and_ends_when_idle(helpers, monkeypatch):
    first = helpers.call(os.getpid)
    monkeypatch.setattr(pool, "IDLE_SECONDS", 0.01)
    assert helpers.call(os.getpid) == first != os.getpid()
    eventually(lambda: not psutil.pid_exists(first))


def test_a_refusal_comes_back_and_a_crash_harms_nobody_else(helpers):
    with pytest.raises(BadString) as refusal:
        helpers.call(TileString.parse, "K" + STRING[1:])
    assert refusal.value.extra == "K"
    with pytest.raises(Unusable):
        helpers.call(sys.exit, 1)
    assert helpers.call(abs, -1) == 1


def test_only_so_many_wait_for_the_helpers(helpers, monkeypatch):
    free = threading.Event()
    monkeypatch.setattr(helpers, "_do", lambda *_task: free.wait(30))
    with ThreadPoolExecutor(pool.MOST_CALLERS + 1) as threads:
        calls = [threads.submit(helpers.call, time.time) for _ in range(pool.MOST_CALLERS + 1)]
        refused = eventually(lambda: [call.exception() for call in calls if call.done()])
        free.set()
    assert [type(error) for error in refused] == [Busy]


def test_a_silent_helper_is_given_up():
    with pytest.raises(Unfinished):
        pool.Pool(most_silent_seconds=0.05).call(time.sleep, 60)


PARENT = """
import sys, threading
from sirag.helper.pool import Pool

helpers = Pool()
task = "import os; print(os.getpid(), flush=True); " + sys.argv[1]
threading.Thread(target=helpers.call, args=(exec, task)).start()
input()
helpers.exit()
"""


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize(
    ("work", "end"),
    [
        ("import time; time.sleep(100)", lambda parent: parent.kill()),
        # One call, during which no other thread of the helper runs.
        ("sum(range(10**10))", lambda parent: parent.communicate(b"\n", timeout=30)),
    ],
    ids=["killed", "closed"],
)
def test_a_working_helper_ends_with_its_parent(work, end):
    command, pipe = [sys.executable, "-c", PARENT, work], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stderr=pipe) as parent:
        helper = psutil.Process(int(parent.stderr.readline()))
        end(parent)
        eventually(lambda: has_ended(helper))
