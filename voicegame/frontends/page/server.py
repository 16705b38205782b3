"""A loopback server on its own thread: a few files, and one socket for each open page."""

from __future__ import annotations

import asyncio
import hmac
import logging
import secrets
import socket
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path

from aiohttp import WSMsgType, web
from aiohttp.typedefs import Handler

from voicegame.decks.limits import MEDIA_BYTES
from voicegame.frontends.page.drawing import Json
from voicegame.problem import ProblemError

_STATIC = Path(__file__).with_name("static")
# The system's own table is not used: on Windows it may call a script plain text.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".gif": "image/gif",
    ".html": "text/html; charset=utf-8",
    ".jpeg": "image/jpeg",
    ".jpg": "image/jpeg",
    ".js": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; "
    "media-src 'self' blob:; font-src 'self'; connect-src 'self' ws://{host}; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
)
_HEADERS = {
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
_LARGEST_REQUEST = 4096
_FAREWELL_SECONDS = 2.0

# A malformed request is not the players' business, so it stays off their terminal.
_LOG = logging.getLogger(__name__)
_LOG.addHandler(logging.NullHandler())


def static_file(folder: Path, name: str) -> web.Response:
    """One of a page's own files. The empty name is index.html."""
    path = next((each for each in folder.iterdir() if each.name == (name or "index.html")), None)
    if path is None or path.suffix not in _TYPES:
        raise web.HTTPNotFound
    return web.Response(body=path.read_bytes(), headers={"Content-Type": _TYPES[path.suffix]})


class Server:
    """All but `start`, `soon` and `stop` belongs to the server's thread, as does `receive`.

    Other pages are served from folders of the same address, behind the same guards.
    """

    def __init__(
        self, receive: Callable[[str], None], other_pages: Mapping[str, web.Application]
    ) -> None:
        self.visited = threading.Event()
        self._receive = receive
        self._other_pages = other_pages
        self._token = secrets.token_urlsafe(16)
        self._images: dict[str, Path] = {}
        self._host = ""
        self._latest: Json | None = None
        self._outboxes: set[asyncio.Queue[Json | None]] = set()
        self._stopping = asyncio.Event()
        self._thread: threading.Thread | None = None

    @property
    def address(self) -> str:
        return f"http://{self._host}/{self._token}/"

    def start(self) -> None:
        try:
            listener = socket.create_server(("127.0.0.1", 0))
        except OSError as error:
            raise ProblemError("page-no-server", reason=error.strerror or str(error)) from error
        self._host = "{}:{}".format(*listener.getsockname())
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._run, args=[listener], name="page", daemon=True)
        self._thread.start()

    def soon(self, work: Callable[[], None]) -> None:
        with suppress(RuntimeError):  # The server has stopped.
            self._loop.call_soon_threadsafe(work)

    def later(self, seconds: float, work: Callable[[], None]) -> None:
        self._loop.call_later(seconds, work)

    def link(self, image: Path) -> str:
        """Start serving a deck's image, under an address that tells nothing of it."""
        name = hmac.new(self._token.encode(), bytes(image), "sha256").hexdigest()[:24]
        self._images[name] = image
        return f"images/{name}"

    def publish(self, frame: Json) -> None:
        self._latest = frame
        for outbox in self._outboxes:
            outbox.put_nowait(frame)

    def stop(self) -> None:
        """Send the frames that are left, then close."""
        if self._thread and self._thread.is_alive():
            self.soon(self._stopping.set)
            self._thread.join(2 * _FAREWELL_SECONDS)

    def _run(self, listener: socket.socket) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve(listener))

    async def _serve(self, listener: socket.socket) -> None:
        app = web.Application(middlewares=[self._guard])
        app.on_response_prepare.append(self._add_headers)
        for folder, other in self._other_pages.items():
            app.add_subapp(f"/{self._token}/{folder}/", other)
        app.router.add_get("/{token}/socket", self._socket)
        app.router.add_get("/{token}/images/{name}", self._image)
        app.router.add_get("/{token}/{name:[^/]*}", self._file)
        runner = web.AppRunner(
            app, access_log=None, logger=_LOG, shutdown_timeout=_FAREWELL_SECONDS
        )
        await runner.setup()
        await web.SockSite(runner, listener).start()
        await self._stopping.wait()
        for outbox in self._outboxes:
            outbox.put_nowait(None)
        await runner.cleanup()

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """Host stops a rebound domain, Origin another site's script, the token everyone else."""
        origin = f"http://{self._host}"
        token = request.path.split("/")[1].encode(errors="replace")
        # Browsers name the origin of every request that can change something.
        only_reads = request.method in ("GET", "HEAD") and "Upgrade" not in request.headers
        if (
            request.headers.get("Host") != self._host
            or request.headers.get("Origin", origin if only_reads else None) != origin
            or not secrets.compare_digest(token, self._token.encode())
        ):
            raise web.HTTPForbidden
        if request.path.count("/") == 1:
            raise web.HTTPFound(self.address)
        return await handler(request)

    async def _add_headers(self, request: web.Request, response: web.StreamResponse) -> None:
        policy = {"Content-Security-Policy": _POLICY.format(host=self._host)}
        for name, value in (policy | _HEADERS).items():
            response.headers.setdefault(name, value)

    async def _file(self, request: web.Request) -> web.Response:
        return static_file(_STATIC, request.match_info["name"])

    async def _image(self, request: web.Request) -> web.Response:
        try:
            path = self._images[request.match_info["name"]]
            with path.open("rb") as file:
                body = file.read(MEDIA_BYTES)
        except (KeyError, OSError) as error:
            raise web.HTTPNotFound from error
        headers = {"Content-Type": _TYPES[path.suffix.lower()], "Cache-Control": "max-age=600"}
        return web.Response(body=body, headers=headers)

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        page = web.WebSocketResponse(max_msg_size=_LARGEST_REQUEST, compress=False)
        await page.prepare(request)
        outbox: asyncio.Queue[Json | None] = asyncio.Queue()
        if self._latest:
            outbox.put_nowait(self._latest)
        self._outboxes.add(outbox)
        self.visited.set()
        sending = asyncio.create_task(_send(page, outbox))
        try:
            async for message in page:
                if message.type is WSMsgType.TEXT:
                    self._receive(message.data)
        finally:
            self._outboxes.discard(outbox)
            outbox.put_nowait(None)
            await sending
        return page


async def _send(page: web.WebSocketResponse, outbox: asyncio.Queue[Json | None]) -> None:
    with suppress(ConnectionError):
        while frame := await outbox.get():
            await page.send_json(frame)
        await page.close()
