"""The real canceller, in a simulated room, with the system's voice."""

from functools import cache

import numpy as np
import pytest

from scripts.benchmarks.room_model import CHILD_LEVEL, Acoustics, Room
from scripts.benchmarks.synthetic import speak
from voicegame.audio import echo_filter
from voicegame.audio.echo import DEAF, Echo, EchoCanceller
from voicegame.audio.filters import Filter, high_pass
from voicegame.audio.microphone_watch import Fault, MicrophoneWatch
from voicegame.audio.mixer import Play
from voicegame.audio.samples import FRAME, PLAY_RATE, SAMPLE_RATE, frames_in, level_of, resample
from voicegame.audio.timeline import Timeline
from voicegame.audio.transport import Captured, MemoryTransport, Played
from voicegame.language.locale import load_locale

ENGLISH = load_locale("en")
MOMENTS = np.arange(SAMPLE_RATE) / SAMPLE_RATE


@cache
def game_voice():
    sound = speak(ENGLISH, ENGLISH.text("echo-sample"), "", 165)
    return np.tile(resample(0.7 * sound / np.abs(sound).max(), SAMPLE_RATE, PLAY_RATE), 2)


class Rig:
    def __init__(self, duplex=True, **acoustics):
        self.room = Room(Acoustics(**acoustics))
        self.canceller = EchoCanceller(duplex=duplex)
        self.transport = MemoryTransport(self.room)
        self.transport.start(self._take)
        self.transport.open_microphone()
        self.transport.send(Play(0, game_voice()))

    def _take(self, report):
        if isinstance(report, Played):
            self.canceller.note(report)
        elif isinstance(report, Captured):
            self.frames.append(self.canceller.clean(report.sound))

    def run(self, seconds):
        self.frames = []
        for _ in range(frames_in(seconds)):
            self.transport.step()
        return self

    @property
    def uncovered(self):
        """The frames that could pass for a child's voice."""
        return sum(level_of(sound) > max(cover, CHILD_LEVEL / 10) for sound, cover in self.frames)

    @property
    def deaf(self):
        return sum(cover == DEAF for _, cover in self.frames)


@pytest.mark.parametrize(("delay", "drift"), [(0.06, 0), (0.25, 100), (0.7, -100)])
def test_the_delay_is_found_and_the_echo_removed_despite_drift(delay, drift):
    rig = Rig(delay=delay, drift_ppm=drift).run(8)
    assert rig.uncovered < 3
    assert rig.run(4).deaf == 0
    assert rig.canceller.delay == pytest.approx(delay, abs=0.005)
    assert rig.canceller.decibels > 18
    assert rig.uncovered < 3


def test_a_child_who_talks_over_the_game_comes_through_whole():
    child = speak(ENGLISH, "In universe farm, I ask for the cow.", "f4", 150)
    rig = Rig().run(8)
    rig.room.say(child)
    rig.run(len(child) / SAMPLE_RATE - 0.1)
    heard = np.concatenate([sound for sound, _ in rig.frames])
    assert np.corrcoef(heard, Filter(high_pass())(child)[: len(heard)])[0, 1] > 0.95
    assert (rig.deaf, rig.uncovered > len(rig.frames) / 2) == (0, True)


@pytest.mark.parametrize("later", [0, 0.3], ids=["moved", "wireless speaker falls behind"])
def test_a_changed_echo_is_not_taken_for_a_child_and_is_learnt_again(later):
    rig = Rig().run(6)
    rig.room.move(later)
    assert rig.run(1).canceller.state is Echo.LOUD
    assert rig.uncovered < 7
    assert rig.run(8).canceller.state is Echo.CANCELLED
    assert rig.canceller.delay == pytest.approx(0.08 + later, abs=0.005)


def test_a_filter_that_learnt_from_a_stuttering_speaker_is_replaced():
    rig = Rig(reverberation=0.02, drive=0.01, echo=15)
    rig.transport.send(Play(1, np.tile(game_voice(), 4)))
    rig.run(1.3)
    for _ in range(6):
        rig.room.move()
        rig.run(0.3)
    assert rig.run(16).canceller.decibels > 20
    assert rig.run(2).deaf == 0


@pytest.mark.parametrize("cause", ["distortion", "no library", "turned off"])
def test_where_it_cannot_cancel_it_is_deaf_until_the_echo_has_died(cause, monkeypatch):
    if cause == "no library":
        monkeypatch.setattr(echo_filter, "is_available", lambda: False)
    rig = Rig(cause != "turned off", drive=10 if cause == "distortion" else 0.8, delay=0.6).run(6)
    assert (rig.canceller.state, rig.uncovered) == (Echo.LOUD, 0)
    rig.transport.send(Play(1, game_voice()[:0]))
    assert rig.run(0.6).deaf == len(rig.frames)
    assert rig.run(1).deaf < frames_in(0.25)
    assert rig.uncovered == 0


def test_with_headphones_it_soon_listens_all_the_time():
    assert Rig(echo=None).run(5).run(2).deaf == 0


@pytest.mark.parametrize(
    ("hertz", "least", "most"), [(0, 0, 1e-4), (50, 0, 0.01), (60, 0, 0.04), (250, 0.99, 1.01)]
)
def test_the_high_pass_filter_removes_offset_and_hum_and_keeps_a_voice(hertz, least, most):
    sound, keep = np.cos(2 * np.pi * hertz * MOMENTS).astype(np.float32), Filter(high_pass())
    kept = np.concatenate([keep(piece) for piece in np.array_split(sound, 37)])
    assert least <= np.abs(kept[4000 if hertz else 0 :]).max() <= most


@pytest.mark.parametrize("rate", [16_000, 22_050, 44_100, 48_000])
def test_blocks_at_any_rate_make_one_seamless_sound_on_the_microphones_clock(rate):
    tone, timeline = (
        np.sin(2 * np.pi * 1000 * np.arange(rate) / rate).astype(np.float32),
        Timeline(),
    )
    for start in range(0, rate, 706):
        timeline.add_played(Played(0.01234 + start / rate, tone[start : start + 706], rate, True))
    wanted = np.sin(2 * np.pi * 1000 * (MOMENTS[1000:9000] + 0.3 / SAMPLE_RATE - 0.01234))
    assert timeline.read_between(1000.3, 8000) == pytest.approx(wanted, abs=0.005)


def faults(*stretches):
    """Each stretch is a level, some seconds, and what is known of the echo."""
    watch, noise = MicrophoneWatch(), np.random.default_rng(0).normal(size=FRAME)
    found = {
        watch.fault((level * noise).clip(-1, 1), level, echo, in_earshot=False, awaited=True)
        for level, seconds, echo in stretches
        for _ in range(frames_in(seconds))
    }
    return found - {None}


@pytest.mark.parametrize(
    ("stretches", "expected"),
    [
        ([(0.001, 30, Echo.CANCELLED)], set()),
        ([(0, 12, Echo.ABSENT), (0.05, 2, Echo.ABSENT), (0, 12, Echo.ABSENT)], set()),
        ([(0, 16, Echo.ABSENT)], {Fault.MUTED}),
        ([(0.001, 5, Echo.CANCELLED), (0, 2, Echo.CANCELLED)], {Fault.REPLACED}),
        ([(0, 2, Echo.ABSENT), (0, 2, Echo.LOUD)], {Fault.REPLACED}),
        ([(0.3, 5, Echo.ABSENT)], {Fault.HOPELESS}),
    ],
    ids=["quiet room", "noise gate", "muted", "unplugged", "speaker in its place", "roaring"],
)
def test_a_microphone_that_cannot_hear_a_child_is_noticed(stretches, expected):
    assert faults(*stretches) == expected


def test_with_headphones_a_child_who_starts_with_the_game_is_not_taken_for_its_echo():
    rig = Rig(echo=None).run(5)
    for place, words in enumerate(
        ["Stop the game.", "The cow!", "Wait for me.", "I want the moon."] * 3
    ):
        rig.transport.send(Play(1, game_voice()[:0]))
        rig.run(1)
        rig.transport.send(Play(2, game_voice()[place * PLAY_RATE :]))
        rig.room.say(speak(ENGLISH, words, ("", "m3", "f2")[place % 3], 165))
        assert rig.run(1).deaf == 0
