"""Who is let in: one code for each free place, and one token for each device that has used one."""

from __future__ import annotations

import secrets
import time
from collections import deque
from collections.abc import Callable, Collection
from dataclasses import dataclass, field

from voicegame.frontends.page.server import Channel, Images
from voicegame.problem import ProblemError

CODE_DIGITS = 8
CODE_SECONDS = 600
MOST_DEVICES = 12
MOST_WRONG_CODES, MOST_WRONG_CODES_IN_ALL = 5, 50
"""In a minute: from one address, and from all of them."""


@dataclass(eq=False)
class Device:
    """It keeps its place while it is away."""

    place: str
    address: str
    token: str = field(default_factory=secrets.token_urlsafe)
    images: Images = field(default_factory=Images)
    channel: Channel | None = None
    earphones: bool | None = None
    """None until its child has said."""

    @property
    def is_ready(self) -> bool:
        return self.channel is not None and self.earphones is not None


class Admission:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self.devices: dict[str, Device] = {}
        """By place."""
        self._clock = clock
        self._codes: dict[str, tuple[str, float]] = {}
        self._wrong: deque[tuple[float, str]] = deque()

    def offer(self, places: Collection[str]) -> dict[str, str]:
        """Give the codes of those places that are free. Every other code stops working."""
        self._expire()
        free = [p for p in places if p not in self.devices][: MOST_DEVICES - len(self.devices)]
        self._codes = {place: self._codes.get(place) or self._new_code() for place in free}
        return {place: code for place, (code, _) in self._codes.items()}

    def admit(self, code: str, address: str) -> Device:
        """Use up a code, or raise ProblemError."""
        self._expire()
        own = sum(each == address for _, each in self._wrong)
        if own >= MOST_WRONG_CODES or len(self._wrong) >= MOST_WRONG_CODES_IN_ALL:
            raise ProblemError("tablets-too-many-tries")
        for place, (right, _) in self._codes.items():
            if _same(code, right):
                del self._codes[place]
                self.devices[place] = Device(place, address)
                return self.devices[place]
        self._wrong.append((self._clock(), address))
        raise ProblemError("tablets-wrong-code")

    def device_of(self, token: str) -> Device | None:
        return next((each for each in self.devices.values() if _same(token, each.token)), None)

    def _new_code(self) -> tuple[str, float]:
        return f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}", self._clock()

    def _expire(self) -> None:
        now = self._clock()
        self._codes = {p: code for p, code in self._codes.items() if now - code[1] < CODE_SECONDS}
        while self._wrong and now - self._wrong[0][0] >= 60:
            self._wrong.popleft()


def _same(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), secret.encode())
