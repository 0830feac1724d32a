"""Takes in a request's whole body before Django is given a thread for it.

A phone with a weak signal may take minutes over a photo. Waiting for it here costs no thread, so
the others go on playing, whatever proxy is in front.
"""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from io import BytesIO
from tempfile import SpooledTemporaryFile
from typing import IO, Any

from django.conf import settings

from sirag.sizes import MEGABYTE
from sirag.web import disk
from sirag.web.hosting.wsgi_call import WsgiCall, environ_of
from sirag.web.limits.sizes import most_megabytes

Receive = Callable[[], Awaitable[dict[str, Any]]]

THREADS = 16
_LONG_SECONDS, _MOST_SILENT_SECONDS = 0.05, 120
_PART = 256 * 1024


class Gateway:
    """An ASGI application around a WSGI one."""

    def __init__(self, application: Any) -> None:
        self._application, self._threads = application, ThreadPoolExecutor(THREADS)
        self._turn = asyncio.Lock()

    async def __call__(self, scope: dict[str, Any], receive: Receive, send: Any) -> None:
        most = most_megabytes(scope["path"]) * MEGABYTE
        announced = int(dict(scope["headers"]).get(b"content-length", 0))
        with closing(_Body()) as body:
            try:
                # Django refuses what is too large by its length alone.
                size = announced if announced > most else await body.take_in(receive, most)
            except (TimeoutError, ConnectionError):
                await send({"type": "http.response.start", "status": 408, "headers": []})
                await send({"type": "http.response.body"})
                return
            environ = environ_of(scope, body.file, size) | {disk.NO_ROOM_FOR_THE_BODY: body.is_lost}
            call = WsgiCall(self._application, environ)
            part = await self._in_turn(call)
            await send(call.head)
            await send(part)
            while part["more_body"]:
                await send(part := await self._next_part(call))

    async def _in_turn(self, call: WsgiCall) -> dict[str, Any]:
        """Quick requests go one after another; one that takes long no longer holds the next back.

        Threads that all compute take turns at Python's one lock, and the one inside a transaction
        then keeps every other process waiting, until a busy server does little else.
        """
        async with self._turn:
            answering = self._next_part(call)
            await asyncio.wait([answering], timeout=_LONG_SECONDS)
        return await answering

    def _next_part(self, call: WsgiCall) -> asyncio.Future[dict[str, Any]]:
        return asyncio.wrap_future(self._threads.submit(call.next_part))


class _Body:
    """If the disk fills, the rest is still read: a browser takes no answer before that."""

    def __init__(self) -> None:
        self.file: IO[bytes] = SpooledTemporaryFile(_PART, dir=str(settings.DATA))  # noqa: SIM115
        self.is_lost = False

    async def take_in(self, receive: Receive, most: int) -> int:
        """Gives the size."""
        size = 0
        while True:
            async with asyncio.timeout(_MOST_SILENT_SECONDS):
                part = await receive()
            if part["type"] != "http.request":
                raise ConnectionError
            size += len(data := part.get("body", b""))
            is_last = size > most or not part.get("more_body")
            if not self.is_lost:
                self._write(data, is_last)
            if is_last:
                return size

    def _write(self, data: bytes, is_last: bool) -> None:
        try:
            self.file.write(data)
            if is_last:
                self.file.seek(0)
        except OSError as error:
            if not disk.is_full(error):
                raise
            self.close()
            self.file, self.is_lost = BytesIO(), True

    def close(self) -> None:
        # Closing writes what is left in the buffer, which a full disk refuses again.
        with suppress(OSError):
            self.file.close()
