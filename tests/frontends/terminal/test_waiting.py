"""When the front end waits, gives up or stops the clock."""

import io
import os
import queue
from contextlib import contextmanager

import pytest

from voicegame.dialogue.effects import End, Line, Question
from voicegame.dialogue.inputs import Typed
from voicegame.frontends.signals import Busy, Hearing, Quit, Reached
from voicegame.frontends.terminal import frontend
from voicegame.frontends.terminal.access import Access, ReaderUser
from voicegame.language.grammar import Grammar
from voicegame.language.locale import load_locale
from voicegame.language.spoken_text import Words

PATIENCE = 60


@contextmanager
def started(source, access):
    posted, output = queue.SimpleQueue(), io.StringIO()
    terminal = frontend.TerminalFrontend(source, output, output, access)
    terminal.start(posted.put, lambda: load_locale("en"))
    try:
        yield terminal, posted, output
    finally:
        terminal.close()


def put(terminal, **fields):
    question = Question((), Grammar("en", ()), **fields)
    terminal.present(question)
    terminal.present(Reached(question))


@pytest.mark.parametrize(
    ("access", "hearing", "leaves"),
    [
        (Access(), [True], False),
        (Access(), [True, False], False),
        (Access(page=True), [False], False),
        (Access(), [False], True),
        (Access(push_to_talk=True), [True], True),
    ],
    ids=["microphone", "lost microphone", "page", "nothing", "no key to open the microphone"],
)
def test_the_end_of_input_ends_only_a_game_that_nothing_can_answer(access, hearing, leaves):
    with io.StringIO() as empty, started(empty, access) as (terminal, posted, _):
        for on in hearing:
            terminal.present(Hearing(on))
        put(terminal)
        if leaves:
            assert posted.get(timeout=PATIENCE) == Quit()
        else:
            with pytest.raises(queue.Empty):
                posted.get(timeout=0.3)


def test_a_lost_microphone_is_not_awaited_for_ever(monkeypatch):
    monkeypatch.setattr(frontend, "RECOVERY_SECONDS", 0.01)
    with io.StringIO() as empty, started(empty, Access()) as (terminal, posted, _):
        terminal.present(Hearing(True))
        put(terminal)
        terminal.present(Hearing(False))
        assert posted.get(timeout=PATIENCE) == Quit()


@pytest.mark.skipif(not hasattr(os, "openpty"), reason="needs a pseudo-terminal")
def test_a_wait_has_no_timer_for_a_player_who_uses_keys():
    master, slave = os.openpty()
    with (
        os.fdopen(master, "wb", 0) as keys,
        os.fdopen(slave) as source,
        started(source, Access()) as (terminal, posted, output),
    ):
        put(terminal, id=1, wait=2)
        assert posted.empty()
        keys.write(b"\r")
        while posted.get(timeout=PATIENCE) != Typed(1, ""):
            pass
        put(terminal, id=2, wait=2)
        assert posted.get_nowait() == Busy()
        assert output.getvalue().endswith("Press Enter to go on.\n")


@pytest.mark.parametrize(
    ("user", "speaks", "prints"),
    [("player", False, True), ("adult", True, False), ("braille", True, True)],
)
def test_only_with_a_braille_display_is_a_line_both_said_and_printed(user, speaks, prints):
    access, line = Access(ReaderUser(user)), Line(Words.plain("Your turn, Sam."))
    with io.StringIO() as empty, started(empty, access) as (terminal, _, output):
        terminal.present(line)
        terminal.present(Reached(line))
        terminal.present(End())
        assert (access.speaks, "Your turn, Sam." in output.getvalue()) == (speaks, prints)
