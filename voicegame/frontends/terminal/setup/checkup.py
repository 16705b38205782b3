"""Checks of the speaker, microphone, voices and models. Each fault comes with its cure."""

from __future__ import annotations

import importlib.util
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from voicegame.audio.chimes import chime
from voicegame.audio.microphone import Microphone
from voicegame.audio.samples import Samples
from voicegame.audio.speaker import Speaker
from voicegame.decks import built_in_deck
from voicegame.frontends.terminal.setup.console import Console
from voicegame.language.grammar import Term
from voicegame.language.locale import Locale, languages, load_locale
from voicegame.language.questions import request_grammar
from voicegame.models import store
from voicegame.models.manifest import model_for, models
from voicegame.problem import ProblemError
from voicegame.recognition import engines
from voicegame.storage.settings import Settings
from voicegame.synthesis.voice import list_voices, open_voice

_ROOM_SECONDS = 1.0
_SENTENCE_SECONDS = 4.0
_QUIET_PEAK = 0.03
_FULL_SCALE = 0.99
_MOST_CLIPPED = 0.005

_INSTALLERS = {
    "apt-get": "sudo apt-get install libportaudio2 libasound2-plugins espeak-ng",
    "dnf": "sudo dnf install portaudio espeak-ng",
    "pacman": "sudo pacman -S portaudio espeak-ng",
    "zypper": "sudo zypper install libportaudio2 espeak-ng",
}
_CURES = {
    "sound-no-portaudio": "doctor-cure-library",
    "sound-no-speaker": "doctor-cure-speaker",
    "sound-speaker-lost": "doctor-cure-speaker",
    "sound-no-microphone": "doctor-cure-microphone",
    "sound-microphone-lost": "doctor-cure-microphone",
    "doctor-level-silent": "doctor-cure-microphone",
    "doctor-level-quiet": "doctor-cure-level",
    "doctor-level-clipped": "doctor-cure-level",
    "doctor-no-voice": "doctor-cure-voice",
    "doctor-voice-failed": "doctor-cure-voice",
    "engine-library": "doctor-cure-engine",
}


def level_of(samples: Samples) -> tuple[str, int]:
    """How a spoken sentence came in (silent, quiet, good or clipped), and its peak in percent."""
    size = np.abs(samples)
    peak = float(size.max())
    if np.mean(size >= _FULL_SCALE) > _MOST_CLIPPED:
        return "clipped", round(100 * peak)
    return "good" if peak >= _QUIET_PEAK else "quiet" if peak else "silent", round(100 * peak)


def cure(locale: Locale, problem: str, system: str = sys.platform) -> str | None:
    """What to do about a problem on one operating system."""
    if problem not in _CURES:
        return None
    found = (command for manager, command in _INSTALLERS.items() if shutil.which(manager))
    install = next(found, _INSTALLERS["apt-get"])
    return locale.text(_CURES[problem], system=system, install=install, python=sys.executable)


class Checkup:
    """Without a terminal it makes no sound and asks for nothing."""

    def __init__(self, console: Console, settings: Settings) -> None:
        self.settings = settings
        self.faults: dict[str, bool] = {}
        """Whether each part failed its latest check."""
        self._console = console

    def everything(self) -> None:
        self.speaker()
        self.microphone()
        for code in languages():
            self.voice(load_locale(code))
        self.models()
        self.engine()

    def speaker(self) -> None:
        with self._checking("speaker"), Speaker(self.settings.speaker) as speaker:
            self._name("speaker", self.settings.speaker, speaker.name)
            if self._console.can_ask:
                self._console.tell("doctor-tune")
                play_out(speaker, chime("win"))

    def microphone(self) -> None:
        console = self._console
        with self._checking("microphone"), Microphone(self.settings.microphone) as microphone:
            self._name("microphone", self.settings.microphone, microphone.name)
            console.wait("doctor-speak")
            sound = microphone.record(_SENTENCE_SECONDS if console.can_ask else _ROOM_SECONDS)
            level, percent = level_of(sound)
            if not console.can_ask and level != "clipped":
                # Nobody was asked to speak, and a noise gate gives zeros too.
                console.tell("doctor-room" if sound.any() else "doctor-room-zeros", percent=percent)
            elif level == "good":
                console.tell("doctor-level-good", percent=percent)
            else:
                raise ProblemError(f"doctor-level-{level}", percent=percent)

    def voice(self, locale: Locale, aloud: bool = False) -> None:
        language = locale.table("language")["name"]
        with self._checking(f"voice {locale.code}"):
            try:
                name, sample = self._try_voice(locale)
            except ProblemError as problem:
                if problem.message == "voice-missing":
                    raise ProblemError("doctor-no-voice", language=language) from problem
                cause = problem.values.get("reason", "")
                raise ProblemError("doctor-voice-failed", language=language, cause=cause) from None
            self._console.tell("doctor-voice", language=language, name=name)
            if aloud:
                with Speaker(self.settings.speaker) as speaker:
                    play_out(speaker, sample)
        if locale is self._console.locale:
            self._suggest_natural_voice()

    def models(self) -> None:
        for model in models():
            with self._checking(model.name):
                if store.is_present(model.name):
                    store.verify(model)
                    self._console.tell("models-intact", model=model.name)

    def engine(self) -> None:
        """Load the engine that play would use, without fetching anything."""
        console, locale = self._console, self._console.locale
        with self._checking("engine"):
            first = engines.preferred_engine(locale.code, self.settings.engines.get(locale.code))
            installed = engines.installed_engines(locale.code)
            if not installed:
                raise ProblemError("doctor-no-engine", language=locale.code)
            if first not in installed:
                console.tell("doctor-engine-absent", engine=first.title(), language=locale.code)
            recogniser = engines.open_recogniser(locale, min(installed, key=lambda e: e != first))
            name = recogniser.name.title()
            console.tell("doctor-engine", engine=name)
            children = [Term(c.name, (c.name,), (c.spoken,)) for c in self.settings.children]
            grammar = request_grammar(locale, built_in_deck(locale.code), children)
            if unknown := recogniser.unknown(grammar):
                console.tell("engine-unknown-words", engine=name, words=", ".join(unknown))

    def _try_voice(self, locale: Locale) -> tuple[str, Samples]:
        wanted = self.settings.voices.get(locale.code)
        with open_voice(locale, wanted) as voice:
            was_natural = voice.is_natural
            sample = voice.render(locale.text("doctor-sample"))
            if voice.is_natural and (model := model_for("piper", locale.code)):
                return model.name, sample
        if was_natural:
            self._console.tell("doctor-natural-failed")
        voices = list_voices(locale)
        chosen = next((voice for voice in voices if wanted in (voice.name, voice.id)), None)
        if wanted and not chosen:
            self._console.tell("doctor-gone", name=wanted)
        return (chosen or voices[0]).name, sample

    def _suggest_natural_voice(self) -> None:
        model = model_for("piper", self._console.locale.code)
        if model and not importlib.util.find_spec("piper"):
            if not getattr(sys, "frozen", False):
                self._console.tell("doctor-natural-extra", python=sys.executable, model=model.name)
        elif model and not store.is_present(model.name):
            self._console.tell("doctor-natural-model", model=model.name)

    def _name(self, device: str, wanted: str | None, found: str) -> None:
        if wanted not in (None, found):
            self._console.tell("doctor-gone", name=str(wanted))
        self._console.tell(f"doctor-{device}", name=found)

    @contextmanager
    def _checking(self, part: str) -> Iterator[None]:
        self.faults[part] = False
        try:
            yield
        except ProblemError as problem:
            self.faults[part] = True
            locale = self._console.locale
            # The game's own wording of some problems only sends the adult here.
            own = f"doctor-{problem.message}"
            message = own if own in locale.messages else problem.message
            self._console.tell("doctor-fault", fault=locale.text(message, **problem.values))
            if text := cure(locale, problem.message):
                self._console.write(text)


def play_out(speaker: Speaker, sound: Samples) -> None:
    """Return once the last of the sound has left the speaker."""
    ends_at = speaker.play(sound)
    time.sleep(max(0.0, ends_at - time.monotonic()))
