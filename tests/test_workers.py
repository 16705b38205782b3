import subprocess
import sys

import psutil
import pytest

from scripts.benchmarks.virtual_sound import PATIENCE, wait_for
from voicegame.workers import Worker, WorkerError

PORTAUDIO = "voicegame.audio.portaudio"


def test_an_exception_in_a_worker_reaches_the_game_as_words_and_not_the_terminal(capfd):
    worker = Worker("voicegame.nothing")
    with pytest.raises(WorkerError, match="No module named"):
        worker.receive(PATIENCE)
    with pytest.raises(WorkerError, match="stopped"):
        worker.receive(PATIENCE)
    worker.close()
    assert capfd.readouterr() == ("", "")


@pytest.mark.slow
def test_a_worker_does_not_outlive_a_killed_game():
    code = f"from voicegame.workers import *; Worker({PORTAUDIO!r}); print(); input()"
    pipe = subprocess.PIPE
    with subprocess.Popen([sys.executable, "-uc", code], stdin=pipe, stdout=pipe) as game:
        game.stdout.readline()
        (worker,) = psutil.Process(game.pid).children()
        game.kill()

    def gone():
        try:
            return worker.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    assert wait_for(gone, "the worker to end")
