"""The adults' page as an application for the game's server, which guards it."""

from __future__ import annotations

import asyncio
import json
import threading
from collections import defaultdict
from contextlib import suppress
from functools import partial

from aiohttp import BodyPartReader, web

from voicegame.decks.limits import MEGABYTE
from voicegame.frontends.adults import (
    backup,
    children,
    class_import,
    classes,
    decks,
    play,
    progress,
    setup,
)
from voicegame.frontends.adults.desk import Desk
from voicegame.frontends.adults.rendering import STATIC
from voicegame.frontends.adults.visit import Action, Event, Upload, View, Visit
from voicegame.frontends.page.server import static_file
from voicegame.problem import ProblemError
from voicegame.storage.copies import MOST_FILES

_MOST_FIELDS = MOST_FILES + 100
"""A backup may come as a folder, with a field for each file."""
_MOST_UPLOADS = 2
_FIELD_BYTES = MEGABYTE


def adults_page(desk: Desk) -> web.Application:
    app = web.Application()
    for module in (setup, play, children, class_import, classes, decks, progress, backup):
        routes = module.routes
        for name, view in routes.views.items():
            app.router.add_get(f"/{name}", partial(_view, desk, view))
        for name, action in routes.actions.items():
            app.router.add_post(f"/do/{name}", partial(_act, desk, action, routes.most_bytes[name]))
    app.router.add_get("/", partial(_view, desk, setup.first_page))
    app.router.add_get("/static/{name}", _static)
    return app


async def _static(request: web.Request) -> web.Response:
    return static_file(STATIC, request.match_info["name"])


async def _view(desk: Desk, view: View, request: web.Request) -> web.Response:
    desk.visited = True
    visit = Visit(desk, {name: request.query.getall(name) for name in request.query})
    try:
        return await asyncio.to_thread(view, visit)
    except ProblemError as problem:
        return visit.page("problem", problem=visit.worded(problem))


async def _act(
    desk: Desk, action: Action, most_bytes: int, request: web.Request
) -> web.StreamResponse:
    """The answer is one event a line. The action goes on if the adult leaves the page."""
    loop, events = asyncio.get_running_loop(), asyncio.Queue[Event | None]()

    def send(event: Event | None) -> None:
        with suppress(RuntimeError):  # The server has stopped.
            loop.call_soon_threadsafe(events.put_nowait, event)

    def run(visit: Visit) -> None:
        try:
            try:
                action(visit)
            except ProblemError as problem:
                visit.tell(problem)
            send({"end": True})
        finally:
            send(None)

    try:
        visit = Visit(desk, *await _read_form(request, most_bytes), send)
    except ProblemError as problem:
        Visit(desk, {}, send=send).tell(problem)
        send({"end": True})
        send(None)
    else:
        # A daemon, so that a download does not keep the program from ending.
        threading.Thread(target=run, args=[visit], name="adults", daemon=True).start()
    response = web.StreamResponse(headers={"Content-Type": "application/x-ndjson"})
    with suppress(ConnectionError):
        await response.prepare(request)
        while event := await events.get():
            await response.write(json.dumps(event).encode() + b"\n")
    return response


async def _read_form(
    request: web.Request, most_bytes: int
) -> tuple[dict[str, list[str]], dict[str, Upload]]:
    """In memory, since aiohttp's own reader would put a class list in the system's folder."""
    if request.content_type != "multipart/form-data" or request.content_length is None:
        raise web.HTTPBadRequest
    too_large = ProblemError("upload-too-large", limit=most_bytes // MEGABYTE)
    if request.content_length > _MOST_UPLOADS * most_bytes + _FIELD_BYTES:
        raise too_large
    fields, uploads = defaultdict[str, list[str]](list), dict[str, Upload]()
    try:
        parts = await request.multipart()
        for _ in range(_MOST_FIELDS):
            if not isinstance(part := await parts.next(), BodyPartReader):
                return fields, uploads
            content = bytearray()
            while not part.at_eof():
                content += await part.read_chunk(MEGABYTE)
                if len(content) > most_bytes:
                    raise too_large
            if part.filename:
                # Each file of a folder has its path in the folder for a name.
                key = f"folder/{part.filename}" if part.name == "folder" else str(part.name)
                uploads[key] = Upload(part.filename, bytes(content))
            else:
                fields[str(part.name)].append(content.decode())
    except ValueError as error:
        raise web.HTTPBadRequest from error
    raise too_large
