"""Checks of the speaker, microphone, voices and models. Each fault comes with its cure."""

from __future__ import annotations

import shutil
import sys
from collections.abc import Iterator
from itertools import islice

import numpy as np

from voicegame.admin.by_ear import check_by_ear
from voicegame.admin.choices import models_serving
from voicegame.admin.echo_check import echo_limits, measure_echo
from voicegame.audio.chimes import chime
from voicegame.audio.device_transport import DeviceTransport
from voicegame.audio.samples import Samples, frames_in
from voicegame.audio.step_by_step import StepByStep
from voicegame.decks import built_in_deck
from voicegame.language.locale import Locale
from voicegame.language.questions import request_grammar
from voicegame.models import runtime, store
from voicegame.models.manifest import Model, model_for
from voicegame.problem import Note, ProblemError
from voicegame.recognition import engines
from voicegame.storage.profiles import name_term
from voicegame.storage.roster import load_roster
from voicegame.storage.settings import Settings
from voicegame.synthesis.fetching import natural_model
from voicegame.synthesis.system import lacks_pico
from voicegame.synthesis.voice import list_voices, open_voice

_ROOM_SECONDS = 1.0
_SENTENCE_SECONDS = 5.0
_FRAMES_A_LEVEL = 3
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


def cure(problem: str, system: str = sys.platform) -> Note | None:
    """What to do about a problem on one operating system."""
    if problem not in _CURES:
        return None
    found = (command for manager, command in _INSTALLERS.items() if shutil.which(manager))
    install = next(found, _INSTALLERS["apt-get"])
    return Note(_CURES[problem], system=system, install=install, python=sys.executable)


class Pause(Note):
    """Something for the adult to do. The check goes on when the next finding is asked for."""


class Loudness(Note):
    """The microphone's level just now, for a meter."""

    def __init__(self, sound: Samples) -> None:
        super().__init__("doctor-level-good", percent=level_of(sound)[1])


Findings = Iterator[Note]
"""What a check finds, as it goes. A fault is a ProblemError, and ends that check."""


class Checkup:
    """Checks the language in use, and no other. Unattended, it makes no sound and asks nothing."""

    def __init__(self, locale: Locale, settings: Settings, attended: bool) -> None:
        self.settings = settings
        self.faults: dict[str, bool] = {}
        """Whether each part failed its latest check."""
        self._locale = locale
        self._attended = attended

    def everything(self) -> Findings:
        yield from self.speaker()
        yield from self.microphone()
        yield from self._checking("runtime", _runtime())
        yield from self.voice(self._locale)
        yield from self.echo()
        yield from self.models()
        yield from self.engine()
        yield from self.by_ear(self._locale)
        yield Note("doctor-summary", faults=sum(self.faults.values()))

    def speaker(self) -> Findings:
        return self._checking("speaker", self._speaker())

    def microphone(self) -> Findings:
        return self._checking("microphone", self._microphone())

    def voice(self, locale: Locale, aloud: bool = False) -> Findings:
        yield from self._checking(f"voice {locale.code}", self._voice(locale, aloud))
        model = natural_model(locale, self.settings.voices.get(locale.code))
        if locale is self._locale and model and not store.is_present(model.name):
            yield Note("doctor-natural-model", model=model.name)
        if aloud:
            yield from self.by_ear(locale)

    def by_ear(self, locale: Locale) -> Findings:
        """How well the recogniser understands the voice, if both are there. It is only news."""
        installed = engines.installed_engines(locale.code)
        if not installed or self.faults.get(f"voice {locale.code}") or self.faults.get("engine"):
            return
        yield Note("doctor-by-ear")
        try:
            with open_voice(locale, self.settings.voices.get(locale.code)) as voice:
                recogniser = engines.open_recogniser(locale, installed[0])
                yield check_by_ear(locale, voice, recogniser).note
        except ProblemError as problem:
            yield Note(problem.message, **problem.values)

    def echo(self) -> Findings:
        return self._checking("echo", self._echo())

    def models(self) -> Findings:
        for model in models_serving(self._locale):
            yield from self._checking(model.name, _model(model))

    def engine(self) -> Findings:
        """Load the engine that play would use, without fetching anything."""
        return self._checking("engine", self._engine())

    def _speaker(self) -> Findings:
        with open_audio(self.settings) as audio:
            yield from _device("speaker", self.settings.speaker, audio.open("speaker"))
            if self._attended:
                yield Note("doctor-tune")
                audio.play(chime("win"))

    def _microphone(self) -> Findings:
        with open_audio(self.settings) as audio:
            yield from _device("microphone", self.settings.microphone, audio.open("microphone"))
            if self._attended:
                yield Pause("doctor-speak")
            frames: list[Samples] = []
            count = frames_in(_SENTENCE_SECONDS if self._attended else _ROOM_SECONDS)
            for frame, _ in islice(audio.frames(), count):
                frames.append(frame)
                if len(frames) % _FRAMES_A_LEVEL == 0:
                    yield Loudness(np.concatenate(frames[-_FRAMES_A_LEVEL:]))
        sound = np.concatenate(frames)
        level, percent = level_of(sound)
        if not self._attended and level != "clipped":
            # Nobody was asked to speak, and a noise gate gives zeros too.
            yield Note("doctor-room" if sound.any() else "doctor-room-zeros", percent=percent)
        elif level == "good":
            yield Note("doctor-level-good", percent=percent)
        else:
            raise ProblemError(f"doctor-level-{level}", percent=percent)

    def _echo(self) -> Findings:
        limits = list(echo_limits(self.settings))
        yield from limits
        needed = ("speaker", "microphone", f"voice {self._locale.code}")
        if self._attended and not limits and not any(map(self.faults.get, needed)):
            yield Note("echo-listen")
            with open_audio(self.settings) as audio:
                yield measure_echo(audio, self._locale, self.settings)

    def _voice(self, locale: Locale, aloud: bool) -> Findings:
        language, wanted = locale.table("language")["name"], self.settings.voices.get(locale.code)
        try:
            with open_voice(locale, wanted) as voice:
                was_natural = voice.is_natural
                sample = voice.render(locale.text("doctor-sample"))
            if voice.is_natural and (model := model_for("piper", locale.code)):
                name = model.name
            else:
                if was_natural:
                    yield Note("doctor-natural-failed")
                voices = list_voices(locale)
                chosen = next((v for v in voices if wanted in (v.name, v.id)), None)
                if wanted and not chosen:
                    yield Note("doctor-gone", name=wanted)
                name = (chosen or voices[0]).name
                if lacks_pico() and "pico" in locale.table("voice"):
                    yield _pico_advice()
        except ProblemError as problem:
            if problem.message == "voice-missing":
                raise ProblemError("doctor-no-voice", language=language) from problem
            cause = problem.values.get("reason", "")
            raise ProblemError("doctor-voice-failed", language=language, cause=cause) from None
        yield Note("doctor-voice", language=language, name=name)
        if aloud:
            with open_audio(self.settings) as audio:
                audio.play(sample)

    def _engine(self) -> Findings:
        locale = self._locale
        first = engines.preferred_engine(locale.code, self.settings.engines.get(locale.code))
        installed = engines.installed_engines(locale.code)
        if not installed:
            raise ProblemError("doctor-no-engine", language=locale.code)
        if first not in installed:
            yield Note("doctor-engine-absent", engine=first.title(), language=locale.code)
        recogniser = engines.open_recogniser(locale, min(installed, key=lambda e: e != first))
        name = recogniser.name.title()
        yield Note("doctor-engine", engine=name)
        children = [name_term(child.words) for child in load_roster(lambda _: None).children]
        grammar = request_grammar(locale, built_in_deck(locale.code), children)
        if unknown := recogniser.unknown(grammar):
            yield Note("engine-unknown-words", engine=name, words=", ".join(unknown))

    def _checking(self, part: str, check: Findings) -> Findings:
        self.faults[part] = False
        try:
            yield from check
        except ProblemError as problem:
            self.faults[part] = True
            yield from explained(problem, self._locale)


def explained(problem: ProblemError, locale: Locale) -> Findings:
    """A fault, then its cure."""
    # The game's own wording of some problems only sends the adult to the doctor.
    own = f"doctor-{problem.message}"
    yield ProblemError(own, **problem.values) if own in locale.messages else problem
    if found := cure(problem.message):
        yield found


def _device(kind: str, wanted: str | None, found: str) -> Findings:
    if wanted not in (None, found):
        yield Note("doctor-gone", name=str(wanted))
    yield Note(f"doctor-{kind}", name=found)


def _runtime() -> Findings:
    runtime.require()
    yield from ()


def _pico_advice() -> Note:
    return Note("doctor-pico", apt="yes" if shutil.which("apt-get") else "no")


def _model(model: Model) -> Findings:
    if store.is_present(model.name):
        store.verify(model)
        yield Note("models-intact", model=model.name)


def open_audio(settings: Settings) -> StepByStep:
    transport = DeviceTransport(settings.microphone, settings.speaker)
    return StepByStep(transport, duplex=settings.interruptions)
