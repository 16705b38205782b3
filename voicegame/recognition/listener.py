"""Finds where a turn ends: at once after a whole request, late after half of one.

Time is counted in sound, never by the clock, so a slow computer makes the same decisions.
"""

from __future__ import annotations

import functools
import math
from collections import deque
from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace

import numpy as np

from voicegame.audio.detector import Detector, open_detector
from voicegame.audio.distance import is_far
from voicegame.audio.filters import Filter, high_pass
from voicegame.audio.samples import (
    FRAME,
    FRAME_SECONDS,
    SAMPLE_RATE,
    Framer,
    Samples,
    frames_in,
    level_of,
)
from voicegame.language.grammar import Decision, Grammar, Guess, Intent
from voicegame.language.intents import is_remark, row_of
from voicegame.recognition.decision import NOTHING
from voicegame.recognition.near_voice import NearVoice, Room
from voicegame.recognition.recogniser import Recogniser

_STARTS, _GOES_ON = 0.35, 0.15
"""Chances of speech. Across a room, higher ones lose the ends of words."""
_STARTS_OVER_ECHO, _CLEAR_OF_ECHO = 0.5, 8
"""The chance that a sound needs unless it is so many times louder than the game's own echo."""
_SHORTEST_WORD = frames_in(0.06)
_LEAD_IN = frames_in(0.32)
_PAUSE = frames_in(0.16)
"""The silence after which the recogniser is asked. No more of a pause than this is fed to it."""
_HEAD_START = frames_in(0.1)
"""The same, for a recogniser that is slow, and that can be asked in mid-word with no harm."""
_AFTER_SURE = frames_in(0.26)
_AFTER_UNSURE = frames_in(0.7)
_AFTER_UNFINISHED = frames_in(2.5)
_FRESH_START = frames_in(0.9)
"""After this much silence, what follows may be a new try and not the end of a sentence."""
_LONGEST_UTTERANCE = frames_in(15)
_ENDLESS = frames_in(6)
_OVERTAKEN_AFTER, _OVERTAKING = frames_in(1.2), 2.8
"""A voice this many times louder than one that has gone on this long is someone nearer."""
_WITHIN_WORD = 0.6
"""The share of the near voice's least level that keeps a word going."""
_DIED_AWAY = 0.04
"""Below this share of its peak a word is over, which the detector takes 0.1 s longer to see."""
_CUT = 0.3
"""The share of an utterance's peak that, unheard just before it, may have been its start."""

Run = Callable[[Callable[[], None]], None]
"""Does some work, now or on another thread, in the order given."""


@dataclass
class _Utterance:
    hidden: float
    """The level of what could not be heard just before it."""
    least_level: float
    room: Room
    """What was known of the room's talk when that level was set."""
    frames: list[Samples] = field(default_factory=list)
    spoken: int = 0
    """Its frames of speech. A guess holds for one count of them."""
    peak: float = 0.0
    earlier_peak: float = 0.0
    """The peak before the last few levels."""
    levels: deque[float] = field(default_factory=lambda: deque(maxlen=_PAUSE))
    was_clear_of_echo: bool = False
    """A child's voice goes on when the game lowers its own. An echo falls with it."""
    last_try: int = 0
    asked: int = 0
    guess: tuple[int, Guess] | None = None


class Listener:
    """Turns a stream of sound into one guess for each utterance.

    The recogniser is only ever touched through `run`, so that listening need not wait for it.
    """

    def __init__(
        self,
        recogniser: Recogniser,
        detector: Detector,
        run: Run = lambda work: work(),
        *,
        head_start: bool = False,
    ) -> None:
        self.recogniser = recogniser
        self._detector = detector
        self._run = run
        self._head_start = head_start
        self._near = NearVoice()
        self._framer = Framer()
        self._held: deque[Samples] = deque(maxlen=_LEAD_IN + _SHORTEST_WORD)
        self._hidden: deque[float] = deque(maxlen=_LEAD_IN - _SHORTEST_WORD)
        self._utterance: _Utterance | None = None
        self._loud = self._quiet = 0
        self.was_far = False
        """Whether the voice of the last turn came from across the room."""

    def start(self, grammar: Grammar, likely: Collection[Intent] = ()) -> None:
        """Forget what has been said, and listen for these phrases."""
        self._start = functools.partial(self.recogniser.start, grammar, likely)
        if self.in_word:
            self._hidden.append(math.inf)
        self._utterance, self._loud = None, 0
        self._run(self._start)

    @property
    def in_utterance(self) -> bool:
        """Whether someone has begun to speak."""
        return self._utterance is not None

    @property
    def in_word(self) -> bool:
        """Whether they are speaking just now."""
        return self._utterance is not None and self._quiet < _PAUSE

    @property
    def spoken_seconds(self) -> float:
        return self._utterance.spoken * FRAME_SECONDS if self._utterance else 0.0

    @property
    def began_unheard(self) -> bool:
        """Whether the utterance was already going on while nothing could be heard."""
        return self._utterance is not None and math.isinf(self._utterance.hidden)

    def feed(self, samples: Samples, cover: float = 0.0) -> None:
        """Add sound, in pieces of any size. Below the level of its cover, it is nobody's voice.

        Under an infinite cover nothing is heard, and an utterance is given up.
        """
        for frame in self._framer(samples):
            if math.isinf(cover):
                self.overlook(math.inf)
            else:
                self._take(frame, cover)

    def overlook(self, level: float) -> None:
        """Let a frame of some level go by unheard. What follows it closely may lack its start."""
        self._hidden.append(level)
        self._held.append(np.zeros(FRAME, np.float32))
        if self._loud or self.in_word:
            # Left in mid-word, it would take the next sound that it gets for speech, even silence.
            self._detector.reset()
        self._loud = 0
        self._give_up()

    def poll(self, *, patient: bool = True) -> Guess | None:
        """The guess, if the turn has ended. Call it whenever all waiting sound has been fed.

        Unless patient, talk that means nothing is not given time to become a request.
        """
        if self._utterance and self._is_the_room(self._utterance):
            self._give_up()
        utterance = self._utterance
        if utterance is None:
            return None
        is_full = len(utterance.frames) >= _LONGEST_UTTERANCE
        # Beside a television, the quieter syllables are not heard, and would each cost a guess.
        is_eager = self._head_start and not utterance.least_level
        if self._quiet < (_HEAD_START if is_eager else _PAUSE) and not is_full:
            return None
        if utterance.asked != utterance.spoken:
            utterance.asked, frames = utterance.spoken, list(utterance.frames)
            self._run(functools.partial(self._judge, utterance, utterance.asked, frames))
            if not is_full:
                # The speaker may have gone on while this was worked out: hear that before acting.
                return None
        if not utterance.guess or utterance.guess[0] != utterance.spoken:
            return None
        guess = utterance.guess[1]
        if is_full or (self._quiet >= _patience(guess, patient) and not self._loud):
            return self._final(utterance, guess)
        return None

    def finish(self) -> Guess:
        """End the turn now. Only for a listener whose work is run at once."""
        if self._utterance is None:
            return NOTHING
        return self._final(self._utterance, self.recogniser.guess())

    def _final(self, utterance: _Utterance, guess: Guess) -> Guess:
        self.was_far = is_far(np.concatenate(utterance.frames))
        row = row_of(guess)
        if not utterance.was_clear_of_echo and not (row and row.is_care):
            return NOTHING
        if guess.decision is not Decision.REJECT:
            self._near.restore(utterance.room)
        if guess.decision is not Decision.ACCEPT or is_remark(guess):
            return guess
        self._near.take_for_child(utterance.peak)
        is_cut = utterance.hidden > _CUT * utterance.peak
        return replace(guess, decision=Decision.CONFIRM) if is_cut else guess

    def _give_up(self) -> None:
        if self._utterance:
            self._utterance = None
            self._run(self._start)

    def _take(self, frame: Samples, cover: float) -> None:
        level = level_of(frame)
        self._hidden.append(_CUT * cover)
        self._held.append(frame)
        self._loud = self._loud + 1 if self._is_near_speech(frame, level, cover) else 0
        if self._loud >= (1 if self.in_word else _SHORTEST_WORD):
            utterance = self._utterance = self._utterance or self._begin()
            if self._quiet >= _FRESH_START:
                utterance.last_try = len(utterance.frames)
            self._quiet = 0
            utterance.peak = max(utterance.peak, level)
            utterance.was_clear_of_echo |= level >= _CLEAR_OF_ECHO * cover
            utterance.spoken += len(utterance.frames) < _LONGEST_UTTERANCE
        else:
            was_in_word, self._quiet = self.in_word, self._quiet + 1
            if not was_in_word:
                return
        if self._utterance and len(self._utterance.frames) < _LONGEST_UTTERANCE:
            self._utterance.frames += self._held
            self._run(functools.partial(self.recogniser.feed, np.concatenate(self._held)))
        self._held.clear()

    def _begin(self) -> _Utterance:
        return _Utterance(max(self._hidden), self._near.least_level, self._near.remember())

    def _is_near_speech(self, frame: Samples, level: float, cover: float) -> bool:
        chance = self._detector.chance_of_speech(frame) if level >= cover else 0.0
        starts = _STARTS_OVER_ECHO if level < _CLEAR_OF_ECHO * cover else _STARTS
        is_speech = chance >= (_GOES_ON if self.in_word else starts)
        utterance = self._utterance
        self._near.note(level * is_speech, cover)
        if utterance and not utterance.least_level:
            self._look_for_room(utterance, level * is_speech)
        least = self._utterance.least_level if self._utterance else self._near.least_level
        if self._utterance and self.in_word:
            least = max(_WITHIN_WORD * least, _DIED_AWAY * self._utterance.peak)
        return is_speech and level >= least

    def _look_for_room(self, utterance: _Utterance, level: float) -> None:
        """In a room that seemed quiet, part of an utterance may turn out to be a television."""
        if len(utterance.levels) == _PAUSE:
            utterance.earlier_peak = max(utterance.earlier_peak, utterance.levels[0])
        utterance.levels.append(level)
        if 0 < self._near.above_room < _WITHIN_WORD * utterance.peak:
            utterance.least_level, utterance.room = self._near.above_room, self._near.remember()
        elif utterance.spoken > _OVERTAKEN_AFTER and level > _OVERTAKING * utterance.earlier_peak:
            self._near.take_for_room(utterance.earlier_peak)
            if self.in_word:
                self._held.extendleft(reversed(utterance.frames[-_PAUSE:]))
            self._give_up()

    def _is_the_room(self, utterance: _Utterance) -> bool:
        means_nothing = not utterance.guess or utterance.guess[1].decision is Decision.REJECT
        is_endless = len(utterance.frames) > _ENDLESS and self._near.least_level > utterance.peak
        return means_nothing and is_endless

    def _judge(self, utterance: _Utterance, spoken: int, frames: list[Samples]) -> None:
        start = self._start
        if utterance is not self._utterance or utterance.spoken != spoken:
            return  # It went on, or was given up, while this waited its turn.
        guess = self.recogniser.guess()
        if guess.decision is Decision.REJECT and 0 < utterance.last_try < len(frames):
            # Chatter, or a first try that was missed, must not spoil the request that follows it.
            self._replay(start, frames[utterance.last_try :])
            last = self.recogniser.guess()
            self._replay(start, frames)
            if last.decision is not Decision.REJECT:
                guess = last if is_remark(last) else replace(last, decision=Decision.CONFIRM)
        utterance.guess = spoken, guess

    def _replay(self, start: Callable[[], None], frames: list[Samples]) -> None:
        start()
        self.recogniser.feed(np.concatenate(frames))


def _patience(guess: Guess, patient: bool) -> int:
    if guess.decision is Decision.REJECT:
        return _AFTER_UNFINISHED if patient else _AFTER_UNSURE
    if is_remark(guess):
        return _AFTER_UNSURE
    if not guess.finished:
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
    clip_detector().reset()
    listener = Listener(recogniser, clip_detector())
    listener.start(grammar, likely)
    sound = np.pad(Filter(high_pass())(samples), (0, FRAME * (_PAUSE + 1)))
    # A recording that is already loud in its first hundredth of a second has lost its start.
    listener.overlook(level_of(sound[: SAMPLE_RATE // 100]) / 2)
    listener.feed(sound)
    return listener.finish()
