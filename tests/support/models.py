"""Fixtures that fetch the two real models once, and keep every test off the internet."""

import pytest

from voicegame.models import store

REAL_MODELS = ("whisper-base", "en_US-ljspeech-medium")


@pytest.fixture(scope="session", autouse=True)
def real_models(request):
    """Fetch the real models, unless this is the quick run."""
    if any(test.get_closest_marker("slow") for test in request.session.items):
        for name in REAL_MODELS:
            store.ensure(name)


@pytest.fixture(scope="session", autouse=True)
def no_downloads(real_models, tmp_path_factory):
    """An empty mirror replaces every address in the manifest, in child processes too.

    SVOX Pico is hidden as well, so that French sounds the same wherever the tests run.
    """
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("VOICEGAME_MIRROR", str(tmp_path_factory.mktemp("empty mirror")))
        patch.setenv("VOICEGAME_PICO", "")
        yield
