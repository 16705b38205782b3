"""The devices, voices, engines and models that an adult can choose from."""

from concurrent.futures import ThreadPoolExecutor
from typing import Literal, get_args

from voicegame.audio.devices import list_devices
from voicegame.language.locale import Locale
from voicegame.models import runtime, store
from voicegame.models.manifest import Model, model_for, models
from voicegame.models.progress import Progress
from voicegame.problem import ProblemError
from voicegame.recognition import engines
from voicegame.storage.files import Warn
from voicegame.storage.settings import Settings, SettingsChange, load_settings
from voicegame.synthesis.fetching import natural_model
from voicegame.synthesis.voice import list_voices

Choice = Literal["speaker", "microphone", "voice", "engine"]


def names_for(choice: Choice, locale: Locale) -> list[str]:
    if choice == "engine":
        return [engine.title() for engine in engines.ENGINES]
    if choice != "voice":
        return list_devices("output" if choice == "speaker" else "input")
    names = [voice.name for voice in list_voices(locale)]
    if (model := natural_model(locale)) and store.installed(model.name):
        return [model.name, *names]
    return names


def everything(locale: Locale, settings: Settings) -> dict[Choice, tuple[list[str], str | None]]:
    """For each choice, its names and the one that is remembered. The check-up explains a fault."""

    def names(choice: Choice) -> list[str]:
        try:
            return names_for(choice, locale)
        except ProblemError:
            return []

    engine = settings.engines.get(locale.code)
    voice = settings.voices.get(locale.code)
    remembered = (settings.speaker, settings.microphone, voice, engine and engine.title())
    # Each list comes from a process of its own.
    with ThreadPoolExecutor() as pool:
        listed = zip(pool.map(names, get_args(Choice)), remembered, strict=True)
        return dict(zip(get_args(Choice), listed, strict=True))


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


def models_needed(locale: Locale, settings: Settings) -> list[Model]:
    """Those that a game would fetch."""
    engine = engines.preferred_engine(locale.code, settings.engines.get(locale.code))
    voice = natural_model(locale, settings.voices.get(locale.code))
    return [model for model in (model_for(engine, locale.code), voice) if model]


def fetch(model: Model, progress: Progress) -> None:
    """Download a model or mend it, unless this computer could not run it."""
    if model.kind != engines.VOSK:
        runtime.require()
    store.ensure(model.name, progress, thorough=True)


def models_serving(locale: Locale) -> list[Model]:
    return [model for model in models() if model.language in (None, locale.code)]
