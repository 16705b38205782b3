"""Whole games of a real `voicegame` process, played through the air."""

import socket
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from scripts.benchmarks.spoken_game import SpokenGame
from scripts.benchmarks.virtual_sound import VirtualSound
from voicegame.audio.samples import PLAY_RATE
from voicegame.language.locale import languages

pytestmark = pytest.mark.slow

GAME = ("play", "universes", "--quick", "--players", "Sam", "--engine", "whisper", "--seed", "1")
SMALL = ("--universes", "2", "--no-answer-friends")
NO_NETWORK = ("unshare", "--map-root-user", "--net")

NETWORK_WATCH = """
import os, socket, sys

def watch(event, arguments):
    looks_up = event.startswith(("socket.getaddrinfo", "socket.gethostby"))
    sends = event in ("socket.connect", "socket.sendto") and arguments[0].family != socket.AF_UNIX
    if looks_up or sends:
        with open(os.path.join(os.path.dirname(__file__), "attempts"), "a") as file:
            print(event, arguments, file=file)

sys.addaudithook(watch)
"""


@pytest.fixture
def sound():
    with VirtualSound() as devices:
        yield devices


@pytest.fixture
def watched(tmp_path):
    """Variables under which every Python process notes its attempts to use the network."""
    (tmp_path / "sitecustomize.py").write_text(NETWORK_WATCH)
    # With the usual sources of models, so that a needless download would really be tried.
    return {"PYTHONPATH": str(tmp_path), "VOICEGAME_MIRROR": ""}


def isolation():
    """The command that cuts the network, where the system allows it."""
    allowed = subprocess.run([*NO_NETWORK, "true"], capture_output=True).returncode == 0
    return NO_NETWORK if allowed else ()


def unroutable_packets(pid):
    """The kernel's count for a process's network, which covers native libraries too."""
    names, values = (
        row.split() for row in Path(f"/proc/{pid}/net/snmp").read_text().split("\n")[:2]
    )
    return int(values[names.index("OutNoRoutes")])


def test_the_network_watch_sees_an_attempt(tmp_path, watched):
    with socket.create_server(("127.0.0.1", 0)) as server:
        code = (
            f"import socket; socket.socket().connect_ex({server.getsockname()}); print(); input()"
        )
        command, pipe = [*isolation(), sys.executable, "-uc", code], subprocess.PIPE
        with subprocess.Popen(command, env=watched, stdin=pipe, stdout=pipe) as process:
            process.stdout.readline()
            assert not isolation() or unroutable_packets(process.pid) > 0
            process.communicate(b"\n")
    assert "socket.connect" in (tmp_path / "attempts").read_text()


@pytest.mark.parametrize("language", languages())
def test_a_whole_game_is_played_over_its_own_echo_with_no_network(
    sound, tmp_path, watched, language
):
    sound.loop_back()
    cut = isolation()
    with (
        sound.record() as recording,
        SpokenGame(
            sound, tmp_path, language, *GAME, *SMALL, wrapper=cut, environment=watched
        ) as game,
    ):
        game.talk_over_the_rules()
        game.play(interrupts=True)
        assert game.early_answers()
        understood = [each for each in game.events("heard") if each["decision"] != "reject"]
        assert len(understood) <= game.utterances + game.lines_typed
        assert not cut or unroutable_packets(game.process.pid) == 0
        assert game.leave() == 0
        (end,) = game.events("game_over")
        assert end["finished"]
        assert any(move["player"] == "Sam" for move in game.events("move"))
        assert len(recording.loud_times()) > 15 * len(game.events("said"))
        assert "Traceback" not in game.output
    assert not (tmp_path / "attempts").exists()


def test_silence_noise_and_chatter_make_no_move_and_a_pause_is_waited_through(sound, tmp_path):
    with SpokenGame(sound, tmp_path, "en", *GAME, *SMALL) as game:
        options = game.question()
        sound.say(np.random.default_rng(0).normal(0, 0.1, 2 * PLAY_RATE).astype(np.float32))
        assert game.next("said", "heard")["event"] == "said", "Only a nudge was due"
        game.question()
        game.say("Mum, can we have pasta for dinner tonight?")
        assert game.next("heard")["decision"] == "reject"
        game.question()
        assert not game.events("move")

        opening, _, rest = options[0].partition(",")
        game.say(opening + ",", 2.0, rest)
        card = game.next("heard")["slots"]["card"]
        assert card in rest


@pytest.mark.parametrize("language", languages())
def test_with_no_sound_device_the_game_says_why_and_goes_on_by_keyboard(sound, tmp_path, language):
    sound.stop()
    with SpokenGame(sound, tmp_path, language, *GAME, *SMALL) as game:
        causes = {game.locale.text(f"sound-no-{device}") for device in ("speaker", "microphone")}
        while causes:
            causes.discard(game.next("notice")["text"])
        for _ in range(20):
            game.type(game.locale.phrase("choose"))
        assert game.wait() == 0
        assert game.events("game_over")
        assert all(event["text"] in game.output for event in game.events("said", "notice"))
