"""`voicegame adults`: the page for parents and teachers, and the games that it starts."""

from __future__ import annotations

import queue
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace

from voicegame.cli.context import Context, context_in, open_context
from voicegame.cli.options import add_language
from voicegame.cli.starting import start
from voicegame.frontends.adults.app import adults_page
from voicegame.frontends.adults.desk import Desk
from voicegame.frontends.launch import Launch
from voicegame.frontends.page.page import Page
from voicegame.frontends.terminal.process import without_native_chatter
from voicegame.problem import Note, ProblemError
from voicegame.storage.settings import load_settings

_BY_A_SIGNAL = 128
# Windows delivers Ctrl+C only between two waits.
_WAKE_SECONDS = 0.5


def add_arguments(parser: ArgumentParser) -> None:
    add_language(parser)
    parser.add_argument(
        "--play", action="store_true", help="start the menu, and open the game's page instead"
    )


def run(arguments: Namespace) -> int:
    context = open_context(arguments)
    with _serving(context, arguments.lang) as (desk, page):
        context.warn(Note("adults-address", address=f"{page.address}adults/"))
        if arguments.play:
            desk.launch(Launch())
            page.open()
        else:
            page.open("adults/")
        return _serve(desk, page)


def offer_beside(menu: Launch) -> int:
    """Run the menu with the page on offer. A question would stop a child who is alone."""
    context = context_in(menu.language)
    with _serving(context, menu.language) as (desk, page):
        context.warn(Note("adults-offer", address=f"{page.address}adults/"))
        desk.idle.clear()
        try:
            status = _run_on(page, menu)
        finally:
            desk.idle.set()
        return _serve(desk, page) if desk.visited and status < _BY_A_SIGNAL else status


@contextmanager
def _serving(context: Context, language: str | None) -> Iterator[tuple[Desk, Page]]:
    desk = Desk(context.locale, language)
    with Page(context.locale, adults=adults_page(desk), play=desk.play_again) as page:
        desk.quit_game = page.quit
        try:
            yield desk, page
        finally:
            desk.close_voice()


def _serve(desk: Desk, page: Page) -> int:
    """Games run here, on the main thread, which alone can take signals."""
    while launch := _next(desk):
        try:
            if (status := _run_on(page, _from_the_page(launch, desk))) >= _BY_A_SIGNAL:
                return status
        except ProblemError as problem:
            Context(load_settings(lambda _: None), desk.locale).warn(problem)
        finally:
            desk.idle.set()
    return 0


def _next(desk: Desk) -> Launch | None:
    with without_native_chatter():
        while True:
            with suppress(queue.Empty):
                return desk.launches.get(timeout=_WAKE_SECONDS)


def _from_the_page(launch: Launch, desk: Desk) -> Launch:
    # Given, or the terminal might ask who uses one.
    reader = load_settings(lambda _: None).screen_reader or "nobody"
    return replace(launch, language=desk.language, ways=replace(launch.ways, screen_reader=reader))


def _run_on(page: Page, launch: Launch) -> int:
    return start(replace(launch, ways=replace(launch.ways, page=True)), page)
