"""Speech from libespeak-ng, with the time at which each phone starts."""

import ctypes
import ctypes.util
from dataclasses import dataclass, field

import numpy as np

RATE = 22_050
SILENCE = ""

_SYNCHRONOUS, _IPA_EVENTS, _UTF8 = 2, 3, 1
_END, _WORD, _PHONE = 0, 1, 7
_SPEED, _PITCH = 1, 3


class _Event(ctypes.Structure):
    _fields_ = (
        ("type", ctypes.c_int),
        ("message", ctypes.c_uint),
        ("text_position", ctypes.c_int),
        ("length", ctypes.c_int),
        ("milliseconds", ctypes.c_int),
        ("sample", ctypes.c_int),
        ("user_data", ctypes.c_void_p),
        ("name", ctypes.c_char * 8),
    )


_Callback = ctypes.CFUNCTYPE(
    ctypes.c_int, ctypes.POINTER(ctypes.c_short), ctypes.c_int, ctypes.POINTER(_Event)
)


@dataclass
class Speech:
    blocks: list = field(default_factory=list)
    phones: list = field(default_factory=list)
    """(milliseconds, name), silences included."""

    @property
    def samples(self):
        return np.concatenate(self.blocks).astype(np.float32)


class Espeak:
    """One a process: the library's state is global."""

    def __init__(self):
        self._library = ctypes.CDLL(ctypes.util.find_library("espeak-ng") or "libespeak-ng.so.1")
        self._library.espeak_Initialize(_SYNCHRONOUS, 0, None, _IPA_EVENTS)
        self._callback = _Callback(self._collect)
        self._library.espeak_SetSynthCallback(self._callback)
        self._voice = None

    def say(self, text, voice, speed=175, pitch=50):
        if voice != self._voice:
            assert self._library.espeak_SetVoiceByName(voice.encode()) == 0, voice
            self._voice = voice
        self._library.espeak_SetParameter(_SPEED, int(speed), 0)
        self._library.espeak_SetParameter(_PITCH, int(pitch), 0)
        self._speech = Speech()
        data = text.encode()
        self._library.espeak_Synth(data, ctypes.c_size_t(len(data) + 1), 0, 1, 0, _UTF8, None, None)
        return self._speech

    def _collect(self, samples, count, events):
        if count > 0:
            self._speech.blocks.append(np.ctypeslib.as_array(samples, (count,)).copy())
        index = 0
        while (event := events[index]).type != _END:
            name = event.name.decode(errors="ignore")
            # "(en)" marks a switch of language, and is not a sound.
            if event.type == _PHONE and not name.startswith("("):
                self._speech.phones.append((event.milliseconds, name.rstrip("-")))
            index += 1
        return 0
