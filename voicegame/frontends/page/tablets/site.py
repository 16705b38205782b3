"""All that the network can reach: a page to join by, and the game's page for those who have."""

from __future__ import annotations

import asyncio
import socket
import time
from collections import deque
from contextlib import suppress
from functools import cache
from typing import Protocol

from aiohttp import web
from aiohttp.typedefs import Handler
from jinja2 import Template

from voicegame.frontends.page import server
from voicegame.frontends.page.server import Channel
from voicegame.frontends.page.tablets import network
from voicegame.frontends.page.tablets.admission import Admission, Device
from voicegame.language.locale import Locale
from voicegame.problem import ProblemError

MOST_MESSAGES, MESSAGES_SECONDS = 100, 5.0
HEARTBEAT_SECONDS = 6.0
"""A device that is silent for one and a half of these has dropped."""

_LABEL = "tablets-label-"
_COOKIE = "voicegame-seat"
_COOKIE_SECONDS = 24 * 3600
_OPEN_TO_ALL = ("/", "/join", "/join.css", "/join.js")


@cache
def labels(locale: Locale) -> dict[str, str]:
    names = (name for name in locale.messages.sources if name.startswith(_LABEL))
    return {name.removeprefix(_LABEL): locale.text(name) for name in names}


class Owner(Protocol):
    """What the site tells of its devices."""

    admission: Admission
    locale: Locale

    def changed(self) -> None: ...
    def connected(self, device: Device, channel: Channel) -> None: ...
    def receive(self, device: Device, text: str) -> None: ...
    def remove(self, place: str) -> None: ...


class Site:
    """It has no route to the adults' page, nor to any file of the adult's but a shown image."""

    def __init__(self, owner: Owner, listener: socket.socket) -> None:
        self.address: str = listener.getsockname()[0]
        self.host = "{}:{}".format(*listener.getsockname())
        self.was_reached = False
        """Whether any device has got through to it."""
        self._owner = owner
        self._listener = listener

    async def open(self) -> None:
        app = web.Application(middlewares=[self._guard], client_max_size=server.LARGEST_REQUEST)
        app.on_response_prepare.append(self._add_headers)
        app.router.add_get("/", self._join_page)
        app.router.add_get(r"/{name:join\.(css|js)}", self._join_file)
        app.router.add_post("/join", self._join)
        app.router.add_get("/seat/socket", self._socket)
        app.router.add_get("/seat/words", self._words)
        app.router.add_get("/seat/images/{name}", self._image)
        server.add_page_files(app, "/seat")
        self._runner = web.AppRunner(
            app,
            access_log=None,
            logger=server.LOG,
            shutdown_timeout=server.FAREWELL_SECONDS,
            auto_decompress=False,
        )
        await self._runner.setup()
        assert self._runner.server
        self._accepting = asyncio.create_task(
            network.accept(self._listener, self._runner.server, self._admitted)
        )

    async def close(self) -> None:
        self._accepting.cancel()
        with suppress(asyncio.CancelledError):
            await self._accepting
        self._listener.close()
        await self._runner.cleanup()

    def _admitted(self) -> set[str]:
        return {device.address for device in self._owner.admission.devices.values()}

    def _device(self, request: web.Request) -> Device | None:
        return self._owner.admission.device_of(request.cookies.get(_COOKIE, ""))

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        if not server.is_own(request, self.host):
            raise web.HTTPForbidden
        self.was_reached |= request.remote != self.address
        if request.path not in _OPEN_TO_ALL and self._device(request) is None:
            raise web.HTTPFound("/") if request.path == "/seat/" else web.HTTPForbidden()
        return await handler(request)

    async def _add_headers(self, request: web.Request, response: web.StreamResponse) -> None:
        server.add_headers(response, self.host)

    async def _join_page(self, request: web.Request) -> web.Response:
        locale, is_in = self._owner.locale, self._device(request) is not None
        html = _join_template().render(language=locale.code, t=locale.text, is_in=is_in)
        return web.Response(text=html, content_type="text/html")

    async def _join_file(self, request: web.Request) -> web.Response:
        return server.static_file(server.TABLETS_STATIC, request.match_info["name"])

    async def _join(self, request: web.Request) -> web.Response:
        """The code comes from the page's script, so a camera's preview of the link spends none."""
        code = "".join((await request.read()).decode(errors="replace").split())
        try:
            device = self._owner.admission.admit(code, request.remote or "")
        except ProblemError as refusal:
            raise web.HTTPForbidden(text=self._owner.locale.text(refusal.message)) from refusal
        if before := self._device(request):
            self._owner.remove(before.place)
        self._owner.changed()
        response = web.Response()
        response.set_cookie(
            _COOKIE, device.token, max_age=_COOKIE_SECONDS, httponly=True, samesite="Lax"
        )
        return response

    async def _words(self, request: web.Request) -> web.Response:
        """They come apart from the frames, so as to say that a network lets no socket through."""
        return web.json_response(labels(self._owner.locale))

    async def _image(self, request: web.Request) -> web.Response:
        if (device := self._device(request)) is None:
            raise web.HTTPForbidden
        return await device.images.serve(request)

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        channel = Channel(request, HEARTBEAT_SECONDS)
        await channel.socket.prepare(request)
        if (device := self._device(request)) is None:  # It was removed just now.
            return channel.socket
        times: deque[float] = deque(maxlen=MOST_MESSAGES)

        def receive(text: str) -> None:
            now = time.monotonic()
            if len(times) == MOST_MESSAGES and now - times[0] < MESSAGES_SECONDS:
                channel.cut()
            elif device.channel is channel:
                times.append(now)
                self._owner.receive(device, text)

        device.address = request.remote or ""
        self._owner.connected(device, channel)
        try:
            await channel.run(receive)
        finally:
            if device.channel is channel:
                device.channel = None
                self._owner.changed()
        return channel.socket


@cache
def _join_template() -> Template:
    source = server.TABLETS_STATIC.with_name("join.html").read_text("utf-8")
    template: Template = Template(source, autoescape=True)
    return template
