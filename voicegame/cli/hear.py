"""`voicegame hear`: what live play would make of recordings."""

from __future__ import annotations

import json
import sys
import time
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path

from voicegame.audio.clips import read_clip
from voicegame.cli.context import open_context
from voicegame.cli.options import add_engine, add_language
from voicegame.cli.planning import named_children
from voicegame.decks import built_in_deck, read_deck
from voicegame.decks.text_file import text_of
from voicegame.language.grammar import Decision, Grammar, Guess, Intent, Slot, Template, Term
from voicegame.language.intents import Scope, commands, is_remark
from voicegame.language.letters import practice_grammar
from voicegame.language.locale import Locale
from voicegame.language.questions import command_grammar, request_grammar
from voicegame.models.progress import progress_display
from voicegame.problem import ProblemError
from voicegame.recognition.engines import open_recogniser
from voicegame.recognition.listener import clip_detector, hear_clip
from voicegame.storage.profiles import Profile, name_term

_CHOICE_SLOTS = {"ask": "card", "choice": "choice", "letter": "letter"}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("clips", nargs="+", type=Path, metavar="CLIP", help="a sound file")
    add_language(parser)
    add_engine(parser)
    add = parser.add_mutually_exclusive_group().add_argument
    add("--deck", type=Path, metavar="FILE", help="listen for requests (default: built-in deck)")
    add("--choices", type=Path, metavar="FILE", help="listen for one of the lines of a text file")
    add("--letters", action="store_true", help="listen for a letter")
    parser.add_argument("--players", metavar="A,B", help="who can be asked for a card")
    parser.add_argument("--json", action="store_true", help="print a line of JSON for each clip")


def run(arguments: Namespace) -> int:
    context = open_context(arguments)
    locale = context.locale
    if arguments.players is not None and (arguments.choices or arguments.letters):
        raise ProblemError("hear-players-need-deck")
    if arguments.letters:
        grammar = letters_question(locale)
    elif arguments.choices:
        grammar = choices_question(locale, arguments.choices)
    else:
        children = named_children(arguments.players, context)
        grammar = requests_question(locale, arguments.deck, children)
    saved = context.settings.engines.get(locale.code)
    notify = partial(print, file=sys.stderr)
    recogniser = open_recogniser(locale, arguments.engine, saved, progress_display(locale), notify)
    # As in play, where both get ready while the game is still speaking.
    clip_detector()
    recogniser.start(grammar)
    status = 0
    for path in arguments.clips:
        try:
            samples = read_clip(path)
        except ProblemError as problem:
            context.warn(problem)
            status = 1
            continue
        began = time.perf_counter()
        guess = hear_clip(recogniser, grammar, samples)
        ms = round((time.perf_counter() - began) * 1000)
        line = _as_json(path, guess, ms) if arguments.json else _as_text(locale, path, guess, ms)
        print(line, flush=True)
    return status


def letters_question(locale: Locale) -> Grammar:
    return practice_grammar(locale) | command_grammar(
        locale, ("choose", "undo", *commands(Scope.EVERYWHERE))
    )


def requests_question(locale: Locale, deck: Path | None, children: Sequence[Profile]) -> Grammar:
    cards = read_deck(deck, locale.code) if deck else built_in_deck(locale.code)
    players = [name_term(child.words) for child in children]
    return request_grammar(locale, cards, players) | command_grammar(locale)


def choices_question(locale: Locale, path: Path) -> Grammar:
    try:
        lines = text_of(path.read_bytes(), str(path)).splitlines()
    except OSError as error:
        reason = error.strerror or str(error)
        raise ProblemError("hear-choices-unreadable", path=str(path), reason=reason) from error
    except ProblemError as error:
        raise ProblemError("hear-choices-not-text", path=str(path)) from error
    choices = dict.fromkeys(filter(None, map(str.strip, lines)))
    if not choices:
        raise ProblemError("hear-choices-empty", path=str(path))
    return one_of(locale, choices)


def one_of(locale: Locale, choices: Iterable[str]) -> Grammar:
    slot = Slot("choice", tuple(Term(choice, (choice,)) for choice in choices))
    return Grammar(locale.code, (Template("choice", (slot,)),)) | command_grammar(locale)


def choice_and_player(guess: Guess) -> tuple[str | None, str | None]:
    """The card, line or letter that was heard, and the player who was asked."""
    if guess.decision is Decision.REJECT or is_remark(guess):
        return None, None
    slot = _CHOICE_SLOTS.get(guess.best.name)
    return guess.best.get(slot) if slot else None, guess.best.get("player")


def _apart(guess: Guess) -> tuple[Guess, str | None]:
    """A remark is no answer, so it is shown as a rejection, with its kind beside it."""
    if not is_remark(guess):
        return guess, None
    return Guess(Decision.REJECT), guess.best.name if guess.decision is Decision.ACCEPT else None


def _as_json(path: Path, guess: Guess, ms: int) -> str:
    guess, remark = _apart(guess)
    choice, player = choice_and_player(guess)
    intent = None if guess.decision is Decision.REJECT else guess.best.name
    fields = {"decision": guess.decision, "choice": choice, "player": player, "intent": intent}
    return json.dumps({"file": str(path), **fields, "remark": remark, "ms": ms}, ensure_ascii=False)


def _as_text(locale: Locale, path: Path, guess: Guess, ms: int) -> str:
    guess, remark = _apart(guess)
    if remark:
        return locale.text("hear-remark", file=str(path), meaning=remark, ms=ms)
    meaning = "" if guess.decision is Decision.REJECT else _describe(guess.best)
    return locale.text(f"hear-{guess.decision}", file=str(path), meaning=meaning, ms=ms)


def _describe(intent: Intent) -> str:
    return ", ".join(value for _, value in intent.slots) or intent.name
