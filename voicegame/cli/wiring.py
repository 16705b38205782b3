"""Builds the front ends that the options ask for, and runs a conversation through them."""

from __future__ import annotations

import sys
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import replace
from typing import TYPE_CHECKING

from voicegame.audio import devices
from voicegame.cli.access import choose_access
from voicegame.cli.context import Context
from voicegame.cli.page import open_page, with_page
from voicegame.decks.recordings import installed_recordings
from voicegame.dialogue.conversation import Conversation
from voicegame.dialogue.talk import Script, Talk
from voicegame.frontends.launch import Launch
from voicegame.frontends.log import LogFrontend
from voicegame.frontends.page_wording import for_a_page
from voicegame.frontends.session import Frontend, Session
from voicegame.frontends.terminal.access import Access, ReaderUser
from voicegame.frontends.terminal.frontend import TerminalFrontend
from voicegame.frontends.terminal.process import leaving_on_signals, without_native_chatter
from voicegame.frontends.text import TextFrontend
from voicegame.language.locale import Locale
from voicegame.problem import Note, ProblemError

if TYPE_CHECKING:
    from voicegame.frontends.page.page import Page
    from voicegame.models.progress import Progress
    from voicegame.recognition.recogniser import Recogniser


def converse(launch: Launch, talk: Talk, script: Script[object], page: Page | None) -> int:
    """Run a script to its end, and give the exit status."""
    context = Context(talk.settings, talk.locale)
    access = choose_access(launch, context)
    if not access.text:
        devices.get_ready()
        talk.recordings = installed_recordings()
    conversation = Conversation(talk, script)
    # The log comes first, so that it is up to date while another front end waits for a line.
    frontends: list[Frontend] = [LogFrontend(launch.log)] if launch.log else []
    if access.text and not access.page:
        frontends.append(TextFrontend(sys.stdin, sys.stdout, sys.stderr))
        return Session(conversation, frontends).run()
    with ExitStack() as stack:
        stack.enter_context(without_native_chatter())
        # It opens before any download, so as to show it. The adults' page brings its own.
        if access.page and page is None:
            page = stack.enter_context(open_page(context))
        engine = None if access.text else _fetch_models(launch.engine, context, access, page)
        if page:
            from voicegame.frontends.page.page import PageFrontend

            tablets = launch.ways.tablets
            talk.tablets = page.earphones if tablets else None
            frontends.append(PageFrontend(page, microphone=engine is not None, tablets=tablets))
        if not access.text:
            frontends.append(_voice(engine, context, access))
        frontends.append(TerminalFrontend(sys.stdin, sys.stdout, sys.stderr, access))
        session = Session(conversation, frontends)
        with leaving_on_signals(session.post):
            return session.run()


def _voice(engine: str | None, context: Context, access: Access) -> Frontend:
    from voicegame.audio.device_transport import DeviceTransport
    from voicegame.frontends.voice.frontend import VoiceFrontend
    from voicegame.recognition.engines import Engine

    settings = replace(
        context.settings, push_to_talk=access.push_to_talk, interruptions=access.interruptions
    )

    def load(locale: Locale, notify: Callable[[str], None]) -> Recogniser:
        def warn(note: Note) -> None:
            text = locale.text(note.message, **note.values)
            notify(for_a_page(locale, note) if access.page else text)

        assert engine
        return Engine(locale, engine, settings.engines.get(locale.code), warn=warn).load()

    transport = DeviceTransport(settings.microphone, settings.speaker)
    return VoiceFrontend(transport, settings, load if engine else None, speaks=access.speaks)


def _fetch_models(wanted: str, context: Context, access: Access, page: Page | None) -> str | None:
    """Make sure of the recogniser's model and of the voice's, and give the engine."""
    from voicegame.models.progress import progress_display
    from voicegame.synthesis.fetching import fetch_voice

    locale = context.locale
    plain = access.reader_user is not ReaderUser.NOBODY
    progress = with_page(progress_display(locale, plain=plain), page)
    engine = _fetched_engine(wanted, context, progress)
    if access.speaks:
        fetch_voice(locale, context.settings.voices.get(locale.code), progress, context.warn)
    return engine


def _fetched_engine(wanted: str, context: Context, progress: Progress) -> str | None:
    """The engine to load during the greeting. None if no model can be had, and none was named."""
    from voicegame.recognition.engines import AUTO, Engine

    saved = context.settings.engines.get(context.locale.code)
    engine = Engine(context.locale, wanted, saved, progress, context.warn)
    first = engine.name
    try:
        engine.fetch()
    except ProblemError as problem:
        if wanted != AUTO:
            raise
        context.warn(problem)
        context.warn(Note("sound-go-on-by-keyboard"))
        return None
    # After a failed download, "auto" would only try it again.
    return wanted if engine.name == first else engine.name
