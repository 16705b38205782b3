"""Waiting with no question open: in a pause, for a child who has left, or for an adult."""

from __future__ import annotations

from voicegame.dialogue import signs
from voicegame.dialogue.asking.guesses import is_sure, meant
from voicegame.dialogue.asking.listening import Ear
from voicegame.dialogue.effects import Question
from voicegame.dialogue.replies import needs_help
from voicegame.dialogue.replies.remarks import reply
from voicegame.dialogue.talk import Script, Talk
from voicegame.language.grammar import Grammar, Guess
from voicegame.language.intents import Handler, Scope, row_of
from voicegame.language.questions import command_grammar

_MOST_CALLS = 12
"""About three minutes of them. The page goes on showing the call until somebody answers it."""


def pause(talk: Talk, ear: Ear) -> Script[Guess]:
    """Gives what ended it. The room talks during a pause, so few spoken words do."""
    yield talk.line("paused")
    while True:
        guess = yield from _listen(talk, ear)
        if guess and (not ear.spoken or _wakes(guess) or _is_urgent(guess)):
            return guess
        yield from _in_passing(talk, guess)


def errand(talk: Talk, ear: Ear, answers: Grammar) -> Script[Guess]:
    """A child who only meant to leave may answer after all, so that is listened for too."""
    yield talk.line("remark-toilet")
    while True:
        guess = yield from _listen(talk, ear, talk.locale.grammar(["done"]), answers)
        is_chatter = not is_sure(guess) or ((row := row_of(guess)) and row.is_small_talk)
        if guess and (not ear.spoken or not is_chatter or _is_urgent(guess)):
            return guess
        yield from _in_passing(talk, guess)


def after_a_disclosure(talk: Talk, ear: Ear) -> Script[Guess]:
    """It looks like any pause, but a child who goes on telling is not asked for a card."""
    yield needs_help.disclosure(talk)
    yield talk.line("paused")
    while True:
        guess = yield from _listen(talk, ear)
        if guess and (_is_back(guess, ear) or _is_urgent(guess)):
            return guess
        yield from list(_in_passing(talk, guess)) or [talk.line("paused")] * ear.typed


def for_an_adult(talk: Talk, ear: Ear) -> Script[Guess]:
    """The call is repeated until somebody says that all is well, or presses a key."""
    scene, calls = talk.scene, 1
    yield from needs_help.alarm(talk)
    while not ((guess := (yield from _listen(talk, ear))) and _is_back(guess, ear)):
        row = row_of(guess)
        if row and row.handler is Handler.DISCLOSURE and is_sure(guess):
            yield needs_help.disclosure(talk)
        elif calls < _MOST_CALLS or ear.typed or _is_urgent(guess):
            calls += 1
            yield from needs_help.call_again(talk)
    yield from needs_help.all_clear(talk, scene)
    return guess


def _listen(talk: Talk, ear: Ear, *others: Grammar) -> Script[Guess | None]:
    grammar = command_grammar(talk.locale, ("resume",))
    for other in others:
        grammar |= other
    question = Question((talk.option("resume", "▶️"),), grammar, shows=signs.waiting(talk))
    return (yield from ear.listen(question))


def _in_passing(talk: Talk, guess: Guess | None) -> Script[None]:
    """What is answered without ending the wait."""
    if meant(guess) in ("repeat", "help"):
        yield talk.line("paused")
    elif guess and is_sure(guess) and (row := row_of(guess)) and row.is_care:
        yield from reply(talk, guess.best)
    elif (row := row_of(guess)) and row.is_urgent:
        yield needs_help.worry(talk)


def _wakes(guess: Guess) -> bool:
    row = row_of(guess)
    return is_sure(guess) and row is not None and row.ends_a_pause


def _is_urgent(guess: Guess | None) -> bool:
    row = row_of(guess)
    return is_sure(guess) and row is not None and row.is_urgent


def _is_back(guess: Guess, ear: Ear) -> bool:
    """Only a key or a plain command will do. "Hello?" may be a child who is still waiting."""
    row = row_of(guess)
    is_command = row is not None and row.scope is not Scope.REMARK
    return not (ear.spoken or ear.typed) or (is_command and _wakes(guess))
