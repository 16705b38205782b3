"""The devices, voices, engines and models that an adult can choose from."""

import importlib.util
from typing import Literal

from voicegame.audio.devices import list_devices
from voicegame.language.locale import Locale
from voicegame.models import store
from voicegame.models.manifest import Model, model_for, models
from voicegame.problem import ProblemError
from voicegame.recognition import engines
from voicegame.storage.files import Warn
from voicegame.storage.settings import SettingsChange, load_settings
from voicegame.synthesis.voice import list_voices

Choice = Literal["speaker", "microphone", "voice", "engine"]


def names_for(choice: Choice, locale: Locale) -> list[str]:
    if choice == "engine":
        return [engine.title() for engine in engines.ENGINES]
    if choice != "voice":
        return list_devices("output" if choice == "speaker" else "input")
    names = [voice.name for voice in list_voices(locale)]
    model = model_for("piper", locale.code)
    if model and importlib.util.find_spec("piper") and store.installed(model.name):
        return [model.name, *names]
    return names


def remember(choice: Choice, name: str, locale: Locale, warn: Warn) -> None:
    """Store one of the names, in any case, or forget the choice with "auto"."""
    known = None
    if name != engines.AUTO:
        names = names_for(choice, locale)
        known = next((each for each in names if each.casefold() == name.casefold()), None)
        if known is None:
            listed = "; ".join([engines.AUTO, *names])
            raise ProblemError("doctor-no-such-name", name=name, names=listed)
    if choice in ("speaker", "microphone"):
        return SettingsChange({choice: known}).store(warn)
    field = f"{choice}s"
    by_language = getattr(load_settings(warn), field)
    by_language.pop(locale.code, None)
    if known:
        by_language[locale.code] = known.lower() if choice == "engine" else known
    return SettingsChange({field: by_language}).store(warn)


def models_serving(locale: Locale) -> list[Model]:
    return [model for model in models() if model.language in (None, locale.code)]
