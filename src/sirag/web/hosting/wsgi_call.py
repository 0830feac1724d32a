"""One request through a WSGI application, as a rule in one visit to a thread.

The usual adapters go back and forth for each piece of the body and of the answer, which costs as
much as a move does.
"""

import sys
from collections.abc import Iterator
from typing import IO, Any
from urllib.parse import unquote_to_bytes

_PART = 1_000_000
_FRAMING = (b"content-length", b"transfer-encoding")


def environ_of(scope: dict[str, Any], body: IO[bytes], size: int) -> dict[str, Any]:
    """From an ASGI scope whose body has been read."""
    environ = {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": unquote_to_bytes(scope["raw_path"]).decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "CONTENT_LENGTH": str(size),
        "SERVER_NAME": scope["server"][0],
        "SERVER_PORT": str(scope["server"][1]),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "REMOTE_ADDR": scope["client"][0],
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.input": body,
        "wsgi.errors": sys.stderr,
    }
    for name, value in scope["headers"]:
        # WSGI would take a visitor's `X_Forwarded_For` for our proxy's `X-Forwarded-For`.
        if name not in _FRAMING and b"_" not in name:
            key, text = name.decode("latin-1").upper().replace("-", "_"), value.decode("latin-1")
            key = key if key == "CONTENT_TYPE" else f"HTTP_{key}"
            environ[key] = f"{environ[key]},{text}" if key in environ else text
    return environ


class WsgiCall:
    """`head` is there once the first part has been taken."""

    head: dict[str, Any]

    def __init__(self, application: Any, environ: dict[str, Any]) -> None:
        self._chunks = self._run(application, environ)

    def next_part(self) -> dict[str, Any]:
        part = bytearray()
        for chunk in self._chunks:
            part += chunk
            if len(part) >= _PART:
                return {"type": "http.response.body", "body": bytes(part), "more_body": True}
        return {"type": "http.response.body", "body": bytes(part), "more_body": False}

    def _run(self, application: Any, environ: dict[str, Any]) -> Iterator[bytes]:
        answer = application(environ, self._start)
        try:
            yield from answer
        finally:
            if hasattr(answer, "close"):
                answer.close()

    def _start(self, status: str, headers: list[tuple[str, str]], _error: object = None) -> None:
        lines = [(name.encode(), value.strip().encode("latin-1")) for name, value in headers]
        self.head = {"type": "http.response.start", "status": int(status[:3]), "headers": lines}
