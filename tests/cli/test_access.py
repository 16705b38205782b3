import io
import os
import shutil
import subprocess
import sys
from argparse import ArgumentParser

import pytest

from voicegame.cli.access import (
    add_access_arguments,
    choose_access,
    ways_from,
    with_explicit_values,
)
from voicegame.cli.context import open_context
from voicegame.frontends.launch import Launch
from voicegame.frontends.terminal.access import ReaderUser
from voicegame.frontends.terminal.screen_readers import running_reader


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture
def start(monkeypatch):
    """Choose the access for a command line. With `typed`, at a terminal."""
    # A desktop of its own, on which no real Orca runs.
    monkeypatch.setenv("DISPLAY", f"test-{os.getpid()}")

    def choose(command="", typed=None):
        parser = ArgumentParser()
        parser.add_argument("game", nargs="?")
        parser.add_argument("--players")
        parser.set_defaults(lang="en")
        add_access_arguments(parser)
        arguments = parser.parse_args(with_explicit_values(command.split()))
        stream = io.StringIO if typed is None else Terminal
        monkeypatch.setattr(sys, "stdin", stream(typed))
        monkeypatch.setattr(sys, "stdout", stream())
        launch = Launch(players=arguments.players, ways=ways_from(arguments))
        return choose_access(launch, open_context(arguments))

    return choose


@pytest.fixture
def orca(start, tmp_path):
    """A process of that name on the test's desktop."""
    if sys.platform != "linux":
        pytest.skip("Orca is Linux's")
    (tmp_path / "orca").symlink_to(shutil.which("sh"))
    pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
    with subprocess.Popen([tmp_path / "orca", "-c", "echo; read line"], **pipes) as process:
        process.stdout.readline()
        yield


def test_the_bare_option_does_not_swallow_the_games_name(start):
    assert start("--screen-reader universes").reader_user == "player"


def test_the_reader_is_remembered_until_it_is_changed(start):
    assert start().reader_user == "nobody"
    start("--screen-reader adult")
    assert start().reader_user == start("--screen-reader").reader_user == "adult"
    start("--screen-reader nobody")
    assert start().reader_user == "nobody"


def test_push_to_talk_is_remembered_until_it_is_changed(start):
    assert not start().push_to_talk
    start("--push-to-talk")
    assert start().push_to_talk
    start("--no-push-to-talk")
    assert not start().push_to_talk


@pytest.mark.parametrize(
    ("typed", "user"), [("1\n", "player"), ("what\n2\n", "adult"), ("é\n", "adult"), ("", "player")]
)
def test_the_bare_option_asks_who_needs_it(start, typed, user):
    assert start("--screen-reader", typed).reader_user == user
    assert "Who needs the screen reader?" in sys.stdout.getvalue()


def test_naming_the_players_starts_at_once(start):
    assert start("--screen-reader --players Sam", "2\n").reader_user == "player"
    assert sys.stdout.getvalue() == ""


@pytest.mark.usefixtures("orca")
def test_a_running_reader_is_offered_once(start):
    assert start("", "3\n").reader_user == "nobody"
    assert sys.stdout.getvalue().startswith("Orca is running.\nWho needs")
    start("", "1\n")
    assert sys.stdout.getvalue() == ""


@pytest.mark.usefixtures("orca")
@pytest.mark.parametrize(("command", "typed"), [("--text", "1\n"), ("", None)])
def test_a_script_is_never_asked(start, command, typed):
    assert start(command, typed).reader_user == "nobody"
    assert sys.stdout.getvalue() == ""


@pytest.mark.usefixtures("orca")
def test_a_reader_on_another_desktop_is_not_ours(monkeypatch):
    assert running_reader() == "Orca"
    monkeypatch.setenv("DISPLAY", "elsewhere")
    assert running_reader() is None


def test_a_choice_that_cannot_be_stored_still_holds(start, home, monkeypatch, capsys):
    (home / "file").touch()
    monkeypatch.setenv("VOICEGAME_HOME", str(home / "file" / "home"))
    assert start("--screen-reader adult").reader_user == "adult"
    assert "settings.json" in capsys.readouterr().err


def test_braille_is_offered_and_remembered(start):
    assert start("--screen-reader", typed="4\n").reader_user is ReaderUser.BRAILLE
    assert start().reader_user is ReaderUser.BRAILLE
