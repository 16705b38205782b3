"""The page as a front end: it joins the session, the stage and the server."""

from __future__ import annotations

from collections.abc import Callable

from voicegame.dialogue.effects import Effect
from voicegame.frontends.page.browser import open_browser
from voicegame.frontends.page.requests import read_request
from voicegame.frontends.page.server import Server
from voicegame.frontends.page.stage import Stage
from voicegame.frontends.session import Post
from voicegame.frontends.signals import Notice, NoticeText, Signal
from voicegame.language.locale import Locale
from voicegame.problem import Note


class PageFrontend:
    """The stage is touched only on the server's thread, so it needs no lock."""

    paces = False

    def __init__(self, *, microphone: bool = False) -> None:
        self._microphone = microphone
        self._server = Server(self._receive)

    @property
    def address(self) -> str:
        return self._server.address

    def start(self, post: Post, locale: Callable[[], Locale]) -> None:
        self._post = post
        self._locale = locale
        self._stage = Stage(locale(), self._server.publish, microphone=self._microphone)
        self._server.start()
        post(Notice(Note("page-address", address=self.address)))
        open_browser(self.address)

    def present(self, event: Effect | Signal) -> None:
        # Whoever reads the page has found its address already.
        if not (isinstance(event, NoticeText) and self.address in event.text):
            locale = self._locale()
            self._server.soon(lambda: self._stage.take(event, locale))

    def _receive(self, text: str) -> None:
        if message := read_request(text, self._stage):
            self._post(message)

    def close(self) -> None:
        self._server.stop()
