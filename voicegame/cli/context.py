"""What every command starts from: the settings, the language, and a way to warn the adult."""

from __future__ import annotations

import locale as system
import os
import sys
from argparse import Namespace
from contextlib import suppress
from dataclasses import dataclass

from voicegame.frontends.bulletin import BULLETIN
from voicegame.frontends.page_wording import for_a_page
from voicegame.language.locale import Locale, languages, load_locale
from voicegame.problem import Note, ProblemError
from voicegame.storage.files import home, recover
from voicegame.storage.settings import Settings, SettingsChange, load_settings

_FALLBACK_LANGUAGE = "en"


@dataclass(frozen=True)
class Context:
    """The settings as they were at the start, and the language that follows from them."""

    settings: Settings
    locale: Locale

    def warn(self, problem: Note) -> None:
        BULLETIN.add(for_a_page(self.locale, problem))
        with suppress(OSError):  # The terminal may be gone.
            print(self.locale.text(problem.message, **problem.values), file=sys.stderr)

    def say(self, note: Note) -> None:
        """A command's result."""
        print(self.locale.text(note.message, **note.values))

    def confirm(self) -> None:
        """Ask before what cannot be taken back. Raises ProblemError unless the answer is yes."""
        if sys.stdin.isatty():
            self.say(Note("confirm-question"))
        answer = sys.stdin.readline() if sys.stdin.isatty() else ""
        if answer.strip().casefold() != self.locale.text("confirm-yes"):
            raise ProblemError("confirm-refused")


def open_context(arguments: Namespace) -> Context:
    return context_in(getattr(arguments, "lang", None))


def context_in(language: str | None) -> Context:
    """The language is the one given, else the saved one, else the system's."""
    problems: list[Note] = []
    try:
        if recover():
            problems.append(Note("file-change-undone"))
    except ProblemError as unrecovered:
        problems.append(unrecovered)
    settings = load_settings(problems.append)
    context = Context(settings, _locale(language, settings))
    for problem in problems:
        context.warn(problem)
    return context


def first_use() -> bool:
    """True while nothing is stored, and then only once."""
    if any(home().glob("*.json")):
        return False
    with suppress(ProblemError):
        SettingsChange({}).store(lambda _: None)
    return True


def report(arguments: Namespace, problem: ProblemError) -> None:
    """Print the problem that ended a command."""
    open_context(arguments).warn(problem)


def _locale(language: str | None, settings: Settings) -> Locale:
    wishes = (language, settings.language, _system_language())
    return load_locale(next((code for code in wishes if code in languages()), _FALLBACK_LANGUAGE))


def _system_language() -> str:
    if sys.platform == "win32":
        import ctypes

        name = system.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    else:
        variables = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
        name = next(filter(None, map(os.environ.get, variables)), "")
    return name[:2].lower()
