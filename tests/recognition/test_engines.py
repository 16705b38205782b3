import shutil
import sys
from types import SimpleNamespace

import psutil
import pytest

from voicegame import visual_cpp
from voicegame.language.locale import load_locale
from voicegame.models import building, store
from voicegame.models.manifest import model_for
from voicegame.models.progress import silent
from voicegame.problem import ProblemError
from voicegame.recognition import engines
from voicegame.recognition.engines import (
    Engine,
    installed_engines,
    open_recogniser,
    preferred_engine,
)
from voicegame.synthesis.fetching import fetch_voice

ENGLISH = load_locale("en")
VOSK_MODEL = model_for("vosk", "en").name


@pytest.fixture
def machine(monkeypatch, tmp_path):
    """Sets what the computer says of itself. It starts as an ordinary laptop."""

    def become(gigabytes=8, cores=2, board=b""):
        memory = SimpleNamespace(total=gigabytes * 2**30)
        monkeypatch.setattr(psutil, "virtual_memory", lambda: memory)
        monkeypatch.setattr("os.cpu_count", lambda: cores)
        monkeypatch.setattr(engines, "_BOARD", tmp_path / "board")
        if board:
            (tmp_path / "board").write_bytes(board)

    become()
    return become


@pytest.mark.parametrize(
    ("kind", "engine"),
    [
        ({}, "whisper"),
        ({"gigabytes": 2}, "vosk"),
        ({"cores": 1}, "vosk"),
        ({"board": b"Raspberry Pi 4 Model B\0"}, "vosk"),
    ],
)
def test_a_small_machine_prefers_vosk(machine, models_folder, kind, engine):
    machine(**kind)
    assert preferred_engine("en") == engine


def test_only_a_saved_choice_displaces_whisper(machine, models_folder):
    assert preferred_engine("en", saved="vosk") == "vosk"
    (models_folder / VOSK_MODEL).mkdir(parents=True)
    assert preferred_engine("en") == preferred_engine("en", "from a later release") == "whisper"
    assert installed_engines("en") == []


@pytest.fixture
def served(model_server, machine, monkeypatch):
    """Both engines' models on a server. Their contents are taken as they come."""
    monkeypatch.setattr(building, "_prepare", lambda model, files, target: files)
    monkeypatch.setattr(store, "installed", lambda name, thorough=False: _if_there(name))
    model_server.publish("big", {"big.bin": b"whisper"}, kind="whisper")
    model_server.publish("small", {"small.zip": b"vosk"}, kind="vosk")
    model_server.publish("voice", {"voice.onnx": b"piper"})
    return model_server


def _if_there(name):
    return store.models_folder() / name if store.is_present(name) else None


def test_after_a_failed_download_the_next_start_tries_whisper_again(served):
    served.faults = [503]
    assert Engine(ENGLISH).fetch().name == "small"
    assert Engine(ENGLISH).fetch().name == "big"


def remove_onnxruntime(monkeypatch, folder):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)


def age_visual_cpp(monkeypatch, folder):
    monkeypatch.setattr(visual_cpp, "is_missing_or_old", lambda: True)


def make_onnxruntime_crash(monkeypatch, folder):
    (folder / "onnxruntime.py").write_text("import os; os._exit(3)")
    monkeypatch.setenv("PYTHONPATH", str(folder))


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (remove_onnxruntime, "runtime-missing"),
        (age_visual_cpp, "runtime-old-visual-cpp"),
        (make_onnxruntime_crash, "engine-library"),
    ],
)
def test_where_onnxruntime_cannot_run_only_vosk_is_downloaded(
    served, monkeypatch, tmp_path, spoil, cause
):
    spoil(monkeypatch, tmp_path)
    assert Engine(ENGLISH).fetch().name == "small"
    fetch_voice(ENGLISH, None, silent, lambda note: None)
    with pytest.raises(ProblemError, match=cause):
        Engine(ENGLISH, "whisper").fetch()
    assert [path for path, _ in served.requests] == ["/main/small.zip"]


def test_with_no_model_at_all_both_failures_are_told(machine, models_folder):
    told = []
    with pytest.raises(ProblemError) as caught:
        open_recogniser(ENGLISH, notify=told.append)
    assert "whisper-base" in told[0]
    assert told[1:] == ["Whisper is not available, so the game will try Vosk."]
    assert VOSK_MODEL in caught.value.values["file"]


@pytest.mark.slow
class TestWithModels:
    @pytest.fixture
    def both(self, tiny_vosk, tmp_path, monkeypatch, machine):
        whisper = store.ensure("whisper-base")
        shutil.copytree(tiny_vosk("en"), tmp_path / "models" / VOSK_MODEL)
        (tmp_path / "models" / whisper.name).symlink_to(whisper)
        monkeypatch.setenv("VOICEGAME_MODELS", str(tmp_path / "models"))
        return tmp_path / "models"

    def test_auto_takes_whisper_even_if_vosk_is_there(self, both):
        assert installed_engines("en") == ["whisper", "vosk"]
        assert installed_engines("fr") == ["whisper"]
        assert open_recogniser(ENGLISH).name == "whisper"

    def test_a_damaged_model_gives_way_to_the_other_engine(self, both):
        (both / VOSK_MODEL / "graph/HCLr.fst").write_bytes(b"damaged")
        told = []
        assert open_recogniser(ENGLISH, saved="vosk", notify=told.append).name == "whisper"
        assert told[-1] == "Vosk is not available, so the game will try Whisper."

    def test_a_library_that_will_not_load_gives_way_too(self, both, monkeypatch):
        monkeypatch.setitem(sys.modules, "voicegame.recognition.whisper.engine", None)
        told = []
        engine = Engine(ENGLISH, saved="whisper", warn=told.append)
        assert (engine.fetch().name, told) == ("whisper-base", [])
        assert engine.load().name == "vosk"
        assert [note.message for note in told] == ["engine-library", "engine-falling-back"]

    def test_an_engine_that_was_named_never_gives_way(self, both):
        store.remove(VOSK_MODEL)
        with pytest.raises(ProblemError, match=VOSK_MODEL):
            open_recogniser(ENGLISH, "vosk")
