import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from voicegame.frontends.terminal.screen import Screen, plain


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("Léo\x1b[2J\x1b]0;title\x07", "Léo[2J]0;title"),
        ("one\r\ntwo\u2028three\tfour", "one two three four"),
        ("\x9b31m\u202eoeL\udc80", "31moeL"),
        ("C'est à toi\u202f! 👩‍🚀 ⠃", "C'est à toi\u202f! 👩‍🚀 ⠃"),
    ],
)
def test_users_text_stays_text(text, shown):
    assert plain(text) == shown


@settings(derandomize=True, database=None, deadline=None)
@given(st.text())
def test_any_message_is_one_line(text):
    output = io.StringIO()
    Screen(output, pytest.fail).line(text)
    assert len(output.getvalue().splitlines()) == 1
    assert "\x1b" not in output.getvalue()


def test_a_message_that_interrupts_typing_has_its_own_line():
    output = io.StringIO()
    screen = Screen(output, pytest.fail)
    screen.draft("> co")
    screen.line("Take your time.")
    screen.draft("> cow")
    screen.end_draft()
    assert output.getvalue() == "> co\nTake your time.\n> cow\n"


def test_a_wide_character_is_rubbed_out_whole():
    output = io.StringIO()
    screen = Screen(output, pytest.fail)
    screen.draft("a美")
    screen.draft("a")
    assert output.getvalue() == "a美" + "\b \b" * 2
