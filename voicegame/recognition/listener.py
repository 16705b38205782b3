"""Finds where a turn ends: at once after a whole request, late after half of one.

Time is counted in sound, never by the clock, so a slow computer makes the same decisions.
"""

from __future__ import annotations

import functools
from collections import deque
from collections.abc import Collection
from dataclasses import replace

import numpy as np

from voicegame.audio.detector import FRAME, FRAME_SECONDS, Detector, open_detector
from voicegame.audio.samples import Samples
from voicegame.language.grammar import Decision, Grammar, Guess, Intent
from voicegame.recognition.recogniser import Recogniser


def _frames(seconds: float) -> int:
    return round(seconds / FRAME_SECONDS)


_STARTS, _GOES_ON = 0.5, 0.35
_SHORTEST_WORD = _frames(0.06)
_LEAD_IN = _frames(0.32)
_PAUSE = _frames(0.16)
"""The silence after which the recogniser is asked. No more of a pause than this is fed to it."""
_AFTER_SURE = _frames(0.35)
_AFTER_UNSURE = _frames(0.7)
_AFTER_UNFINISHED = _frames(2.5)
_FRESH_START = _frames(0.9)
"""After this much silence, what follows may be a new try and not the end of a sentence."""
_LONGEST_UTTERANCE = _frames(15)

NOTHING = Guess(Decision.REJECT)


class Listener:
    """Turns a stream of sound into one guess for each utterance."""

    def __init__(self, recogniser: Recogniser, detector: Detector) -> None:
        self._recogniser = recogniser
        self._detector = detector

    def start(self, grammar: Grammar, likely: Collection[Intent] = ()) -> None:
        """Forget all sound so far, and listen for these phrases."""
        self._grammar, self._likely = grammar, likely
        self._detector.reset()
        self._spare: Samples = np.zeros(0, dtype=np.float32)
        self._held: deque[Samples] = deque(maxlen=_LEAD_IN + _SHORTEST_WORD)
        self._utterance: list[Samples] = []
        self._last_try = 0
        self._loud = self._quiet = 0
        self._guess: Guess | None = None
        self._recogniser.start(grammar, likely)

    @property
    def in_utterance(self) -> bool:
        """Whether someone has begun to speak."""
        return bool(self._utterance)

    def feed(self, samples: Samples) -> None:
        """Add sound, in pieces of any size."""
        sound = np.concatenate([self._spare, samples])
        whole = len(sound) - len(sound) % FRAME
        self._spare = sound[whole:]
        for frame in sound[:whole].reshape(-1, FRAME):
            self._take(frame)

    def poll(self) -> Guess | None:
        """The guess, if the turn has ended. Call it whenever all waiting sound has been fed."""
        if len(self._utterance) >= _LONGEST_UTTERANCE:
            return self.finish()
        if not self._utterance or self._quiet < _PAUSE:
            return None
        if self._guess is None:
            # The speaker may have gone on while this was worked out: hear that before acting.
            self._guess = self._judge()
            return None
        return self._guess if self._quiet >= _patience(self._guess) and not self._loud else None

    def finish(self) -> Guess:
        """End the turn now."""
        if not self._utterance:
            return NOTHING
        return self._guess or self._recogniser.guess()

    def _take(self, frame: Samples) -> None:
        in_word = bool(self._utterance) and self._quiet < _PAUSE
        chance = self._detector.chance_of_speech(frame)
        self._loud = self._loud + 1 if chance >= (_GOES_ON if in_word else _STARTS) else 0
        self._held.append(frame)
        if self._loud >= (1 if in_word else _SHORTEST_WORD):
            if self._quiet >= _FRESH_START:
                self._last_try = len(self._utterance)
            self._quiet, self._guess = 0, None
        else:
            self._quiet += 1
            if not in_word:
                return
        if len(self._utterance) < _LONGEST_UTTERANCE:
            self._utterance += self._held
            self._recogniser.feed(np.concatenate(self._held))
        self._held.clear()

    def _judge(self) -> Guess:
        whole = self._recogniser.guess()
        if whole.decision is not Decision.REJECT or not self._last_try:
            return whole
        # Chatter, or a first try that was missed, must not spoil the request that follows it.
        self._replay(self._utterance[self._last_try :])
        last = self._recogniser.guess()
        self._replay(self._utterance)
        if last.decision is Decision.REJECT:
            return whole
        return replace(last, decision=Decision.CONFIRM)

    def _replay(self, frames: list[Samples]) -> None:
        self._recogniser.start(self._grammar, self._likely)
        self._recogniser.feed(np.concatenate(frames))


def _patience(guess: Guess) -> int:
    if guess.decision is Decision.REJECT or not guess.finished:
        return _AFTER_UNFINISHED
    return _AFTER_SURE if guess.decision is Decision.ACCEPT else _AFTER_UNSURE


@functools.cache
def clip_detector() -> Detector:
    """The detector that hear_clip uses. Call this first to keep its loading out of a timing."""
    return open_detector()


def hear_clip(
    recogniser: Recogniser, grammar: Grammar, samples: Samples, likely: Collection[Intent] = ()
) -> Guess:
    """What live play would make of a recording of one turn."""
    listener = Listener(recogniser, clip_detector())
    listener.start(grammar, likely)
    listener.feed(np.pad(samples, (FRAME, FRAME * (_PAUSE + 1))))
    return listener.finish()
