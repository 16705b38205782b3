import queue

import pytest

from tests.support.page import chromium, launch, visit  # noqa: F401
from voicegame.frontends.page.frontend import PageFrontend
from voicegame.language.locale import load_locale


@pytest.fixture
def posted():
    return queue.SimpleQueue()


@pytest.fixture
def frontend(posted, monkeypatch):
    """A page with no session behind it: the test presents the effects and signals itself."""
    monkeypatch.setenv("BROWSER", "none")
    page = PageFrontend(microphone=True)
    page.start(posted.put, lambda: load_locale("en"))
    assert posted.get_nowait().note.values == {"address": page.address}
    yield page
    page.close()
