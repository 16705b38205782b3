"""Letter practice without a front end, and simulated children who work out answers by ear."""

import math
import random
import re
import string
from datetime import date, timedelta

from voicegame.dialogue.conversation import Conversation
from voicegame.dialogue.effects import Line, Question, Record
from voicegame.dialogue.inputs import Chosen, Heard, Typed
from voicegame.dialogue.practice.session import Practice
from voicegame.dialogue.practice.turns import take_turns
from voicegame.dialogue.talk import Talk
from voicegame.language.grammar import Decision, Guess, Intent
from voicegame.language.letters import letters_of
from voicegame.language.locale import load_locale
from voicegame.learning.knowledge import standings
from voicegame.learning.material import Material
from voicegame.learning.scheduler import Lesson
from voicegame.storage.profiles import Roster
from voicegame.storage.progress import Journal, Progress
from voicegame.storage.settings import Settings

ABC = string.ascii_uppercase
FIRST_DAY = date(2026, 9, 1)
BRAILLE = dict(zip("⠁⠃⠉⠙⠑⠋⠛⠓⠊⠚⠅⠇⠍⠝⠕⠏⠟⠗⠎⠞⠥⠧⠺⠭⠽⠵", ABC, strict=True))


def _spelling(text):
    return letters_of(load_locale("en"), text)


# The answers come from the words of the questions alone, so a question that misleads fails.
_QUESTIONS = {
    r"(?:after me|Say|après moi |Dis ): (\w)\.$": lambda x: x,
    r"(?:does|letter of|mot) (?!it )([\w-]+)(?: start with)? ?\?$": lambda w: _spelling(w)[0],
    r"(?:Listen|Écoute bien ): ([\w-]+)\.": lambda word: _spelling(word)[0],
    r"alphabet.* (\w)\. .*\?$": lambda x: ABC[ABC.index(x) + 1],
    r"alphabet, .*(?:after|après) (\w) ?\?$": lambda x: ABC[ABC.index(x) + 1],
    r"alphabet, .*(?:before|avant) (\w) ?\?$": lambda x: ABC[ABC.index(x) - 1],
    r"alphabet, (?:from|de la lettre) (\w) .* (\w)\.$": lambda a, b: ABC[
        ABC.index(a) : ABC.index(b) + 1
    ],
    r"^(?:Spell|Épelle) .* ([\w-]+) ?: ": _spelling,
    r"(?:spelt|s'écrit ): (.*)\. (?:Now|À toi)": _spelling,
    r"(?:letter|lettre).*\? (\w)$": str.upper,
    r"braille, .*(?:dots?|points?) (.*)\?$": lambda dots: BRAILLE[
        chr(0x2800 + sum(2 ** (int(dot) - 1) for dot in re.findall(r"\d", dots)))
    ],
}


def answer_to(sentence):
    """The letters that a sentence asks for, or None if it sets no task."""
    for pattern, answer in _QUESTIONS.items():
        if found := re.search(pattern, sentence):
            return answer(*found.groups())
    return None


def letters(said):
    return Intent.of("letter" if len(said) == 1 else "run", letter=said)


class Sitting:
    """One session. `lines` holds what was said since the last answer."""

    def __init__(
        self, language="en", name="Léo", *, seed=0, day=0, journal=None, deck=None, **lesson
    ):
        self.journal = journal or Journal(Roster().called(name), Progress(name, language))
        self.talk = Talk(load_locale(language), Settings(), seed)
        material = Material(self.talk.locale, deck)
        today = FIRST_DAY + timedelta(day)
        practice = Practice(
            self.talk, material, Lesson(**lesson), material.word(name), self.journal, today
        )
        self._conversation = Conversation(self.talk, take_turns(self.talk, [practice]))
        self.effects = []
        self._take(self._conversation.start())

    def _take(self, effects):
        self.effects += effects
        self.lines = [e.words.written for e in effects if isinstance(e, Line)]
        self.question = effects[-1] if isinstance(effects[-1], Question) else None
        if self.question and self.lines and (whole := answer_to(self.lines[-1])):
            self.whole, self._moves_before = whole, len(self.moves)
        return " ".join(self.lines)

    @property
    def answer(self):
        """The letters that are still to be given."""
        return self.whole[len(self.moves) - self._moves_before :]

    @property
    def moves(self):
        return [e.details for e in self.effects if isinstance(e, Record) and e.event == "move"]

    @property
    def outcomes(self):
        return [attempt.outcome for attempt in self.journal.attempts]

    def give(self, given):
        return self._take(self._conversation.handle(given))

    def type(self, text):
        return self.give(Typed(self.question.id, text))

    def touch(self, intent):
        return self.give(Chosen(self.question.id, intent))

    def hear(self, meant, decision=Decision.ACCEPT):
        """Capitals stand for letters, another string for an intent, and None for a rejection."""
        if isinstance(meant, str):
            meant = letters(meant) if meant.isupper() else Intent(meant)
        guess = Guess(decision, (meant,)) if meant else Guess(Decision.REJECT)
        return self.give(Heard(self.question.id, guess))


class Learner:
    """Recall of a letter fades with the days, and more slowly each time that it is recalled.

    `hard` letters are seldom recalled. `misheard` is the share of utterances that the recogniser
    gets wrong, sure of itself: a letter becomes another, and yes or no is lost.
    """

    def __init__(self, seed, language="en", *, perfect=False, hard="", misheard=0.0):
        self.chance = random.Random(seed)
        self.language, self.perfect, self.hard, self.misheard = language, perfect, hard, misheard
        self.journal = Journal(Roster().called("Léo"), Progress("Léo", language))
        self.day = 0
        self._memory = {}
        """By letter: the day when it was last met, and the days that it takes to fade."""

    @property
    def standing(self):
        return standings(ABC, self.journal.attempts)

    def practise(self, days, **lesson):
        """One session a day, five days a week."""
        for _ in range(days):
            seed = self.chance.getrandbits(32)
            sitting = Sitting(
                self.language, seed=seed, day=self.day, journal=self.journal, **lesson
            )
            self._sit(sitting)
            self.day += 3 if self.day % 7 == 4 else 1
        return sitting

    def _sit(self, sitting):
        answered = said = None
        while sitting.question:
            if sitting.lines:
                prompt = sitting.lines[-1]
            if sitting.question.options[0].intent.name == "yes":
                named = re.search(r"\b([A-Z]), (?:as in|comme)", prompt)[1]
                reply = "yes" if named == said else "no"
                sitting.hear(None if self.chance.random() < self.misheard else reply)
                continue
            if answered != len(sitting.moves):
                answered = len(sitting.moves)
                told = re.search(r"(Say|after me|spelt|moi |Dis |s'écrit ):", prompt)
                said = self._recall(sitting.answer[0], told)
            wrongly = self.chance.random() < self.misheard
            sitting.hear(self._other(said) if wrongly else said)

    def _recall(self, letter, told):
        last, fading = self._memory.get(letter, (self.day, 4))
        likelihood = 0.3 if letter in self.hard else 0.95 * math.exp((last - self.day) / fading)
        recalled = self.perfect or told or self.chance.random() < likelihood
        # The game gives the answer after a miss, which teaches a little too.
        self._memory[letter] = (self.day, fading * (2 if recalled and not told else 1.2))
        return letter if recalled else self._other(letter)

    def _other(self, letter):
        return self.chance.choice(ABC.replace(letter, ""))
