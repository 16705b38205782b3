"""What the conversation needs to know of a guess."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from voicegame.dialogue.effects import Record
from voicegame.language.grammar import Decision, Grammar, Guess, Intent
from voicegame.language.intents import Handler, is_remark, row_of
from voicegame.language.locale import Locale


def is_sure(guess: Guess | None) -> bool:
    return guess is not None and guess.decision is Decision.ACCEPT


def meant(guess: Guess | None) -> str | None:
    """The name of a sure meaning."""
    return guess.best.name if guess and is_sure(guess) else None


def as_record(guess: Guess) -> Record:
    """The log calls a remark rejected, since it is no answer. A disclosure leaves no trace."""
    details: dict[str, object] = {"decision": guess.decision.value}
    if (row := row_of(guess)) and is_remark(guess):
        details["decision"] = Decision.REJECT.value
        if is_sure(guess) and row.handler is not Handler.DISCLOSURE:
            details["remark"] = guess.best.name
    elif guess.decision is not Decision.REJECT:
        details["intent"] = guess.best.name
        if guess.best.name != "text":
            details["slots"] = dict(guess.best.slots)
    return Record("heard", details)


@cache
def place_grammar(locale: Locale, count: int) -> Grammar:
    """The ways to pick among so many answers by their order: "the first one", "the last one"."""
    places = [term for term in locale.terms("place") if count > 1 and int(term.value) < count]
    return locale.grammar(["place"], place=places).with_unusual(["place"])


def without_places(guess: Guess, listed: Sequence[Intent]) -> Guess:
    """Each place gives way to the answer that was listed there."""
    ranked = (listed[int(n)] if (n := each.get("place")) else each for each in guess.ranked)
    return replace(guess, ranked=tuple(dict.fromkeys(ranked)))
