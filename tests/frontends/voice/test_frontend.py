"""The voice front end with real voices, virtual devices and the real recogniser."""

import os
from dataclasses import replace
from functools import cache

import numpy as np
import psutil
import pytest

from scripts.benchmarks.virtual_sound import VirtualSound, wait_for, workers
from tests.support.speaking import whisper
from voicegame.audio import microphone_watch
from voicegame.audio.device_transport import DeviceTransport
from voicegame.audio.echo import Echo
from voicegame.audio.samples import PLAY_RATE
from voicegame.dialogue.effects import Chime, End, Line, Pace, Question
from voicegame.dialogue.inputs import Heard, Silence
from voicegame.frontends.signals import (
    Announce,
    Busy,
    Hearing,
    Hush,
    Listening,
    Notice,
    OpenMicrophone,
    PushToTalk,
    Quit,
    Reached,
    Voiced,
)
from voicegame.frontends.voice import turn_taking
from voicegame.frontends.voice.frontend import VoiceFrontend
from voicegame.language.grammar import Intent
from voicegame.language.locale import load_locale
from voicegame.language.questions import command_grammar
from voicegame.language.spoken_text import Words
from voicegame.recognition import engines
from voicegame.storage.settings import Settings
from voicegame.synthesis import synthesisers
from voicegame.synthesis import voice as voices

pytestmark = pytest.mark.slow

ENGLISH = load_locale("en")
SETTINGS = Settings(voices={"en": "gmw/en-us"}, pace=2)
ENDLESS = "This goes on and on. " * 200
OPEN, CLOSED = Listening(True), Listening(False)


@cache
def choose_for_me():
    with voices.open_voice(ENGLISH) as player:
        return np.pad(player.render("Choose for me."), (PLAY_RATE // 5, 0))


class Table:
    """Stands where the session does."""

    def __init__(self, sound):
        self.sound = sound
        self.posted = []
        self.frontend = None
        self._seen = self._questions = 0

    def start(self, settings=SETTINGS, load=lambda *_: whisper(), **ways):
        transport = DeviceTransport(settings.microphone, settings.speaker)
        self.frontend = VoiceFrontend(transport, settings, load, **ways)
        self.frontend.start(self.posted.append, lambda: ENGLISH)

    def present(self, *events):
        for event in events:
            self.frontend.present(Line(Words.plain(event)) if type(event) is str else event)

    def ask(self, prompt="Well?", **details):
        self._questions += 1
        question = Question((), command_grammar(ENGLISH), id=self._questions, **details)
        self.present(prompt, question)
        return question

    def next(self, wanted):
        """Wait for a message, a kind of message or a notice's id, after the last waited for."""

        def matches(message):
            notice = message.note.message if isinstance(message, Notice) else None
            return wanted in (message, type(message), notice)

        def places():
            return [i for i, m in enumerate(self.posted) if i >= self._seen and matches(m)]

        self._seen = wait_for(places, wanted)[0] + 1
        return self.posted[self._seen - 1]

    def all(self, kind):
        return [message for message in self.posted if isinstance(message, kind)]

    def notices(self):
        return [notice.note.message for notice in self.all(Notice)]

    def hears(self):
        self.next(OPEN)
        self.sound.say(choose_for_me())
        return self.next(Heard).guess.best == Intent("choose")

    def speaks(self):
        with self.sound.record() as recording:
            self.present("Can you hear me now?")
            return wait_for(lambda: len(recording.loud_times()) > 40, "speech")


@pytest.fixture
def table(monkeypatch):
    monkeypatch.setattr(turn_taking, "NUDGE_SECONDS", 600)
    monkeypatch.setattr(microphone_watch, "MUTED_SECONDS", 600)
    with VirtualSound() as sound:
        for name, value in sound.environment.items():
            monkeypatch.setenv(name, value)
        table = Table(sound)
        yield table
        table.frontend.close()
    print(*(m for m in table.posted if not isinstance(m, Reached)), sep="\n")
    for notice in table.all(Notice):
        assert ENGLISH.text(notice.note.message, **notice.note.values)
    assert wait_for(lambda: not workers(os.getpid()), "every worker to end")


def test_each_effect_is_reached_once_in_order_and_the_end_waits_for_the_last_word(table):
    effects = [
        Line(Words.plain("One. Two.")),
        Chime.CARD,
        Pace(0),
        Line(Words.plain("Bye.")),
        End(),
    ]
    with table.sound.record() as recording:
        table.start()
        table.present(*effects)
        table.next(Reached(End()))
        table.frontend.close()
        assert wait_for(lambda: len(recording.loud_times()) > 70, "all of the sound")
    assert [reached.effect for reached in table.all(Reached)] == effects


def test_a_hush_skips_to_the_question(table):
    table.start()
    with table.sound.record() as recording:
        question = table.ask(ENDLESS)
        wait_for(recording.loud_times, "speech")
    assert OPEN not in table.posted
    table.present(Hush())
    table.next(Reached(question))
    assert table.hears()


def test_after_an_announcement_the_game_waits_again(table):
    table.start()
    table.ask()
    table.next(OPEN)
    table.present(Announce(Words.plain("The cow")))
    table.next(CLOSED)
    assert table.hears()


def test_the_game_never_hears_itself_when_the_speaker_replaces_an_unplugged_microphone(table):
    table.start()
    table.ask(ENDLESS)
    wait_for(lambda: table.frontend.canceller.state is Echo.ABSENT, "the lack of an echo")
    table.present(Hush())
    table.sound.control("unload-module", "1")
    for _ in range(2):
        question = table.ask("Choose for me. Choose for me.", wait=1)
        table.next(Silence(question.id))
    assert not table.all(Heard)
    table.ask()
    wait_for(lambda: "sound-replaced" in table.notices(), "the notice")
    # It was in earshot all along: what others play on the speaker is heard.
    table.next(Reached(table.ask()))
    table.next(OPEN)
    table.sound.say(choose_for_me(), into="speaker")
    assert table.next(Heard).guess.best == Intent("choose")


def test_silence_brings_a_nudge_but_no_timer_runs_for_someone_at_the_keys(table, monkeypatch):
    monkeypatch.setattr(turn_taking, "NUDGE_SECONDS", 0.1)
    table.start()
    table.next(Silence(table.ask().id))
    table.ask(wait=0.01)
    table.present(Busy())
    assert table.hears()
    assert len(table.all(Silence)) == 1


@pytest.mark.parametrize("speaks", [True, False], ids=["noisy room", "screen reader"])
def test_push_to_talk_listens_only_after_the_key_and_has_no_timer(table, speaks):
    table.start(speaks=speaks)
    table.present(PushToTalk(True))
    table.next(Reached(table.ask(wait=0.01)))
    wait_for(lambda: Hearing(True) in table.posted, "the recogniser")
    table.sound.say(choose_for_me())
    assert OPEN not in table.posted
    table.present(OpenMicrophone(), OpenMicrophone())
    assert table.hears()
    assert (table.posted.count(OPEN), table.all(Silence)) == (1, [])
    assert bool(workers(os.getpid(), "synthesis.system")) == speaks


def test_the_talk_key_works_again_after_nothing_was_said(table, monkeypatch):
    monkeypatch.setattr(turn_taking, "NUDGE_SECONDS", 0.1)
    table.start(replace(SETTINGS, push_to_talk=True))
    table.ask()
    for _ in range(2):
        table.present(OpenMicrophone())
        table.next(CLOSED)
    assert not table.all(Silence)


def test_names_that_the_engine_lacks_are_reported_once_before_listening(table, monkeypatch):
    monkeypatch.setattr(whisper(), "unknown", lambda grammar: ["Zorg"])
    table.start()
    table.ask()
    assert table.next("sound-unknown-terms").note.values["names"] == "Zorg"
    table.next(OPEN)
    table.ask()
    table.next(OPEN)
    assert table.notices() == ["sound-unknown-terms"]


def test_a_muted_microphone_gets_one_hint_and_is_heard_once_unmuted(table, monkeypatch):
    monkeypatch.setattr(microphone_watch, "MUTED_SECONDS", 0.5)
    table.sound.control("set-source-mute", "microphone.monitor", "1")
    table.start()
    table.ask()
    table.next("sound-muted")
    table.sound.control("set-source-mute", "microphone.monitor", "0")
    assert table.hears()
    assert table.notices() == ["sound-muted"]


def test_a_denied_microphone_is_explained_and_the_game_still_speaks(table, monkeypatch):
    monkeypatch.setenv("PULSE_SOURCE", "denied")
    table.start()
    table.ask()
    table.next(Hearing(False))
    assert table.speaks()
    assert table.notices() == ["sound-no-microphone", "sound-go-on-by-keyboard"]


def test_a_microphone_that_stalls_is_reported_and_opened_again(table):
    table.start(Settings(voices=SETTINGS.voices, pace=4, microphone="Unplugged headset"))
    table.ask()
    table.next("sound-other-microphone")
    table.next(OPEN)
    max(workers(os.getpid(), "portaudio"), key=psutil.Process.create_time).suspend()
    table.next("sound-microphone-lost")
    table.next("sound-microphone-back")
    assert table.hears()


def test_a_restarted_sound_server_is_found_again(table):
    table.start()
    table.ask()
    table.next(OPEN)
    table.sound.stop()
    table.next(Hearing(False))
    table.next(Voiced(False))
    table.sound.start()
    wait_for(lambda: table.all(Voiced)[-1].on, "the speaker")
    wait_for(lambda: table.all(Hearing)[-1].on, "the microphone")
    question = table.ask()
    table.present(Hush())
    table.next(Reached(question))
    assert table.hears()
    assert table.speaks()


def test_a_voice_that_always_hangs_gives_way_to_writing(table, tmp_path, monkeypatch):
    choose_for_me()
    (tmp_path / "sitecustomize.py").write_text(
        "import time, wave\nwave.open = lambda *_: time.sleep(600)"
    )
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setattr(synthesisers, "SENTENCE_SECONDS", 0.2)
    table.start()
    table.ask("One. Two. Three.")
    table.next(Voiced(False))
    assert table.hears()
    assert table.notices() == ["voice-failed", "sound-go-on-reading"]


def test_with_no_model_the_game_says_why_and_still_speaks(table, tmp_path, monkeypatch):
    monkeypatch.setenv("VOICEGAME_MODELS", str(tmp_path))
    table.start(load=lambda locale, _: engines.open_recogniser(locale))
    table.ask()
    table.next("sound-go-on-by-keyboard")
    assert table.notices()[0].startswith("models-")
    assert table.speaks()


def test_a_fault_in_a_thread_ends_the_game_instead_of_hanging_it(table, monkeypatch):
    monkeypatch.setattr(whisper(), "start", lambda *_: 1 / 0)
    table.start()
    table.ask()
    table.next("sound-crashed")
    assert table.next(Quit) == Quit(1)
