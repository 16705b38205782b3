"""Practice aloud: how its answers are heard.

python -m scripts.benchmarks.practice [fr|en]
"""

from __future__ import annotations

import random
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from datetime import date

import numpy as np

from voicegame.audio.samples import FRAME, SAMPLE_RATE, Samples, first
from voicegame.dialogue.conversation import Conversation
from voicegame.dialogue.effects import Effect, End, Line, Question, Record
from voicegame.dialogue.inputs import Chosen, Heard, Silence
from voicegame.dialogue.practice.session import Practice
from voicegame.dialogue.practice.turns import take_turns
from voicegame.dialogue.scene import Scene
from voicegame.dialogue.talk import Talk
from voicegame.frontends.demo import without_storing
from voicegame.frontends.session import Message, Post, Session
from voicegame.frontends.signals import Listening, Reached, Signal
from voicegame.frontends.voice.simulation import Simulation
from voicegame.language.grammar import Intent
from voicegame.language.letters import alphabet, letter_name, spelling
from voicegame.language.locale import Locale, languages, load_locale
from voicegame.learning.material import Material
from voicegame.learning.scheduler import Lesson
from voicegame.recognition.engines import WHISPER, open_recogniser
from voicegame.recognition.listener import hear_clip
from voicegame.recognition.recogniser import Recogniser
from voicegame.storage.profiles import Roster
from voicegame.storage.progress import Exercise, Journal, Progress
from voicegame.storage.settings import Settings

from . import kokoro
from .pupil import answer_to
from .spoken_game import system_voices

NEW_EXERCISES = (Exercise.SOUNDS, Exercise.SYLLABLES, Exercise.RHYMES, Exercise.BLEND)
THINKING_SECONDS = 0.8
QUESTIONS_OF_EACH = 18
_MOST_UTTERANCES = 6

Speak = Callable[[str], Samples]


class Pupil:
    """Knows everything, but is wrong on purpose so often, and owns up to it."""

    def __init__(self, locale: Locale, wrong: float = 0.0) -> None:
        self.tally: list[tuple[bool, str, bool]] = []
        """For each answer: whether it was right, its outcome, and whether it was said only once."""
        self._locale, self._wrong, self._chance = locale, wrong, random.Random(0)
        self._line = self._right = self._meant = self._read = ""
        self._utterances = 0

    @property
    def is_stuck(self) -> bool:
        return self._utterances >= _MOST_UTTERANCES

    def follow(self, event: Effect | Signal) -> None:
        if isinstance(event, Line):
            self._line = event.words.written
        elif isinstance(event, Scene) and self._utterances and event.rows:
            if event.rows[0].title == self._locale.text("letters-title-build"):
                laid = sum(len(tile.label) for tile in event.rows[0].tiles if tile.marked)
                self._right = self._meant = self._read[laid:]
        elif isinstance(event, Record) and event.event == "retry":
            self._utterances, self._right, self._meant = 0, "", ""
        elif isinstance(event, Record) and event.event == "move":
            if self._utterances:
                outcome = str(event.details["outcome"])
                self.tally.append((self._meant == self._right, outcome, self._utterances == 1))
            self._utterances = 0
            self._right = self._meant = self._right[1:] if self._right.isupper() else ""

    def text(self, question: Question) -> str:
        locale = self._locale
        self._utterances += 1
        if question.options[0].intent.name == "yes":
            named = self._line.lower().replace(",", " ").replace("?", " ").replace(":", " ").split()
            parts = list(self._meant) if self._meant.isupper() else [self._meant]
            is_it = parts[0].lower() in named or " ".join(self._meant) in " ".join(named)
            return locale.phrase("yes" if is_it else "no")
        if self._utterances == 1 and (right := answer_to(locale, self._line, self._read)):
            self._right = self._meant = self._read = right
            others = [o.label.written.split(":")[0].strip() for o in question.options[:-1]]
            others = [each for each in others if each.replace(" ", "").lower() != right.lower()]
            if others and self._chance.random() < self._wrong:
                self._meant = self._chance.choice(others)
        if not self._meant.isupper():
            is_written = question.options[0].label.written.isupper()
            return spelling(locale, self._meant).spoken if is_written else self._meant
        if self._utterances == 1 or " " in self._meant:
            return spelling(locale, self._meant).spoken
        # As the game suggests, a letter that was not understood is given with its word.
        letter, pattern = self._meant[0], locale.table("letters")["with_word"][0]
        return str(
            pattern.format(
                letter=letter_name(locale, letter).spoken, word=alphabet(locale)[letter].word
            )
        )


class SpokenPupil:
    """A pupil in a room with the voice front end."""

    paces = True

    def __init__(self, pupil: Pupil, recogniser: Recogniser, speak: Speak) -> None:
        self._simulation = Simulation(self._room, Settings(voices=system_voices()), recogniser)
        self._pupil, self._speak = pupil, speak
        self._speech: Samples = np.zeros(0, np.float32)
        self._messages: list[Message] = []

    def practise(self, conversation: Conversation) -> None:
        Session(conversation, [self]).run()

    def start(self, post: Post, locale: Callable[[], Locale]) -> None:
        def pass_on(message: Message) -> None:
            self._messages.append(message)
            post(message)

        self._simulation.frontend.start(pass_on, locale)

    def present(self, event: Effect | Signal) -> None:
        self._simulation.frontend.present(event)
        self._pupil.follow(event)
        match event:
            case Question():
                self._answer(event)
            case End():
                self._wait_for(lambda message: message == Reached(event))

    def close(self) -> None:
        self._simulation.frontend.close()

    def _room(self, played: Samples) -> Samples:
        heard, self._speech = first(self._speech, FRAME), self._speech[FRAME:]
        return heard

    def _wait_for(self, is_awaited: Callable[[Message], bool]) -> None:
        self._messages.clear()
        while not any(map(is_awaited, self._messages)):
            self._simulation.step()

    def _answer(self, question: Question) -> None:
        self._wait_for(lambda message: message == Listening(True))
        pause = np.zeros(int(THINKING_SECONDS * SAMPLE_RATE), np.float32)
        sound = self._speak(self._pupil.text(question))
        self._speech = np.concatenate([pause, sound])
        self._wait_for(lambda message: isinstance(message, Heard | Silence))


def journals(locale: Locale) -> list[Journal]:
    return [Journal(Roster().called("Lola"), Progress("Lola", locale.code))]


def session(locale: Locale, lesson: Lesson, pupils: Sequence[Journal]) -> Conversation:
    talk, material = Talk(locale, Settings(), seed=1), Material(locale)
    practices = [Practice(talk, material, lesson, each, date.today()) for each in pupils]
    return Conversation(talk, without_storing(take_turns(talk, practices)))


def answers(locale: Locale, recogniser: Recogniser) -> Iterator[tuple[object, ...]]:
    yield (
        "Exercise",
        "Right answers",
        "Credited",
        "At once",
        "Marked wrong",
        "Wrong answers",
        "Credited",
    )
    for exercise, voice in zip(NEW_EXERCISES, kokoro.VOICES[locale.code], strict=False):
        pupil = Pupil(locale, wrong=1 / 3)
        talking = session(locale, Lesson((), (exercise,), QUESTIONS_OF_EACH), journals(locale))
        effects = talking.start()
        while effects:
            for effect in effects:
                pupil.follow(effect)
            effects = []
            if (question := talking.question) and pupil.is_stuck:
                effects = talking.handle(Chosen(question.id, Intent("choose")))
            elif question:
                clip = kokoro.speak(pupil.text(question), locale.code, voice, pitch=1.25)
                likely = [option.intent for option in question.options]
                guess = hear_clip(recogniser, question.grammar, clip, likely)
                effects = talking.handle(Heard(question.id, guess))
        scored = [each for each in pupil.tally if each[1] != "practised"]
        right = [(outcome, once) for was_right, outcome, once in scored if was_right]
        wrong = [outcome for was_right, outcome, _ in scored if not was_right]
        outcomes = Counter(outcome for outcome, _ in right)
        yield (
            exercise,
            len(right),
            outcomes["right"],
            right.count(("right", True)),
            outcomes["wrong"],
            len(wrong),
            wrong.count("right"),
        )


if __name__ == "__main__":
    for code in sys.argv[1:] or languages():
        for row in answers(load_locale(code), open_recogniser(load_locale(code), WHISPER)):
            print("|", code, "|", " | ".join(map(str, row)), "|", flush=True)
