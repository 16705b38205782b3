"""The check-up, then the choices that are remembered: devices, voices and the engine."""

from __future__ import annotations

from collections.abc import Callable

from voicegame.admin import choices
from voicegame.admin.checkup import Checkup, Findings
from voicegame.admin.voice_check import voice_check
from voicegame.frontends.terminal.setup.console import Console
from voicegame.language.locale import Locale, languages, load_locale
from voicegame.models import store
from voicegame.models.manifest import megabytes
from voicegame.models.progress import progress_display
from voicegame.problem import Note, ProblemError
from voicegame.recognition.engines import AUTO
from voicegame.storage.settings import Settings, load_settings


class Doctor:
    """Each choice is stored at once, and tried at once."""

    def __init__(self, console: Console, settings: Settings) -> None:
        self._console = console
        self._checkup = Checkup(console.locale, settings, attended=console.can_ask)
        self._progress = progress_display(console.locale, plain=True)

    def run(self) -> bool:
        """Whether all is well in the end."""
        console, checkup = self._console, self._checkup
        console.report(checkup.everything())
        actions: dict[str, Callable[[], Findings]] = {
            "speaker": lambda: self._choose("speaker", checkup.speaker),
            "microphone": lambda: self._choose("microphone", checkup.microphone),
            "voice": self._choose_voice,
            "fetch": self._fetch,
            "engine": lambda: self._choose("engine", checkup.engine),
            "voice-check": lambda: voice_check(console.locale, self._progress),
            "again": checkup.everything,
        }
        labels = [console.locale.text(f"doctor-do-{name}") for name in actions]
        while console.can_ask and (index := console.choose("doctor-menu", labels)) is not None:
            checkup.settings = load_settings(console.explain)
            try:
                console.report(list(actions.values())[index]())
            except ProblemError as problem:
                console.explain(problem)
        return not any(checkup.faults.values())

    def remember(self, choice: choices.Choice, name: str, locale: Locale) -> None:
        choices.remember(choice, name, locale, self._console.explain)
        self._checkup.settings = load_settings(self._console.explain)
        self._console.explain(Note("doctor-remembered"))

    def _choose(
        self, choice: choices.Choice, check: Callable[[], Findings], locale: Locale | None = None
    ) -> Findings:
        locale = locale or self._console.locale
        names = choices.names_for(choice, locale)
        automatic = self._console.locale.text("doctor-automatic")
        index = self._console.choose(f"doctor-which-{choice}", [automatic, *names])
        if index is not None:
            self.remember(choice, [AUTO, *names][index], locale)
            yield from check()

    def _choose_voice(self) -> Findings:
        locales = [load_locale(code) for code in languages()]
        names = [locale.table("language")["name"] for locale in locales]
        if (index := self._console.choose("doctor-which-language", names)) is not None:
            locale = locales[index]
            yield from self._choose("voice", lambda: self._checkup.voice(locale, True), locale)

    def _fetch(self) -> Findings:
        locale = self._console.locale
        serving = choices.models_serving(locale)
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
        if (index := self._console.choose("doctor-which-model", labels)) is not None:
            choices.fetch(serving[index], self._progress)
            yield from self._checkup.models()
            yield from self._checkup.engine()
