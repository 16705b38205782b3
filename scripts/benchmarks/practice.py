"""Practice aloud in a simulated room: how answers are heard, and how long sessions last.

python -m scripts.benchmarks.practice answers|lengths [fr|en]
"""

from __future__ import annotations

import random
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from datetime import date
from functools import partial

import numpy as np

from voicegame.audio.samples import FRAME, SAMPLE_RATE, Samples, first
from voicegame.dialogue.conversation import Conversation
from voicegame.dialogue.effects import Effect, End, Line, Question, Record
from voicegame.dialogue.inputs import Heard, Silence
from voicegame.dialogue.practice.session import Practice
from voicegame.dialogue.practice.turns import take_turns
from voicegame.dialogue.talk import Talk
from voicegame.frontends.demo import without_storing
from voicegame.frontends.session import Message, Post, Session
from voicegame.frontends.signals import Listening, Reached, Signal
from voicegame.frontends.voice.simulation import Simulation
from voicegame.language.letters import alphabet, letter_name, spelling
from voicegame.language.locale import Locale, languages, load_locale
from voicegame.learning.material import Material
from voicegame.learning.scheduler import CLASS_MINUTES, QUESTIONS_A_MINUTE, Lesson
from voicegame.recognition.engines import WHISPER, open_recogniser
from voicegame.recognition.recogniser import Recogniser
from voicegame.storage.profiles import Roster
from voicegame.storage.progress import Exercise, Journal, Progress
from voicegame.storage.settings import Settings

from . import kokoro, synthetic
from .pupil import answer_to
from .spoken_game import system_voices

NEW_EXERCISES = (Exercise.SOUNDS, Exercise.SYLLABLES, Exercise.RHYMES, Exercise.BLEND)
THINKING_SECONDS = 2.0
SECONDS_TO_COME = 15.0
"""For a pupil who is called to reach the computer."""
CLASS_SIZE = 24
QUESTIONS_OF_EACH = 24

Speak = Callable[[str], Samples]


class SpokenPupil:
    """The voice front end, and a pupil who is wrong on purpose so often, and owns up to it."""

    paces = True

    def __init__(self, recogniser: Recogniser, speak: Speak, wrong: float = 0.0) -> None:
        self.simulation = Simulation(self._room, Settings(voices=system_voices()), recogniser)
        self.tally: Counter[tuple[bool, str, bool]] = Counter()
        """Answers, by whether they were right, their outcome, and whether they were said once."""
        self._speak, self._wrong, self._chance = speak, wrong, random.Random(0)
        self._speech: Samples = np.zeros(0, np.float32)
        self._messages: list[Message] = []
        self._line = self._right = self._meant = ""
        self._utterances = 0

    def practise(self, locale: Locale, lesson: Lesson, journals: Sequence[Journal]) -> float:
        """Gives the seconds that it took."""
        talk, material = Talk(locale, Settings(), seed=1), Material(locale)
        practices = [Practice(talk, material, lesson, each, date.today()) for each in journals]
        Session(Conversation(talk, without_storing(take_turns(talk, practices))), [self]).run()
        return self.simulation.seconds

    def start(self, post: Post, locale: Callable[[], Locale]) -> None:
        def pass_on(message: Message) -> None:
            self._messages.append(message)
            post(message)

        self._locale = locale()
        self.simulation.frontend.start(pass_on, locale)

    def present(self, event: Effect | Signal) -> None:
        self.simulation.frontend.present(event)
        match event:
            case Line():
                self._line = event.words.written
            case Record(event="move"):
                if self._utterances:
                    outcome = str(event.details["outcome"])
                    self.tally[self._meant == self._right, outcome, self._utterances == 1] += 1
                self._utterances = 0
                self._right = self._meant = self._right[1:] if self._right.isupper() else ""
            case Question():
                self._answer(event)
            case End():
                self._wait_for(lambda message: message == Reached(event))

    def close(self) -> None:
        self.simulation.frontend.close()

    def _room(self, played: Samples) -> Samples:
        heard, self._speech = first(self._speech, FRAME), self._speech[FRAME:]
        return heard

    def _wait_for(self, is_awaited: Callable[[Message], bool]) -> None:
        self._messages.clear()
        while not any(map(is_awaited, self._messages)):
            self.simulation.step()

    def _answer(self, question: Question) -> None:
        self._wait_for(lambda message: message == Listening(True))
        is_called = question.player is None
        pause = SECONDS_TO_COME if is_called else THINKING_SECONDS
        sound = self._speak(self._locale.phrase("yes") if is_called else self._text(question))
        self._speech = np.concatenate([np.zeros(int(pause * SAMPLE_RATE), np.float32), sound])
        self._wait_for(lambda message: isinstance(message, Heard | Silence))

    def _text(self, question: Question) -> str:
        locale = self._locale
        self._utterances += 1
        if question.options[0].intent.name == "yes":
            named = self._line.lower().replace(",", " ").replace("?", " ").replace(":", " ").split()
            parts = list(self._meant) if self._meant.isupper() else [self._meant]
            is_it = parts[0].lower() in named or " ".join(self._meant) in " ".join(named)
            return locale.phrase("yes" if is_it else "no")
        if self._utterances == 1 and (right := answer_to(locale, self._line)):
            self._right = self._meant = right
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


def journals(locale: Locale, count: int = 1) -> list[Journal]:
    names = ("Lola", *(f"Lola {number}" for number in range(2, count + 1)))
    return [Journal(Roster().called(name), Progress(name, locale.code)) for name in names]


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
        speak = partial(kokoro.speak, language=locale.code, voice=voice, pitch=1.25)
        pupil = SpokenPupil(recogniser, speak, wrong=1 / 3)
        pupil.practise(locale, Lesson((), (exercise,), QUESTIONS_OF_EACH), journals(locale))
        scored = [each for each in pupil.tally.elements() if each[1] != "practised"]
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


def lengths(locale: Locale, recogniser: Recogniser) -> Iterator[tuple[object, ...]]:
    yield "Session", "Minutes"
    one, short = journals(locale), Lesson(questions=CLASS_MINUTES * QUESTIONS_A_MINUTE)
    sessions = {
        "First": (Lesson(), one),
        "Usual": (Lesson(), one),
        f"Class of {CLASS_SIZE}": (short, journals(locale, CLASS_SIZE)),
    }
    for name, (lesson, pupils) in sessions.items():
        pupil = SpokenPupil(
            recogniser,
            lambda text: synthetic.speak(locale, text, "m3", 135),
            0.2 * (len(pupils) > 1),
        )
        yield name, f"{pupil.practise(locale, lesson, pupils) / 60:.1f}"


if __name__ == "__main__":
    for code in sys.argv[2:] or languages():
        part = {"answers": answers, "lengths": lengths}[sys.argv[1]]
        for row in part(load_locale(code), open_recogniser(load_locale(code), WHISPER)):
            print("|", code, "|", " | ".join(map(str, row)), "|", flush=True)
