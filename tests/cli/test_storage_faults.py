import errno
import io
import json
import os
import random
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.command import VOICEGAME, logged, voicegame
from voicegame.cli.main import main
from voicegame.dialogue.games.registry import HOSTS
from voicegame.dialogue.menu.saves import playable
from voicegame.storage.roster import load_roster
from voicegame.storage.saves import last_save

CHOOSE = "choose for me\n"
OPTIONS = ["--text", "--lang", "en", "--players"]
PLAY = ["play", "universes", "--quick", *OPTIONS]
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's devices and tools")


def kill_at_random(arguments, log, chance, answer=CHOOSE):
    """Feed a few answers at once, and kill the program while it is working through them."""
    process = subprocess.Popen(
        [*VOICEGAME, *arguments, "--log", str(log)],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
    )
    with process:
        while not logged(log, "question"):
            assert process.poll() is None
            time.sleep(0.005)
        process.stdin.write(answer.encode() * chance.randint(1, 6))
        process.stdin.flush()
        while not logged(log, "heard"):
            assert process.poll() is None
            time.sleep(0.001)
        time.sleep(chance.uniform(0, 0.02))
        process.kill()


@pytest.mark.slow
@pytest.mark.parametrize(("seed", "name"), list(enumerate([*HOSTS, "universes", "memory"])))
def test_a_killed_game_resumes_with_every_finished_move(name, seed, tmp_path, monkeypatch, capsys):
    log = tmp_path / "log"
    kill_at_random(
        ["play", name, "--seed", str(seed), *OPTIONS, "Sam,Emma"], log, random.Random(seed)
    )
    saved = last_save(pytest.fail, playable)
    assert saved.moves - len(logged(log, "move")) in (0, 1)
    monkeypatch.setattr(sys, "stdin", io.StringIO(CHOOSE * 2000))
    assert main(["resume", "--text"]) == 0
    assert "The game is over!" in capsys.readouterr().out


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_killed_letter_practice_keeps_every_finished_answer(seed, tmp_path, capsys):
    log = tmp_path / "log"
    arguments = ["letters", "--exercises", "first", "--seed", str(seed), *OPTIONS, "Sam"]
    kill_at_random(arguments, log, random.Random(seed), answer="I don't know\n")
    assert main(["progress", "--json"]) == 0
    children = json.loads(capsys.readouterr().out)["children"]
    asked = sum(letter["asked"] for child in children for letter in child["letters"].values())
    assert asked - len(logged(log, "move")) in (0, 1)


def test_a_full_disk_is_reported_once_and_saving_goes_on_when_there_is_room(monkeypatch, capsys):
    real_fsync, writes = os.fsync, []

    def full_at_first(handle):
        writes.append(handle)
        if len(writes) <= 4:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        real_fsync(handle)

    monkeypatch.setattr(os, "fsync", full_at_first)
    monkeypatch.setattr(sys, "stdin", io.StringIO(CHOOSE * 3))
    assert main([*PLAY, "Sam", "--seed", "1"]) == 0
    assert capsys.readouterr().err.count("The disk is full") == 1
    assert last_save(pytest.fail, playable).moves >= 3


@linux_only
def test_a_log_on_a_full_disk_does_not_stop_the_game():
    done = voicegame(*PLAY, "Sam", "--log", "/dev/full", typed=CHOOSE * 500)
    assert done.stderr.count("The disk is full") == 1
    assert "The game is over!" in done.stdout


@linux_only
def test_a_read_only_home_is_reported_once_and_the_game_is_played(home):
    home.chmod(0o555)
    # Root may write anywhere, unless it gives that right up.
    launcher = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    done = voicegame(*PLAY, "Sam", typed=CHOOSE * 500, launcher=launcher)
    assert done.returncode == 0
    assert done.stderr.count("cannot be written to") == 1
    assert "The game is over!" in done.stdout


def test_two_copies_at_once_each_keep_their_game(home):
    def play(name):
        return voicegame("play", "universes", "--seed", 1, *OPTIONS, name, typed=CHOOSE * 10)

    with ThreadPoolExecutor() as pool:
        assert [done.stderr for done in pool.map(play, ["Sam", "Emma"])] == ["", ""]
    assert {child.name for child in load_roster(pytest.fail).children} == {"Sam", "Emma"}
    resumed = [voicegame("resume", "--text", typed=CHOOSE * 500).stdout for _ in range(2)]
    assert sorted("with Sam" in out for out in resumed) == [False, True]
    assert all("The game is over!" in out for out in resumed)
