"""One request, as a view or an action sees it: what was sent, and the ways to answer."""

from __future__ import annotations

import base64
import io
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from pathlib import PurePath
from urllib.parse import quote

import soundfile
from aiohttp import web

from voicegame.admin.checkup import Loudness
from voicegame.audio.samples import Samples
from voicegame.decks import limits
from voicegame.frontends.adults.desk import Desk
from voicegame.frontends.adults.rendering import link, render, unbroken
from voicegame.frontends.page_wording import for_a_page
from voicegame.language.locale import Locale
from voicegame.problem import Note, ProblemError
from voicegame.storage.profiles import Profile, Roster
from voicegame.storage.roster import load_roster
from voicegame.storage.settings import Settings, load_settings

Event = Mapping[str, object]


@dataclass(frozen=True)
class Upload:
    name: str
    content: bytes


@dataclass
class Visit:
    """An action's events reach the page as they are sent. A view's notes head its page."""

    desk: Desk
    fields: Mapping[str, list[str]]
    uploads: Mapping[str, Upload] = field(default_factory=dict)
    send: Callable[[Event], None] | None = None
    _notes: list[str] = field(default_factory=list)

    @cached_property
    def locale(self) -> Locale:
        return self.desk.locale

    @cached_property
    def roster(self) -> Roster:
        return load_roster(self.tell)

    @cached_property
    def settings(self) -> Settings:
        return load_settings(self.tell)

    def __getitem__(self, name: str) -> str:
        """A field that was not sent is empty, as a box that is not ticked."""
        return next(iter(self.all(name)), "")

    def all(self, name: str) -> list[str]:
        return self.fields.get(name, [])

    def number(self, name: str) -> int | None:
        text = self[name]
        return int(text) if text.isdecimal() and len(text) < 6 else None

    def day(self, name: str) -> date | None:
        with suppress(ValueError):
            return date.fromisoformat(self[name])
        return None

    def child(self) -> Profile:
        if child := self.roster.get(self["child"]):
            return child
        raise ProblemError("roster-gone")

    def worded(self, note: Note) -> str:
        """The page has its own words for what would send the adult to a terminal."""
        values = dict(note.values)
        if note.message.startswith("deck-") and "path" in values:
            values["path"] = PurePath(str(values["path"])).name
        return unbroken(for_a_page(self.locale, Note(note.message, **values)))

    def tell(self, note: Note) -> None:
        if self.send is None:
            self._notes.append(self.worded(note))
        elif isinstance(note, Loudness):
            self.send({"meter": note.values["percent"]})
        else:
            self.send({"text": self.worded(note), "problem": isinstance(note, ProblemError)})

    def tell_all(self, notes: Iterable[Note]) -> None:
        for note in notes:
            self.tell(note)

    def show(self, **event: object) -> None:
        """See static/adults.js for the events."""
        if self.send:
            self.send(event)

    def go(self, page: str, /, **query: object) -> None:
        self.show(go=link(page, **query))

    def done(self, note: Note | None = None) -> None:
        """Say so, and show the page as it now is."""
        self.tell(note or Note("adults-saved"))
        self.show(refresh=True)

    def play(self, sound: Samples, rate: int) -> None:
        file = io.BytesIO()
        soundfile.write(file, sound, rate, format="WAV")
        self.show(sound=base64.b64encode(file.getvalue()).decode())

    def page(self, template: str, /, **values: object) -> web.Response:
        notes, playing = dict.fromkeys(self._notes), not self.desk.idle.is_set()
        html = render(template, self.locale, notes=notes, playing=playing, **values)
        return web.Response(text=html, content_type="text/html")


def download(name: str, content: bytes) -> web.Response:
    saved_as = f"attachment; filename*=UTF-8''{quote(name, safe='')}"
    return web.Response(body=content, headers={"Content-Disposition": saved_as})


def document(html: str) -> web.Response:
    """A page to print, which holds its own style and pictures, and runs no script."""
    policy = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'"
    headers = {"Content-Security-Policy": policy}
    return web.Response(text=html, content_type="text/html", headers=headers)


View = Callable[[Visit], web.Response]
Action = Callable[[Visit], None]


class Routes:
    """Views only read, and answer GET name. Actions answer POST do/name."""

    def __init__(self) -> None:
        self.views: dict[str, View] = {}
        self.actions: dict[str, Action] = {}
        self.most_bytes: dict[str, int] = {}

    def view(self, view: View) -> View:
        self.views[view.__name__.replace("_", "-")] = view
        return view

    def action(self, action: Action, most_bytes: int = limits.FILE_BYTES) -> Action:
        name = action.__name__.replace("_", "-")
        self.actions[name], self.most_bytes[name] = action, most_bytes
        return action
