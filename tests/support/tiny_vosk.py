"""A tiny Vosk model of each language, trained once for a whole test run."""

import os
import subprocess
import sys
from pathlib import Path

import filelock
import pytest

from voicegame.models import store
from voicegame.models.building import from_vosk_folder
from voicegame.models.manifest import model_for

ESPEAK_VOICES = {"en": "en-us", "fr": "fr"}


def vocabulary(language):
    """Most words of the phrases and decks. As in real models, invented names are missing.

    The list does not follow the locales, since one more word would train quite another model.
    """
    return (Path(__file__).parents[1] / "fixtures" / f"tiny-vosk-{language}.txt").read_bytes()


def train(language, folder):
    subprocess.run(
        [sys.executable, "-m", "tests.support.train_vosk", folder, ESPEAK_VOICES[language]],
        input=vocabulary(language),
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
