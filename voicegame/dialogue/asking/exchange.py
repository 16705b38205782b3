"""Putting a question until it is answered: confirmations, repairs, nudges, commands and remarks."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import reduce
from operator import or_

from voicegame.dialogue.asking import leaving
from voicegame.dialogue.asking.guesses import (
    as_record,
    is_sure,
    meant,
    place_grammar,
    without_places,
)
from voicegame.dialogue.asking.request import SILENCE, UNCLEAR, Answer, Request, StoppedError
from voicegame.dialogue.effects import Clip, Earliest, Effect, Line, Option, Question
from voicegame.dialogue.inputs import Chosen, Heard, Typed
from voicegame.dialogue.replies.remarks import ADJUSTMENTS, adjust, reply
from voicegame.dialogue.talk import Script, Talk
from voicegame.language.grammar import Decision, Grammar, Guess, Intent
from voicegame.language.matching.remarks import NEEDS_HELP, SMALL_TALK
from voicegame.language.matching.understanding import understand
from voicegame.language.questions import CHANGES_OF_PLAYERS, COMMANDS, EXITS, command_grammar
from voicegame.language.spoken_text import Words

_YES, _NO = Intent("yes"), Intent("no")
_WISHES = ("stop", "goodbye", *EXITS, *CHANGES_OF_PLAYERS)
"""The ways out of a game. Each is confirmed, with the message "confirm-" and its name."""
_MOST_SMALL_TALK = 2
"""Replies in a row. Any more of it is probably a television's."""
_MOST_SAME_REMARKS = 2
"""At one question. Any more of it is probably an answer that is always misheard the same way."""
_NEEDS_A_GAME = ("hint", "rules")
_GIVES_AWAY = ("spell", "sing")
_CALLS_FOR_HELP = ("hint", "choose", "hard")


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
        exits = EXITS if talk.has_menu else ()
        self.commands = tuple(dict.fromkeys((*request.commands, *COMMANDS, "goodbye", *exits)))
        self.misses = self.silences = self.small_talk = 0
        self.spoken = self.typed = self.suggested = self.helped = False
        self.sure = True
        self.ranked: tuple[Intent, ...] = ()
        self.listed = request.listed
        self.doubts: list[Intent] = []
        self.denied: set[Intent] = set()
        self.remarks: Counter[Intent] = Counter()
        self.told: Sequence[Line | Clip] = ()
        """What "repeat" says: the question and what led up to it, without the repairs since."""
        self.last_aside: Intent | None = None

    def run(self) -> Script[Answer]:
        talk = self.talk
        yield from self.prompt
        self.told = tuple(talk.recent)
        try:
            intent = None
            while intent is None:
                guess = yield from self._listen(self.request.question)
                intent = yield from self._judge(guess)
        finally:
            talk.recent.clear()
        return Answer(
            intent, self.spoken, self.suggested, self.sure, self.ranked, self.typed, self.helped
        )

    def _listen(self, question: Question) -> Script[Guess | None]:
        """Wait for one input. None is silence."""
        talk, is_asked = self.talk, question is self.request.question
        read = self.request.read if is_asked else None
        talk.questions += 1
        grammar = question.grammar | talk.topics.grammar
        grammar |= command_grammar(talk.locale, self.commands)
        grammar |= place_grammar(talk.locale, len(self.listed))
        commands = [talk.option(name) for name in self.commands if name != "goodbye"]
        commands += (
            Option(Intent(name), talk.locale.words(f"option-{name}"))
            for name in self.request.remarks
        )
        commands.sort(key=lambda option: option.intent.name == "stop")
        is_handed_on = talk.topics.children > 1 and question.player != talk.last_asked
        if question.earliest is Earliest.AT_ONCE and is_handed_on:
            # The child who has just played may still be talking, and must not spend this turn.
            question = replace(question, earliest=Earliest.AT_CUE)
        talk.last_asked = question.player
        given = yield replace(
            question, id=talk.questions, grammar=grammar, commands=tuple(commands)
        )
        self.spoken, self.typed = isinstance(given, Heard), isinstance(given, Typed)
        match given:
            case Heard():
                guess = given.guess
            case Chosen() if given.intent.name in self.request.remarks:
                guess = Guess(Decision.REJECT, remark=given.intent)
            case Chosen():
                guess = Guess(Decision.ACCEPT, (given.intent,))
            case Typed() if question.wait is not None and not given.text.strip():
                return None
            case Typed() if read and (intent := read(given.text)):
                guess = Guess(Decision.ACCEPT, (intent,))
            case Typed():
                guess = understand(given.text, grammar)
            case _:
                return None
        guess = without_places(guess, self.listed)
        if is_asked:
            guess = self.request.reread(guess, given.text if isinstance(given, Typed) else "")
        yield as_record(guess)
        self.ranked = guess.ranked
        if guess.decision is not Decision.REJECT:
            self.silences = self.small_talk = 0
        return guess

    def _judge(self, guess: Guess | None) -> Script[Intent | None]:
        request = self.request
        if (kind := meant(guess)) in NEEDS_HELP:
            told = ("remark-danger", "remark-call") if kind == "danger" else ("remark-harm",)
            yield from map(self.talk.line, told)
            return (yield from self._pause())
        if guess and guess.remark and self._is_for_the_game(guess.remark):
            if self._is_misheard(guess.remark):
                return UNCLEAR if request.own_repairs else (yield from self._repair(aloud=True))
            return (yield from self._take_up(guess.remark))
        has_one_try = request.question.wait is not None or (request.exact and self.typed)
        if has_one_try and not is_sure(guess):
            return SILENCE if guess is None else UNCLEAR
        if guess is None:
            return (yield from self._nudge())
        if guess.decision is Decision.ACCEPT:
            return (yield from self._obey(guess.best))
        self.doubts = list(filter(request.possible, guess.ranked)) or self.doubts
        is_denied = guess.ranked and guess.best in self.denied
        if is_denied and (request.own_repairs or guess.best.name in _WISHES):
            # A child says the same again, and would be asked about the same command for ever.
            return UNCLEAR if request.own_repairs else (yield from self._repair(aloud=True))
        if guess.decision is Decision.REJECT or not request.possible(guess.best):
            return (yield from self._repair())
        if request.own_repairs and self.spoken and guess.best.name not in self.commands:
            self.sure = False
            return guess.best
        return (yield from self._confirm(guess.best))

    def _is_for_the_game(self, remark: Intent) -> bool:
        self.small_talk += self.spoken and remark.name in SMALL_TALK
        return remark.name not in SMALL_TALK or self.small_talk <= _MOST_SMALL_TALK

    def _is_misheard(self, remark: Intent) -> bool:
        """A child may well want the cow's cry, or "louder", again and again."""
        is_repeatable = remark.slots or (
            remark.name in self.commands and remark.name not in _WISHES
        )
        self.remarks[remark] += self.spoken and not is_repeatable
        return self.spoken and self.remarks[remark] > _MOST_SAME_REMARKS

    def _take_up(self, remark: Intent) -> Script[Intent | None]:
        """A remark may be a command in other words. No remark is ever a move."""
        talk, game = self.talk, remark.get("game")
        if remark.name == "not-game":
            remark, game = Intent("other-game"), None
        elif game and game == talk.topics.game and not self.request.in_menu:
            remark = Intent("resume")
        name = remark.name
        if name in self.request.asides and name not in self.commands:
            return (yield from self._obey(remark))
        if name in self.commands or (name in _WISHES and (talk.has_menu or self.request.in_menu)):
            # The room says these two as well, and they would get in the child's way.
            is_risky = self.spoken and name in ("pause", "undo")
            leaver = remark.get("player") if name == "leave" else None
            command = Intent.of(name, game=game, player=leaver)
            return (yield from (self._confirm if is_risky else self._obey)(command))
        if name == "toilet":
            return (yield from self._pause(child_leaves=True))
        if name in _NEEDS_A_GAME:
            return (yield from self._obey(Intent("help")))
        is_cheat = self.request.own_repairs and name in _GIVES_AWAY
        yield from self._tell([talk.line("remark-quiz")] if is_cheat else reply(talk, remark))
        return None

    def _obey(self, intent: Intent) -> Script[Intent | None]:
        talk, request, name = self.talk, self.request, intent.name
        self.helped |= name in _CALLS_FOR_HELP
        if name in request.asides:
            yield from self._tell(request.asides[name](intent), intent)
        elif name == "choose":
            options = request.question.options
            return request.choose() if request.choose else talk.chance.choice(options).intent
        elif name == "repeat":
            yield from self._repeat()
        elif name == "help":
            yield from self._tell(self._help())
        elif name in ADJUSTMENTS:
            yield from self._tell(adjust(talk, name))
        elif name == "pause":
            return (yield from self._pause())
        elif name in _WISHES and (not request.in_menu or name in ("stop", "goodbye")):
            return (yield from self._leave(Intent("goodbye") if request.in_menu else intent))
        else:
            return intent
        return None

    def _tell(self, effects: Iterable[Effect], aside: Intent | None = None) -> Script[None]:
        """Reply, then ask again."""
        self.talk.recent.clear()
        yield from effects
        yield from self.prompt
        self.told, self.last_aside, self.misses = tuple(self.talk.recent), aside, 0

    def _repeat(self) -> Script[None]:
        lines = (each for each in self.told if isinstance(each, Line))
        if self.last_aside and not all(self.talk.audience.may_know(e.only_for) for e in lines):
            # A secret can only be told again as it was the first time.
            yield from self._obey(self.last_aside)
        else:
            yield from self.told

    def _check(self, prompt: Line, *more: Grammar) -> Script[Guess | None]:
        """Ask for yes or no, while still listening for any answer to the request itself."""
        asked, question = self.request.question, yes_or_no(self.talk)
        grammar = reduce(or_, (question.grammar, *more, asked.grammar))
        checking = replace(question, grammar=grammar, player=asked.player, earliest=Earliest.AT_END)
        while True:
            yield prompt
            guess = yield from self._listen(checking)
            if meant(guess) != "repeat":
                return guess

    def _confirm(self, intent: Intent, message: str = "confirm") -> Script[Intent | None]:
        if (intent.name in _WISHES and not self.request.in_menu) or intent.name == "stop":
            return (yield from self._obey(intent))
        if intent in (_YES, _NO):
            # "Did you say no?" has no clear answer.
            yield self.talk.line("yes-or-no")
            return (yield from self._obey_if_meant())
        if (name := self._name(intent)) is None:
            return (yield from self._repair(aloud=True))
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
        if guess and guess.remark:
            is_urgent = guess.remark.name in NEEDS_HELP
            return (yield from self._judge(guess) if is_urgent else self._take_up(guess.remark))
        return (yield from (self._nudge() if guess is None else self._repair(aloud=True)))

    def _repair(self, *, aloud: bool = False) -> Script[Intent | None]:
        """A child who is misheard says the same again, so each miss brings an easier question."""
        talk = self.talk
        if self.typed:
            yield talk.line("try-again" if aloud else "remark-unknown")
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
            self.suggested, self.listed = True, [option.intent for option in offers[:2]]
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
        question = self.request.question
        if self.request.describe and (name := self.request.describe(intent)):
            return name
        if intent.name in self.commands:
            return Words.plain(self.talk.locale.phrase(intent.name))
        label = next((option.label for option in question.options if option.intent == intent), None)
        wording = question.grammar.wording(intent)
        return label or (Words.plain(wording) if wording else None)

    def _nudge(self) -> Script[Intent | None]:
        """Silence is thinking: it never costs a turn."""
        self.silences += 1
        if self.silences > 3:
            return (yield from self._pause())
        if self.silences == 2:
            self.helped = True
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
        if self.request.in_menu:
            yield talk.line("help-in-menu")
        else:
            yield talk.line("help-in-game" if "hint" in self.commands else "help-anywhere")

    def _pause(self, *, child_leaves: bool = False) -> Script[Intent | None]:
        """A child who only meant to leave may answer after all, so that is listened for too."""
        talk = self.talk
        yield talk.line("remark-toilet" if child_leaves else "paused")
        grammar = command_grammar(talk.locale, ("resume",))
        if child_leaves:
            grammar |= talk.locale.grammar(["done"]) | self.request.question.grammar
        waiting = Question((talk.option("resume", "▶️"),), grammar)
        while True:
            guess = yield from self._listen(waiting)
            said = meant(guess)
            # The room talks during a pause, so few spoken words end it.
            ends_it = said in ("resume", "hello", "undo", *_WISHES, *NEEDS_HELP)
            if ends_it or (guess and not self.spoken):
                break
            if child_leaves and said not in (None, *SMALL_TALK):
                break
            if said in ("repeat", "help"):
                yield talk.line("paused")
        self.misses = self.silences = 0
        if guess and said not in (None, "resume", "done", "hello", "pause", "repeat"):
            return (yield from self._judge(guess))
        yield from self._tell([talk.line("resumed"), *self.request.recap()])
        return None

    def _leave(self, wish: Intent) -> Script[Intent | None]:
        """Only a clear yes, a doubtful one said twice, or the plain wish again ends a game."""
        talk = self.talk
        replies = leaving.replies(talk, wish)
        guess = yield from self._check(leaving.question(talk, wish), replies)
        if guess and leaving.is_open(guess, wish):
            guess = yield from self._check(talk.line("yes-or-no"), replies)
        if guess and (settled := leaving.confirmed(talk, guess, wish)):
            raise StoppedError(settled)
        is_other = meant(guess) not in (None, "no", "stay", "game", "choose")
        if guess and is_other and not leaving.is_open(guess, wish):
            return (yield from self._judge(guess))
        self.denied.add(wish)
        yield from self._tell([talk.line("going-on")])
        return None
