import os
import shutil

import pytest

from tests.support.model_server import files_of, zipped
from voicegame.cli.main import main
from voicegame.language.locale import load_locale
from voicegame.models import receipt, store
from voicegame.models.manifest import model_for, models
from voicegame.recognition.engines import open_recogniser
from voicegame.storage.settings import SettingsChange

FILES = {"voice.onnx": b"weights", "voice.json": b"{}"}
VOSK = model_for("vosk", "en").name


@pytest.fixture
def command(capsys):
    """Runs `voicegame models …`, checks its exit status and gives all that it printed."""

    def run(*arguments, status=0):
        assert main(["models", "--lang", "en", *map(str, arguments)]) == status
        return "".join(capsys.readouterr())

    return run


def write(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return folder


def test_the_list_gives_every_model_with_its_licence(command, models_folder):
    lines = command().splitlines()
    assert str(models_folder) in lines[0]
    for model, line in zip(models(), lines[1:], strict=True):
        assert line.startswith(f"{model.name}: not installed.")
        assert model.licence in line
    assert "non installé" in command("list", "--lang", "fr", "--screen-reader")


def test_the_life_of_a_model(command, model_server, models_folder):
    model_server.publish("voice", FILES)
    assert "No model is installed" in command("verify")
    assert "voice is ready." in command("fetch", "voice")
    assert "voice: installed." in command("list")
    assert command("verify") == "voice is intact.\n"
    assert command("remove", "voice") == "voice was removed.\n"
    assert command("remove", "voice") == command("verify", "voice", status=1)
    assert files_of(models_folder) == {}


def test_verify_finds_damage_that_left_no_trace_and_fetch_mends_it(command, model_server):
    model_server.publish("voice", FILES)
    path = store.ensure("voice") / "voice.onnx"
    before = path.stat()
    path.write_bytes(b"wEights")
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert "voice is damaged: voice.onnx" in command("verify", status=1)
    command("fetch", "voice")
    assert path.read_bytes() == b"weights"


@pytest.mark.parametrize("action", ["fetch", "verify", "remove"])
def test_only_a_model_of_the_manifest_can_be_named(command, models_folder, action):
    write(models_folder.parent, {"mine/file": b"kept"})
    assert "The models are: whisper-base" in command(action, "../mine", status=1)
    assert (models_folder.parent / "mine/file").exists()


def test_a_failed_fetch_is_a_sentence(command, model_server):
    model_server.publish("voice", FILES)
    model_server.faults = [404]
    assert "it answered with error 404" in command("fetch", "voice", status=1)


@pytest.mark.parametrize(
    ("files", "path"),
    [
        (FILES, "."),
        (FILES, "voice.onnx"),
        ({f"voice/{name}": data for name, data in FILES.items()}, "."),
        ({"voice (1).onnx": b"weights", "renamed.txt": b"{}"}, "."),
    ],
)
def test_downloads_are_imported_from_a_stick(command, model_server, tmp_path, files, path):
    model_server.publish("voice", FILES)
    command("import", write(tmp_path / "stick", files) / path)
    assert files_of(store.installed("voice")).items() > FILES.items()
    assert model_server.requests == []


def test_another_computers_models_folder_is_imported(command, model_server, tmp_path):
    model_server.publish("one", FILES)
    model_server.publish("two", {"two.onnx": b"other weights"})
    command("fetch", "one", "two")
    stick = store.models_folder().rename(tmp_path / "stick")
    (stick / "one/voice.onnx").write_bytes(b"wEights")
    assert "voice.onnx from" in command("import", stick, status=1)
    assert not store.is_present("one")
    assert store.installed("two")


@pytest.mark.parametrize(
    ("files", "sentence"),
    [
        ({}, "There is no file or folder"),
        ({"holiday.jpg": b"x"}, "No known model was found"),
        ({"voice.onnx": b"weights"}, "voice.json is missing"),
        (FILES | {"voice.onnx": b"changed"}, "its checksum is wrong"),
    ],
)
def test_a_bad_import_leaves_the_installed_model(command, model_server, tmp_path, files, sentence):
    model_server.publish("voice", FILES)
    before = files_of(store.ensure("voice"))
    assert sentence in command("import", write(tmp_path / "stick", files), status=1)
    assert files_of(store.installed("voice")) == before


@pytest.mark.slow
class TestVosk:
    @pytest.fixture
    def tiny(self, tiny_vosk):
        return {k: v for k, v in files_of(tiny_vosk("en")).items() if k != receipt.NAME}

    def test_fetch_with_no_name_falls_back(self, command, tiny, model_server):
        SettingsChange({"engines": {"en": "whisper"}}).store(print)
        model_server.publish("big", {"model.safetensors": b"x"}, kind="whisper")
        model_server.publish("small", {"s.zip": zipped(_inside("s", tiny))}, kind="vosk")
        model_server.faults = [503]
        printed = command("fetch", "--engine", "whisper", status=1)
        assert "Vosk" not in printed
        model_server.faults = [503]
        assert "the game will try Vosk" in command("fetch")
        assert store.installed("small")

    def test_a_folder_is_known_by_its_name(self, command, tiny, models_folder, tmp_path):
        command("import", write(tmp_path / "stick" / VOSK / VOSK, tiny).parents[1])
        assert files_of(store.installed(VOSK)).items() > tiny.items()

    def test_any_other_zip_needs_a_name(self, command, tiny, models_folder, tmp_path):
        (tmp_path / "mine.zip").write_bytes(zipped(_inside("mine", tiny)))
        assert "--as" in command("import", tmp_path / "mine.zip", status=1)
        command("import", tmp_path / "mine.zip", "--as", VOSK)
        assert open_recogniser(load_locale("en"), "vosk").name == "vosk"

    def test_a_model_unzipped_by_hand_is_adopted(self, command, tiny, models_folder):
        write(models_folder / VOSK, tiny)
        assert f"{VOSK}: present" in command("list")
        assert open_recogniser(load_locale("en"), "vosk").name == "vosk"
        assert f"{VOSK}: installed" in command("list")

    @pytest.mark.parametrize("file", ["am/final.mdl", "graph/HCLr.fst", "graph/Gr.fst"])
    def test_a_broken_model_never_reaches_this_process(
        self, command, tiny, models_folder, tmp_path, file
    ):
        broken = write(tmp_path / VOSK, tiny | {file: tiny[file][:100]})
        assert "Vosk could not use" in command("import", broken, status=1)
        assert files_of(models_folder) == {}
        shutil.copytree(broken, models_folder / VOSK)
        assert "Vosk could not use" in command("verify", status=1)
        command("fetch", "--engine", "vosk", status=1)


def _inside(folder, files):
    return {f"{folder}/{name}": data for name, data in files.items()}
