import queue

import pytest

from tests.support.page import chromium, host, launch, visit  # noqa: F401
from voicegame.frontends.page.page import Page, PageFrontend
from voicegame.language.locale import load_locale


@pytest.fixture
def posted():
    return queue.SimpleQueue()


@pytest.fixture
def site():
    with Page(load_locale("en")) as page:
        yield page


@pytest.fixture
def frontend(site, posted):
    """A page with no session behind it: the test presents the effects and signals itself."""
    frontend = PageFrontend(site, microphone=True)
    frontend.start(posted.put, lambda: load_locale("en"))
    return frontend
