"""Speech that has been rendered: the latest in memory, and what names nobody on the disk."""

from __future__ import annotations

import contextlib
import hashlib
import io
import os
import threading
from collections import OrderedDict
from collections.abc import Hashable
from pathlib import Path

import soundfile

from voicegame.audio.samples import PLAY_RATE, Samples
from voicegame.problem import ProblemError
from voicegame.storage.files import home, write_atomically

MEMORY_BYTES = 12_000_000
"""Over two minutes of speech."""
DISK_BYTES = 100_000_000
"""About an hour."""

_VERSION = 1
"""Part of every file's name. Raise it when the same request should sound different."""


class MemoryCache:
    """Forgets what was used longest ago. Safe across threads."""

    def __init__(self) -> None:
        self._sounds: OrderedDict[Hashable, Samples] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, key: Hashable) -> Samples | None:
        with self._lock:
            if key in self._sounds:
                self._sounds.move_to_end(key)
            return self._sounds.get(key)

    def put(self, key: Hashable, sound: Samples) -> None:
        with self._lock:
            self._sounds[key] = sound
            while sum(kept.nbytes for kept in self._sounds.values()) > MEMORY_BYTES:
                self._sounds.popitem(last=False)


class DiskCache:
    """One FLAC file a sentence. The game can do without it, so no fault of the disk is reported."""

    def __init__(self) -> None:
        self.folder = home() / "voice-cache"
        self._room = 0

    def get(self, key: Hashable) -> Samples | None:
        path = self._path(key)
        try:
            sound: Samples = soundfile.read(io.BytesIO(path.read_bytes()), dtype="float32")[0]
        except (OSError, soundfile.SoundFileError):
            return None
        with contextlib.suppress(OSError):
            os.utime(path)
        return sound

    def put(self, key: Hashable, sound: Samples) -> None:
        file = io.BytesIO()
        soundfile.write(file, sound, PLAY_RATE, format="FLAC")
        with contextlib.suppress(OSError, ProblemError):
            write_atomically(self._path(key), file.getvalue())
            self._room -= len(file.getvalue())
            if self._room < 0:
                self._make_room()

    def _path(self, key: Hashable) -> Path:
        digest = hashlib.sha256(ascii((_VERSION, key)).encode()).hexdigest()
        return self.folder / f"{digest[:32]}.flac"

    def _make_room(self) -> None:
        """Keep the latest used, and leave a tenth free so that this is seldom needed."""
        files = [(path.stat(), path) for path in self.folder.iterdir()]
        self._room = DISK_BYTES
        for status, path in sorted(files, key=lambda file: -file[0].st_mtime_ns):
            if self._room - status.st_size < DISK_BYTES // 10:
                path.unlink()
            else:
                self._room -= status.st_size
