"""Play by ear: the game speaks, then listens, and never does both at once."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable
from functools import partial

from voicegame.dialogue.effects import Chime, Effect, End, Line, Pace, Question
from voicegame.frontends.session import Post
from voicegame.frontends.signals import (
    Announce,
    Busy,
    Hearing,
    Hush,
    NoticeText,
    OpenMicrophone,
    PushToTalk,
    Reached,
    Signal,
)
from voicegame.frontends.voice.listening import ListeningThread, Turn
from voicegame.frontends.voice.narrator import Narrator
from voicegame.frontends.voice.sentences import LineRenderer, Sentence
from voicegame.language.locale import Locale
from voicegame.recognition.engines import open_recogniser
from voicegame.recognition.recogniser import Recogniser
from voicegame.storage.settings import Settings

_ECHO_SECONDS = 0.05
"""Left for the room to fall quiet. The chime before it covers the echo of the last word."""


class VoiceFrontend:
    """With no engine it only speaks. Without speech, it listens only after the talk key."""

    paces = True

    def __init__(
        self,
        settings: Settings,
        engine: str | None,
        *,
        speaks: bool = True,
        push_to_talk: bool = False,
    ) -> None:
        self._settings = settings
        self._engine = engine
        self._speaks = speaks
        self._push_to_talk = push_to_talk or not speaks
        self._reader = LineRenderer(settings)
        self._lock = threading.Lock()
        self._question: Question | None = None
        self._key_pressed = False
        self._has_spoken = False

    def start(self, post: Post, locale: Callable[[], Locale]) -> None:
        self._post, self._locale = post, locale
        self._narrator = Narrator(self._reader, self._settings.speaker, post, speaks=self._speaks)
        self._ears = ListeningThread(self._settings.microphone, self._load, post, self._tell_child)
        if self._engine:
            self._ears.start(locale(), after=self._narrator.has_begun)
        else:
            post(Hearing(False))

    def present(self, event: Effect | Signal) -> None:
        with self._lock:
            if isinstance(event, Signal):
                self._obey(event)
            else:
                self._perform(event)

    def close(self) -> None:
        self._narrator.close()
        self._ears.close()

    def _perform(self, effect: Effect) -> None:
        self._question = self._ears.turn = None
        if isinstance(effect, End):
            self._narrator.add(self._let_sound_end)
        self._narrator.add(partial(self._post, Reached(effect)))
        match effect:
            case Line():
                self._say(effect)
            case Chime():
                self._narrator.add(effect)
            case Pace():
                self._reader.pace = effect.steps
            case Question():
                self._question = effect
                self._narrator.prepare([s for w in effect.upcoming for s in self._split(Line(w))])
                self._listen()

    def _obey(self, signal: Signal) -> None:
        match signal:
            case Hush():
                self._narrator.hush()
            case OpenMicrophone():
                self._take_talk_key()
            case PushToTalk():
                self._push_to_talk = signal.on or not self._speaks
                self._ears.turn = None
                self._listen()
            case Announce():
                self._narrator.hush()
                self._interject(Line(signal.words))
        if isinstance(signal, Announce | Busy) and self._question:
            self._ears.put_off_silence(self._question)

    def _take_talk_key(self) -> None:
        turn = self._ears.turn
        if turn and turn.by_key and not turn.lapsed:
            return  # A key that is held down repeats, and must not start the turn again.
        self._narrator.hush()
        if self._push_to_talk:
            self._key_pressed = True
            self._listen()

    def _split(self, line: Line) -> list[Sentence]:
        return self._reader.split(line, self._locale()) if self._speaks else []

    def _say(self, line: Line) -> None:
        # Even unspoken, a line closes the microphone: a screen reader is about to read it.
        self._key_pressed, self._has_spoken = False, True
        self._narrator.add(*self._split(line))

    def _interject(self, line: Line) -> None:
        self._ears.turn = None
        self._say(line)
        self._listen()

    def _tell_child(self, message: str) -> None:
        with self._lock:
            self._interject(Line(self._locale().words(message)))

    def _listen(self) -> None:
        if self._question is None or (self._push_to_talk and not self._key_pressed):
            return
        turn = self._ears.turn = Turn(self._question, by_key=self._push_to_talk)
        # After stray talk the game listens on in silence, rather than beep at the room.
        if self._has_spoken or self._push_to_talk:
            self._narrator.add(partial(self._cue, turn))
        self._has_spoken = False
        self._narrator.add(partial(self._open, turn))

    def _cue(self, turn: Turn) -> None:
        if self._ears.working and self._ears.turn is turn:
            self._narrator.play(Chime.LISTENING)

    def _open(self, turn: Turn) -> None:
        turn.opens_at = max(self._narrator.quiet_at + _ECHO_SECONDS, time.monotonic())

    def _let_sound_end(self) -> None:
        time.sleep(max(0.0, self._narrator.quiet_at - time.monotonic()))

    def _load(self, locale: Locale) -> Recogniser:
        assert self._engine
        return open_recogniser(
            locale,
            self._engine,
            self._settings.engines.get(locale.code),
            notify=lambda t: self._post(NoticeText(t)),
        )
