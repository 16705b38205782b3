"""Opening a question with all that can be said at it, and making a guess of any kind of input."""

from __future__ import annotations

from dataclasses import replace

from voicegame.dialogue.asking.guesses import as_record, place_grammar, without_places
from voicegame.dialogue.asking.request import Request
from voicegame.dialogue.effects import Earliest, Line, Option, Question
from voicegame.dialogue.inputs import Chosen, Heard, Input, Typed
from voicegame.dialogue.talk import Script, Talk
from voicegame.language.grammar import Decision, Grammar, Guess, Intent
from voicegame.language.intents import INTENTS, Scope, commands, row_of
from voicegame.language.matching.understanding import MOST_CHARACTERS, understand
from voicegame.language.questions import command_grammar

_KEY_ORDER = {name: place for place, name in enumerate(INTENTS)}


class Ear:
    """Listens during one request, and remembers how the last input came."""

    def __init__(self, talk: Talk, request: Request) -> None:
        self._talk = talk
        self._request = request
        exits = (name for name in commands(Scope.WITH_A_MENU) if name in talk.exits)
        everywhere = commands(Scope.EVERYWHERE)
        self.commands = tuple(dict.fromkeys((*request.commands, *everywhere, *exits)))
        self.listed = request.listed
        """The answers that were named last, in order."""
        self.spoken = self.typed = False
        self.ranked: tuple[Intent, ...] = ()

    def put(self, prompt: Line, question: Question) -> Script[Guess | None]:
        """Ask the same player something else."""
        yield prompt
        return (yield from self.listen(replace(question, player=self._request.question.player)))

    def listen(self, question: Question) -> Script[Guess | None]:
        """Wait for one input. None is silence."""
        opened = self._opened(question)
        given = yield opened
        self.spoken, self.typed = isinstance(given, Heard), isinstance(given, Typed)
        if (guess := self._guess(given, question, opened.grammar)) is None:
            return None
        yield as_record(guess)
        self.ranked = guess.ranked
        return guess

    def _opened(self, question: Question) -> Question:
        talk = self._talk
        # The small ones are joined first, since each union goes through all its templates.
        others = talk.topics.grammar | command_grammar(talk.locale, self.commands)
        grammar = question.grammar | (others | place_grammar(talk.locale, len(self.listed)))
        is_handed_on = talk.topics.children > 1 and question.player != talk.last_asked
        if question.earliest is Earliest.AT_ONCE and is_handed_on:
            # The child who has just played may still be talking, and must not spend this turn.
            question = replace(question, earliest=Earliest.AT_CUE)
        talk.last_asked = question.player
        talk.questions += 1
        keys = self._keys(is_asked=question is self._request.question)
        return replace(question, id=talk.questions, grammar=grammar, commands=keys)

    def _keys(self, *, is_asked: bool) -> tuple[Option, ...]:
        talk = self._talk
        keys = [talk.option(n) for n in self.commands if n not in INTENTS or INTENTS[n].has_key]
        # A game's own questions are listened for only at its own question, and not in a pause.
        remarks = (name for name in self._request.remarks if is_asked or name in INTENTS)
        keys += (Option(Intent(n), talk.locale.words(f"option-{n}")) for n in remarks)
        # They go with the other questions.
        order = dict.fromkeys(self._request.remarks, _KEY_ORDER["count"]) | _KEY_ORDER
        return tuple(sorted(keys, key=lambda option: order.get(option.intent.name, -1)))

    def _guess(self, given: Input | None, question: Question, grammar: Grammar) -> Guess | None:
        is_asked, text = question is self._request.question, ""
        match given:
            case Heard():
                guess = given.guess
            case Chosen():
                guess = Guess(Decision.ACCEPT, (given.intent,))
            case Typed() if len(given.text) > MOST_CHARACTERS:
                return Guess(Decision.REJECT)
            case Typed() if question.wait is None or given.text.strip():
                text = given.text
                read = self._request.read if is_asked else None
                intent = read(text) if read else None
                guess = Guess(Decision.ACCEPT, (intent,)) if intent else understand(text, grammar)
            case _:
                return None
        guess = without_places(guess, self.listed)
        is_care = (row := row_of(guess)) is not None and row.is_care
        return self._request.reread(guess, text) if is_asked and not is_care else guess
