"""What the adults' page keeps between two requests, and how it starts and stops games."""

from __future__ import annotations

import queue
import secrets
import threading
from collections.abc import Callable
from typing import TypeVar

from voicegame.audio.samples import Samples
from voicegame.frontends.launch import Launch, Ways
from voicegame.language.locale import Locale, languages, load_locale
from voicegame.problem import ProblemError
from voicegame.storage.settings import load_settings
from voicegame.synthesis.voice import Voice, open_voice

T = TypeVar("T")

_STOP_SECONDS = 20


class Desk:
    """Shared by the threads of all requests. Games run on the thread that reads `launches`."""

    def __init__(self, usual: Locale, language: str | None = None) -> None:
        self._usual = usual
        self.language = language
        """That of the command line, until the adult chooses one on the page."""
        self.launches: queue.SimpleQueue[Launch | None] = queue.SimpleQueue()
        """None ends the program."""
        self.visited = False
        self.tablets = False
        """Whether the last game was started with them. It is never stored."""
        self.idle = threading.Event()
        self.idle.set()
        self.quit_game: Callable[[], None] = lambda: None
        self._held: tuple[str, object] = ("", None)
        self._voice: Voice | None = None
        self._voice_for: tuple[Locale, str | None] | None = None
        self._voice_lock = threading.RLock()

    @property
    def locale(self) -> Locale:
        """It follows the stored language, which a child can change in the menu."""
        code = self.language or load_settings(lambda _: None).language
        return load_locale(code) if code and code in languages() else self._usual

    def stop_game(self) -> None:
        """A game is saved at every move, so nothing is lost."""
        # A game that is still starting hears nothing yet, so it is asked again.
        for _ in range(_STOP_SECONDS):
            self.quit_game()
            if self.idle.wait(1):
                return
        raise ProblemError("adults-still-playing")

    def launch(self, launch: Launch) -> None:
        self.stop_game()
        self.close_voice()
        self.idle.clear()
        self.tablets = launch.ways.tablets
        self.launches.put(launch)

    def play_again(self) -> None:
        """For the button of the game's page, which is called on a thread that must not wait."""
        if self.idle.is_set():
            self.idle.clear()
            self.launches.put(Launch(ways=Ways(tablets=self.tablets)))

    def hold(self, upload: object) -> str:
        """Keep the latest upload in memory while the adult looks at it. Gives its ticket."""
        self._held = (secrets.token_hex(8), upload)
        return self._held[0]

    def held(self, ticket: str, kind: type[T]) -> T:
        latest, upload = self._held
        if ticket == latest and isinstance(upload, kind):
            return upload
        raise ProblemError("adults-upload-gone")

    def render(self, text: str, locale: Locale, voice: str | None) -> Samples:
        """The voice stays open, since names and cards are heard one after another."""
        with self._voice_lock:
            if self._voice is None or self._voice_for != (locale, voice):
                self.close_voice()
                self._voice, self._voice_for = open_voice(locale, voice), (locale, voice)
            return self._voice.render(text)

    def close_voice(self) -> None:
        with self._voice_lock:
            if self._voice:
                self._voice.close()
            self._voice = None
