"""pyttsx3's real drivers for Windows and macOS, over stand-ins of SAPI and AppKit."""

import gc
import sys
from collections import deque
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace as Thing
from xml.etree import ElementTree

import pytest

from voicegame.language.locale import load_locale
from voicegame.language.pronunciation import Phonemes
from voicegame.synthesis import synthesisers, system

FRENCH = load_locale("fr")
TOKENS = r"HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Speech\Voices\Tokens"
SAPI_VOICES = {
    rf"{TOKENS}\TTS_MS_EN-US_ZIRA_11.0": ("Microsoft Zira Desktop", "409"),
    rf"{TOKENS}\MSTTS_V110_frFR_PaulM": ("Microsoft Paul", "40C"),
    rf"{TOKENS}\TTS_MS_FR-FR_HORTENSE_11.0": ("Microsoft Hortense Desktop - Français", "40C"),
}
APPKIT_VOICES = {
    "com.apple.eloquence.fr-FR.Grandma": ("Grandma (French (France))", "fr_FR"),
    "com.apple.voice.compact.fr-CA.Nicolas": ("Nicolas", "fr_CA"),
    "com.apple.voice.compact.fy-NL.Sjoerd": ("Sjoerd", "fy_NL"),
    "com.apple.voice.compact.fr-FR.Thomas": ("Thomas (French (France))", "fr_FR"),
}


def served(requests):
    """The worker's list of voices, then the text of each file that it makes."""
    waiting, sent = deque(requests), []
    with suppress(IndexError):
        system.serve(Thing(send=sent.append, receive=waiting.popleft))
    return sent[0], [file.decode() for file in sent[1:]]


@pytest.fixture
def stand_in(monkeypatch):
    def install(driver, modules):
        monkeypatch.setattr(system, "DRIVER", driver)
        for name, module in modules.items():
            monkeypatch.setitem(sys.modules, name, module)

    yield install
    sys.modules.pop(f"pyttsx3.drivers.{system.DRIVER}", None)
    gc.collect()  # pyttsx3 hands out an engine for as long as it exists.


@pytest.fixture
def sapi(stand_in):
    """Speaking to a file is synchronous, and its end is an event that comes with the next pump."""
    tokens = [
        Thing(Id=key, GetDescription=lambda n=name: n, GetAttribute={"Language": code}.get)
        for key, (name, code) in SAPI_VOICES.items()
    ]
    voice = Thing(Voice=tokens[0], GetVoices=lambda: tokens, AudioOutputStream=None)
    stream = Thing(close=lambda: None)
    stream.Open = lambda name, mode: setattr(stream, "path", Path(name))
    sinks, events, pumps = [], [], iter(range(100))

    def speak(text, flags=0):
        voice.AudioOutputStream.path.write_bytes(f"{text} at {voice.Rate}".encode())
        events.append(sinks[0]._ISpeechVoiceEvents_EndStream)

    def pump():
        assert next(pumps, None) is not None, "The loop never ends"
        while events:
            events.pop()(0, 0)

    voice.Speak = speak
    client = Thing(
        CreateObject=lambda name: voice if name.lower() == "sapi.spvoice" else stream,
        GetEvents=lambda source, sink: sinks.append(sink),
    )
    modules = {
        "comtypes": Thing(client=client),
        "comtypes.client": client,
        "comtypes.gen": Thing(SpeechLib=Thing(SSFMCreateForWrite=3)),
        "pythoncom": Thing(PumpWaitingMessages=pump),
    }
    stand_in(system.SAPI, modules)


@pytest.fixture
def appkit(stand_in):
    """Speech goes to its file a word for each turn of the run loop, until it is stopped."""
    timers, words, stoppers = [], [], []
    state = Thing(rate=0, delegate=None, path=None)

    class NSObject:
        alloc = classmethod(lambda cls: cls())

        def init(self):
            return self

    class Stopper(NSObject):
        addRunLoopStopper_toRunLoop_ = staticmethod(lambda stopper, _: stoppers.append(stopper))  # noqa: N815
        removeRunLoopStopperFromRunLoop_ = staticmethod(lambda _: stoppers.pop())  # noqa: N815

        def shouldRun(self):  # noqa: N802
            return not self.shouldStop

    def start(text, path):
        state.path = Path(path)
        state.path.touch()
        words[:] = text.split()

    def turn(*_):
        if timers:
            timers.pop().onPumpFirst_(None)
        elif words:
            state.path.write_bytes(state.path.read_bytes() + f"{words.pop(0)} ".encode())
            if not words:
                state.delegate.speechSynthesizer_didFinishSpeaking_(None, True)
        else:
            return False
        return True

    def attributes(key):
        name, language = APPKIT_VOICES[key]
        known = {"VoiceIdentifier": key, "VoiceName": name, "VoiceLocaleIdentifier": language}
        return known | {"VoiceGender": "", "VoiceAge": 30}

    voice = Thing(
        setDelegate_=lambda delegate: setattr(state, "delegate", delegate),
        startSpeakingString_toURL_=start,
        stopSpeaking=words.clear,
        **dict.fromkeys(["setRate_", "rate", "setVolume_", "volume", "setVoice_"], lambda *_: 1),
    )
    synthesiser = Thing(
        alloc=lambda: Thing(initWithVoice_=lambda _: voice),
        availableVoices=lambda: APPKIT_VOICES,
        attributesForVoice_=attributes,
    )
    loop = Thing(limitDateForMode_=lambda _: None, runMode_beforeDate_=turn)
    schedule = "scheduledTimerWithTimeInterval_target_selector_userInfo_repeats_"
    foundation = Thing(
        NSObject=NSObject,
        NSURL=Thing(fileURLWithPath_=str),
        NSDate=Thing(dateWithTimeIntervalSinceNow_=str),
        NSDefaultRunLoopMode=None,
        NSRunLoop=Thing(currentRunLoop=lambda: loop),
        NSTimer=Thing(**{schedule: lambda _, target, *__: timers.append(target)}),
    )
    foundation.__all__ = list(vars(foundation))
    helper = Thing(
        PyObjCAppHelperRunLoopStopper=Stopper,
        stopEventLoop=lambda: [stopper.stop() for stopper in stoppers],
    )
    modules = {
        "objc": Thing(python_method=lambda method: method, super=super),
        "AppKit": Thing(NSSpeechSynthesizer=synthesiser),
        "Foundation": foundation,
        "PyObjCTools": Thing(AppHelper=helper),
        "PyObjCTools.AppHelper": helper,
    }
    stand_in(system.APPKIT, modules)


def test_on_windows_every_sentence_is_said_and_every_step_of_pace_counts(sapi):
    paul = list(SAPI_VOICES)[1]
    voices, files = served([(paul, "Bonjour", 1.12**steps) for steps in range(-4, 5)])
    assert files == [f"Bonjour at {steps}" for steps in range(-4, 5)]
    names = [voice.name.split()[1] for voice in synthesisers.suited(voices, FRENCH)]
    assert names == ["Hortense", "Paul"]


def test_on_windows_phonemes_go_as_markup_and_text_stays_text(sapi):
    voice = synthesisers.System(FRENCH)
    voice.voices = synthesisers.suited(served([])[0], FRENCH)
    utterance = ("Tom & Léa : ", Phonemes("lˈa", "la"))
    root = ElementTree.fromstring(voice._request(utterance, 1, again=False)[1])
    assert (root.text, root[0].get("ph")) == ("Tom & Léa : ", "lˈa")
    assert voice._request(utterance, 1, again=True)[1] == "Tom & Léa : la"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has an older pyttsx3 than macOS")
def test_on_macos_no_sentence_is_cut_short_and_no_novelty_voice_comes_first(appkit):
    sentences = ["un deux trois ", "quatre cinq six ", "sept huit neuf "]
    voices, files = served([("any", sentence, 1) for sentence in sentences])
    assert files == sentences
    names = [voice.name.split()[0] for voice in synthesisers.suited(voices, FRENCH)]
    assert names == ["Thomas", "Nicolas", "Grandma"]
