"""One request: from the event loop to a thread of Django's, and back."""

import asyncio
import io
import sys
import time
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from tempfile import SpooledTemporaryFile
from typing import Any
from urllib.parse import unquote_to_bytes

from django.conf import settings
from django.urls import Resolver404, resolve

from nonoweb import metrics
from nonoweb.guards import FAULT, body_limit
from nonoweb.server import silence
from nonoweb.server.lanes import BusyError, Lane, Lanes
from sitekit.crowds import CROWDED
from sitekit.errors import UnavailableError
from sitekit.language import phrase
from sitekit.rates import METERED

Message = dict[str, Any]
Environ = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

_BUSY = phrase("The site is too busy for this just now. Try again in a moment.")
_BODY_IN_MEMORY = 2**19
# The server strips a chunk's framing unseen, so each chunk counts as at least so many bytes.
_LEAST_CHUNK = 2048
_DRAINING_SECONDS = 30


@dataclass
class _Reply:
    status: int = 500
    headers: list[tuple[str, str]] = field(default_factory=list)
    body: bytes = b""
    processor_seconds: float = 0

    def start(self, status: str, headers: list[tuple[str, str]]) -> None:
        self.status, self.headers = int(status[:3]), headers


class Gateway:
    def __init__(self, django: Callable[[Environ, Any], Iterable[bytes]]) -> None:
        self._django = django
        self._lanes = Lanes()
        self._answering: set[tuple[str, int]] = set()

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._live(receive, send)
        elif scope["type"] == "http":
            with suppress(ConnectionError):
                await self._serve(scope, receive, send)
        else:
            await send({"type": "websocket.close"})

    async def _live(self, receive: Receive, send: Send) -> None:
        await receive()
        watching = asyncio.create_task(silence.drop_silent_clients(self._answering))
        await send({"type": "lifespan.startup.complete"})
        await receive()
        watching.cancel()
        await send({"type": "lifespan.shutdown.complete"})

    async def _serve(self, scope: Message, receive: Receive, send: Send) -> None:
        environ = _environ(scope)
        whole = await _read_body(environ, receive)
        began, route, client = time.monotonic(), _route(scope["path"]), scope["client"]
        self._answering.add(client)
        try:
            lane, reply = await self._answer(environ, route)
        finally:
            self._answering.discard(client)
        metrics.count_request(lane.name, reply.status, time.monotonic() - began)
        # For the access log. The address itself may hold a key or a code.
        headers = [*reply.headers, ("Nonoweb-Route", route)]
        if not whole:
            headers.append(("Connection", "close"))
        encoded = [(name.encode(), value.strip().encode("latin-1")) for name, value in headers]
        await send({"type": "http.response.start", "status": reply.status, "headers": encoded})
        body = b"" if scope["method"] == "HEAD" else reply.body
        await send({"type": "http.response.body", "body": body, "more_body": not whole})
        if not whole:
            if "HTTP_EXPECT" not in environ:
                await _drain(receive)
            await send({"type": "http.response.body"})

    async def _answer(self, environ: Environ, route: str) -> tuple[Lane, _Reply]:
        lanes, method = self._lanes, environ["REQUEST_METHOD"]
        work = partial(self._call_django, environ)
        if route.startswith(settings.STATIC_URL):
            return lanes.instant, await lanes.instant.run(work)
        if lanes.crowded():
            environ[CROWDED] = True
        lane, cost = lanes.choose(method, route)
        try:
            reply = await lane.run(work, cost)
        except BusyError:
            environ[FAULT] = UnavailableError(_BUSY, retry_after=2)
            return lane, await lanes.instant.run(work)
        lanes.learn(method, route, reply.processor_seconds if METERED in environ else 0)
        return lane, reply

    def _call_django(self, environ: Environ) -> _Reply:
        reply, began = _Reply(), time.thread_time()
        with environ["wsgi.input"]:
            response: Any = self._django(environ, reply.start)
            try:
                reply.body = b"".join(response)
            finally:
                response.close()
        reply.processor_seconds = time.thread_time() - began
        return reply


def _route(path: str) -> str:
    """The pattern that an address matches, with none of the visitor's own text."""
    if path.startswith(settings.STATIC_URL):
        return f"{settings.STATIC_URL}<file>"
    try:
        return f"/{resolve(path).route}"
    except Resolver404:
        return "-"


def _environ(scope: Message) -> Environ:
    host, port = scope["server"] or ("localhost", 80)
    environ: Environ = {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": unquote_to_bytes(scope["raw_path"]).decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_NAME": f"[{host}]" if ":" in host else host,
        "SERVER_PORT": str(port),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "REMOTE_ADDR": scope["client"][0] if scope["client"] else "127.0.0.1",
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.input": io.BytesIO(),
        "wsgi.errors": sys.stderr,
    }
    for name, value in scope["headers"]:
        key, text = name.decode("latin-1").upper().replace("-", "_"), value.decode("latin-1")
        if key not in ("CONTENT_TYPE", "CONTENT_LENGTH"):
            key = f"HTTP_{key}"
        joint = "; " if key == "HTTP_COOKIE" else ","
        environ[key] = environ[key] + joint + text if key in environ else text
    return environ


async def _read_body(environ: Environ, receive: Receive) -> bool:
    """False if it was left unread. `Guards` then finds why in `environ`, and tells the client."""
    most, chunked = body_limit(environ.get("CONTENT_TYPE", "")), "HTTP_TRANSFER_ENCODING" in environ
    if int(environ.get("CONTENT_LENGTH") or 0) > most:
        return False
    # It outlives this function: the thread that answers closes it.
    body, charged, more = SpooledTemporaryFile(_BODY_IN_MEMORY), 0, True  # noqa: SIM115
    try:
        while more and charged <= most:
            message = await receive()
            if message["type"] == "http.disconnect":
                raise ConnectionAbortedError
            part, more = message.get("body", b""), message.get("more_body", False)
            body.write(part)
            charged += max(len(part), _LEAST_CHUNK * chunked)
        if chunked:
            environ["CONTENT_LENGTH"] = str(body.tell() if charged <= most else charged)
        body.seek(0)
    except OSError as error:
        # A file that could not be written cannot be flushed either.
        with suppress(OSError):
            body.close()
        if isinstance(error, ConnectionError):
            raise
        environ[FAULT] = error
    else:
        environ["wsgi.input"] = body
    return not more


async def _drain(receive: Receive) -> None:
    """Closing on a client that is still sending would show it a network error, not the refusal."""
    with suppress(TimeoutError):
        async with asyncio.timeout(_DRAINING_SECONDS):
            while (await receive()).get("more_body"):
                pass
