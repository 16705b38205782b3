"""A question of practice whose answer is a word or a number."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace

from voicegame.dialogue.asking.exchange import ask
from voicegame.dialogue.asking.guesses import is_sure
from voicegame.dialogue.effects import Line
from voicegame.dialogue.practice.listening import TRIES, Asking, Reply, halfway_grammar
from voicegame.dialogue.practice.view import choice_intent
from voicegame.dialogue.practice.wording import UNWRITTEN
from voicegame.dialogue.talk import Script
from voicegame.language.grammar import Grammar, Guess, Intent, Slot, Template, Term
from voicegame.language.intents import is_remark
from voicegame.language.letters import sound_grammar
from voicegame.language.matching.understanding import understand
from voicegame.language.words import word_list
from voicegame.learning.tasks import Choice
from voicegame.storage.progress import Outcome

_OTHER_ANSWERS_HEARD = 300
"""Each of them makes recognition a little slower."""


class Choosing(Asking):
    """A choice goes by its name or, if the question has listed them, by its place."""

    def _ask(self) -> Script[Reply]:
        talk, task, lines = self.talk, self.task, [self.prompt]
        choices = {choice.forms[0]: choice for choice in (*task.near_misses, *task.choices)}
        answers = self._answers(Term(name, choice.forms) for name, choice in choices.items())
        grammar = self._with_other_answers(choices) | self._other_replies()
        right = choice_intent(self._right)
        asked = self.prompt.words.written.lower()
        is_listed = all(option.label.written.lower() in asked for option in self.options)
        listed = [option.intent for option in self.options] if is_listed else []
        help = self._help()
        for _ in range(TRIES):
            request = self._request(lines, grammar, help)
            answer = yield from ask(talk, replace(request, listed=listed, reread=self._reread))
            name = answer.intent.name
            if name == "letter-sound" or (name == "halfway" and task.invites_a_sound):
                return Reply(Outcome.PRACTISED)
            if reply := self._without_an_answer(answer):
                return reply
            if said := answer.intent.get("choice"):
                is_right = answer.intent.covers(right)
                reply = Reply(Outcome.RIGHT) if is_right else Reply(Outcome.WRONG, said)
                if not answer.spoken or (answer.sure and is_right):
                    return reply
                prompt = talk.line("confirm", answer=choices[said].label)
                settled = yield from self._confirm(prompt, reply, answers, right)
                if isinstance(settled, Reply):
                    return settled
            # The child's own word may well be true, though it is not on offer.
            if_spoken = "letters-pick-mine" if listed else "letters-misheard-choice"
            if_typed = "letters-pick-mine" if listed else "letters-not-that"
            lines = [self._try_again(answer, if_spoken, if_typed), self.prompt]
        return self._giving_up(answer)

    @property
    def _right(self) -> Choice:
        return self.task.right or self.task.choices[0]

    def _with_other_answers(self, choices: Mapping[str, Choice]) -> Grammar:
        """Every recogniser knows the word list. Other words are too many for some, and are rare."""
        locale, right, others = self.talk.locale, self._right.forms[0], self.task.other_answers
        usual = tuple(text for text in others if text in word_list(locale))
        grammar = self._answers(
            Term(
                name, tuple(dict.fromkeys(choice.forms + usual)) if name == right else choice.forms
            )
            for name, choice in choices.items()
        )
        if rare := others[len(usual) : _OTHER_ANSWERS_HEARD]:
            alone = Template("choice", (Slot("choice", (Term(right, rare),)),))
            return replace(grammar, rare=(*grammar.rare, alone))
        return grammar

    def _reread(self, guess: Guess, text: str) -> Guess:
        """Typed, any of the other answers is right, unless the line is plainly something else."""
        is_plain = is_sure(guess) and not guess.doubt and not is_remark(guess)
        return guess if is_plain else self._other_answer(text) or guess

    def _other_answer(self, text: str) -> Guess | None:
        typed = set(re.findall(r"\w+", text.lower())).intersection(self.task.other_answers)
        for word in sorted(typed):
            guess = understand(text, self._answers([Term(self._right.forms[0], (word,))]))
            if is_sure(guess) and guess.best.get("choice"):
                return guess
        return None

    def _answers(self, choices: Iterable[Term]) -> Grammar:
        locale, task = self.talk.locale, self.task
        kind = "number" if any(map(str.isdigit, task.choices[0].forms)) else "word"
        intents = ("choice", f"practice-{kind}", f"choice-{task.wording}")
        grammar = locale.grammar(
            [intent for intent in intents if intent in locale.phrases],
            choice=list(choices),
            given=[Term("", task.halfway or (task.unit,))],
        )
        return replace(grammar.as_intent("choice"), context=frozenset({"given"}))

    def _other_replies(self) -> Grammar:
        locale, halfway = self.talk.locale, halfway_grammar(self.talk.locale, self.task)
        if self.task.invites_a_sound:
            return sound_grammar(locale) | halfway
        return locale.grammar(["dont-know"]).with_unusual(["dont-know"]) | halfway

    def _help(self) -> Line:
        talk = self.talk
        listed = talk.locale.join((option.label for option in self.options), "list-or")
        caption = talk.peek("letters-help-choice", choices=UNWRITTEN).words.written
        return replace(talk.peek("letters-help-choice", choices=listed), caption=caption)

    def _read(self, text: str) -> Intent | None:
        """Typed, "ou" is two letters. Spoken, it is only their sound."""
        spelt = (c for c in self.task.choices if c.picture == text.strip().lower())
        if choice := next(spelt, None):
            return choice_intent(choice)
        # "Flat rhymes with cat" is close to "what rhymes with cat".
        return None if self._other_answer(text) else super()._read(text)
