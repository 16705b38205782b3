import threading
from contextlib import ExitStack

import pytest

from tests.support.devices import Client
from voicegame.dialogue.conversation import Conversation
from voicegame.dialogue.talk import Talk
from voicegame.frontends.page import stage
from voicegame.frontends.page.page import Page, PageFrontend
from voicegame.frontends.page.tablets import network, site
from voicegame.frontends.session import Session
from voicegame.frontends.signals import Quit
from voicegame.language.locale import load_locale
from voicegame.storage.settings import Settings


class Computer:
    """The page, the sessions that run on it one after another, and the adult who looks at it."""

    def __init__(self, page, stack):
        self.page, self._stack = page, stack
        self.session = None
        self.adult = stack.enter_context(Client(page.address))
        self.adult.connect()

    def play(self, make_script, language="en", tablets=True):
        self.stop()
        talk = Talk(load_locale(language), Settings())
        talk.tablets = self.page.earphones if tablets else None
        frontend = PageFrontend(self.page, microphone=False, tablets=tablets)
        self.session = Session(Conversation(talk, make_script(talk)), [frontend])
        self._thread = threading.Thread(target=self.session.run)
        self._thread.start()

    def stop(self):
        if self.session:
            self.session.post(Quit())
            self._thread.join()

    def panel(self, wanted):
        frame = self.adult.frame(
            lambda frame: frame["tablets"] and wanted(frame["tablets"]["panel"])
        )
        return frame["tablets"]["panel"]

    def place(self, name, **wanted):
        """Its row in the panel, once that has these values, or by default a code."""

        def rows(panel):
            named = (each for each in panel["places"] if each["name"].startswith(name))
            return [r for r in named if (wanted.items() <= r.items() if wanted else r["code"])]

        return rows(self.panel(rows))[0]

    def stranger(self, source="127.0.0.1"):
        host = self.panel(lambda panel: panel["host"])["host"]
        return self._stack.enter_context(Client(f"http://{host}/seat/", source))

    def device(self, name, earphones="off"):
        device = self.stranger()
        assert device.join(self.place(name)["code"]).status == 200
        device.connect()
        device.send(do="earphones", choice=earphones)
        self.place(name, state="earphones" if earphones == "on" else "here")
        return device


@pytest.fixture
def computer(monkeypatch):
    """Loopback stands for the room's network, so nothing outside this computer can connect."""
    monkeypatch.setattr(network, "local_addresses", lambda: {"127.0.0.1": "lo"})
    monkeypatch.setattr(network, "PORTS", [0])
    monkeypatch.setattr(site, "HEARTBEAT_SECONDS", 600)
    for name in ("SILENT_SECONDS", "SECRET_SECONDS"):
        monkeypatch.setattr(stage, name, 0)
    with ExitStack() as stack:
        computer = Computer(stack.enter_context(Page(load_locale("en"))), stack)
        stack.callback(computer.stop)
        yield computer
