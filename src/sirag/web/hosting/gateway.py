"""Takes in a request's whole body before Django is given a thread for it.

A phone with a weak signal may take minutes over a photo. Waiting for it here costs no thread, so
the others go on playing, whatever proxy is in front.
"""

import asyncio
from collections.abc import Awaitable, Callable
from tempfile import SpooledTemporaryFile
from typing import IO, Any

from a2wsgi import WSGIMiddleware

from sirag.files import MEGABYTE
from sirag.web.limits.sizes import most_megabytes

Receive = Callable[[], Awaitable[dict[str, Any]]]

THREADS = 16
_MOST_SILENT_SECONDS = 120
_PART = 256 * 1024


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
            framing = (b"content-length", b"transfer-encoding")
            headers = [header for header in scope["headers"] if header[0] not in framing]
            headers.append((b"content-length", b"%d" % size))
            await self._inner({**scope, "headers": headers}, _replay(body), send)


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
