"""Putting a question until it is answered."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from voicegame.dialogue.asking import leaving, waiting
from voicegame.dialogue.asking.confirming import NO, YES, confirm
from voicegame.dialogue.asking.guesses import is_sure, meant
from voicegame.dialogue.asking.listening import Ear
from voicegame.dialogue.asking.repair import Step
from voicegame.dialogue.asking.request import SILENCE, UNCLEAR, Answer, Request
from voicegame.dialogue.effects import Clip, Effect, Line, Option
from voicegame.dialogue.replies import needs_help
from voicegame.dialogue.replies.remarks import adjust, reply
from voicegame.dialogue.scene import Moment, Scene
from voicegame.dialogue.talk import Script, Talk
from voicegame.language.grammar import Decision, Guess, Intent
from voicegame.language.intents import INTENTS, Handler, Row
from voicegame.language.spoken_text import Words

_MOST_SMALL_TALK = 2
"""Replies in a row. Any more of it is probably a television's."""
_MOST_SAME_REMARKS = 2
"""At one question. Any more of it is probably an answer that is always misheard the same way."""
_SILENCES_BEFORE_HELP, _SILENCES_BEFORE_PAUSE = 2, 4
_STAYING = ("no", "stay", "game", "other-game", "choose", "declined", "resume")
"""Replies to "do you want to leave?" that mean going on, unless they restate the wish."""
_NOTHING = Guess(Decision.REJECT)


def ask(talk: Talk, request: Request) -> Script[Answer]:
    """Ask until there is an answer. Raises Leaving if the player would rather be elsewhere."""
    return (yield from _Exchange(talk, request).run())


class _Exchange:
    """The life of one request. Each step gives an answer, or None to go on listening."""

    def __init__(self, talk: Talk, request: Request) -> None:
        self.talk = talk
        self.request = request
        self.policy = request.policy
        self.ear = Ear(talk, request)
        self.prompt = [replace(line, cue=True) for line in request.prompt]
        self.answers = {template.intent for template in request.question.grammar.templates}
        self.misses = self.silences = self.small_talk = 0
        self.suggested = self.helped = False
        self.sure = True
        self.doubts: list[Intent] = []
        self.denied: set[Intent] = set()
        self.remarks: Counter[Intent] = Counter()
        self.told: Sequence[Line | Clip | Scene | Moment] = ()
        """What "repeat" says and shows: the question and what led up to it, without repairs."""
        self.last_aside: Intent | None = None

    def run(self) -> Script[Answer]:
        ear = self.ear
        yield from self.prompt
        self.told = tuple(self.talk.recent)
        try:
            intent = None
            while intent is None:
                intent = yield from self._judge((yield from ear.listen(self.request.question)))
        finally:
            self.talk.recent.clear()
        return Answer(
            intent, ear.spoken, self.suggested, self.sure, ear.ranked, ear.typed, self.helped
        )

    def _row(self, intent: Intent) -> Row | None:
        """None for an answer to the question, even one that is a command elsewhere."""
        return None if intent.name in self.answers else INTENTS.get(intent.name)

    def _judge(self, guess: Guess | None) -> Script[Intent | None]:
        has_one_try = self.request.question.wait is not None
        if guess is None:
            return SILENCE if has_one_try else (yield from self._nudge())
        row = self._row(guess.best) if guess.ranked else None
        if row and guess.best.name not in self.ear.commands and row.handler is not Handler.LEAVE:
            return (yield from self._take_up(guess, row))
        if guess.ranked:
            self.silences = self.small_talk = 0
        if is_sure(guess):
            return (yield from self._obey(guess.best))
        if has_one_try:
            return UNCLEAR
        self.doubts = list(filter(self.request.possible, guess.ranked)) or self.doubts
        if not guess.ranked or not self.request.possible(guess.best):
            return (yield from self._miss())
        return (yield from self._doubt(guess.best, row))

    def _take_up(self, remark: Guess, row: Row) -> Script[Intent | None]:
        if not is_sure(remark):
            if row.is_urgent:
                return (yield from self._tell([needs_help.worry(self.talk)]))
            return (yield from self._judge(_NOTHING))
        if self.ear.spoken and not row.is_care:
            self.small_talk += row.is_small_talk
            if row.is_small_talk and self.small_talk > _MOST_SMALL_TALK:
                return (yield from self._judge(_NOTHING))
            # A child may well want the cow's cry again and again.
            self.remarks[remark.best] += not remark.best.slots
            if self.remarks[remark.best] > _MOST_SAME_REMARKS:
                return (yield from self._repair(self.policy.same_mistake))
        return (yield from self._obey(remark.best))

    def _obey(self, intent: Intent) -> Script[Intent | None]:
        request, row = self.request, self._row(intent)
        self.helped |= row is not None and row.asks_for_help
        if intent.name in request.asides:
            return (yield from self._tell(request.asides[intent.name](intent), intent))
        if row is None or (row.handler is Handler.REPLY and intent.name in request.commands):
            return intent
        if intent.name in self.policy.withheld:
            return (yield from self._tell([self.talk.line("remark-quiz")]))
        return (yield from self._handle(intent, row.handler))

    def _handle(self, intent: Intent, handler: Handler) -> Script[Intent | None]:
        talk, request, ear = self.talk, self.request, self.ear
        match handler:
            case Handler.CHOOSE if intent.name in ear.commands:
                options = request.question.options
                return request.choose() if request.choose else talk.chance.choice(options).intent
            case Handler.REPEAT:
                return (yield from self._repeat())
            case Handler.HELP:
                return (yield from self._tell(self._help()))
            case Handler.ADJUST:
                return (yield from self._tell(adjust(talk, intent.name)))
            case Handler.PAUSE:
                return (yield from self._wait(waiting.pause(talk, ear)))
            case Handler.ERRAND:
                return (yield from self._wait(waiting.errand(talk, ear, request.question.grammar)))
            case Handler.ALARM:
                return (yield from self._wait(waiting.for_an_adult(talk, ear)))
            case Handler.DISCLOSURE:
                return (yield from self._wait(waiting.after_a_disclosure(talk, ear)))
            case Handler.LEAVE:
                return (yield from self._leave(intent))
            case _:
                return (yield from self._tell(reply(talk, intent)))

    def _tell(
        self, effects: Iterable[Effect], aside: Intent | None = None
    ) -> Script[Intent | None]:
        """Reply, then ask again."""
        self.talk.recent.clear()
        yield from effects
        yield from self.prompt
        self.told, self.last_aside, self.misses = tuple(self.talk.recent), aside, 0
        return None

    def _repeat(self) -> Script[Intent | None]:
        lines = (each for each in self.told if isinstance(each, Line))
        if self.last_aside and not all(self.talk.audience.may_know(e.only_for) for e in lines):
            # A secret can only be told again as it was the first time.
            return (yield from self._obey(self.last_aside))
        yield from self.told
        return None

    def _wait(self, wait: Script[Guess]) -> Script[Intent | None]:
        guess = yield from wait
        self.misses = self.silences = 0
        if meant(guess) not in (None, "resume", "done", "hello", "pause", "repeat"):
            return (yield from self._judge(guess))
        if (row := self._row(guess.best) if guess.ranked else None) and row.is_urgent:
            return (yield from self._judge(guess))
        return (yield from self._tell([self.talk.line("resumed"), *self.request.recap()]))

    def _leave(self, wish: Intent) -> Script[Intent | None]:
        talk = self.talk
        wish = Intent("other-game") if wish.name == "not-game" else wish
        if game := INTENTS[wish.name].goes_to:
            wish = Intent.of("other-game", game=game)
        if (leads_to := self.policy.exits.get(wish.name)) is None:
            return wish
        if talk.topics.game and wish.get("game") == talk.topics.game:
            return (yield from self._tell(reply(talk, Intent("resume"))))
        if wish.name not in (*self.ear.commands, *talk.exits):
            return (yield from self._tell(reply(talk, wish)))
        wish = replace(wish, name=leads_to)
        prompt, restated = leaving.question(talk, wish), leaving.restating(talk, wish)
        others = leaving.replies(talk, wish) | self.request.question.grammar
        said = yield from confirm(talk, self.ear.put, prompt, wish, others, restated)
        if said and not self._is_settled(said):
            prompt = talk.line("yes-or-no")
            said = yield from confirm(talk, self.ear.put, prompt, wish, others, restated)
        if said and meant(said) == wish.name and (settled := restated(said)):
            raise leaving.Leaving(settled)
        if said and self._is_settled(said) and said.best.name not in _STAYING:
            return (yield from self._judge(said))
        self.denied.add(wish)
        return (yield from self._tell([talk.line("going-on")]))

    def _is_settled(self, said: Guess) -> bool:
        """Whether a reply to "do you want to stop?" needs no asking again."""
        if not said.ranked:
            return False
        if said.best.name in ("no", "stay", "declined"):
            return True
        row = self._row(said.best) or Row()
        return row.is_urgent or (is_sure(said) and not row.is_small_talk)

    def _doubt(self, intent: Intent, row: Row | None) -> Script[Intent | None]:
        policy, is_wish = self.policy, row is not None and row.handler is Handler.LEAVE
        step = policy.typed_doubt if self.ear.typed else policy.spoken_doubt
        if intent in self.denied and (is_wish or step is not Step.CONFIRM):
            # A child says the same again, and would be asked about the same command for ever.
            return (yield from self._repair(policy.same_mistake))
        if is_wish and intent.name in policy.exits and step is not Step.GIVE_UP:
            return (yield from self._leave(intent))
        if step is Step.GIVE_UP:
            return UNCLEAR
        if step is Step.HAND_BACK and row is None:
            self.sure = False
            return intent
        if intent in (YES, NO):
            return (yield from self._ask_plainly(intent))
        return (yield from self._confirm(intent, "confirm"))

    def _ask_plainly(self, doubtful: Intent) -> Script[Intent | None]:
        """ "Did you say no?" has no clear answer. The same doubtful word a second time is taken."""
        yield self.talk.line("yes-or-no")
        said = yield from self.ear.listen(self.request.question)
        if said and said.ranked and said.best == doubtful:
            return doubtful
        return (yield from self._instead(said))

    def _confirm(self, intent: Intent, message: str) -> Script[Intent | None]:
        if (name := self._name(intent)) is None:
            return (yield from self._miss(aloud=True))
        said = yield from confirm(
            self.talk,
            self.ear.put,
            self.talk.line(message, answer=name),
            intent,
            self.request.question.grammar,
            lambda again: intent if again.best == intent else None,
            self._offers(),
        )
        if meant(said) == NO.name:
            self.denied.add(intent)
            return (yield from self._miss(aloud=True))
        return (yield from self._instead(said))

    def _instead(self, said: Guess | None) -> Script[Intent | None]:
        """What came of a check. A second doubt is not asked about in its turn."""
        if said is None:
            return (yield from self._nudge())
        row = self._row(said.best) if said.ranked else None
        if is_sure(said) or (row and row.is_urgent):
            return (yield from self._judge(said))
        self.doubts = list(said.ranked) or self.doubts
        return (yield from self._miss(aloud=True))

    def _miss(self, *, aloud: bool = False) -> Script[Intent | None]:
        """Aloud: the game has just asked something, so it must not fall silent."""
        if not self.ear.typed:
            self.misses += 1
            return (yield from self._repair(self.policy.after_misses(self.misses), aloud=aloud))
        if self.policy.typed_miss is Step.GIVE_UP:
            return UNCLEAR
        yield self.talk.line("try-again" if aloud else "remark-unknown")
        yield from self.prompt
        return None

    def _repair(self, step: Step, *, aloud: bool = False) -> Script[Intent | None]:
        talk, offers = self.talk, self._offers()
        match step:
            case Step.GIVE_UP:
                return UNCLEAR
            case Step.COUNT_A_MISS:
                return (yield from self._miss(aloud=True))
            case Step.PAUSE:
                return (yield from self._wait(waiting.pause(talk, self.ear)))
            case Step.OFFER_TWO if len(offers) > 1:
                self.suggested, self.ear.listed = True, [option.intent for option in offers[:2]]
                names = talk.locale.join((option.label for option in offers[:2]), "list-or")
                yield talk.line("choose-between", answers=names)
            case Step.OFFER_ONE if offers and offers[0].intent not in (YES, NO):
                self.suggested = True
                return (yield from self._confirm(offers[0].intent, "offer-one"))
            case Step.OFFER_KEYS:
                yield talk.line("offer-key")
            case _ if aloud or step in (Step.ASK_AGAIN, Step.OFFER_TWO):
                yield talk.line("try-again" if self.misses == 1 else "not-understood")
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
        if intent.name in self.ear.commands:
            return Words.plain(self.talk.locale.phrase(intent.name))
        label = next((option.label for option in question.options if option.intent == intent), None)
        wording = question.grammar.wording(intent)
        return label or (Words.plain(wording) if wording else None)

    def _nudge(self) -> Script[Intent | None]:
        """Silence is thinking: it never costs a turn."""
        if not self.policy.nudges:
            return None
        self.silences += 1
        if self.silences >= _SILENCES_BEFORE_PAUSE:
            return (yield from self._wait(waiting.pause(self.talk, self.ear)))
        if self.silences == _SILENCES_BEFORE_HELP:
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
        yield talk.line("help-in-game" if "hint" in self.ear.commands else self.policy.help)
