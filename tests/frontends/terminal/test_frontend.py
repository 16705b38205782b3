"""The terminal around a real game: history, pauses, pipes, and every way of leaving."""

import json
import os
import signal
import subprocess
import sys
from contextlib import suppress

import pytest

from tests.support.terminal import (
    CONTROL_C,
    ENTER,
    ESCAPE,
    F1,
    F7,
    PAGE_DOWN,
    PAGE_UP,
    PATIENCE,
    PROGRAM,
    Terminal,
    without_sound,
)
from voicegame.language.locale import load_locale
from voicegame.storage.saves import last_save

pytestmark = pytest.mark.slow

GAME = [
    "play",
    "universes",
    "--no-answer-friends",
    "--players",
    "Léo",
    "--seed",
    "1",
    "--lang",
    "en",
]
EN = load_locale("en")


def saved_moves():
    return last_save(pytest.fail, lambda saved: True).moves


def test_shortcuts_history_typing_and_pause(tmp_path):
    with Terminal(tmp_path, *GAME) as terminal:
        terminal.until(lambda: terminal.asked)
        assert terminal.is_raw
        *_, before, last = (entry["text"] for entry in terminal.logged("said"))
        terminal.skip()
        terminal.press(PAGE_UP, PAGE_UP, PAGE_DOWN, PAGE_DOWN)
        terminal.see(EN.text("keys-history-end"))
        terminal.see("\n")
        assert [line for line in terminal.lines if line in (before, last)][-3:] == [
            last,
            before,
            last,
        ]
        terminal.press(F1)
        terminal.see("T or F4")
        terminal.press("t")
        terminal.until(lambda: terminal.asked == 2)
        # Keys that run ahead of the game wait for their own question.
        terminal.press("score", ENTER, "\x1b[200~choose\x07 for me\x1b[201~", ENTER, "pause", ENTER)
        terminal.see("take a break")
        terminal.press("x")
        terminal.see(EN.text("resumed"))
        terminal.press(ESCAPE)
        terminal.see(EN.text("confirm-stop"))
        terminal.press("yes", ENTER)
        assert terminal.finish() == 0
        heard = [entry["intent"] for entry in terminal.logged("heard")]
        assert heard == ["turn", "score", "choose", "pause", "resume", "stop", "yes"]
        assert "\x07" not in terminal.shown


@pytest.mark.parametrize(
    ("leave", "status"),
    [
        (lambda terminal: terminal.press(CONTROL_C), 130),
        (lambda terminal: terminal.press("\x04"), 0),
        (lambda terminal: terminal.child.kill(signal.SIGTERM), 143),
    ],
    ids=["Ctrl+C", "Ctrl+D", "SIGTERM"],
)
def test_leaving_in_mid_play_restores_the_terminal_and_keeps_every_move(tmp_path, leave, status):
    with Terminal(tmp_path, *GAME) as terminal:
        terminal.until(lambda: terminal.asked)
        terminal.press(F7 * 5)
        terminal.until(lambda: terminal.asked > 1)
        leave(terminal)
        assert terminal.finish() == status
        assert not terminal.is_raw
        assert "Traceback" not in terminal.shown
        assert saved_moves() == len(terminal.logged("move")) > 0


@pytest.mark.parametrize("moment", ["missing from", "F1"])
def test_control_c_during_start_up(tmp_path, moment):
    with Terminal(tmp_path, *GAME) as terminal:
        terminal.see(moment)
        terminal.press(CONTROL_C)
        assert terminal.finish() == 130
        assert not terminal.is_raw
        assert "Traceback" not in terminal.shown


@pytest.mark.parametrize(
    "hangs_up", [True, False], ids=["in mid-play, with SIGHUP", "idle, without"]
)
def test_a_closed_terminal(tmp_path, hangs_up):
    master, slave = os.openpty()
    log = tmp_path / "log.jsonl"
    with subprocess.Popen(
        [PROGRAM, *GAME, "--log", log],
        stdin=slave,
        stdout=slave,
        stderr=subprocess.PIPE,
        env=os.environ | without_sound(tmp_path),
    ) as game:
        os.close(slave)
        with os.fdopen(master, "r+b", buffering=0) as terminal:
            next(line for line in terminal if b"Which card" in line)
            if hangs_up:
                terminal.write(F7.encode() * 5)
                terminal.readline()
        if hangs_up:
            game.send_signal(signal.SIGHUP)
        assert_left_cleanly(game, log, statuses=(0, 129))


def assert_left_cleanly(game, log, statuses=(0,)):
    try:
        assert game.wait(PATIENCE) in statuses
    finally:
        game.kill()
    errors = game.stderr.read().decode()
    assert "Traceback" not in errors
    assert "Exception" not in errors
    events = [json.loads(line)["event"] for line in log.read_bytes().splitlines()]
    assert saved_moves() == events.count("move")
    return events


def piped_game(folder):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [PROGRAM, *GAME, "--log", folder / "log.jsonl"]
    return subprocess.Popen(command, env=os.environ | without_sound(folder), **pipes)


@pytest.mark.parametrize("lines_read", [0, 15])
def test_a_closed_pipe(tmp_path, lines_read):
    with piped_game(tmp_path) as game:
        game.stdin.write(b"choose for me\n" * 4)
        game.stdin.flush()
        for _ in range(lines_read):
            game.stdout.readline()
        game.stdout.close()
        # It may have printed all that it had to, and so not have noticed yet.
        with suppress(BrokenPipeError):
            os.write(game.stdin.fileno(), b"score\n")
        assert_left_cleanly(game, tmp_path / "log.jsonl")


def test_piped_lines_answer_one_question_each_and_their_end_ends_a_game_that_cannot_hear(tmp_path):
    with piped_game(tmp_path) as game:
        game.stdin.write(b"score\n\xff\xfe\nchoose for me\n")
        game.stdin.close()
        shown = game.stdout.read().decode().splitlines()
        events = assert_left_cleanly(game, tmp_path / "log.jsonl")
    assert (events.count("heard"), events.count("question")) == (3, 4)
    assert len(shown) == events.count("said")


def test_native_chatter_is_kept_off_the_terminal():
    program = """if True:
        import os, sys
        from voicegame.frontends.terminal.process import without_native_chatter
        with without_native_chatter():
            os.write(2, b"ALSA lib pcm.c:2666")
            print("for the adult", file=sys.stderr)
        os.write(2, b"afterwards")
    """
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.stderr == "for the adult\nafterwards"
