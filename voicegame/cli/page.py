"""`--page`: opening the page, and sending it what the terminal is told."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from voicegame.cli.context import Context
from voicegame.problem import Note

if TYPE_CHECKING:
    from voicegame.frontends.page.page import Page
    from voicegame.models.progress import Progress, Step


@contextmanager
def open_page(context: Context) -> Iterator[Page]:
    from voicegame.frontends.page.page import Page

    with Page(context.locale) as page:
        context.warn(Note("page-address", address=page.address))
        page.open()
        yield page


def with_page(progress: Progress, page: Page | None) -> Progress:
    """Downloads are shown on the page too, if there is one."""

    def both(step: Step) -> None:
        progress(step)
        if page:
            page.progress(step)

    return both
