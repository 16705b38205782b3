"""The check-up, then the choices that are remembered: devices, voices and the engine."""

from __future__ import annotations

import importlib.util
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from voicegame.audio.devices import list_devices
from voicegame.frontends.terminal.setup.checkup import Checkup
from voicegame.frontends.terminal.setup.console import Console
from voicegame.frontends.terminal.setup.voice_check import run_voice_check
from voicegame.language.locale import Locale, languages, load_locale
from voicegame.models import store
from voicegame.models.manifest import megabytes, model_for, models
from voicegame.models.progress import progress_display
from voicegame.problem import ProblemError
from voicegame.recognition import engines
from voicegame.storage.settings import Settings, SettingsChange, load_settings
from voicegame.synthesis.voice import list_voices


class Doctor:
    """Each choice is stored at once, and tried at once."""

    def __init__(self, console: Console, settings: Settings) -> None:
        self._console = console
        self._checkup = Checkup(console, settings)

    def run(self) -> bool:
        """Whether all is well in the end."""
        self._check_all()
        actions: dict[str, Callable[[], None]] = {
            "speaker": self._choose_speaker,
            "microphone": self._choose_microphone,
            "voice": self._choose_voice,
            "fetch": self._fetch,
            "engine": self._choose_engine,
            "voice-check": self._voice_check,
            "again": self._check_all,
        }
        labels = [self._console.locale.text(f"doctor-do-{name}") for name in actions]
        while self._console.can_ask:
            if (index := self._console.choose("doctor-menu", labels)) is None:
                break
            try:
                list(actions.values())[index]()
            except ProblemError as problem:
                self._console.explain(problem)
        return not any(self._checkup.faults.values())

    def remember_names(
        self, speaker: str | None, microphone: str | None, voice: str | None
    ) -> None:
        """Remember choices that were made on the command line."""
        locale, changes = self._console.locale, {}
        if speaker is not None:
            changes["speaker"] = _one_of(speaker, list_devices("output"))
        if microphone is not None:
            changes["microphone"] = _one_of(microphone, list_devices("input"))
        if voice is not None:
            self._remember_for("voices", locale, _one_of(voice, _voice_names(locale)))
        if changes:
            self._remember(**changes)

    def _check_all(self) -> None:
        self._checkup.everything()
        self._console.tell("doctor-summary", faults=sum(self._checkup.faults.values()))

    def _choose_speaker(self) -> None:
        if picked := self._pick("speaker", list_devices("output")):
            self._remember(speaker=picked[0])
            self._checkup.speaker()

    def _choose_microphone(self) -> None:
        if picked := self._pick("microphone", list_devices("input")):
            self._remember(microphone=picked[0])
            self._checkup.microphone()

    def _choose_voice(self) -> None:
        locales = [load_locale(code) for code in languages()]
        names = [locale.table("language")["name"] for locale in locales]
        if (index := self._console.choose("doctor-which-language", names)) is None:
            return
        if picked := self._pick("voice", _voice_names(locales[index])):
            self._remember_for("voices", locales[index], picked[0])
            self._checkup.voice(locales[index], aloud=True)

    def _choose_engine(self) -> None:
        if picked := self._pick("engine", [engine.title() for engine in engines.ENGINES]):
            self._remember_for("engines", self._console.locale, picked[0] and picked[0].lower())
            self._checkup.engine()

    def _fetch(self) -> None:
        console, locale = self._console, self._console.locale
        serving = [model for model in models() if model.language in (None, locale.code)]
        labels = [
            locale.text(
                "doctor-model",
                model=model.name,
                kind=model.kind,
                megabytes=megabytes(model.size),
                state=locale.text(f"models-state-{store.state(model)}"),
            )
            for model in serving
        ]
        if (index := console.choose("doctor-which-model", labels)) is not None:
            store.ensure(serving[index].name, progress_display(locale, plain=True), thorough=True)
            self._checkup.models()
            self._checkup.engine()

    def _voice_check(self) -> None:
        run_voice_check(self._console, self._checkup.settings)
        self._checkup.settings = load_settings(self._console.explain)

    def _pick(self, what: str, names: Sequence[str]) -> tuple[str | None] | None:
        """The name chosen, which is None for "automatic"; or nothing, to leave things be."""
        automatic = self._console.locale.text("doctor-automatic")
        index = self._console.choose(f"doctor-which-{what}", [automatic, *names])
        return None if index is None else ([None, *names][index],)

    def _remember_for(self, field: str, locale: Locale, name: str | None) -> None:
        chosen = getattr(self._checkup.settings, field) | {locale.code: name}
        self._remember(**{field: {code: kept for code, kept in chosen.items() if kept}})

    def _remember(self, **changes: Any) -> None:
        SettingsChange(changes).store(self._console.explain)
        self._checkup.settings = replace(self._checkup.settings, **changes)
        self._console.tell("doctor-remembered")


def _voice_names(locale: Locale) -> list[str]:
    names = [voice.name for voice in list_voices(locale)]
    model = model_for("piper", locale.code)
    if model and importlib.util.find_spec("piper") and store.installed(model.name):
        return [model.name, *names]
    return names


def _one_of(name: str, names: Sequence[str]) -> str | None:
    """The name as the system writes it, or None for "auto"."""
    if name == engines.AUTO:
        return None
    for known in names:
        if known.casefold() == name.casefold():
            return known
    raise ProblemError("doctor-no-such-name", name=name, names="; ".join([engines.AUTO, *names]))
