"""Making sure of what a child meant, be it a move, an answer in a quiz or a wish to leave."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace

from voicegame.dialogue.asking.guesses import is_sure, meant
from voicegame.dialogue.effects import Earliest, Line, Option, Question
from voicegame.dialogue.scene import Moment
from voicegame.dialogue.signs import about_intent
from voicegame.dialogue.talk import Script, Talk
from voicegame.language.grammar import Decision, Grammar, Guess, Intent
from voicegame.language.intents import INTENTS
from voicegame.language.questions import command_grammar

YES, NO = Intent("yes"), Intent("no")

Put = Callable[[Line, Question], Script[Guess | None]]
"""Says a line, and gives what was made of the reply. None is silence."""


def yes_or_no(talk: Talk, shows: Moment | None = None) -> Question:
    """Without a picture of its own, one such question looks like any other."""
    return Question(
        (talk.option("yes", "👍"), talk.option("no", "👎")),
        command_grammar(talk.locale, ("yes", "no")),
        shows=shows,
    )


def confirm(
    talk: Talk,
    put: Put,
    prompt: Line,
    intent: Intent,
    others: Grammar,
    restated: Callable[[Guess], Intent | None],
    options: Iterable[Option] = (),
) -> Script[Guess | None]:
    """A sure guess at the intent if the child agrees, at NO if not, or else what they did say.

    `others` is listened for too, and `restated` tells whether a reply says the same thing again.
    A doubtful yes is asked for once more. Said twice it can confirm a command, so that a child
    who is hard to hear can still stop, but it never confirms a move.
    """
    question = yes_or_no(talk, about_intent(talk, intent, options))
    question = replace(question, grammar=question.grammar | others, earliest=Earliest.AT_END)
    has_asked_again = False
    while True:
        reply = yield from put(prompt, question)
        if reply is None or not reply.ranked:
            return reply
        if meant(reply) == "repeat":
            continue
        if reply.best == NO:
            return _sure(NO)
        if reply.best != YES:
            return _sure(same) if (same := restated(reply)) else reply
        if is_sure(reply) or (has_asked_again and intent.name in INTENTS):
            return _sure(intent)
        if has_asked_again:
            return Guess(Decision.REJECT)
        prompt, has_asked_again = talk.line("yes-or-no"), True


def _sure(intent: Intent) -> Guess:
    return Guess(Decision.ACCEPT, (intent,))
