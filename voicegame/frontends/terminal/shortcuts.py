"""Which key stands for which command, and when a letter or a digit is an answer instead."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from voicegame.dialogue.effects import Option, Question
from voicegame.language.locale import Locale

FIXED_KEYS = {
    "f2": "repeat",
    "f3": "cards",
    "f4": "turn",
    "f5": "score",
    "f6": "hint",
    "f7": "choose",
    "f8": "undo",
    "f9": "pause",
    "<": "slower",
    ">": "faster",
    "escape": "stop",
}
"""The same in every language, and at every question. F10 and F11 belong to the terminal."""

# The top row of an AZERTY keyboard without Shift, on a PC and then where a Mac differs.
AZERTY_DIGITS = str.maketrans("à&é\"'(-è_ç§!", "012345678968")


def _forms(question: Question) -> Iterator[str]:
    slots = {id(s): s for template in question.grammar.templates for s in template.slots}
    for slot in slots.values():
        for term in slot.terms:
            yield from (term.value, *term.forms)


def takes_letters(question: Question) -> bool:
    """Whether a letter on its own can be an answer, right or wrong."""
    return question.free_text or any(len(f) == 1 and f.isalpha() for f in _forms(question))


def as_meant(typed: str, question: Question) -> str:
    """The line, or the number that it would be with Shift held on an AZERTY keyboard."""
    digits = typed.translate(AZERTY_DIGITS)
    is_number = digits.isdigit() and not question.free_text and digits in _forms(question)
    return digits if is_number else typed


def letter_keys(question: Question, locale: Locale) -> dict[str, Option]:
    """The letters that are shortcuts just now."""
    if takes_letters(question):
        return {}
    letters: dict[str, list[str]] = locale.table("terminal")["letter-keys"]
    offered = {letter: named(names, question) for letter, names in letters.items()}
    return {letter: option for letter, option in offered.items() if option}


def fixed_keys(question: Question) -> dict[str, Option]:
    offered = {key: named([name], question) for key, name in FIXED_KEYS.items()}
    return {key: option for key, option in offered.items() if option}


def named(names: Sequence[str], question: Question) -> Option | None:
    """The first of these commands or slotless answers that the question offers."""
    offered = {o.intent.name: o for o in question.options + question.commands if not o.intent.slots}
    return next((offered[name] for name in names if name in offered), None)


def key_help(question: Question, locale: Locale, switches: bool) -> list[str]:
    """What every key does just now."""
    keys: dict[Option, list[str]] = {}
    for key, option in (letter_keys(question, locale) | fixed_keys(question)).items():
        names = locale.table("terminal")["key-names"]
        keys.setdefault(option, []).append(names.get(key, key.upper()))
    shortcuts = [
        locale.text("keys-shortcut", keys=locale.join(names, "list-or").written, does=label)
        for label, names in ((option.label.written, names) for option, names in keys.items())
    ]
    return [
        locale.text("keys-help-switches" if switches else "keys-help-arrows"),
        locale.text("keys-help-letters" if takes_letters(question) else "keys-help-typing"),
        *shortcuts,
        locale.text("keys-help-others"),
    ]
