import signal

import pytest

from tests.support.lacking import pytest_runtest_call, pytest_runtest_setup  # noqa: F401
from tests.support.model_server import model_server, models_folder  # noqa: F401
from tests.support.models import no_downloads, real_models  # noqa: F401
from tests.support.order import pytest_collection_modifyitems  # noqa: F401
from tests.support.tiny_vosk import tiny_vosk  # noqa: F401


def pytest_configure():
    """A run in a shell's background ignores Ctrl+C, and so would each game that a test starts."""
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Every test has a folder of its own for settings, saves and progress."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("VOICEGAME_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def time_zone(monkeypatch):
    """The time zone chooses the game's regional words, so tests run in none."""
    monkeypatch.setenv("TZ", "UTC")
    monkeypatch.setattr("babel.localtime.LOCALTZ", "UTC")
