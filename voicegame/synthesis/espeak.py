"""espeak-ng, through the C interface in its speak_lib.h.

pyttsx3 is not used for it, because it has no setting that lets espeak read phonemes.
"""

from __future__ import annotations

import ctypes
import itertools
import wave
from collections.abc import Iterator
from pathlib import Path
from typing import Any

_OUTPUT_SYNCHRONOUS = 2
_DO_NOT_EXIT = 0x8000
_PARAMETER_RATE = 1
_UTF8, _READ_PHONEMES, _END_PAUSE = 0x1, 0x100, 0x1000


class _Voice(ctypes.Structure):
    """The first fields of espeak_VOICE."""

    _fields_ = tuple((name, ctypes.c_char_p) for name in ("name", "languages", "identifier"))


_Callback = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_int, ctypes.c_void_p)


class Espeak:
    """The library's state is global, so a process may have only one of these."""

    def __init__(self) -> None:
        self._library = ctypes.CDLL("libespeak-ng.so.1")
        self._rate = self._library.espeak_Initialize(_OUTPUT_SYNCHRONOUS, 0, None, _DO_NOT_EXIT)
        if self._rate <= 0:
            raise OSError("espeak-ng cannot find its data")
        self._voice: str | None = None
        self._blocks: list[bytes] = []
        # The library keeps only the callback's address, so it must stay alive here.
        self._callback = _Callback(self._collect)
        self._library.espeak_SetSynthCallback(self._callback)

    def voices(self) -> Iterator[tuple[str, str, str]]:
        """The id, name and language of each voice."""
        self._library.espeak_ListVoices.restype = ctypes.POINTER(ctypes.POINTER(_Voice))
        for pointer in itertools.takewhile(bool, self._library.espeak_ListVoices(None)):
            voice = pointer.contents
            # The first byte of a language is its priority.
            language = voice.languages[1:].decode().lower()
            yield voice.identifier.decode().lower(), voice.name.decode(), language

    def save(self, voice: str, text: str, words_per_minute: int, path: Path) -> None:
        """Write speech to a WAV file. Text between [[ and ]] is read as phonemes."""
        if voice != self._voice and self._library.espeak_SetVoiceByName(voice.encode()):
            raise OSError(f"espeak-ng has no voice {voice}")
        self._voice = voice
        self._library.espeak_SetParameter(_PARAMETER_RATE, words_per_minute, 0)
        self._blocks.clear()
        data = text.encode()
        size, flags = ctypes.c_size_t(len(data) + 1), _UTF8 | _READ_PHONEMES | _END_PAUSE
        self._library.espeak_Synth(data, size, 0, 1, 0, flags, None, None)
        with wave.open(str(path), "wb") as file:
            file.setparams((1, 2, self._rate, 0, "NONE", ""))
            file.writeframes(b"".join(self._blocks))

    def _collect(self, samples: int | None, count: int, events: Any) -> int:
        if samples:
            self._blocks.append(ctypes.string_at(samples, 2 * count))
        return 0
