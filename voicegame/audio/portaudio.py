"""The worker that holds one sounddevice stream.

In a process of its own, a stream does not stutter while the recogniser computes, its library
cannot write on the terminal, and each restart sees the devices that are plugged in by then.
"""

from __future__ import annotations

import os
import queue
import time
from collections import deque
from importlib import import_module
from typing import Any

from voicegame.workers import Channel

GET_READY = "get ready"

_BLOCK_SECONDS = 0.032
_LATENCY_SECONDS = 0.06
_BLOCKS_REMEMBERED = 100
_BLOCKS_A_SIGN_OF_LIFE = 30
_BLOCKS_A_BATCH, _STILL = 5, 3


def serve(channel: Channel) -> None:
    """Say whether PortAudio loads, then list the devices or run one stream."""
    try:
        import sounddevice
    except OSError:
        channel.send(False)
        return
    channel.send(True)
    if (request := channel.receive()) == GET_READY:
        import_module("voicegame.audio.mixer")
        request = channel.receive()
    match request:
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
            # Below its own low latency, which is 90 ms for MME on Windows, a device may crackle.
            latency=max(_LATENCY_SECONDS, device[f"default_low_{kind}_latency"]),
            channels=1,
            dtype="int16",
            callback=callback,
            finished_callback=lambda: os._exit(1),
        )

    try:
        return at(rate), device["name"]
    except sounddevice.PortAudioError:
        return at(round(device["default_samplerate"])), device["name"]


class _Origin:
    """When a stream began, by the clock that all processes share. Blocks are only ever late."""

    def __init__(self) -> None:
        self._guesses: deque[float] = deque(maxlen=_BLOCKS_REMEMBERED)

    def given(self, seconds_of_sound: float) -> float:
        self._guesses.append(time.perf_counter() - seconds_of_sound)
        return min(self._guesses)


class Batcher:
    """Gathers the blocks of a still room, since waking the game costs more than hearing them."""

    def __init__(self) -> None:
        self._swings: deque[int] = deque(maxlen=_BLOCKS_REMEMBERED)
        self._held: list[bytes] = []

    def add(self, block: bytes) -> bytes:
        """The sound to send now, if any. For three seconds after a stir, nothing is held back."""
        samples = memoryview(block).cast("h")[::4]
        self._swings.append(max(samples) - min(samples))
        self._held.append(block)
        is_still = max(self._swings) <= _STILL * min(self._swings)
        if is_still and len(self._held) < _BLOCKS_A_BATCH:
            return b""
        held, self._held = self._held, []
        return b"".join(held)


def _record(channel: Channel, sounddevice: Any, name: str | None, rate: int) -> None:
    """Send the sound with the stream's origin."""
    origin, batcher, count = _Origin(), Batcher(), 0

    def on_block(block: Any, frames: int, *_: object) -> None:
        nonlocal count
        count += frames
        began = origin.given(count / stream.samplerate)
        if sound := batcher.add(bytes(block)):
            channel.send((began, sound))

    stream, found = _open(sounddevice, "input", name, rate, on_block)
    channel.send((found, round(stream.samplerate)))
    stream.start()
    channel.receive()


def _play(channel: Channel, sounddevice: Any, name: str | None, rate: int) -> None:
    """Obey the mixer's orders. Send back each Mix, with its place and the stream's origin."""
    from voicegame.audio.mixer import Mixer, Order
    from voicegame.audio.samples import to_pcm

    orders: queue.SimpleQueue[Order] = queue.SimpleQueue()
    origin, count = _Origin(), 0

    def on_block(block: Any, frames: int, *_: object) -> None:
        nonlocal count
        began = origin.given(count / stream.samplerate)
        while not orders.empty():
            mixer.obey(orders.get())
        mix = mixer.mix(frames)
        block[:] = bytes(len(block)) if mix.sound is None else to_pcm(mix.sound)
        if mix.sound is not None or count // frames % _BLOCKS_A_SIGN_OF_LIFE == 0:
            channel.send((began, count, mix))
        count += frames

    stream, found = _open(sounddevice, "output", name, rate, on_block)
    mixer = Mixer(round(stream.samplerate))
    channel.send((found, round(stream.samplerate)))
    stream.start()
    while True:
        orders.put(channel.receive())
