"""A virtual microphone and speaker on a private PulseAudio server."""

from __future__ import annotations

import contextlib
import os
import shutil
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import numpy as np
import psutil

from voicegame.audio.samples import PLAY_RATE, Samples, from_pcm, to_pcm
from voicegame.workers import FLAG

PATIENCE = 90
PROMPT, RELAXED = 20, 200
"""Latencies in milliseconds. One prompt client has a device wake all its clients far more often."""

T = TypeVar("T")


def wait_for(condition: Callable[[], T | None], what: object, seconds: float = PATIENCE) -> T:
    """The first true value of condition(), or a failure that names what never came."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        time.sleep(0.02)
    return value


def workers(pid: int, module: str = "") -> list[psutil.Process]:
    """The live worker processes of a game that serve a module."""
    found = []
    for child in psutil.Process(pid).children(recursive=True):
        with contextlib.suppress(psutil.Error):
            command = child.cmdline()
            if FLAG in command and command[-1].endswith(module):
                found.append(child)
    return found


class VirtualSound:
    """A process that has `environment` among its variables uses these devices by default."""

    def __init__(self) -> None:
        # A socket's path must be short, which rules out pytest's own folders.
        self.folder = Path(tempfile.mkdtemp(prefix="pulse-"))
        self._socket = self.folder / "socket"
        self.environment = {
            "PULSE_SERVER": f"unix:{self._socket}",
            "PULSE_SOURCE": "microphone.monitor",
            "PULSE_SINK": "speaker",
            "PULSE_COOKIE": str(self.folder / "cookie"),
        }

    def __enter__(self) -> VirtualSound:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        shutil.rmtree(self.folder, ignore_errors=True)

    def start(self) -> None:
        modules = [f"module-native-protocol-unix socket={self._socket} auth-anonymous=1"] + [
            f"module-null-sink sink_name={name} rate=48000 channels=1 norewinds=1"
            for name in ("microphone", "speaker")
        ]
        options = "-n --daemonize=no --exit-idle-time=-1 --use-pid-file=no --disable-shm=yes"
        self._server = self._spawn(
            "pulseaudio", *options.split(), *(f"--load={module}" for module in modules)
        )
        wait_for(lambda: self._spawn("pactl", "get-sink-mute", "speaker").wait() == 0, "PulseAudio")

    def stop(self) -> None:
        self._server.kill()
        self._server.wait()
        self._socket.unlink(missing_ok=True)

    def control(self, *arguments: str) -> None:
        """Run pactl."""
        assert self._spawn("pactl", *arguments).wait() == 0

    def loop_back(self, milliseconds: int = 100) -> None:
        """From now on the microphone hears the speaker too, that much later."""
        self.control(
            "load-module",
            "module-loopback",
            "source=speaker.monitor",
            "sink=microphone",
            f"latency_msec={milliseconds}",
            "adjust_time=0",
        )

    def say(self, samples: Samples, into: str = "microphone", latency: int = PROMPT) -> None:
        """Play sound at PLAY_RATE into a device, and return when it has all gone in."""
        player = self._stream("paplay", into, latency, stdin=subprocess.PIPE)
        player.communicate(to_pcm(samples), timeout=PATIENCE)
        assert player.returncode == 0

    def record(self, device: str = "speaker") -> Recording:
        """A Recording of the "speaker" or the "microphone", from now on."""
        return Recording(self._stream("parec", f"{device}.monitor", PROMPT, stdout=subprocess.PIPE))

    def _stream(
        self, program: str, device: str, latency: int, **pipes: int
    ) -> subprocess.Popen[bytes]:
        options = f"--raw --format=s16le --channels=1 --rate={PLAY_RATE} --latency-msec={latency}"
        return self._spawn(program, f"--device={device}", *options.split(), **pipes)

    def _spawn(
        self, *command: str, stdin: int = subprocess.DEVNULL, stdout: int = subprocess.DEVNULL
    ) -> subprocess.Popen[bytes]:
        private = dict.fromkeys(("HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"), str(self.folder))
        environment = os.environ | self.environment | private
        return subprocess.Popen(
            command,
            env=environment,
            stdin=stdin,
            stdout=stdout,
            stderr=subprocess.DEVNULL,
            # Linux shares the processor out by session, so other tests do not make it stutter.
            start_new_session=True,
        )


class Recording:
    """What a virtual device carries, in blocks that each know when they arrived."""

    def __init__(self, process: subprocess.Popen[bytes]) -> None:
        self._process = process
        self._blocks: list[tuple[float, float, Samples]] = []
        """Each with its time and its peak, since tests ask for those many times a second."""
        threading.Thread(target=self._read, daemon=True).start()
        wait_for(lambda: self._blocks, "the recording to start")

    def __enter__(self) -> Recording:
        return self

    def __exit__(self, *_: object) -> None:
        self._process.kill()
        self._process.wait()

    @property
    def samples(self) -> Samples:
        return np.concatenate([block for _, _, block in list(self._blocks)])

    def loud_times(self, since: float = 0.0, level: float = 0.02) -> list[float]:
        """The time.monotonic() of each block with sound in it."""
        return [at for at, peak, _ in list(self._blocks) if at >= since and peak > level]

    def _read(self) -> None:
        assert self._process.stdout
        with self._process.stdout as pipe:
            while pcm := pipe.read(2 * (PLAY_RATE // 100)):
                block = from_pcm(pcm)
                self._blocks.append((time.monotonic(), float(np.abs(block).max()), block))
