"""Builds the front ends that the options ask for, and runs a conversation through them."""

from __future__ import annotations

import sys
from argparse import Namespace

from voicegame.cli.access import choose_access
from voicegame.cli.context import Context
from voicegame.dialogue.conversation import Conversation
from voicegame.dialogue.talk import Script, Talk
from voicegame.frontends.log import LogFrontend
from voicegame.frontends.session import Frontend, Session
from voicegame.frontends.terminal.access import Access, ReaderUser
from voicegame.frontends.terminal.frontend import TerminalFrontend
from voicegame.frontends.terminal.process import leaving_on_signals, without_native_chatter
from voicegame.frontends.text import TextFrontend
from voicegame.problem import Note, ProblemError


def converse(arguments: Namespace, talk: Talk, script: Script[object]) -> int:
    """Run a script to its end, and give the exit status."""
    context = Context(talk.settings, talk.locale)
    access = choose_access(arguments, context)
    conversation = Conversation(talk, script)
    # The log comes first, so that it is up to date while another front end waits for a line.
    frontends: list[Frontend] = [LogFrontend(arguments.log)] if arguments.log else []
    if access.text and not access.page:
        frontends.append(TextFrontend(sys.stdin, sys.stdout, sys.stderr))
        return Session(conversation, frontends).run()
    with without_native_chatter():
        engine = None if access.text else _fetched_engine(arguments.engine, context, access)
        if access.page:
            from voicegame.frontends.page.frontend import PageFrontend

            frontends.append(PageFrontend(microphone=engine is not None))
        if not access.text:
            frontends.append(_voice(engine, context, access))
        frontends.append(TerminalFrontend(sys.stdin, sys.stdout, sys.stderr, access))
        session = Session(conversation, frontends)
        with leaving_on_signals(session.post):
            return session.run()


def _voice(engine: str | None, context: Context, access: Access) -> Frontend:
    from voicegame.frontends.voice.frontend import VoiceFrontend

    return VoiceFrontend(
        context.settings, engine, speaks=access.speaks, push_to_talk=access.push_to_talk
    )


def _fetched_engine(wanted: str, context: Context, access: Access) -> str | None:
    """The engine to load during the greeting. None if no model can be had, and none was named."""
    from voicegame.models.progress import progress_display
    from voicegame.recognition.engines import AUTO, Engine

    locale = context.locale
    engine = Engine(
        locale,
        wanted,
        context.settings.engines.get(locale.code),
        progress_display(locale, plain=access.reader_user is not ReaderUser.NOBODY),
        lambda text: print(text, file=sys.stderr),
    )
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
