"""A game with no sound device: a synthetic player speaks, and the real recogniser listens."""

from __future__ import annotations

import random
import wave
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO

from voicegame.audio.chimes import chime
from voicegame.audio.samples import PLAY_RATE, SAMPLE_RATE, Samples, resample, silence, to_pcm
from voicegame.dialogue.effects import Chime, Effect, Line, Option, Pace, Question, Store
from voicegame.dialogue.inputs import Chosen, Heard, Input, Silence
from voicegame.dialogue.talk import Script
from voicegame.frontends.session import Post
from voicegame.frontends.signals import NoticeText, Signal
from voicegame.frontends.voice.sentences import BREATH_SECONDS, LineRenderer, Sentence
from voicegame.language.grammar import Decision, Guess, Intent
from voicegame.language.locale import Locale
from voicegame.recognition.listener import hear_clip
from voicegame.recognition.recogniser import Recogniser
from voicegame.storage.files import write_problem
from voicegame.storage.settings import Settings

_YES, _NO, _CHOOSE, _STOP = Intent("yes"), Intent("no"), Intent("choose"), Intent("stop")

_THINKING_SECONDS = 0.8
_ANSWER_SECONDS = 0.5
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

    def add(self, *sounds: Samples) -> None:
        with self._explained():
            for sound in sounds:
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
    """It works on the session's own thread, as nothing else can happen meanwhile."""

    paces = False

    def __init__(
        self,
        settings: Settings,
        recogniser: Recogniser,
        tape: Tape,
        transcript: TextIO,
        seed: int,
    ) -> None:
        self._reader = LineRenderer(settings)
        self._recogniser = recogniser
        self._tape = tape
        self._transcript = transcript
        self.player = Player(seed)

    def start(self, post: Post, locale: Callable[[], Locale]) -> None:
        self._post, self._locale = post, locale

    def present(self, event: Effect | Signal) -> None:
        match event:
            case Line():
                self._print("demo-game", text=event.words.written)
                for sentence in self._reader.split(event, self._locale()):
                    self._tape.add(self._reader.render(sentence), silence(BREATH_SECONDS))
            case Chime():
                self._tape.add(chime(event))
            case Pace():
                self._reader.pace = event.steps
            case NoticeText():
                print(event.text, file=self._transcript, flush=True)
            case Question():
                self._tape.add(chime(Chime.LISTENING), silence(_THINKING_SECONDS))
                self._post(self._answer(event))

    def close(self) -> None:
        self._reader.close()

    def _answer(self, question: Question) -> Input:
        player = self.player
        if not question.options:
            return Silence(question.id)
        if (speed := player.speed) is None:
            option = player.option_to_press(question)
            self._print("demo-key", text=option.label.written)
            return Chosen(question.id, option.intent)
        option = player.option_to_say(question)
        guess = self._say(option.utterance, speed, question)
        player.note(option.intent, guess)
        return Heard(question.id, guess)

    def _say(self, text: str, speed: float, question: Question) -> Guess:
        self._print("demo-player", text=text)
        sound = self._reader.render(Sentence(text, self._locale(), speed, _PLAYER_VOICE))
        self._tape.add(sound, silence(_ANSWER_SECONDS))
        clip = resample(sound, PLAY_RATE, SAMPLE_RATE)
        likely = [option.intent for option in question.options]
        return hear_clip(self._recogniser, question.grammar, clip, likely)

    def _print(self, message: str, text: str) -> None:
        print(self._locale().text(message, text=text), file=self._transcript, flush=True)
