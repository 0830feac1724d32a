"""A plain static file server, as any web space is: no compression, and nothing of Sirag's."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

SUB_PATH = "club/vara 2027/joc"


class _Handler(SimpleHTTPRequestHandler):
    def handle(self):
        if not self.server.is_down:
            super().handle()

    def log_message(self, *_arguments):
        pass


class _Server(ThreadingHTTPServer):
    # A browser asks for many scripts at once, and one that finds the queue full waits a second.
    request_queue_size = 128


@contextmanager
def web_space(root):
    with _Server(("127.0.0.1", 0), partial(_Handler, directory=root)) as server:
        server.is_down = False
        server.url = f"http://127.0.0.1:{server.server_port}/{SUB_PATH.replace(' ', '%20')}/"
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
