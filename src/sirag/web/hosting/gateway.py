"""Takes in a request's whole body before Django is given a thread for it.

A phone with a weak signal may take minutes over a photo. Waiting for it here costs no thread, so
the others go on playing, whatever proxy is in front.
"""

import asyncio
from collections.abc import Awaitable, Callable
from string import punctuation
from tempfile import SpooledTemporaryFile
from typing import IO, Any
from urllib.parse import quote

from a2wsgi import WSGIMiddleware

from sirag.files import MEGABYTE
from sirag.web.limits.sizes import most_megabytes

Receive = Callable[[], Awaitable[dict[str, Any]]]

THREADS = 16
_MOST_SILENT_SECONDS = 120
_PART = 256 * 1024
_FRAMING = (b"content-length", b"transfer-encoding")


class Gateway:
    """An ASGI application around a WSGI one."""

    def __init__(self, application: Any) -> None:
        self._inner: Any = WSGIMiddleware(application, workers=THREADS)

    async def __call__(self, scope: dict[str, Any], receive: Receive, send: Any) -> None:
        most = most_megabytes(scope["path"]) * MEGABYTE
        announced = int(dict(scope["headers"]).get(b"content-length", 0))
        with SpooledTemporaryFile(_PART) as body:
            try:
                # Django refuses what is too large by its length alone.
                size = announced if announced > most else await _take_in(receive, body, most)
            except (TimeoutError, ConnectionError):
                await send({"type": "http.response.start", "status": 408, "headers": []})
                await send({"type": "http.response.body"})
                return
            await self._inner(_for_wsgi(scope, size), _replay(body), send)


def _for_wsgi(scope: dict[str, Any], size: int) -> dict[str, Any]:
    # WSGI would take a visitor's `X_Forwarded_For` for our proxy's `X-Forwarded-For`.
    headers = [one for one in scope["headers"] if one[0] not in _FRAMING and b"_" not in one[0]]
    headers.append((b"content-length", b"%d" % size))
    # A script may send diacritics unescaped, which the adapter can't take.
    query = quote(scope["query_string"], safe=punctuation).encode()
    return scope | {"headers": headers, "query_string": query}


async def _take_in(receive: Receive, body: IO[bytes], most: int) -> int:
    while True:
        async with asyncio.timeout(_MOST_SILENT_SECONDS):
            part = await receive()
        if part["type"] != "http.request":
            raise ConnectionError
        body.write(part.get("body", b""))
        if body.tell() > most or not part.get("more_body"):
            return body.tell()


def _replay(body: IO[bytes]) -> Receive:
    size = body.tell()
    body.seek(0)

    async def receive() -> dict[str, Any]:
        return {"type": "http.request", "body": body.read(_PART), "more_body": body.tell() < size}

    return receive
