"""The voice front end in a room of one's own making, as fast as the computer can go."""

from __future__ import annotations

from collections.abc import Callable

from voicegame.audio.samples import Samples
from voicegame.audio.transport import MemoryTransport
from voicegame.frontends.voice.frontend import VoiceFrontend
from voicegame.frontends.voice.lanes import SimulatedLane
from voicegame.recognition.recogniser import Recogniser
from voicegame.storage.settings import Settings


class Simulation:
    """Recognising and rendering take no time here, so a busy computer gives the same result."""

    def __init__(
        self,
        room: Callable[[Samples], Samples],
        settings: Settings,
        recogniser: Recogniser,
        *,
        speaks: bool = True,
    ) -> None:
        self._transport, self._lane = MemoryTransport(room), SimulatedLane()
        self.frontend = VoiceFrontend(
            self._transport, settings, lambda *_: recogniser, speaks=speaks, lane=self._lane
        )

    @property
    def seconds(self) -> float:
        return self._transport.seconds

    def step(self) -> None:
        """Let one frame of sound go by."""
        self._lane.catch_up(lambda: self.frontend.is_rendering)
        self._transport.step()
        self._lane.catch_up(lambda: self.frontend.is_rendering)
