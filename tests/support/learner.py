"""Practice without a front end, and simulated children who work out answers from what is said."""

import math
import random
import re
import string
from datetime import date, timedelta

from scripts.benchmarks.pupil import answer_to
from voicegame.dialogue.conversation import Conversation
from voicegame.dialogue.effects import Line, Question, Record
from voicegame.dialogue.inputs import Chosen, Heard, Silence, Typed
from voicegame.dialogue.practice.session import Practice
from voicegame.dialogue.practice.turns import take_turns
from voicegame.dialogue.scene import Scene
from voicegame.dialogue.talk import Talk
from voicegame.language.grammar import Decision, Guess, Intent
from voicegame.language.locale import load_locale
from voicegame.learning.material import Material
from voicegame.learning.report import Report
from voicegame.learning.scheduler import Lesson
from voicegame.storage.profiles import Roster
from voicegame.storage.progress import Journal, Progress
from voicegame.storage.settings import Settings

ABC = string.ascii_uppercase
FIRST_DAY = date(2026, 9, 1)


def letters(said):
    return Intent.of("letter" if len(said) == 1 else "run", letter=said)


def new_journal(name, language):
    return Journal(Roster().called(name), Progress(name, language))


class Sitting:
    """One session. `lines` holds what was said since the last answer, and `asked` every task."""

    def __init__(
        self,
        language="en",
        name="Léo",
        *,
        seed=0,
        day=0,
        journal=None,
        deck=None,
        letters="",
        **lesson,
    ):
        self.journal = journal or new_journal(name, language)
        self.talk = Talk(load_locale(language), Settings(), seed)
        material, today = Material(self.talk.locale, deck), FIRST_DAY + timedelta(day)
        lesson = Lesson(tuple(letters), **lesson)
        self.practice = practice = Practice(self.talk, material, lesson, self.journal, today)
        self._conversation = Conversation(self.talk, take_turns(self.talk, [practice]))
        self.effects, self.asked, self._moves_before = [], [], None
        self.whole, self._answers_before = "", None
        self._take(self._conversation.start())

    def _take(self, effects):
        self.effects += effects
        self.lines = [e.words.written for e in effects if isinstance(e, Line)]
        self.question = effects[-1] if isinstance(effects[-1], Question) else None
        is_new = self.question and self.lines and self._answers_before != self.answers
        # The choices of a word that is read by hand come after the word itself.
        asked = (
            self.lines[-1 - bool(re.match("Which is it|C'est lequel", self.lines[-1]))]
            if is_new
            else ""
        )
        if is_new and (whole := answer_to(self.talk.locale, asked, self._read)):
            self.is_retry = bool(
                re.search("by yourself|you try|sans moi|À toi d'e", str(self.lines))
            )
            self.whole, self._moves_before = whole, len(self.moves)
            self._answers_before = self.answers
            if not self.is_retry:
                self.asked.append((self.lines[-1], len(self.moves)))
        return " ".join(self.lines)

    @property
    def _read(self):
        return self.practice.task.unit if self.practice.task else ""

    @property
    def answers(self):
        """How many have been given, with the second tries."""
        return sum(isinstance(e, Record) and e.event in ("move", "retry") for e in self.effects)

    @property
    def scene(self):
        return next(effect for effect in reversed(self.effects) if isinstance(effect, Scene))

    @property
    def answer(self):
        """A word, a number, a sentence, or the letters that are still to be given."""
        if blocks := self.practice.task.blocks:
            laid = sum(tile.marked for tile in self.scene.rows[0].tiles)
            return self.whole[sum(len(block.letters) for block in blocks[:laid]) :]
        return self.whole[len(self.moves) - self._moves_before :]

    @property
    def right_option(self):
        """Reading by hand starts with asking for choices, or with saying that it is done."""
        options = self.question.options
        if len(options) == 1 or options[0].intent.name in ("give-choices", "read-it"):
            return options[0]
        [right] = [
            o
            for o in options
            if self.answer.startswith(o.intent.get("letter") or "?")
            or o.intent.get("choice") == self.answer
            or (
                o.intent.name == "choice"
                and self.answer.casefold() == re.sub(r" ?:.*| ", "", o.label.written).casefold()
            )
        ]
        return right

    @property
    def moves(self):
        return [e.details for e in self.effects if isinstance(e, Record) and e.event == "move"]

    @property
    def exercises(self):
        """That of each task."""
        return [self.moves[place]["exercise"] for _, place in self.asked]

    @property
    def outcomes(self):
        return [attempt.outcome for attempt in self.journal.attempts]

    @property
    def transcript(self):
        return "\n".join(e.words.written for e in self.effects if isinstance(e, Line))

    def give(self, given):
        return self._take(self._conversation.handle(given))

    def type(self, text):
        return self.give(Typed(self.question.id, text))

    def touch(self, intent):
        return self.give(Chosen(self.question.id, intent))

    def hear(self, meant, decision=Decision.ACCEPT, *, after=()):
        """Capitals stand for letters, another string for an intent, and None for a rejection."""
        if isinstance(meant, str):
            meant = letters(meant) if meant.isupper() else Intent(meant)
        guess = Guess(decision, (meant, *map(letters, after))) if meant else Guess(Decision.REJECT)
        return self.give(Heard(self.question.id, guess))

    def right_to_the_end(self):
        while self.question:
            self.type(self.answer)
        return self


class Learner:
    """Recall of an answer fades with the days, and more slowly each time that it is recalled.

    An answer that was never met is given at the rate `knows`. `hard` letters are seldom recalled.
    `misheard` is the share of utterances that the recogniser gets wrong, sure of itself.
    """

    def __init__(self, seed, language="en", *, knows=0.5, hard="", misheard=0.0):
        self.chance = random.Random(seed)
        self.language, self.knows, self.hard, self.misheard = language, knows, hard, misheard
        self.journal = new_journal("Léo", language)
        self.day = 0
        self.sittings = []
        self._memory = {}
        """By answer: the day when it was last met, and the days that it takes to fade."""

    @property
    def report(self):
        return Report(Progress("Léo", self.language, tuple(self.journal.attempts)))

    def practise(self, days, **lesson):
        """One session a day, five days a week."""
        for _ in range(days):
            seed = self.chance.getrandbits(32)
            sitting = Sitting(
                self.language, seed=seed, day=self.day, journal=self.journal, **lesson
            )
            self._sit(sitting)
            self.sittings.append(sitting)
            self.day += 3 if self.day % 7 == 4 else 1
        return sitting

    def _sit(self, sitting):
        answered = said = heard = None
        while question := sitting.question:
            if question.wait:
                sitting.give(Silence(question.id))
            elif question.options[0].intent.name == "yes":
                reply = "yes" if heard == said else "no"
                sitting.hear(None if self.chance.random() < self.misheard else reply)
            else:
                if answered != (sitting.answers, sitting.answer):
                    answered, right = (sitting.answers, sitting.answer), sitting.right_option.intent
                    told = sitting.is_retry or re.search(
                        r"(Say|after me|spelt|moi |Dis |s'écrit ):", sitting.asked[-1][0]
                    )
                    said = (
                        right
                        if self._recalls(sitting.answer, told)
                        else self._other(sitting, right)
                    )
                heard = self._other(sitting, said) if self.chance.random() < self.misheard else said
                sitting.hear(heard)

    def _recalls(self, answer, told):
        """All words and numbers share one memory, which stands for the knack."""
        key = answer[0] if answer.isupper() else None
        last, fading = self._memory.get(key, (self.day, 4))
        likelihood = (
            0.95 * math.exp((last - self.day) / fading) if key in self._memory else self.knows
        )
        likelihood = 0.3 if key and key in self.hard else likelihood
        recalled = self.knows == 1 or told or self.chance.random() < likelihood
        # The game gives the answer after a miss, which teaches a little too.
        self._memory[key] = (self.day, fading * (2 if recalled and not told else 1.2))
        return recalled

    def _other(self, sitting, intent):
        options = sitting.question.options[:-1]
        return self.chance.choice([o.intent for o in options if o.intent != intent])
