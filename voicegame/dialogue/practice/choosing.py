"""A question of practice whose answer is a word or a number."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from voicegame.dialogue.asking.exchange import ask
from voicegame.dialogue.effects import Line
from voicegame.dialogue.practice.listening import TRIES, Asking, Reply, halfway_grammar
from voicegame.dialogue.practice.view import choice_intent
from voicegame.dialogue.practice.wording import UNWRITTEN
from voicegame.dialogue.talk import Script
from voicegame.language.grammar import Grammar, Intent, Term
from voicegame.language.letters import sound_grammar
from voicegame.learning.tasks import Choice
from voicegame.storage.progress import Outcome


class Choosing(Asking):
    """A choice goes by its name or, if the question has listed them, by its place."""

    def run(self) -> Script[Reply]:
        talk, task, lines = self.talk, self.task, [self.prompt]
        choices = {choice.forms[0]: choice for choice in (*task.near_misses, *task.choices)}
        answers = self._answers(choices.values())
        grammar = answers | self._other_replies()
        right = choice_intent(task.right or task.choices[0])
        asked = self.prompt.words.written.lower()
        is_listed = all(option.label.written.lower() in asked for option in self.options)
        listed = [option.intent for option in self.options] if is_listed else []
        help = self._help()
        for _ in range(TRIES):
            request = self._request(lines, grammar, help)
            answer = yield from ask(talk, replace(request, listed=listed))
            name = answer.intent.name
            if name == "letter-sound" or (name == "halfway" and task.step == "sound"):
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

    def _answers(self, choices: Iterable[Choice]) -> Grammar:
        locale, task = self.talk.locale, self.task
        kind = "number" if any(map(str.isdigit, task.choices[0].forms)) else "word"
        intents = ("choice", f"practice-{kind}", f"choice-{task.wording}")
        grammar = locale.grammar(
            [intent for intent in intents if intent in locale.phrases],
            choice=[Term(choice.forms[0], choice.forms) for choice in choices],
            given=[Term("", task.halfway or (task.unit,))],
        )
        return replace(grammar.as_intent("choice"), context=frozenset({"given"}))

    def _other_replies(self) -> Grammar:
        locale, halfway = self.talk.locale, halfway_grammar(self.talk.locale, self.task)
        if self.task.step == "sound":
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
        return next(map(choice_intent, spelt), None) or super()._read(text)
