"""Which key stands for which command, and when a letter or a digit is an answer instead."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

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
    "+": "louder",
    "-": "quieter",
    "c-w": "about",
    "c-e": "spell",
    "c-n": "count",
    "c-k": "contents",
    "c-p": "who-asked",
    "c-g": "other-game",
    "c-r": "restart",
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
    letters = {} if takes_letters(question) else locale.table("terminal")["letter-keys"]
    return _offered(letters, question)


def fixed_keys(question: Question) -> dict[str, Option]:
    """On an AZERTY keyboard, the minus key is also the 6."""
    keys = {k: name for k, name in FIXED_KEYS.items() if as_meant(k, question) == k}
    return _offered(keys, question)


def _offered(keys: Mapping[str, str], question: Question) -> dict[str, Option]:
    commands = {command.intent.name: command for command in question.commands}
    return {key: commands[name] for key, name in keys.items() if name in commands}


def key_help(question: Question, locale: Locale, switches: bool, hearing: bool) -> list[str]:
    """What every key does just now."""
    names = locale.table("terminal")["key-names"]
    keys: dict[str, list[str]] = {}
    for key, command in (letter_keys(question, locale) | fixed_keys(question)).items():
        keys.setdefault(command.label.written, []).append(
            names.get(key, key.upper().replace("C-", "Ctrl+"))
        )
    return [
        locale.text("keys-help-switches" if switches else "keys-help-arrows"),
        *([locale.text("keys-help-space")] if hearing and not switches else []),
        locale.text("keys-help-letters" if takes_letters(question) else "keys-help-typing"),
        *(
            locale.text("keys-shortcut", keys=locale.join(either, "list-or").written, does=does)
            for does, either in keys.items()
        ),
        locale.text("keys-help-others"),
    ]
