"""What each key does at the open question."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Protocol

from voicegame.dialogue.effects import Option, Question
from voicegame.dialogue.inputs import Chosen, Typed
from voicegame.frontends.signals import OpenMicrophone
from voicegame.frontends.terminal import shortcuts
from voicegame.frontends.terminal.choices import Action, Choice, Cursor, for_arrows, for_switches
from voicegame.language.locale import Locale
from voicegame.language.spoken_text import Words

ALONE = "alone"
"""Comes like a key, once none has followed the last one for a moment."""

_PROMPT = "> "
_LONGEST_LINE = 500
_STEPS = {"down": 1, "up": -1}
_JUMPS = {"right": 1, "left": -1}


class Console(Protocol):
    """Where the keys have their effect."""

    hearing: bool
    """Whether there is a microphone."""

    def act(self, action: Action) -> None: ...

    def point_out(self, words: Words) -> None:
        """Name the choice that a key has moved to."""

    def read_out(self, lines: Sequence[str]) -> None: ...

    def show_draft(self, text: str, *, done: bool = False) -> None: ...


class Controls:
    """One question's keys. A shortcut letter that others follow closely starts a line instead."""

    def __init__(
        self, question: Question, locale: Locale, console: Console, switches: bool, talk_key: bool
    ) -> None:
        self._question = question
        self._locale = locale
        self._console = console
        self._switches = switches
        self._cursor = Cursor(
            for_switches(question, locale, talk_key) if switches else for_arrows(question, locale)
        )
        self._covered = question.secret
        self._held = ""
        self.draft: str | None = None
        """The line being typed, once there is one."""

    def press(self, key: str) -> None:
        held, self._held = self._held, ""
        if held and (len(key) == 1 or key == "backspace"):
            self._write(held)
        elif held:
            self._choose(shortcuts.letter_keys(self._question, self._locale)[held.lower()])
            return
        if key == ALONE:
            return
        if self.is_paused:
            self._choose(self._question.options[0])
        elif self.draft is None or not self._edit(self.draft, key):
            self._command(key)

    @property
    def is_paused(self) -> bool:
        return [option.intent.name for option in self._question.options] == ["resume"]

    def _edit(self, draft: str, key: str) -> bool:
        """Apply a key to the line. False if the key drops the line to do its usual job."""
        if len(key) == 1:
            self._write(draft + key)
        elif key == "backspace" and len(draft) > 1:
            self._write(draft[:-1])
        elif key == "enter":
            self.draft = None
            self._console.show_draft(_PROMPT + draft, done=True)
            if text := draft.strip():
                question = self._question
                self._console.act(Typed(question.id, shortcuts.as_meant(text, question)))
        else:
            self.draft = None
            self._console.show_draft("")
            return key in ("backspace", "escape", "tab", "c-u")
        return True

    def _write(self, draft: str) -> None:
        self.draft = draft[:_LONGEST_LINE]
        self._console.show_draft(_PROMPT + self.draft)

    def _command(self, key: str) -> None:
        question, cursor = self._question, self._cursor
        if key == "enter":
            self._take()
        elif key == " " and not self._switches:
            self._open_microphone()
        elif key == " " or key in _STEPS:
            self._move(lambda: cursor.step(_STEPS.get(key, 1)))
        elif key in _JUMPS:
            self._move(lambda: (cursor.step if self._switches else cursor.jump)(_JUMPS[key]))
        elif key in ("f1", "?"):
            hearing = self._console.hearing
            lines = shortcuts.key_help(question, self._locale, self._switches, hearing)
            self._console.read_out(lines)
        elif option := shortcuts.fixed_keys(question).get(key):
            self._choose(option)
        elif key == "tab":
            self._write("")
        elif key.lower() in shortcuts.letter_keys(question, self._locale):
            self._held = key
        elif len(key) == 1:
            self._write(key)
        elif key in shortcuts.FIXED_KEYS:
            self._console.point_out(self._locale.words("keys-not-now"))

    def _open_microphone(self) -> None:
        if self._console.hearing:
            self._console.act(OpenMicrophone())
        else:
            self._console.point_out(self._locale.words("keys-no-microphone"))

    def _take(self) -> None:
        question, choice = self._question, self._cursor.current
        if choice and choice.action:
            self._console.act(choice.action)
        elif choice:
            self._move(self._cursor.open)
        elif question.wait is not None:
            self._console.act(Typed(question.id, ""))
        elif len(question.options) == 1 and not question.free_text and not question.secret:
            self._choose(question.options[0])
        else:
            self._move(lambda: self._cursor.step(1))

    def _choose(self, option: Option) -> None:
        self._console.act(Chosen(self._question.id, option.intent))

    def _move(self, move: Callable[[], Choice]) -> None:
        if self._covered:
            self._covered = False
            self._console.point_out(self._locale.words("keys-secret"))
            return
        before = self._cursor.current
        choice = move()
        is_new = choice.heading and (before is None or before.heading != choice.heading)
        if is_new and not self._switches:
            words = self._locale.words("keys-under", heading=choice.heading, choice=choice.label)
            self._console.point_out(words)
        else:
            self._console.point_out(choice.label)
