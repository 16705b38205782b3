"""The page for as long as the program runs: before a game, during each one, and between them."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from contextlib import ExitStack
from functools import partial
from types import TracebackType
from typing import TYPE_CHECKING, Self

from aiohttp import web

from voicegame.dialogue.effects import Effect, Question
from voicegame.frontends.bulletin import BULLETIN
from voicegame.frontends.page.browser import open_browser
from voicegame.frontends.page.drawing import Drawing, Json, labels
from voicegame.frontends.page.requests import message_for, read_request
from voicegame.frontends.page.server import Server
from voicegame.frontends.page.stage import Stage
from voicegame.frontends.page_wording import for_a_page
from voicegame.frontends.session import Post
from voicegame.frontends.signals import Hush, NoticeText, Quit, Signal
from voicegame.language.locale import Locale
from voicegame.models.manifest import megabytes
from voicegame.models.progress import Stage as Phase
from voicegame.models.progress import Step
from voicegame.problem import ProblemError

if TYPE_CHECKING:
    from voicegame.frontends.page.tablets.hub import Hub

_MOST_NOTICES = 50
_BROWSER_SECONDS = 10


class Page:
    """A context manager. Its methods may be called from any thread.

    Its state is touched only on the server's thread, so it needs no lock. `adults` is served at
    adults/. With `play`, a page that has no game offers a button, which calls it on that thread.
    """

    def __init__(
        self,
        locale: Locale,
        *,
        adults: web.Application | None = None,
        play: Callable[[], None] | None = None,
    ) -> None:
        self._locale = locale
        self._has_adults = adults is not None
        self._play = play
        self._server = Server(self._receive, {} if adults is None else {"adults": adults})
        self._drawing = Drawing(self._server.images.link)
        self._stage = Stage(self._show, self._server.later, microphone=False)
        self._post: Post | None = None
        self._hub: Hub | None = None
        self._games = 0
        self._notices: list[str] = []
        self._download: Json | None = None
        self._browser_opened = False
        self._closing = ExitStack()

    def __enter__(self) -> Self:
        self._server.start()
        self._closing.callback(self._server.stop)
        self._closing.callback(self._server.soon, self._turn_tablets_off)
        self._server.soon(self._show)
        self._closing.enter_context(BULLETIN.followed_by(self.warn))
        return self

    def __exit__(self, kind: object, error: object, trace: TracebackType | None) -> None:
        if isinstance(error, ProblemError):
            self.warn(for_a_page(self._locale, error))
            if self._browser_opened:
                self._server.visited.wait(_BROWSER_SECONDS)
        self.present(Hush(), self._locale)
        self._closing.close()

    @property
    def address(self) -> str:
        return self._server.address

    @property
    def earphones(self) -> Mapping[str, bool]:
        """The children who have a tablet from an earlier game, as in the signal Tablets."""
        hub = self._hub
        return hub.earphones if hub else {}

    def open(self, folder: str = "") -> None:
        """Open it in a browser, if this computer has a display."""
        self._browser_opened = open_browser(self.address + folder)

    def warn(self, text: str) -> None:
        """Show a sentence for the adult. It stays for as long as the page does."""
        if self.address not in text:
            self._server.soon(partial(self._add_notice, text))

    def progress(self, step: Step) -> None:
        """Show how a model's download is going."""
        self._server.soon(partial(self._follow_download, step))

    def begin(self, post: Post, *, microphone: bool, tablets: bool = False) -> None:
        """Clear the table for a new conversation, and turn the tablets on or off for it."""
        self._server.soon(partial(self._begin, post, microphone, tablets))

    def present(self, event: Effect | Signal, locale: Locale) -> None:
        if isinstance(event, NoticeText):
            self.warn(event.on_a_page or event.text)
        else:
            self._server.soon(partial(self._present, event, locale))

    def end(self) -> None:
        """The conversation is over, and its last picture stays."""
        self._server.soon(self._end)

    def quit(self) -> None:
        """End the conversation that is going on, if there is one."""
        self._server.soon(self._quit)

    def _quit(self) -> None:
        if self._post:
            self._post(Quit())

    def _add_notice(self, text: str) -> None:
        if text not in self._notices:
            self._notices = [*self._notices, text][-_MOST_NOTICES:]
            self._show()

    def _follow_download(self, step: Step) -> None:
        download: Json | None = None
        if step.stage not in (Phase.READY, Phase.FAILED):
            size = megabytes(step.model.size)
            text = self._locale.text(f"models-{step.stage}", model=step.model.name, megabytes=size)
            percent = 100 * step.downloaded // step.model.size
            known = step.stage is Phase.DOWNLOADING
            download = {"text": text, "percent": percent if known else None}
        if download != self._download:
            self._download = download
            self._show()

    def _begin(self, post: Post, microphone: bool, tablets: bool) -> None:
        new_stage = partial(Stage, later=self._server.later, microphone=microphone)
        self._stage = new_stage(self._show)
        self._post = post
        self._games += 1
        if tablets:
            self._turn_tablets_on().begin(post, self._stage, new_stage)
        else:
            self._turn_tablets_off()
        self._show()

    def _turn_tablets_on(self) -> Hub:
        from voicegame.frontends.page.tablets.hub import Hub

        if self._hub is None:
            self._hub = Hub(self._locale, self._show, self._for_any_screen)
            self._server.spawn(self._hub.run())
        return self._hub

    def _turn_tablets_off(self) -> None:
        if self._hub:
            self._hub.close()
        self._hub = None

    def _present(self, event: Effect | Signal, locale: Locale) -> None:
        self._locale = locale
        hub = self._hub
        self._stage.take(hub.shared(event) if hub and isinstance(event, Question) else event)
        if hub:
            hub.present(event, locale)

    def _end(self) -> None:
        self._post = None
        self._stage.finish()
        if self._hub:
            self._hub.end()

    def _receive(self, text: str) -> None:
        request = read_request(text)
        if self._post and (message := message_for(request, self._stage)):
            self._post(message)
        elif request.do == "play" and self._play and self._is_startable:
            self._play()
        elif self._hub:
            self._hub.obey(request)

    @property
    def _is_startable(self) -> bool:
        is_idle = self._post is None and (self._stage.over or not self._games)
        return self._play is not None and is_idle and not self._download

    def _for_any_screen(self) -> Json:
        """A frame but for its stage, with nothing that is the adult's business."""
        return {
            "game": self._games,
            "language": self._locale.code,
            "labels": labels(self._locale),
            "seat": None,
            "notices": [],
            "download": None,
            "adults": False,
            "startable": False,
        }

    def _show(self) -> None:
        self._server.publish(
            {
                **self._for_any_screen(),
                **self._stage.frame(self._drawing),
                "tablets": self._hub and self._hub.draw(),
                "notices": self._notices,
                "download": self._download,
                "adults": self._has_adults,
                "startable": self._is_startable,
            }
        )


class PageFrontend:
    """A page's part in one session."""

    paces = False

    def __init__(self, page: Page, *, microphone: bool, tablets: bool = False) -> None:
        self._page = page
        self._tablets = tablets
        self._microphone = microphone

    def start(self, post: Post, locale: Callable[[], Locale]) -> None:
        self._locale = locale
        self._page.begin(post, microphone=self._microphone, tablets=self._tablets)

    def present(self, event: Effect | Signal) -> None:
        self._page.present(event, self._locale())

    def close(self) -> None:
        self._page.end()
