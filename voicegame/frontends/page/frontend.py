"""A page that lasts for one session."""

from __future__ import annotations

from collections.abc import Callable

from voicegame.frontends.page import page
from voicegame.frontends.session import Post
from voicegame.frontends.signals import Notice
from voicegame.language.locale import Locale
from voicegame.problem import Note


class PageFrontend(page.PageFrontend):
    def __init__(self, *, microphone: bool = False) -> None:
        self._microphone = microphone

    def start(self, post: Post, locale: Callable[[], Locale]) -> None:
        self._page = page.Page(locale()).__enter__()
        post(Notice(Note("page-address", address=self._page.address)))
        self._page.open()
        super().start(post, locale)

    def close(self) -> None:
        super().close()
        self._page.__exit__(None, None, None)
