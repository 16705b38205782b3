"""The worker that holds one sounddevice stream.

In a process of its own, a stream does not stutter while the recogniser computes, its library
cannot write on the terminal, and each restart sees the devices that are plugged in by then.
"""

from __future__ import annotations

import os
import threading
import time
from typing import Any

from voicegame.workers import Channel

_BLOCK_SECONDS = 0.032
_LATENCY_SECONDS = 0.06
_SAMPLE_BYTES = 2


def serve(channel: Channel) -> None:
    """Say whether PortAudio loads, then list the devices or run one stream."""
    try:
        import sounddevice
    except OSError:
        channel.send(False)
        return
    channel.send(True)
    match channel.receive():
        case "list", kind:
            channel.send(list(_devices(sounddevice, kind)))
        case "input", name, rate:
            _record(channel, sounddevice, name, rate)
        case "output", name, rate:
            _play(channel, sounddevice, name, rate)


def _devices(sounddevice: Any, kind: str) -> dict[str, int]:
    # Windows lists each device once for each of its sound systems.
    return {
        device["name"]: device["index"]
        for device in sounddevice.query_devices()
        if device[f"max_{kind}_channels"] and device["hostapi"] == sounddevice.default.hostapi
    }


def _open(sounddevice: Any, kind: str, name: str | None, rate: int, callback: Any) -> Any:
    """The stream, stopped, and the name of its device. A missing name means the default."""
    device = sounddevice.query_devices(_devices(sounddevice, kind).get(name or ""), kind)
    stream_type = sounddevice.RawInputStream if kind == "input" else sounddevice.RawOutputStream

    def at(rate: int) -> Any:
        return stream_type(
            device=device["index"],
            samplerate=rate,
            blocksize=round(rate * _BLOCK_SECONDS),
            latency=_LATENCY_SECONDS,
            channels=1,
            dtype="int16",
            callback=callback,
            finished_callback=lambda: os._exit(1),
        )

    try:
        return at(rate), device["name"]
    except sounddevice.PortAudioError:
        return at(round(device["default_samplerate"])), device["name"]


def _record(channel: Channel, sounddevice: Any, name: str | None, rate: int) -> None:
    """Send each block with the time at which its first sample reached the microphone."""

    def on_block(block: Any, frames: int, *_: object) -> None:
        began = time.monotonic() - frames / stream.samplerate - stream.latency
        channel.send((began, bytes(block)))

    stream, found = _open(sounddevice, "input", name, rate, on_block)
    channel.send((found, round(stream.samplerate)))
    stream.start()
    channel.receive()


def _play(channel: Channel, sounddevice: Any, name: str | None, rate: int) -> None:
    """Play each sound received, then send the time at which it ends. None cuts one short."""
    lock = threading.Lock()
    left: memoryview | None = None

    def on_block(block: Any, frames: int, *_: object) -> None:
        nonlocal left
        size = frames * _SAMPLE_BYTES
        with lock:
            block[:] = bytes(left[:size] if left else b"").ljust(size, b"\0")
            if left is not None:
                left = left[size:] or None
                if left is None:
                    channel.send(time.monotonic() + frames / stream.samplerate + stream.latency)

    stream, found = _open(sounddevice, "output", name, rate, on_block)
    stream.start()
    channel.send((found, round(stream.samplerate)))
    while True:
        sound = channel.receive()
        with lock:
            if sound is not None or left is not None:
                left = memoryview(sound or b"")
