import os

import pytest

from voicegame.language.locale import load_locale
from voicegame.models import manifest, store
from voicegame.models.progress import silent
from voicegame.synthesis import fetching

ENGLISH = load_locale("en")


@pytest.fixture(autouse=True)
def voice(model_server, monkeypatch):
    model_server.publish("voice", {"voice.onnx": b"weights"})
    monkeypatch.setattr(fetching, "RETRY_AFTER_SECONDS", 0)


def start(chosen=None):
    """The messages of the fetch before play."""
    told = []
    fetching.fetch_voice(ENGLISH, chosen, silent, told.append)
    return [note.message for note in told]


def test_the_first_start_fetches_the_voice_unless_the_system_s_is_chosen():
    assert start("Zira") == []
    assert not store.installed("voice")
    assert start() == []
    assert store.installed("voice")


def test_after_a_failure_no_start_waits_and_the_next_day_it_comes(model_server, models_folder):
    model_server.faults = [404]
    assert start() == ["models-refused"]
    assert start() == []
    fetching.fetch_later(manifest.model_named("voice")).join()
    assert len(model_server.requests) == 1

    os.utime(models_folder / ".voice.failed", (0, 0))
    fetching.fetch_later(manifest.model_named("voice")).join()
    assert store.installed("voice")
