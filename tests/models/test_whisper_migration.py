import errno
import struct

import numpy as np
import pytest

from voicegame.models import receipt, store
from voicegame.models.whisper_layout import is_old, is_readable
from voicegame.models.whisper_weights import quantised, read_weights

KINDS = {"float32": 0, "int8": 1, "int16": 2}
WEIGHTS = {
    "encoder/num_heads": np.array(8, np.int16),
    **quantised("decoder/embeddings/weight", np.float32([[0.5, -1, 0.25], [0, 0, 0]])),
}


def text(name):
    return struct.pack("<H", len(name) + 1) + name.encode() + b"\0"


def as_ctranslate2_wrote_them(weights):
    parts = [struct.pack("<I", 6), text("WhisperSpec"), struct.pack("<II", 3, len(weights))]
    for name, array in weights.items():
        layout = (array.ndim, *array.shape, KINDS[array.dtype.name], array.nbytes)
        parts += [text(name), struct.pack(f"<B{array.ndim}IBI", *layout), array.tobytes()]
    aliases = [text("decoder/projection/weight"), text("decoder/embeddings/weight")]
    return b"".join([*parts, struct.pack("<I", 1), *aliases])


@pytest.fixture(params=[1, 2])
def old_folder(request, tmp_path, monkeypatch):
    monkeypatch.setenv("VOICEGAME_MODELS", str(tmp_path))
    folder = tmp_path / "whisper-base"
    folder.mkdir()
    (folder / "whisper.json").write_text(f'{{"format": {request.param}}}')
    (folder / "model.bin").write_bytes(as_ctranslate2_wrote_them(WEIGHTS))
    (folder / "tokenizer.json").write_text("{}")
    receipt.write(folder)
    return folder


def test_a_model_of_an_earlier_release_is_migrated_with_no_download(old_folder):
    assert store.ensure("whisper-base") == old_folder
    assert not is_old(old_folder)
    assert not (old_folder / "model.bin").exists()
    assert store.installed("whisper-base", thorough=True)
    np.testing.assert_equal(read_weights(old_folder), WEIGHTS)


def test_on_a_full_disk_it_is_read_as_it_stands(old_folder, monkeypatch):
    def full(weights):
        raise OSError(errno.ENOSPC, "full")

    monkeypatch.setattr("voicegame.models.whisper_weights.save", full)
    assert is_old(store.ensure("whisper-base"))
    np.testing.assert_equal(read_weights(old_folder), WEIGHTS)


def test_a_folder_of_a_later_release_is_not_read(tmp_path):
    (tmp_path / "whisper.json").write_text('{"format": 4}')
    assert not is_readable(tmp_path)
