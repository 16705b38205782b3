"""Listening fairly: a spoken answer is only wrong once the child agrees that they said it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from voicegame.dialogue.asking.confirming import NO, YES, confirm
from voicegame.dialogue.asking.exchange import ask
from voicegame.dialogue.asking.guesses import is_sure
from voicegame.dialogue.asking.repair import QUIZ
from voicegame.dialogue.asking.request import UNCLEAR, Answer, Request
from voicegame.dialogue.effects import Line, Option, Question
from voicegame.dialogue.practice.curiosity import Asides, curiosity_grammar, read_rhyme_question
from voicegame.dialogue.practice.runs import (
    letters_intent,
    read_letters,
    right_letters,
    run_grammar,
    sentence_grammar,
)
from voicegame.dialogue.talk import Script, Talk
from voicegame.language.grammar import Decision, Grammar, Guess, Intent, Term
from voicegame.language.letters import practice_grammar, sound_grammar, spelling
from voicegame.language.locale import Locale
from voicegame.learning.hearing import to_confirm
from voicegame.learning.material import Material
from voicegame.learning.tasks import Task, about
from voicegame.storage.progress import Outcome

TRIES = 3
_SECONDS_TO_SAY_A_SOUND = 4
_LIKE_A_SOUND = ("cry", "silly", "cheer", "story")
_CHOOSE = Intent("choose")


@dataclass(frozen=True)
class Reply:
    """What came of one question."""

    outcome: Outcome | None
    """None if the child had the game answer."""
    said: str = ""
    """The letter or the word that was given in place of the right one."""
    length: int = 1
    """How many letters were given, if they were right."""
    heard_as: str = ""
    """The letter that a right one was first taken for."""
    agreed: bool = False
    """The game named the right answer, and the child only went along with it."""
    sounded: str = ""
    """The letters of a run that were given by their sounds, and not by their names."""
    is_doubtful: bool = False
    """It sounded wrong, but nothing has confirmed that. It is taught, and not marked."""
    by_hand: bool = False
    """The child asked for choices, without speaking, in place of reading aloud."""


@dataclass(frozen=True)
class Asking(ABC):
    """One question of a task, from its prompt to a reply."""

    talk: Talk
    task: Task
    prompt: Line
    options: tuple[Option, ...]
    asides: Asides
    _hints: list[Line] = field(default_factory=list, kw_only=True)
    """The checks that named the right answer before the child was plainly heard to say it."""

    def run(self) -> Script[Reply]:
        reply = yield from self._ask()
        return replace(reply, agreed=True) if self._hints else reply

    @abstractmethod
    def _ask(self) -> Script[Reply]:
        """Ask up to three times, then give up without blaming the child."""

    def _request(self, lines: Sequence[Line], grammar: Grammar, help: Line) -> Request:
        options = (*self.options, self.talk.option("dont-know", "🤷"))
        return Request(
            lines,
            Question(options, grammar | curiosity_grammar(self.talk.locale), player=0),
            help=[help],
            commands=["choose", "undo"],
            remarks=["sing"] if "sing" in self.asides else [],
            asides=self.asides,
            choose=lambda: _CHOOSE,
            policy=QUIZ,
            read=self._read,
        )

    def _read(self, text: str) -> Intent | None:
        return read_rhyme_question(self.talk.locale, text)

    def _confirm(
        self, prompt: Line, reply: Reply, grammar: Grammar, right: Intent
    ) -> Script[Reply | bool]:
        """Only "yes" confirms a wrong answer, since a child who is misheard says the same again.

        Without a reply, it tells whether the child said no.
        """

        def put(line: Line, question: Question) -> Script[Guess]:
            request = Request(
                [line],
                replace(question, player=0),
                commands=["choose"],
                choose=lambda: _CHOOSE,
                policy=QUIZ,
            )
            answer = yield from ask(self.talk, request)
            return Guess(Decision.ACCEPT if answer.sure else Decision.CONFIRM, (answer.intent,))

        def restated(again: Guess) -> Intent | None:
            is_clear = is_sure(again) or reply == Reply(Outcome.RIGHT)
            return right if again.best == right and is_clear else None

        said = yield from confirm(self.talk, put, prompt, YES, grammar, restated)
        best = said.best if said and is_sure(said) else None
        # Saying it again is the child's own answer only if it is what they were first heard to say.
        if reply.outcome is Outcome.RIGHT and (best != right or reply.heard_as):
            self._hints.append(prompt)
        replies = {YES: reply, right: Reply(Outcome.RIGHT), _CHOOSE: Reply(None)}
        return (best and replies.get(best)) or best == NO

    def _without_an_answer(self, answer: Answer) -> Reply | None:
        if answer.intent == _CHOOSE:
            return Reply(None)
        return Reply(Outcome.UNKNOWN) if answer.intent.name == "dont-know" and answer.sure else None

    def _try_again(
        self, answer: Answer, if_spoken: str, if_typed: str = "letters-not-that"
    ) -> Line:
        if answer.intent.name == "halfway" and answer.sure:
            return self.talk.line(f"letters-halfway-{self.task.exercise}", step=self.task.step)
        return self.talk.line(if_typed if answer.typed else if_spoken)

    def _giving_up(self, answer: Answer) -> Reply:
        """Only speech that was not made out is the recogniser's failure."""
        was_heard = not answer.spoken or (answer.sure and answer.intent.name == "halfway")
        return Reply(None if was_heard else Outcome.UNHEARD)


def halfway_grammar(locale: Locale, task: Task) -> Grammar:
    intents = [each for each in ("halfway", f"halfway-{task.wording}") if each in locale.phrases]
    given = [Term("", task.halfway)] if task.halfway else []
    return locale.grammar(intents, given=given).as_intent("halfway")


class SayingBack(Asking):
    """Whatever the child makes of a sound, or silence, will do."""

    def _ask(self) -> Script[Reply]:
        grammar = sound_grammar(self.talk.locale)
        request = self._request([self.prompt], grammar, self.talk.peek("letters-help-sound"))
        options = (self.talk.option("said-it", "🗣️"),)
        grammar |= self.talk.locale.grammar(["said-it"]) | halfway_grammar(
            self.talk.locale, self.task
        )
        question = Question(options, grammar, player=0, wait=_SECONDS_TO_SAY_A_SOUND)
        request = replace(request, question=question, reread=self._reread)
        answer = yield from ask(self.talk, request)
        return Reply(None if answer.intent == _CHOOSE else Outcome.PRACTISED)

    def _reread(self, guess: Guess, _: str) -> Guess:
        """A lone sound is easily taken for a horse's cry, a cheer or nonsense."""
        is_the_sound = bool(guess.ranked) and guess.best.name in _LIKE_A_SOUND
        return Guess(Decision.ACCEPT, (Intent("halfway"),)) if is_the_sound else guess


@dataclass(frozen=True)
class Lettering(Asking):
    """The answer is the letter at one place of the task, and perhaps those after it."""

    material: Material
    place: int
    heard_as: Mapping[str, int]
    """What this child's saying of the letter has been taken for."""
    _denied: list[str] = field(default_factory=list)

    @property
    def letter(self) -> str:
        return self.task.letters[self.place]

    def _ask(self) -> Script[Reply]:
        talk, lines = self.talk, [self.prompt]
        several = self.place < len(self.task.letters) - 1
        gave_sound = False
        for tries in range(1, TRIES + 1):
            answer = yield from ask(talk, self._letter_request(lines, several))
            if answer.intent.name == "letter-sound" and self.task.blocks:
                answer = replace(answer, intent=self._letter_of(answer.intent))
            if answer.intent.name == "letter-sound":
                if gave_sound or tries == TRIES:
                    return Reply(Outcome.SOUND)
                gave_sound = True
                own = answer.intent.get("sound") == self.letter
                lines = [talk.line("letters-own-sound" if own else "letters-name-not-sound")]
                continue
            reply = self._without_an_answer(answer) or (yield from self._judge(answer))
            if reply and reply.outcome is Outcome.RIGHT and self._denied:
                return replace(reply, heard_as=self._denied[0])
            is_echo = reply and reply.said and reply.said in self.task.named[-1:]
            if reply and (not is_echo or tries == TRIES):
                return reply
            message = "letters-one-at-a-time" if several else "letters-misheard"
            again = (
                talk.line("letters-halfway-letter") if is_echo else self._try_again(answer, message)
            )
            lines, several = [again, self.prompt], several and answer.typed
        return self._giving_up(answer)

    def _letter_of(self, sound: Intent) -> Intent:
        """The sound that K makes is also that of the C in "cat"."""
        letter = sound.get("sound") or ""
        is_same = letter in self.task.same_sound.get(self.letter, "")
        return letters_intent(self.letter if is_same else letter)

    def _letter_request(self, lines: Sequence[Line], several: bool) -> Request:
        talk = self.talk
        if several or self.task.blocks:
            grammar = run_grammar(self.material, self.task, self.place)
        else:
            grammar = practice_grammar(talk.locale) | sentence_grammar(self.material, self.task)
        if self.task.halfway:
            grammar |= halfway_grammar(talk.locale, self.task)
        kind = "-blocks" if self.task.blocks else "-several" * several
        help = talk.peek(f"letters-help{kind}")
        return self._request(lines, grammar, help)

    def _read(self, text: str) -> Intent | None:
        letters = read_letters(self.talk.locale, self.task, self.place, text)
        return letters or super()._read(text)

    def _judge(self, answer: Answer) -> Script[Reply | None]:
        """None if it is still not clear what the child said."""
        if answer.intent == UNCLEAR or not (said := answer.intent.get("letter")):
            return None
        if self.task.word and len(said) > len(self.task.letters):
            return None
        reply = self._reply(said)
        if not answer.spoken or (answer.sure and reply.outcome is Outcome.RIGHT):
            return reply
        if reply.outcome is Outcome.RIGHT:
            return (yield from self._check([said], said))
        if len(said) > 1:
            return None
        said = said.upper()
        ranked = [said, *(each.get("letter") or "" for each in answer.ranked[1:])]
        checks = to_confirm(ranked, answer.sure, self.letter, self.heard_as)
        return (yield from self._check(checks, said))

    def _reply(self, said: str) -> Reply:
        letters, place = self.task.letters, self.place
        sounded, said = "".join(filter(str.islower, said)).upper(), said.upper()
        if place == 0 and 0 in self.task.given and said[0] == letters[1]:
            # The question has said the first letter, and the child goes on from there.
            said = letters[0] + said
        if length := right_letters(letters, place, said) or said[0] in self.task.also_right:
            return Reply(Outcome.RIGHT, length=int(length), sounded=sounded)
        same_sound = said[0] in self.task.same_sound.get(self.letter, "")
        return Reply(Outcome.SOUND if same_sound else Outcome.WRONG, said[0])

    def _check(self, checks: Sequence[str], heard: str) -> Script[Reply | None]:
        talk, right = self.talk, Intent.of("letter", letter=self.letter)
        for letters in checks:
            if len(letters) == 1:
                prompt = talk.line("letters-confirm", **about(talk.locale, letters))
            else:
                prompt = talk.line("confirm", answer=spelling(talk.locale, letters))
            reply = self._reply(letters)
            if letters != heard:
                reply = replace(reply, heard_as=heard)
            settled = yield from self._confirm(prompt, reply, practice_grammar(talk.locale), right)
            if settled is not True:
                return settled or None
            if len(letters) == 1 and letters != self.letter:
                self._denied.append(letters)
        return None
