"""`sirag serve` and `sirag desk` as real processes on loopback."""

import http.client
import json
import os
import socket
import subprocess
import sys
import time
from contextlib import suppress

import psutil


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def eventually(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        with suppress(OSError, http.client.HTTPException):
            if found := condition():
                return found
        time.sleep(0.05)
    raise AssertionError("it never happened")


class Server:
    def __init__(self, folder, command=(sys.executable, "-m", "sirag"), verb="serve", **settings):
        self.verb = verb
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.command = command
        self.folder = folder
        inherited = {
            name: value
            for name, value in os.environ.items()
            if name == "SIRAG_CACHE" or not name.startswith(("SIRAG_", "DATABASE_URL", "DJANGO_"))
        }
        self.environment = inherited | {"SIRAG_DATA": str(folder / "data")} | settings
        self.log = folder / f"serve-{self.port}.log"

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.kill()

    def start(self):
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                [*self.command, self.verb, "--port", str(self.port)],
                env=self.environment,
                cwd=self.folder,
                stdout=log,
                stderr=log,
            )
        eventually(lambda: self.process.poll() is not None or self.is_up(), 120)
        assert self.process.poll() is None, self.output()

    def is_up(self):
        return self.call("/healthz")[0] == 200

    def output(self):
        return self.log.read_text("utf-8")

    def tree(self):
        with suppress(psutil.NoSuchProcess):
            root = psutil.Process(self.process.pid)
            return [root, *root.children(recursive=True)]
        return []

    def kill(self):
        processes = self.tree()
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        self.process.wait()
        eventually(lambda: not any(map(is_alive, processes)))

    def run(self, *arguments):
        return subprocess.run(
            [*self.command, *map(str, arguments)],
            env=self.environment,
            cwd=self.folder,
            capture_output=True,
            encoding="utf-8",
        )

    def call(self, path, body=None, token=None):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        sent = None if body is None else json.dumps(body)
        headers |= {} if body is None else {"Content-Type": "application/json"}
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=30)
        try:
            connection.request("GET" if body is None else "POST", path, sent, headers)
            response = connection.getresponse()
            content = response.read()
        finally:
            connection.close()
        is_json = response.getheader("Content-Type", "").startswith("application/json")
        return response.status, json.loads(content) if is_json else content


class Computer(Server):
    """`sirag desk`, with a browser that only notes what it is asked to open."""

    def __init__(self, folder, **settings):
        self.opened = folder / "opened"
        self.opened.touch()
        browser = folder / "browser"
        browser.write_text(f'#!/bin/sh\necho "$1" >>"{self.opened}"\n')
        browser.chmod(0o700)
        super().__init__(folder, verb="desk", BROWSER=str(browser), **settings)

    def next_address(self):
        address = eventually(self.opened.read_text, 120).strip()
        self.opened.write_text("")
        return address

    def is_up(self):
        return self.opened.read_text()


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False
