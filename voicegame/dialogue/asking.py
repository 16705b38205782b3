"""Putting a question until it is answered: confirmations, repairs, nudges and commands."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from voicegame.dialogue.effects import Earliest, Line, Option, Pace, Question, Record
from voicegame.dialogue.inputs import Chosen, Heard, Typed
from voicegame.dialogue.talk import Script, Talk
from voicegame.language.grammar import Decision, Guess, Intent
from voicegame.language.matching.understanding import understand
from voicegame.language.questions import COMMANDS, command_grammar
from voicegame.language.spoken_text import Words

SILENCE = Intent("silence")
UNCLEAR = Intent("unclear")
"""With SILENCE, the two extra answers to a question that has a wait."""

_YES, _NO = Intent("yes"), Intent("no")
_PACES = range(-3, 5)


class StoppedError(Exception):
    """The player asked to stop, and confirmed it."""


@dataclass(frozen=True)
class Request:
    """A question, and all that is needed to keep it going."""

    prompt: Sequence[Line]
    """Said first, and again after each interruption."""
    question: Question
    help: Sequence[Line] = ()
    """How to answer. By default, two of the options are suggested."""
    commands: Sequence[str] = ()
    """More commands to listen for. Those that are not asides come back as the answer."""
    asides: Mapping[str, Callable[[Intent], Script[None]]] = field(default_factory=dict)
    """Intents that are dealt with while the question stays open."""
    choose: Callable[[], Intent] | None = None
    """Answers "choose for me". By default an option is drawn."""
    describe: Callable[[Intent], Words | None] | None = None
    """Names a doubtful answer, to have it confirmed. By default, its option's label."""
    recap: Callable[[], Sequence[Line]] = tuple
    """Said when a pause ends."""
    own_repairs: bool = False
    """Doubtful speech comes back unconfirmed, and a second miss as UNCLEAR.

    It suits a quiz, where suggestions would give the answer away.
    """
    read: Callable[[str], Intent | None] | None = None
    """Reads typed text before the grammar does."""


@dataclass(frozen=True)
class Answer:
    """What the player meant, and how it came."""

    intent: Intent
    spoken: bool = False
    suggested: bool = False
    """The game named this answer first, after failing to understand."""
    sure: bool = True


def ask(talk: Talk, request: Request) -> Script[Answer]:
    """Ask until there is an answer. Raises StoppedError if the player would rather stop."""
    return (yield from _Exchange(talk, request).run())


def yes_or_no(talk: Talk) -> Question:
    return Question(
        (talk.option("yes", "👍"), talk.option("no", "👎")),
        command_grammar(talk.locale, ("yes", "no")),
    )


def agree(talk: Talk, prompt: Line) -> Script[bool]:
    """Ask a question that takes yes or no."""
    request = Request([prompt], yes_or_no(talk), commands=["choose"], choose=lambda: _YES)
    return (yield from ask(talk, request)).intent == _YES


class _Exchange:
    """The life of one request. Each step gives an answer, or None to go on listening."""

    def __init__(self, talk: Talk, request: Request) -> None:
        self.talk = talk
        self.request = request
        self.prompt = [replace(line, cue=True) for line in request.prompt]
        self.commands = (*request.commands, *COMMANDS)
        self.misses = 0
        self.silences = 0
        self.spoken = False
        self.typed = False
        self.suggested = False
        self.sure = True
        self.doubts: list[Intent] = []
        self.denied: set[Intent] = set()

    def run(self) -> Script[Answer]:
        yield from self.prompt
        while True:
            guess = yield from self._listen(self.request.question)
            intent = yield from self._judge(guess)
            if intent is not None:
                return Answer(intent, self.spoken, self.suggested, self.sure)

    def _listen(self, question: Question) -> Script[Guess | None]:
        """Wait for one input. None is silence."""
        talk = self.talk
        talk.questions += 1
        grammar = question.grammar | command_grammar(talk.locale, self.commands)
        commands = tuple(talk.option(name) for name in self.commands)
        if question.earliest is Earliest.AT_ONCE and question.player != talk.last_asked:
            # The child who has just played may still be talking, and must not spend this turn.
            question = replace(question, earliest=Earliest.AT_CUE)
        talk.last_asked = question.player
        given = yield replace(question, id=talk.questions, grammar=grammar, commands=commands)
        self.spoken, self.typed = isinstance(given, Heard), isinstance(given, Typed)
        match given:
            case Heard():
                guess = given.guess
            case Chosen():
                guess = Guess(Decision.ACCEPT, (given.intent,))
            case Typed() if question.wait is not None and not given.text.strip():
                return None
            case Typed() if question.free_text and given.text.strip():
                guess = Guess(Decision.ACCEPT, (_written(given.text, question.options + commands),))
            case Typed() if self.request.read and (read := self.request.read(given.text)):
                guess = Guess(Decision.ACCEPT, (read,))
            case Typed():
                guess = understand(given.text, grammar)
            case _:
                return None
        yield _record(guess)
        if guess.decision is not Decision.REJECT:
            self.silences = 0
            if guess.best.name != "repeat":
                talk.recent.clear()
        return guess

    def _judge(self, guess: Guess | None) -> Script[Intent | None]:
        if self.request.question.wait is not None:
            if guess is None:
                return SILENCE
            if guess.decision is not Decision.ACCEPT:
                return UNCLEAR
        if guess is None:
            return (yield from self._nudge())
        if guess.decision is Decision.REJECT:
            return (yield from self._repair())
        if guess.decision is Decision.CONFIRM:
            if self.request.own_repairs and self.spoken and guess.best.name not in self.commands:
                self.sure = False
                return guess.best
            self.doubts = list(guess.ranked)
            return (yield from self._confirm(guess.best))
        return (yield from self._obey(guess.best))

    def _obey(self, intent: Intent) -> Script[Intent | None]:
        talk, request = self.talk, self.request
        if intent.name in request.asides:
            yield from request.asides[intent.name](intent)
        elif intent.name == "choose":
            options = request.question.options
            return request.choose() if request.choose else talk.chance.choice(options).intent
        elif intent.name == "repeat":
            again, talk.recent = talk.recent, []
            yield from again or self.prompt
            return None
        elif intent.name == "help":
            yield from self._help()
        elif intent.name in ("slower", "faster"):
            yield from self._change_pace(intent.name)
        elif intent.name == "pause":
            return (yield from self._pause())
        elif intent.name == "stop":
            return (yield from self._stop())
        else:
            return intent
        self.misses = 0
        yield from self.prompt
        return None

    def _check(self, prompt: Line) -> Script[Guess | None]:
        """Ask for yes or no, while still listening for any answer to the request itself."""
        asked = self.request.question
        question = yes_or_no(self.talk)
        yield prompt
        grammar = question.grammar | asked.grammar
        checking = replace(question, grammar=grammar, player=asked.player, earliest=Earliest.AT_END)
        return (yield from self._listen(checking))

    def _confirm(self, intent: Intent, message: str = "confirm") -> Script[Intent | None]:
        if intent.name == "stop":
            return (yield from self._stop())
        name = self._name(intent)
        if name is None:
            return (yield from self._obey(intent))
        if intent in (_YES, _NO):
            # "Did you say no?" has no clear answer.
            yield self.talk.line("yes-or-no")
            return (yield from self._obey_if_meant())
        guess = yield from self._check(self.talk.line(message, answer=name))
        if guess is None or guess.decision is Decision.REJECT:
            return (yield from self._after_no_reply(guess))
        if guess.best in (_YES, intent):
            return (yield from self._obey(intent))
        if guess.best == _NO:
            self.denied.add(intent)
        elif guess.decision is Decision.ACCEPT:
            return (yield from self._obey(guess.best))
        else:
            self.doubts = list(guess.ranked)
        return (yield from self._repair(aloud=True))

    def _obey_if_meant(self) -> Script[Intent | None]:
        """A second doubtful answer that agrees with the first is taken."""
        guess = yield from self._listen(self.request.question)
        if guess and guess.decision is Decision.CONFIRM and guess.best == self.doubts[0]:
            return guess.best
        if guess and guess.decision is Decision.ACCEPT:
            return (yield from self._obey(guess.best))
        return (yield from self._after_no_reply(guess))

    def _after_no_reply(self, guess: Guess | None) -> Script[Intent | None]:
        return (yield from (self._nudge() if guess is None else self._repair(aloud=True)))

    def _repair(self, *, aloud: bool = False) -> Script[Intent | None]:
        """A child who is misheard says the same again, so each miss brings an easier question."""
        talk = self.talk
        if self.typed:
            yield talk.line("try-again" if aloud else "not-understood")
            yield from self.prompt
            return None
        self.misses += 1
        if self.request.own_repairs and self.misses > 1:
            return UNCLEAR
        offers = self._offers()
        if self.misses == 1:
            # One stray sentence was probably meant for the room.
            if aloud:
                yield talk.line("try-again")
                yield from self.prompt
        elif self.misses == 2 and len(offers) > 1:
            self.suggested = True
            names = talk.locale.join((option.label for option in offers[:2]), "list-or")
            yield talk.line("choose-between", answers=names)
        elif self.misses == 3 and offers and offers[0].intent not in (_YES, _NO):
            self.suggested = True
            return (yield from self._confirm(offers[0].intent, "offer-one"))
        elif self.misses == 4:
            yield talk.line("offer-key")
        elif self.misses > 7:
            return (yield from self._pause())
        elif aloud or self.misses % 2 == 0:
            yield talk.line("not-understood")
            yield from self.prompt
        return None

    def _offers(self) -> list[Option]:
        """The options worth suggesting, those nearest to what was heard first."""
        question = self.request.question
        if question.secret:
            return []

        def rank(option: Option) -> int:
            near = (n for n, doubt in enumerate(self.doubts) if doubt.covers(option.intent))
            return next(near, len(self.doubts))

        return sorted((o for o in question.options if o.intent not in self.denied), key=rank)

    def _name(self, intent: Intent) -> Words | None:
        if self.request.describe and (name := self.request.describe(intent)):
            return name
        if intent.name in self.commands:
            return Words.plain(self.talk.locale.phrase(intent.name))
        return next((o.label for o in self.request.question.options if o.intent == intent), None)

    def _nudge(self) -> Script[Intent | None]:
        """Silence is thinking: it never costs a turn."""
        self.silences += 1
        if self.silences > 3:
            return (yield from self._pause())
        self.talk.recent.clear()
        if self.silences == 2:
            yield from self._help()
        else:
            yield self.talk.line("nudge")
        yield from self.prompt
        return None

    def _help(self) -> Script[None]:
        talk, options = self.talk, self._offers()[:2]
        if self.request.help:
            yield from self.request.help
        elif options:
            names = talk.locale.join((option.label for option in options), "list-or")
            yield talk.line("help-examples", answers=names)
        yield talk.line("help-in-game" if "hint" in self.commands else "help-anywhere")

    def _change_pace(self, way: str) -> Script[None]:
        pace = self.talk.settings.pace + (1 if way == "faster" else -1)
        if pace not in _PACES:
            yield self.talk.line(f"pace-no-{way}")
            return
        yield self.talk.remember(pace=pace)
        yield Pace(pace)
        yield self.talk.line(f"pace-{way}")

    def _pause(self) -> Script[Intent | None]:
        talk = self.talk
        yield talk.line("paused")
        waiting = Question((talk.option("resume", "▶️"),), command_grammar(talk.locale, ("resume",)))
        while True:
            guess = yield from self._listen(waiting)
            meant = guess.best.name if guess and guess.decision is Decision.ACCEPT else None
            # The room talks during a pause, so few spoken words end it.
            if meant in ("resume", "stop") or (guess and not self.spoken):
                break
        self.misses = self.silences = 0
        if meant in ("stop", "choose"):
            return (yield from self._obey(Intent(meant)))
        yield talk.line("resumed")
        yield from self.request.recap()
        yield from self.prompt
        return None

    def _stop(self) -> Script[Intent | None]:
        guess = yield from self._check(self.talk.line("confirm-stop"))
        if guess and guess.decision is not Decision.REJECT:
            if guess.best.name in ("yes", "stop"):
                raise StoppedError
            if guess.decision is Decision.ACCEPT and guess.best != _NO:
                return (yield from self._obey(guess.best))
        yield self.talk.line("going-on")
        yield from self.prompt
        return None


def _written(text: str, options: Sequence[Option]) -> Intent:
    """Free text stays text unless it is an option, letter for letter: "Leo" is not "Léa"."""
    for option in options:
        if text.strip().casefold() in (option.label.written.casefold(), option.sentence.casefold()):
            return option.intent
    return Intent.of("text", text=text)


def _record(guess: Guess) -> Record:
    details: dict[str, object] = {"decision": guess.decision.value}
    if guess.decision is not Decision.REJECT:
        details["intent"] = guess.best.name
        if guess.best.name != "text":
            details["slots"] = dict(guess.best.slots)
    return Record("heard", details)
