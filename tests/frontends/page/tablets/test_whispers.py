"""The real voice, in a room with no devices and no real time."""

import numpy as np
import pytest

from scripts.benchmarks.spoken_game import system_voices
from tests.support.lacking import needs_espeak
from voicegame.audio.samples import FRAME, PLAY_RATE, SAMPLE_RATE, from_pcm, silence
from voicegame.audio.transport import MemoryTransport
from voicegame.dialogue.effects import Line, Private
from voicegame.frontends.signals import Hush, Reached, Whisper
from voicegame.frontends.voice.frontend import VoiceFrontend
from voicegame.frontends.voice.lanes import SimulatedLane
from voicegame.language.locale import load_locale
from voicegame.language.spoken_text import Words
from voicegame.storage.settings import Settings

pytestmark = needs_espeak

SECRET, NEXT = Line(Words.plain("You draw the cow."), only_for=0), Line(Words.plain("Your turn."))


class Room:
    def __init__(self):
        self.posted, self.loudest = [], 0.0
        self.transport, self._lane = MemoryTransport(self._hear), SimulatedLane()
        settings = Settings(voices=system_voices())
        self.voice = VoiceFrontend(self.transport, settings, None, lane=self._lane)
        self.voice.start(self.posted.append, lambda: load_locale("en"))

    def _hear(self, sound):
        self.loudest = max(self.loudest, np.abs(sound).max())
        return silence(FRAME / SAMPLE_RATE, SAMPLE_RATE)

    @property
    def whispers(self):
        return [each for each in self.posted if isinstance(each, Whisper)]

    def until(self, has_happened):
        while self._lane.catch_up(lambda: self.voice.is_rendering) or not has_happened():
            assert self.transport.seconds < 20
            self.transport.step()


@pytest.fixture
def room():
    room = Room()
    yield room
    room.voice.close()


@pytest.mark.parametrize("earphones", [True, False])
def test_the_speaker_never_says_a_secret_and_waits_while_it_is_whispered(room, earphones):
    room.voice.present(Private("sam", SECRET, whispered=earphones))
    room.voice.present(NEXT)
    room.until(lambda: Reached(NEXT) in room.posted)
    assert room.loudest == 0
    assert [each.child for each in room.whispers] == ["sam"] * earphones
    seconds = sum(len(from_pcm(each.sound)) for each in room.whispers) / PLAY_RATE
    assert room.transport.seconds == pytest.approx(seconds, abs=0.1)
    assert all(from_pcm(each.sound).max() > 0.1 for each in room.whispers)
    room.until(lambda: room.loudest > 0.1)


def test_a_whisper_stops_when_the_game_is_hushed(room):
    room.voice.present(Private("sam", SECRET, whispered=True))
    room.until(lambda: room.whispers)
    room.voice.present(Hush())
    room.until(lambda: len(room.whispers) > 1)
    assert room.whispers[1:] == [Whisper("sam")]
