"""The tablets from when the adult turns them on, through any number of games."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial

from voicegame.dialogue.effects import Effect, End, Line, Private, Question, Seating
from voicegame.dialogue.games.tablets import READY, is_the_wait
from voicegame.dialogue.inputs import Chosen
from voicegame.frontends.page.drawing import Drawing, Json
from voicegame.frontends.page.requests import Request, message_for, read_request
from voicegame.frontends.page.server import Channel
from voicegame.frontends.page.stage import Stage
from voicegame.frontends.page.tablets.admission import Admission, Device
from voicegame.frontends.page.tablets.listening import Listening
from voicegame.frontends.page.tablets.panel import draw_panel
from voicegame.frontends.page.tablets.site import labels
from voicegame.frontends.page.tablets.view import TABLE, View, without_answers
from voicegame.frontends.session import Post
from voicegame.frontends.signals import Hearing, Reached, Signal, Tablets, Voiced, Whisper
from voicegame.language.locale import Locale
from voicegame.storage.saves import Player

REMOVED, REPLACED = 4001, 4002
"""Why a device's socket was closed for good, as static/connection.js knows them."""
_BEAT_SECONDS = 2.0


class Hub:
    """All of it belongs to the server's thread, but any thread may read `earphones`."""

    def __init__(
        self, locale: Locale, show: Callable[[], None], common: Callable[[], Json]
    ) -> None:
        """`show` redraws the computer's own page, and `common` is what every frame holds."""
        self.locale = locale
        self.admission = Admission()
        self.earphones: Mapping[str, bool] = {}
        self._show, self._common = show, common
        self._listening = Listening(self)
        self._names: dict[str, str] = {}
        self._views: dict[str, View] = {}
        self._sent: dict[Channel, Json] = {}
        self._post: Post | None = None
        self._seating = Seating(())
        self._question: Question | None = None
        self._news: dict[type, Signal] = {}
        """The latest of each signal that a new view must be told."""
        self._panel: Json = {}
        self._wake = asyncio.Event()
        self._is_over = False

    async def run(self) -> None:
        while not self._is_over:
            self._wake.clear()
            await self._listening.follow_the_network()
            self.changed()
            for channel in self._channels():
                channel.send({"beat": True})
            with suppress(TimeoutError):
                await asyncio.wait_for(self._wake.wait(), _BEAT_SECONDS)
        await asyncio.gather(*(channel.take_leave() for channel in self._channels()))
        await self._listening.stop()

    def close(self) -> None:
        """Let every device go, and stop listening."""
        self._is_over = True
        self._post = None
        self._wake.set()

    def begin(
        self, post: Post, stage: Stage, new_stage: Callable[[Callable[[], None]], Stage]
    ) -> None:
        """A new conversation, which the computer's own page shows on `stage`."""
        self._post, self._stage, self._new_stage = post, stage, new_stage
        self._seating, self._question, self._news, self._views = Seating(()), None, {}, {}
        for place in (TABLE, *self.admission.devices):
            self._add_view(place)
        post(Tablets(self.earphones))
        self.changed()

    def end(self) -> None:
        """The devices stay for the next game, but no other can join meanwhile."""
        self._post = self._question = None
        for view in self._views.values():
            view.stage.finish()
        self.changed()

    def present(self, event: Effect | Signal, locale: Locale) -> None:
        self.locale = locale
        match event:
            case Whisper():
                return self._send(event.child, event.sound or {"hush": True})
            case Reached(effect=Private(child, Line(words, confidential=False), whispered=False)):
                self._send(child, {"secret": words.written})
            case Seating():
                self._seat(event)
            case Question() | End():
                self._question = event if isinstance(event, Question) else None
            case Voiced() | Hearing():
                self._news[type(event)] = event
        for view in self._views.values():
            view.take(event)
        if isinstance(event, Seating | Question):
            self.changed()
        return None

    def shared(self, question: Question) -> Question:
        """A hand that is on a tablet cannot be called up on a screen that everybody sees."""
        asked = self._children.get(-1 if question.player is None else question.player)
        if asked is None or asked.key not in self.earphones:
            return question
        return without_answers(question) if question.secret else replace(question, hand=())

    def draw(self) -> Json:
        """For the computer's own page alone."""
        return {"labels": labels(self.locale), "panel": self._panel}

    def obey(self, request: Request) -> None:
        """What the adult asks in the panel."""
        if request.do == "remove":
            self.remove(request.choice)
        elif request.do == "network":
            self._listening.wanted = request.choice
            self._wake.set()

    def remove(self, place: str) -> None:
        if (device := self.admission.devices.pop(place, None)) and device.channel:
            device.channel.close(REMOVED)
            device.channel = None
        self.changed()

    def connected(self, device: Device, channel: Channel) -> None:
        """A device that wakes may be back before its old socket is known to be dead."""
        if device.channel:
            device.channel.close(REPLACED)
        device.channel, device.earphones = channel, device.earphones and False
        self.changed()

    def receive(self, device: Device, text: str) -> None:
        request, view = read_request(text), self._views[device.place]
        if request.do == "earphones":
            device.earphones = request.choice == "on"
            self.changed()
        elif self._post and view.has_the_turn and (message := message_for(request, view.stage)):
            self._post(message)

    def changed(self) -> None:
        """Bring the game and every screen up to date with who is here."""
        devices = self.admission.devices
        here = {p: bool(d.earphones) for p, d in devices.items() if d.is_ready and p != TABLE}
        if here != self.earphones:
            self.earphones = here
            if self._post:
                self._post(Tablets(here))
            self._cover_or_uncover()
        is_waiting = self._end_the_wait()
        if (panel := self._draw_panel() | {"waiting": is_waiting}) != self._panel:
            self._panel = panel
            self._show()
        self._sent = {c: self._sent[c] for c in self._channels() if c in self._sent}
        for place in devices:
            self._show_at(place)

    @property
    def _children(self) -> dict[int, Player]:
        return {seat: each for seat, each in enumerate(self._seating.players) if not each.level}

    def _channels(self) -> list[Channel]:
        return [device.channel for device in self.admission.devices.values() if device.channel]

    def _send(self, place: str, message: Json | bytes) -> None:
        if (device := self.admission.devices.get(place)) and device.channel:
            device.channel.send(message)

    def _add_view(self, place: str) -> View:
        stage = self._new_stage(partial(self._show_at, place))
        view = self._views[place] = View(place, stage, self.shared)
        for signal in self._news.values():
            view.take(signal)
        return view

    def _seat(self, seating: Seating) -> None:
        """Every child has a view from the deal on, so a device can join at any moment."""
        self._seating = seating
        self._names |= {child.key: child.name for child in self._children.values()}
        wanted = [TABLE, *self.admission.devices, *(each.key for each in self._children.values())]
        self._views = {place: self._views[place] for place in wanted if place in self._views}
        for place in wanted:
            if place not in self._views:
                self._add_view(place)

    def _cover_or_uncover(self) -> None:
        if self._question:
            for stage in (self._stage, self._views[TABLE].stage):
                if stage.question:
                    stage.question = self.shared(self._question)
                    stage.reveal(False)

    def _end_the_wait(self) -> bool:
        """Start the game once every child has a tablet. True while it still waits."""
        question = self._question
        if not (self._post and question and is_the_wait(question)):
            return False
        if any(child.key not in self.earphones for child in self._children.values()):
            return True
        self._post(Chosen(question.id, READY))
        return False

    def _draw_panel(self) -> Json:
        devices, children = self.admission.devices, [c.key for c in self._children.values()]
        codes = self.admission.offer([*children, TABLE] if self._post else [])
        known = self._names | {TABLE: labels(self.locale)["table"]}
        names = {place: known[place] for place in (*children, *devices) if place != TABLE}
        names[TABLE] = known[TABLE]
        return draw_panel(self.locale, self._listening, names, devices, codes)

    def _show_at(self, place: str) -> None:
        device, view = self.admission.devices.get(place), self._views.get(place)
        if not (device and device.channel and view):
            return
        has_secrets = view.seat is not None and len(self._children) > 1
        own = {"name": self._names.get(place, ""), "hasSecrets": has_secrets}
        frame = {
            **self._common(),
            **view.frame(Drawing(device.images.link)),
            "tablets": {"labels": labels(self.locale), "device": own},
        }
        if frame != self._sent.get(device.channel):
            self._sent[device.channel] = frame
            device.channel.send(frame)
