"""A loopback server on its own thread, and what it has in common with the tablets' server."""

from __future__ import annotations

import asyncio
import hmac
import logging
import secrets
import socket
import threading
from collections.abc import Callable, Coroutine, Mapping
from contextlib import suppress
from pathlib import Path

from aiohttp import WSCloseCode, WSMsgType, web
from aiohttp.typedefs import Handler

from voicegame.decks.limits import MEDIA_BYTES
from voicegame.frontends import artwork
from voicegame.frontends.page.drawing import Json
from voicegame.problem import ProblemError

STATIC = Path(__file__).with_name("static")
TABLETS_STATIC = Path(__file__).with_name("tablets") / "static"
FAREWELL_SECONDS = 2.0
LARGEST_REQUEST = 4096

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
_MOST_UNSENT = 200

# A malformed request is not the players' business, so it stays off their terminal.
LOG = logging.getLogger(__name__)
LOG.addHandler(logging.NullHandler())


def static_file(folder: Path, name: str) -> web.Response:
    """One of a page's own files. The empty name is index.html."""
    path = next((each for each in folder.iterdir() if each.name == (name or "index.html")), None)
    if path is None or path.suffix not in _TYPES:
        raise web.HTTPNotFound
    return web.Response(body=path.read_bytes(), headers={"Content-Type": _TYPES[path.suffix]})


def add_page_files(app: web.Application, prefix: str) -> None:
    """Serve all that the page is made of, which is the same for everybody."""

    async def own(request: web.Request) -> web.Response:
        return static_file(STATIC, request.match_info["name"])

    async def for_tablets(request: web.Request) -> web.Response:
        return static_file(TABLETS_STATIC, request.match_info["name"])

    async def picture(request: web.Request) -> web.Response:
        if (svg := artwork.svg(request.match_info["name"])) is None:
            raise web.HTTPNotFound
        headers = {"Content-Type": _TYPES[".svg"], "Cache-Control": "max-age=86400"}
        return web.Response(body=svg, headers=headers)

    app.router.add_get(prefix + "/pictures/{name}", picture)
    app.router.add_get(prefix + "/tablets/{name}", for_tablets)
    app.router.add_get(prefix + "/{name:[^/]*}", own)


def is_own(request: web.Request, host: str) -> bool:
    """Host stops a rebound domain, and Origin another site's script."""
    origin = f"http://{host}"
    # Browsers name the origin of every request that can change something.
    only_reads = request.method in ("GET", "HEAD") and "Upgrade" not in request.headers
    return (
        request.headers.get("Host") == host
        and request.headers.get("Origin", origin if only_reads else None) == origin
    )


def add_headers(response: web.StreamResponse, host: str) -> None:
    policy = {"Content-Security-Policy": _POLICY.format(host=host)}
    for name, value in (policy | _HEADERS).items():
        response.headers.setdefault(name, value)


class Images:
    """A deck's images, each served only once it is shown, under a name that tells nothing of it."""

    def __init__(self) -> None:
        self._key = secrets.token_bytes()
        self._paths: dict[str, Path] = {}

    def link(self, image: Path) -> str:
        name = hmac.new(self._key, bytes(image), "sha256").hexdigest()[:24]
        self._paths[name] = image
        return f"images/{name}"

    async def serve(self, request: web.Request) -> web.Response:
        try:
            path = self._paths[request.match_info["name"]]
            with path.open("rb") as file:
                body = file.read(MEDIA_BYTES)
        except (KeyError, OSError) as error:
            raise web.HTTPNotFound from error
        headers = {"Content-Type": _TYPES[path.suffix.lower()], "Cache-Control": "max-age=600"}
        return web.Response(body=body, headers=headers)


class Channel:
    """The socket of one open page. Sending never waits, so no page can hold the game up."""

    def __init__(self, request: web.Request, heartbeat: float | None = None) -> None:
        self._request = request
        self.socket = web.WebSocketResponse(
            max_msg_size=LARGEST_REQUEST, compress=False, heartbeat=heartbeat
        )
        self._outbox: asyncio.Queue[Json | bytes | int] = asyncio.Queue()
        self._has_left = asyncio.Event()

    def send(self, message: Json | bytes) -> None:
        if self._outbox.qsize() < _MOST_UNSENT:
            self._outbox.put_nowait(message)
        else:
            self.cut()

    def close(self, code: int = WSCloseCode.OK) -> None:
        """After what is still to be sent."""
        self._outbox.put_nowait(code)

    async def take_leave(self) -> None:
        """Tell the page that no more will come. It hangs up once it has its last pictures."""
        self.send({"last": True})
        with suppress(TimeoutError):
            await asyncio.wait_for(self._has_left.wait(), FAREWELL_SECONDS)
        self.close()

    def cut(self) -> None:
        if self._request.transport:
            self._request.transport.abort()

    async def run(self, receive: Callable[[str], None]) -> None:
        """Until either side closes. A message that is not text is received as an empty one."""
        sending = asyncio.create_task(self._send_all())
        try:
            async for message in self.socket:
                receive(message.data if message.type is WSMsgType.TEXT else "")
        finally:
            self._has_left.set()
            self.close()
            await asyncio.wait([sending], timeout=FAREWELL_SECONDS)
            self.cut()

    async def _send_all(self) -> None:
        with suppress(ConnectionError):
            while not isinstance(message := await self._outbox.get(), int):
                if isinstance(message, bytes):
                    await self.socket.send_bytes(message)
                else:
                    await self.socket.send_json(message)
            await self.socket.close(code=message)


class Server:
    """All but `start`, `soon` and `stop` belongs to the server's thread, as does `receive`.

    Other pages are served from folders of the same address, behind the same guards.
    """

    def __init__(
        self, receive: Callable[[str], None], other_pages: Mapping[str, web.Application]
    ) -> None:
        self.visited = threading.Event()
        self.images = Images()
        self._receive = receive
        self._other_pages = other_pages
        self._token = secrets.token_urlsafe(16)
        self._host = ""
        self._latest: Json | None = None
        self._channels: set[Channel] = set()
        self._tasks: list[asyncio.Task[None]] = []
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

    def spawn(self, work: Coroutine[None, None, None]) -> None:
        """Run it beside the server, which gives it a moment to finish before stopping."""
        self._tasks.append(self._loop.create_task(work))

    def publish(self, frame: Json) -> None:
        self._latest = frame
        for channel in self._channels:
            channel.send(frame)

    def stop(self) -> None:
        """Send the frames that are left, then close."""
        if self._thread and self._thread.is_alive():
            self.soon(self._stopping.set)
            self._thread.join(3 * FAREWELL_SECONDS)

    def _run(self, listener: socket.socket) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve(listener))

    async def _serve(self, listener: socket.socket) -> None:
        app = web.Application(middlewares=[self._guard])
        app.on_response_prepare.append(self._add_headers)
        for folder, other in self._other_pages.items():
            app.add_subapp(f"/{self._token}/{folder}/", other)
        app.router.add_get("/{token}/socket", self._socket)
        app.router.add_get("/{token}/images/{name}", self.images.serve)
        add_page_files(app, "/{token}")
        runner = web.AppRunner(app, access_log=None, logger=LOG, shutdown_timeout=FAREWELL_SECONDS)
        await runner.setup()
        await web.SockSite(runner, listener).start()
        await self._stopping.wait()
        await asyncio.gather(*(channel.take_leave() for channel in self._channels))
        await asyncio.gather(runner.cleanup(), *self._tasks)

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """The token keeps out this computer's other users and programs."""
        token = request.path.split("/")[1].encode(errors="replace")
        if not (
            is_own(request, self._host) and secrets.compare_digest(token, self._token.encode())
        ):
            raise web.HTTPForbidden
        if request.path.count("/") == 1:
            raise web.HTTPFound(self.address)
        return await handler(request)

    async def _add_headers(self, request: web.Request, response: web.StreamResponse) -> None:
        add_headers(response, self._host)

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        channel = Channel(request)
        await channel.socket.prepare(request)
        if self._latest:
            channel.send(self._latest)
        self._channels.add(channel)
        self.visited.set()
        try:
            await channel.run(self._receive)
        finally:
            self._channels.discard(channel)
        return channel.socket
