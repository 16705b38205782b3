"""A Piper voice for a language whose own cannot be fetched: the English one, given its phonemes.

It runs all of the game's code for that language, with a heavy accent. It is no use to a child.
"""

from __future__ import annotations

import json
import shutil
from pathlib import Path

from voicegame.language.locale import Locale
from voicegame.models import receipt
from voicegame.models.manifest import model_for


def make_stand_in(locale: Locale, source: Path, target: Path) -> Path:
    """From the English voice in one models folder, install it in another. Gives its file."""
    english, own = model_for("piper", "en"), model_for("piper", locale.code)
    assert english
    assert own
    original = source / english.name / f"{english.name}.onnx"
    model = target / own.name / f"{own.name}.onnx"
    model.parent.mkdir(parents=True)
    shutil.copyfile(original, model)
    config = json.loads(Path(f"{original}.json").read_bytes())
    Path(f"{model}.json").write_text(json.dumps(config | {"espeak": {"voice": locale.code}}))
    receipt.write(model.parent)
    return model
