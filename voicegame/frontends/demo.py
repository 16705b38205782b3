"""A game with no sound device: a synthetic player speaks, and the real recogniser listens."""

from __future__ import annotations

import random
import wave
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import TextIO

import numpy as np

from voicegame.audio.samples import (
    FRAME,
    PLAY_RATE,
    SAMPLE_RATE,
    Samples,
    first,
    resample,
    silence,
    to_pcm,
)
from voicegame.dialogue.effects import Effect, End, Line, Option, Question, Store
from voicegame.dialogue.inputs import Chosen, Heard, Silence
from voicegame.dialogue.talk import Script
from voicegame.frontends.session import Message, Post
from voicegame.frontends.signals import Listening, NoticeText, Reached, Signal
from voicegame.frontends.voice.simulation import Simulation
from voicegame.language.grammar import Decision, Guess, Intent
from voicegame.language.locale import Locale
from voicegame.recognition.decision import NOTHING
from voicegame.recognition.recogniser import Recogniser
from voicegame.storage.files import write_problem
from voicegame.storage.settings import Settings
from voicegame.synthesis.voice import open_voice

_YES, _NO, _CHOOSE, _STOP = Intent("yes"), Intent("no"), Intent("choose"), Intent("stop")

_THINKING_SECONDS = 0.8
_PLAYER_VOICE = 5
"""The last of the friends' pitches: the nearest to the voice's own, and so the clearest."""

_SPEEDS = (0.8, 0.7, 0.9)
"""One for each try at being understood. After the last, the player takes to the keys."""

_MOST_SPOKEN = 300
_HOPELESS_MISSES = 12


def without_storing(script: Script[None]) -> Script[None]:
    """The same script, leaving the family's saved games and settings alone."""
    given = None
    with suppress(StopIteration):
        while True:
            effect = script.send(given)
            given = None if isinstance(effect, Store) else (yield effect)


class Tape:
    """A WAV file that grows as the game goes on."""

    def __init__(self, path: Path) -> None:
        self.seconds = 0.0
        self._path = path

    def __enter__(self) -> Tape:
        with self._explained():
            self._file = self._path.open("wb")
        self._wave = wave.Wave_write(self._file)
        self._wave.setparams((1, 2, PLAY_RATE, 0, "NONE", ""))
        return self

    def __exit__(self, *_: object) -> None:
        with self._explained(), self._file:
            self._wave.close()

    def add(self, sound: Samples) -> None:
        with self._explained():
            self._wave.writeframesraw(to_pcm(sound))
        self.seconds += len(sound) / PLAY_RATE

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise write_problem(self._path, error) from error


class Player:
    """Decides what to answer. It knows the options of each question, and nothing of the game."""

    def __init__(self, seed: int) -> None:
        self.spoken = self.understood = self.keyed = 0
        self._misses = 0
        self._chance = random.Random(seed)
        self._taken: Counter[Intent] = Counter()
        self._to_confirm = _YES

    @property
    def speed(self) -> float | None:
        """How fast to speak next, or None to use the keys. In the end the keys finish any game."""
        hopeless = self.spoken >= min(_MOST_SPOKEN, _HOPELESS_MISSES + 5 * self.understood)
        return None if hopeless or self._misses >= len(_SPEEDS) else _SPEEDS[self._misses]

    def option_to_say(self, question: Question) -> Option:
        options = {option.intent: option for option in question.options}
        if options.keys() == {_YES, _NO}:
            return options[self._to_confirm]
        # What has been tried least is likeliest to move the game on.
        intent = min(options, key=lambda intent: (self._taken[intent], self._chance.random()))
        self._taken[intent] += 1
        return options[intent]

    def option_to_press(self, question: Question) -> Option:
        """With the keys it is "choose for me", which also ends any misunderstanding."""
        self.keyed += 1
        self._misses, self._to_confirm = 0, _YES
        return next((c for c in question.commands if c.intent == _CHOOSE), question.options[0])

    def note(self, meant: Intent, guess: Guess) -> None:
        """Remember how an answer was taken, in order to confirm or deny it."""
        heard = guess.decision is not Decision.REJECT
        right = heard and _agrees(guess.best, meant)
        self._to_confirm = _NO if heard and not right and meant not in (_YES, _NO) else _YES
        self._misses = 0 if right and guess.decision is Decision.ACCEPT else self._misses + 1
        self.spoken += 1
        self.understood += not self._misses
        if heard and guess.best == _STOP:
            # A "no" that was misheard in its turn would end the game.
            self._misses = len(_SPEEDS)


def _agrees(heard: Intent, meant: Intent) -> bool:
    """A sentence may say more than its option, such as the card's universe, or less."""
    return heard.covers(meant) or (bool(heard.slots) and meant.covers(heard))


class DemoFrontend:
    """The voice front end in a simulated room. It runs on the session's own thread."""

    paces = True

    def __init__(
        self,
        settings: Settings,
        recogniser: Recogniser,
        tape: Tape,
        transcript: TextIO,
        seed: int,
    ) -> None:
        self._simulation = Simulation(self._room, replace(settings, push_to_talk=False), recogniser)
        self._voice_names = settings.voices
        self._tape = tape
        self._transcript = transcript
        self._speech = self._speech_as_heard = silence(0)
        self._messages: list[Message] = []
        self.player = Player(seed)

    def start(self, post: Post, locale: Callable[[], Locale]) -> None:
        self._post, self._locale = post, locale
        self._voice = open_voice(locale(), self._voice_names.get(locale().code))
        self._simulation.frontend.start(self._pass_on, locale)

    def present(self, event: Effect | Signal) -> None:
        self._simulation.frontend.present(event)
        match event:
            case NoticeText():
                print(event.text, file=self._transcript, flush=True)
            case Question():
                self._answer(event)
            case End():
                self._wait_for(lambda message: message == Reached(event))

    def close(self) -> None:
        self._simulation.frontend.close()
        self._voice.close()

    def _room(self, played: Samples) -> Samples:
        """The tape has both voices. The microphone, as with headphones, has only the player's."""
        self._tape.add(played + first(self._speech, len(played)))
        heard = first(self._speech_as_heard, FRAME)
        self._speech = self._speech[len(played) :]
        self._speech_as_heard = self._speech_as_heard[FRAME:]
        return heard

    def _pass_on(self, message: Message) -> None:
        if isinstance(message, Reached) and isinstance(message.effect, Line):
            self._print("demo-game", text=message.effect.words.written)
        self._messages.append(message)
        self._post(message)

    def _wait_for(self, is_awaited: Callable[[Message], bool]) -> Message:
        self._messages.clear()
        while not (awaited := next(filter(is_awaited, self._messages), None)):
            self._simulation.step()
        return awaited

    def _answer(self, question: Question) -> None:
        player = self.player
        self._wait_for(lambda message: message == Listening(True))
        if not question.options:
            self._wait_for(lambda message: isinstance(message, Silence))
        elif (speed := player.speed) is None:
            option = player.option_to_press(question)
            self._print("demo-key", text=option.label.written)
            self._post(Chosen(question.id, option.intent))
        else:
            option = player.option_to_say(question)
            self._say(option.utterance, speed)
            reply = self._wait_for(lambda message: isinstance(message, Heard | Silence))
            # If the game answers early, the rest of the sentence must not answer its next question.
            self._speech = self._speech_as_heard = silence(0)
            player.note(option.intent, reply.guess if isinstance(reply, Heard) else NOTHING)

    def _say(self, text: str, speed: float) -> None:
        self._print("demo-player", text=text)
        sound = self._voice.render(text, speed=speed, friend=_PLAYER_VOICE)
        self._speech = np.concatenate([silence(_THINKING_SECONDS), sound])
        self._speech_as_heard = resample(self._speech, PLAY_RATE, SAMPLE_RATE)

    def _print(self, message: str, text: str) -> None:
        print(self._locale().text(message, text=text), file=self._transcript, flush=True)
