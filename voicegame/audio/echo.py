"""Takes the game's own sound out of the microphone's, and knows how well that is going."""

from __future__ import annotations

import math
from collections import deque
from enum import StrEnum
from statistics import median
from typing import NamedTuple

from voicegame.audio import echo_filter
from voicegame.audio.echo_delay import LONGEST_DELAY, WINDOW, DelayFinder, correlate, likeness
from voicegame.audio.echo_filter import EchoFilter
from voicegame.audio.filters import Filter, high_pass
from voicegame.audio.samples import FRAME, SAMPLE_RATE, Samples, frames_in
from voicegame.audio.timeline import Timeline
from voicegame.audio.transport import Played

DEAF = math.inf

_SILENT = 1e-12
_DYING = round(0.15 * SAMPLE_RATE)
_RINGING = round(0.5 * SAMPLE_RATE)
_DECAY = 0.6
"""Of an echo's power in one frame: slower than in most rooms."""
_MARGIN = 8
"""What is left of the echo is seldom more than this many times its usual power."""
_GOOD, _STILL_GOOD = 14.0, 11.0
_SAME_SOUND = 0.32
_OTHER_DELAY = 64
_EVIDENCE, _MEMORY = frames_in(0.8), frames_in(3)
_NO_ECHO_AFTER = frames_in(3)
_PRACTICE_EVERY, _PRACTICES = frames_in(1.2), 4
_PRACTISED = 4 * SAMPLE_RATE
_FIRST_PATIENCE = frames_in(5)


class Echo(StrEnum):
    """What is known of the game's echo."""

    UNKNOWN = "unknown"
    ABSENT = "absent"
    """As with headphones."""
    CANCELLED = "cancelled"
    LOUD = "loud"
    """Too much is left, so the game listens only once it has died."""


class Clean(NamedTuple):
    """A frame, and the level below which it may still be the game's own sound."""

    sound: Samples
    cover: float


class _Powers(NamedTuple):
    played: float
    heard: float
    left: float


class EchoCanceller:
    """Give it all that is played, and each frame that is captured."""

    def __init__(self, *, duplex: bool = True) -> None:
        """Unless duplex, it is deaf whenever the game's speech is in the room."""
        self.state = Echo.UNKNOWN
        self.decibels = 0.0
        """How much of the echo has lately been removed."""
        self._duplex = duplex
        self._cancels = duplex and echo_filter.is_available()
        self._high_pass = Filter(high_pass())
        self._high_pass_for_speex = Filter(echo_filter.high_pass_for_speex())
        self._played, self._heard, self._for_speex, self._left = (Timeline() for _ in range(4))
        self._finder = DelayFinder()
        self._filter: EchoFilter | None = None
        self._delay: int | None = None
        self._place = self._speech_ends = self._unfound = 0
        self._patience = _FIRST_PATIENCE
        self._ringing = self._loudest = self._leak = 0.0
        self._room: deque[float] = deque([_SILENT], maxlen=_MEMORY)
        self._relearn(0)

    @property
    def seconds(self) -> float:
        """The transport's clock."""
        return self._place / SAMPLE_RATE

    @property
    def delay(self) -> float | None:
        """The seconds that the game's sound takes to come back, if it does."""
        return None if self._delay is None else self._delay / SAMPLE_RATE

    @property
    def in_earshot(self) -> bool:
        """Whether any sound of the game's may still be in the room."""
        return self._place < self._played.end + (self._delay or LONGEST_DELAY) + _RINGING

    def note(self, played: Played) -> None:
        self._played.add_played(played)
        if played.has_speech:
            self._speech_ends = self._played.end

    def clean(self, frame: Samples) -> Clean:
        place, heard, for_speex = (
            self._place,
            self._high_pass(frame),
            self._high_pass_for_speex(frame),
        )
        self._heard.add(place, heard)
        self._for_speex.add(place, for_speex)
        self._place += FRAME
        if not self.in_earshot:
            self._room.append(_power(heard))
            return Clean(heard, 0.0)
        if place < self._speech_ends + LONGEST_DELAY:
            self._look_for_delay()
        left = self._filter.cancel(place, heard, for_speex, self._played) if self._filter else heard
        self._left.add(place, left)
        cover = 0.0 if self._delay is None else self._cover(self._delay, heard, left)
        return Clean(left, DEAF if self._is_deaf(place) else cover)

    def _is_deaf(self, place: int) -> bool:
        if self._duplex and self.state in (Echo.ABSENT, Echo.CANCELLED):
            return False
        delay = LONGEST_DELAY if self.state is Echo.UNKNOWN else self._delay or 0
        return place < self._speech_ends + delay + _DYING

    def _look_for_delay(self) -> None:
        end = self._place
        if end // FRAME % 2 or self.state is Echo.CANCELLED:
            return
        heard = self._heard.read(end - WINDOW, WINDOW)
        is_still = self.state is Echo.ABSENT and _power(heard) < 2 * self._room_power()
        found = None if is_still else self._finder.add(correlate(heard, self._played, end))
        is_new = found is not None and (
            self._delay is None or abs(found - self._delay) > _OTHER_DELAY
        )
        # As a line begins there is little to compare, and any voice makes a peak somewhere.
        if found is None or (is_new and not self._resembles_played(self._heard, found)):
            self._unfound += 2 * (end < self._speech_ends)
            if self._unfound > _NO_ECHO_AFTER:
                self.state, self._filter, self._delay = Echo.ABSENT, None, None
            return
        self._unfound = 0
        if is_new:
            self._start_afresh(found)
        elif not self._filter:
            self._delay = found

    def _start_afresh(self, delay: int) -> None:
        self._delay = delay
        self.state = Echo.LOUD
        self._relearn(self._place - WINDOW)
        if self._cancels:
            drift = self._filter.drift if self._filter else 0.0
            self._filter = EchoFilter(delay, self._place, drift)

    def _relearn(self, since: int) -> None:
        self._learning_since, self._learnt = since, 0
        self._powers: deque[_Powers] = deque(maxlen=_MEMORY)

    def _cover(self, delay: int, heard: Samples, left: Samples) -> float:
        if self._filter:
            delay = self._delay = max(round(self._filter.delay), 0)
        start = self._place - FRAME - delay
        played = _power(self._played.read(start, FRAME))
        self._ringing = max(played, _DECAY * self._ringing)
        self._loudest = max(played, 0.995 * self._loudest)
        cover = math.sqrt(_MARGIN * self._leak * self._ringing)
        is_unexplained = self.state is Echo.CANCELLED and _power(left) > cover**2
        if is_unexplained and self._resembles_played(self._left, delay):
            self.state = Echo.LOUD
            self._relearn(self._place - WINDOW)
        if played > 0.05 * self._loudest and start < self._speech_ends:
            self._weigh(_Powers(self._ringing, _power(heard), _power(left)))
        return cover

    def _resembles_played(self, sound: Timeline, delay: int) -> bool:
        """A child sounds nothing like the game. An echo that has taken another way does."""
        start = self._place - WINDOW
        played = self._played.read(start - delay, WINDOW)
        return likeness(sound.read(start, WINDOW), played) > _SAME_SOUND

    def _weigh(self, powers: _Powers) -> None:
        """By medians, which a child who talks over part of it leaves alone."""
        self._powers.append(powers)
        self._leak = median(each.left / each.played for each in self._powers)
        self.decibels = 10 * math.log10(median(each.heard / each.left for each in self._powers))
        if len(self._powers) >= _EVIDENCE:
            is_faint = median(each.left for each in self._powers) < 3 * self._room_power()
            enough = _STILL_GOOD if self.state is Echo.CANCELLED else _GOOD
            is_good = bool(self._filter) and (is_faint or self.decibels >= enough)
            self.state = Echo.CANCELLED if is_good else Echo.LOUD
        self._learnt += 1
        practices, since = divmod(self._learnt, _PRACTICE_EVERY)
        if self._filter and not since and practices <= _PRACTICES:
            self._practise(self._filter)
        self._replace_stuck_filter()

    def _replace_stuck_filter(self) -> None:
        """One that learnt from a stutter can take minutes to forget it, and a new one is quicker.

        Each gets twice the time of the last, since a difficult room is slow to learn too.
        """
        if self.state is Echo.CANCELLED:
            self._patience = _FIRST_PATIENCE
        elif self._filter and self._learnt > self._patience:
            self._patience *= 2
            self._start_afresh(round(self._filter.delay))

    def _room_power(self) -> float:
        return sorted(self._room)[len(self._room) // 4]

    def _practise(self, learner: EchoFilter) -> None:
        """Going over the last seconds twice more makes the filter good in 3 s, rather than 8."""
        first = max(self._learning_since, self._place - _PRACTISED)
        places = range(self._place - FRAME, first, -FRAME)[::-1]
        for place in (*places, *places):
            heard, for_speex = self._heard.read(place, FRAME), self._for_speex.read(place, FRAME)
            learner.cancel(place, heard, for_speex, self._played)
        if self.state is not Echo.CANCELLED:
            self._powers.clear()


def _power(sound: Samples) -> float:
    return float(sound @ sound) / len(sound) + _SILENT
