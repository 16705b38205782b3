"""A tiny Vosk model of each language, trained once for a whole test run."""

import os
import re
import subprocess
import sys
from pathlib import Path

import filelock
import pytest

from voicegame.decks import built_in_deck
from voicegame.language.locale import load_locale
from voicegame.language.words import word_list
from voicegame.models import store
from voicegame.models.building import from_vosk_folder
from voicegame.models.manifest import model_for

ESPEAK_VOICES = {"en": "en-us", "fr": "fr"}
# Names that the published models are unlikely to have.
LACKING = {"ettorac", "fripatatie", "jigine", "zassiette", "l'otarie"}
EXTRA = {
    "en": ["sam", "emma", "leo", "jack", "in", "the", "box", "see", "am"],
    "fr": ["sam", "emma", "léo", "otarie", "cerf", "volant", "ma", "lot"],
}

_NOT_WORDS = {"forms", "sounds", "voices", "accents", "rare", "picture"}
_WORD = re.compile(r"[^\W\d_]+(?:['-][^\W\d_]+)*")


def vocabulary(language):
    """The words of the locale's phrases and decks. As in real models, some are missing."""
    locale = load_locale(language)
    deck = built_in_deck(language)
    texts = [t for path in locale.folder.glob("*.toml") for t in _texts(locale.table(path.stem))]
    texts += [name for card in deck.cards for name in (card.name, *card.aliases)]
    texts += [*word_list(locale), *(universe.name for universe in deck.universes)]
    texts += [locale.inflect("bare", text) for text in texts]
    text = re.sub(r"\{[^}]*\}", " ", " ".join(texts)).lower()
    words = {*_WORD.findall(text), *"abcdefghijklmnopqrstuvwxyz", *EXTRA[language]}
    return sorted(words - LACKING - {"cerf-volant"})


def _texts(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict):
        yield from _texts([item for key, item in value.items() if key not in _NOT_WORDS])
    elif isinstance(value, list):
        for item in value:
            yield from _texts(item)


def train(language, folder):
    subprocess.run(
        [sys.executable, "-m", "tests.support.train_vosk", folder, ESPEAK_VOICES[language]],
        input=" ".join(vocabulary(language)).encode(),
        cwd=Path(__file__).parents[2],
        env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
        check=True,
    )


@pytest.fixture(scope="session")
def tiny_vosk(tmp_path_factory):
    """Gives a language's model, whose parent folder is fit for VOICEGAME_MODELS."""
    base = tmp_path_factory.getbasetemp()
    shared = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "tiny vosk"
    shared.mkdir(exist_ok=True)
    names = {language: model_for("vosk", language) for language in ESPEAK_VOICES}

    def installed(language):
        model = names[language]
        with filelock.FileLock(shared / f"{language}.lock"), pytest.MonkeyPatch.context() as patch:
            patch.setenv("VOICEGAME_MODELS", str(shared / "models"))
            if not store.is_present(model.name):
                train(language, shared / language)
                store.install(model, from_vosk_folder(model, shared / language))
            return store.models_folder() / model.name

    return installed
