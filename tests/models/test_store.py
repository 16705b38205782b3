import io
import os
import random
import shutil
import stat
import threading
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.model_server import files_of, zipped
from voicegame.language.locale import languages, load_locale
from voicegame.models import archive, download, manifest, receipt, store
from voicegame.models.progress import Stage, progress_display
from voicegame.problem import ProblemError

WEIGHTS = random.Random(1).randbytes(1_000_000)
FILES = {"voice.onnx": WEIGHTS, "voice.json": b"{}"}
LEFT = (".lock", ".download")


def refusal(name, models_folder):
    """The message of a fetch that must fail, install nothing, and say why in every language."""
    with pytest.raises(ProblemError) as caught:
        store.ensure(name)
    assert [path for path in models_folder.iterdir() if path.suffix not in LEFT] == []
    for language in languages():
        text = load_locale(language).text(caught.value.message, **caught.value.values)
        named = (v for k, v in caught.value.values.items() if isinstance(v, str) and k != "status")
        assert all(value in text for value in named)
    return caught.value.message


def test_a_model_is_downloaded_once(model_server, models_folder):
    model_server.publish("voice", FILES)
    assert store.installed("voice") is None
    assert store.ensure("voice") == store.ensure("voice") == models_folder / "voice"
    assert files_of(models_folder / "voice").items() > FILES.items()
    assert len(model_server.requests) == len(FILES)


@pytest.mark.parametrize(
    ("faults", "message"),
    [
        ([404], "models-refused"),
        ([503], "models-refused"),
        (["cut", "drop"], "models-cut"),
        ([407], "models-proxy"),
        ([(429, {"Retry-After": "0"})] * 9, "models-refused"),
        ([(429, {"Retry-After": "3600"})], "models-refused"),
        (["log_in_page"] * 9, "models-wrong-checksum"),
        (["endless"], "models-wrong-checksum"),
        (["whole", 404], "models-refused"),
    ],
)
def test_a_bad_download_is_explained_and_installs_nothing(
    model_server, models_folder, faults, message
):
    model_server.publish("voice", FILES)
    model_server.faults = list(faults)
    assert refusal("voice", models_folder) == message


@pytest.mark.parametrize("fault", ["hold", "mute"])
def test_a_stall_is_given_up(model_server, models_folder, monkeypatch, fault):
    monkeypatch.setattr(download, "STALL_SECONDS", 0.1)
    model_server.publish("voice", FILES)
    model_server.faults = [fault] * 9
    assert refusal("voice", models_folder) == "models-stalled"


def test_a_wrong_checksum(model_server, models_folder):
    model_server.publish("voice", FILES, sha256="0" * 64)
    assert refusal("voice", models_folder) == "models-wrong-checksum"


def test_a_server_that_is_down(model_server, models_folder):
    model_server.publish("voice", FILES)
    model_server.shutdown()
    model_server.server_close()
    assert refusal("voice", models_folder) == "models-unreachable"


def test_a_disk_with_too_little_room_is_noticed_before_any_download(model_server, models_folder):
    model_server.publish("voice", FILES, size=10**15)
    assert refusal("voice", models_folder) == "models-disk-full"
    assert model_server.requests == []


def test_a_disk_that_fills_during_the_download(model_server, models_folder):
    resource = pytest.importorskip("resource", reason="Windows cannot limit a file's size")
    model_server.publish("voice", FILES)
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (len(WEIGHTS) // 2, limits[1]))
    try:
        message = refusal("voice", models_folder)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert message == "models-disk-full"
    assert model_server.requests


def test_a_models_folder_that_cannot_be_made(model_server, models_folder):
    model_server.publish("voice", FILES)
    models_folder.write_text("a file in the way")
    with pytest.raises(ProblemError, match="models-disk-error"):
        store.ensure("voice")


@pytest.mark.parametrize("second", ["whole", "from_the_start"])
def test_a_cut_download_is_picked_up(model_server, second):
    model_server.publish("voice", FILES)
    model_server.faults = ["cut", second]
    assert (store.ensure("voice") / "voice.onnx").read_bytes() == WEIGHTS
    assert [wanted is not None for _, wanted in model_server.requests] == [False, True, False]


def test_the_next_source_takes_over_from_one_that_fails(model_server):
    model_server.publish("voice", FILES, sources=("first", "second"))
    model_server.faults = [404]
    store.ensure("voice")
    paths = [path for path, _ in model_server.requests]
    assert paths == ["/first/voice.onnx", "/second/voice.onnx", "/second/voice.json"]


def test_a_mirror_is_the_only_source(model_server, models_folder, monkeypatch):
    model_server.publish("voice", FILES)
    monkeypatch.setenv("VOICEGAME_MIRROR", f"{model_server.url}/school/")
    assert refusal("voice", models_folder) == "models-refused"
    model_server.files |= {f"/school/voice/{name}": data for name, data in FILES.items()}
    store.ensure("voice")
    assert all(path.startswith("/school/voice/") for path, _ in model_server.requests)


def test_a_mirror_may_be_a_folder(model_server, models_folder, monkeypatch, tmp_path):
    model_server.publish("voice", FILES)
    monkeypatch.setenv("VOICEGAME_MIRROR", str(tmp_path))
    assert refusal("voice", models_folder) == "models-file-missing"
    (tmp_path / "voice").mkdir()
    for name, data in FILES.items():
        (tmp_path / "voice" / name).write_bytes(data)
    assert (store.ensure("voice") / "voice.onnx").read_bytes() == WEIGHTS
    assert model_server.requests == []


@pytest.mark.parametrize("name", ["../out", "m/../../../../out", "..\\out", "C:\\out", "C:out"])
def test_a_zip_cannot_write_outside_its_folder(model_server, models_folder, tmp_path, name):
    model_server.publish("vosk", {"m.zip": zipped({"m/README": b"", name: b"x"})}, kind="vosk")
    assert refusal("vosk", models_folder) == "models-file-missing"
    assert list(tmp_path.rglob("*out")) == []


def test_a_zip_makes_no_link_and_may_come_from_windows(tmp_path):
    link = zipfile.ZipInfo("m/link")
    link.external_attr = stat.S_IFLNK << 16
    (tmp_path / "m.zip").write_bytes(zipped({link: b"..", "m\\am\\final.mdl": b"x"}))
    archive.unzip(tmp_path / "m.zip", tmp_path / "out")
    assert files_of(tmp_path / "out") == {"m/link": b"..", "m/am/final.mdl": b"x"}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"not a zip", "models-zip-damaged"),
        (zipped({"m/big": bytes(2000)}), "models-zip-too-big"),
        (zipped({"m/am/final.mdl": b""}), "models-file-missing"),
        (zipped({"m/am/final.mdl": b"", "m/graph/HCLG.fst": b""}), "models-vosk-no-grammar"),
    ],
    ids=["damaged", "too big", "incomplete", "no grammar"],
)
def test_a_zip_that_is_no_usable_model(model_server, models_folder, monkeypatch, content, message):
    monkeypatch.setattr(archive, "MAX_BYTES", 1000)
    model_server.publish("vosk", {"m.zip": content}, kind="vosk")
    assert refusal("vosk", models_folder) == message


def test_two_copies_fetching_at_once_share_one_download(model_server, models_folder):
    model_server.publish("voice", FILES)
    model_server.faults = ["hold"]
    waiting = threading.Event()
    with ThreadPoolExecutor() as pool:
        first = pool.submit(store.ensure, "voice")
        model_server.holding.wait()
        second = pool.submit(store.ensure, "voice", lambda step: waiting.set())
        waiting.wait()
        half_way = store.is_present("voice")
        model_server.released.set()
    assert not half_way
    assert first.result() == second.result() == store.installed("voice")
    assert len(model_server.requests) == len(FILES)


def test_an_interrupted_fetch_is_resumed_and_a_killed_one_is_swept_up(model_server, models_folder):
    def interrupt(step):
        if step.downloaded:
            raise KeyboardInterrupt

    model_server.publish("voice", FILES)
    with pytest.raises(KeyboardInterrupt):
        store.ensure("voice", interrupt)
    assert not store.is_present("voice")
    (models_folder / ".voice.partial/files").mkdir(parents=True)
    store.ensure("voice")
    assert [wanted is not None for _, wanted in model_server.requests] == [False, True, False]
    assert {path.name for path in models_folder.iterdir()} <= {"voice", ".voice.lock"}


@pytest.mark.parametrize(
    "damage",
    [
        lambda folder: (folder / "voice.onnx").unlink(),
        lambda folder: (folder / "voice.onnx").write_bytes(WEIGHTS[:-1]),
        lambda folder: (folder / "voice.onnx").write_bytes(WEIGHTS[::-1]),
        lambda folder: (folder / receipt.NAME).write_bytes(b"\xff{"),
        lambda folder: (folder / receipt.NAME).unlink(),
    ],
    ids=["deleted", "short", "changed", "bad receipt", "no receipt"],
)
def test_a_damaged_model_is_never_given_out_and_is_fetched_again(model_server, damage):
    model_server.publish("voice", FILES)
    folder = store.ensure("voice")
    os.utime(folder / "voice.onnx", (0, 0))
    assert store.installed("voice")
    damage(folder)
    assert store.installed("voice") is None
    assert (store.ensure("voice") / "voice.onnx").read_bytes() == WEIGHTS


def test_a_start_reads_the_weights_only_after_they_have_been_copied(
    model_server, tmp_path, monkeypatch
):
    model_server.publish("voice", FILES)
    folder = store.ensure("voice")
    read, sha256 = [], receipt.sha256
    monkeypatch.setattr(receipt, "sha256", lambda path: read.append(path.name) or sha256(path))
    assert store.installed("voice")
    assert read == []
    shutil.copytree(folder, tmp_path / "stick/voice")
    os.utime(tmp_path / "stick/voice/voice.onnx", (0, 0))
    monkeypatch.setenv("VOICEGAME_MODELS", str(tmp_path / "stick"))
    assert store.installed("voice")
    assert store.installed("voice")
    assert read == ["voice.onnx"]


def test_the_stages_come_in_order_and_the_bytes_add_up(model_server):
    model_server.publish("voice", FILES)
    steps = []
    store.ensure("voice", steps.append)
    stages = list(dict.fromkeys(step.stage for step in steps))
    assert stages == [Stage.DOWNLOADING, Stage.PREPARING, Stage.READY]
    assert max(step.downloaded for step in steps) == manifest.model_named("voice").size


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.mark.parametrize(("screen", "plain"), [(io.StringIO, False), (Terminal, True)])
def test_a_pipe_or_a_screen_reader_gets_a_few_whole_lines(model_server, screen, plain):
    model_server.publish("voice", FILES)
    out = screen()
    store.ensure("voice", progress_display(load_locale("en"), plain, out))
    assert out.getvalue() == (
        "Downloading voice, 1 MB. This happens only once.\n"
        "25 percent.\n50 percent.\n75 percent.\n"
        "Preparing voice.\nvoice is ready.\n"
    )


def test_a_terminal_gets_a_bar(model_server):
    model_server.publish("voice", FILES)
    out = Terminal()
    store.ensure("voice", progress_display(load_locale("fr"), out=out))
    assert "\r100% |" in out.getvalue()
    assert out.getvalue().endswith("\nPréparation de voice.\nvoice est prêt.\n")


@pytest.mark.parametrize("language", languages())
def test_the_real_manifest_serves_every_language(language):
    assert manifest.model_for("whisper", language).name == "whisper-base"
    for model in manifest.models():
        assert model.language in (None, *languages())
        assert all(source.startswith("https://") for source in model.sources)
        assert all(len(bytes.fromhex(file.sha256)) == 32 for file in model.files)
