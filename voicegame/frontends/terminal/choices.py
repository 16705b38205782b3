"""A question's answers and commands, laid out for the arrows or for two switches."""

from __future__ import annotations

import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass

from voicegame.dialogue.effects import Option, Question
from voicegame.dialogue.inputs import Chosen, Typed
from voicegame.frontends.signals import OpenMicrophone
from voicegame.language.locale import Locale
from voicegame.language.spoken_text import Words

Action = Chosen | Typed | OpenMicrophone

MOST_STEPS = 7
"""A longer list is split into groups for the switches."""
_MOST_NAMED = 5


@dataclass(frozen=True)
class Choice:
    """Taking it carries out its action or opens its group. With neither, it goes back."""

    label: Words
    action: Action | None = None
    inside: tuple[Choice, ...] = ()
    heading: str = ""


class Cursor:
    """A place among the choices. It starts on none, so that a stray Enter plays nothing."""

    def __init__(self, choices: Sequence[Choice]) -> None:
        self._level = choices
        self._above: list[tuple[Sequence[Choice], int]] = []
        self._index: int | None = None

    @property
    def current(self) -> Choice | None:
        return None if self._index is None else self._level[self._index]

    def step(self, way: int) -> Choice:
        """Go to the next choice, or the one before, round and round."""
        start = self._index if self._index is not None else min(-way, 0)
        return self._go((start + way) % len(self._level))

    def jump(self, way: int) -> Choice:
        """Go to the start of the next heading, or just step where the answers have none."""
        headings = [choice.heading for choice in self._level]
        if self._index is None or not headings[0]:
            return self.step(way)
        starts = [i for i, name in enumerate(headings) if i == 0 or name != headings[i - 1]]
        here = sum(start <= self._index for start in starts) - 1
        return self._go(starts[(here + way) % len(starts)])

    def open(self) -> Choice:
        """Enter the current group, or leave the one that is open."""
        if self._index is not None and (inside := self._level[self._index].inside):
            self._above.append((self._level, self._index))
            self._level = inside
            return self._go(0)
        self._level, index = self._above.pop()
        return self._go(index)

    def _go(self, index: int) -> Choice:
        self._index = index
        return self._level[index]


def for_arrows(question: Question, locale: Locale) -> list[Choice]:
    """One list: the answers, then the commands."""
    heading = locale.text("keys-commands")
    commands = [_choice(question, command, heading) for command in question.commands]
    return _answers(question, locale) + commands


def for_switches(question: Question, locale: Locale, talk_key: bool) -> list[Choice]:
    """A tree with few choices at each level. The commands share the last one."""
    answers = _answers(question, locale)
    if len(answers) > MOST_STEPS:
        answers = _by_heading(answers, locale)
    commands = [_choice(question, command) for command in question.commands]
    talk = [Choice(locale.words("keys-talk"), OpenMicrophone())] if talk_key else []
    more = _group(locale.words("keys-commands"), commands, locale)
    return [*_shortened(answers, locale), *talk, more]


def _choice(question: Question, option: Option, heading: str = "") -> Choice:
    return Choice(option.label, Chosen(question.id, option.intent), heading=heading)


def _answers(question: Question, locale: Locale) -> list[Choice]:
    answers = [_choice(question, option, option.group) for option in question.options]
    if question.wait is not None:
        answers.append(Choice(locale.words("keys-go-on"), Typed(question.id, "")))
    return answers


def _by_heading(answers: list[Choice], locale: Locale) -> list[Choice]:
    runs = [list(run) for _, run in itertools.groupby(answers, lambda answer: answer.heading)]
    if len(runs) == 1:
        return answers
    choices: list[Choice] = []
    for run in runs:
        if run[0].heading and len(run) > 1:
            choices.append(_group(Words.plain(run[0].heading), run, locale))
        else:
            choices += run
    return choices


def _group(label: Words, members: Sequence[Choice], locale: Locale) -> Choice:
    back = Choice(locale.words("keys-back"))
    return Choice(label, inside=(*_shortened(members, locale), back))


def _shortened(choices: Sequence[Choice], locale: Locale) -> list[Choice]:
    """The same choices, in about equal groups if there are too many to step through."""
    if len(choices) <= MOST_STEPS:
        return list(choices)
    count = min(MOST_STEPS, math.ceil(len(choices) / _MOST_NAMED))
    cuts = [len(choices) * part // count for part in range(count + 1)]
    parts = [choices[start:end] for start, end in itertools.pairwise(cuts)]
    return [_group(_summary(part, locale), part, locale) for part in parts]


def _summary(members: Sequence[Choice], locale: Locale) -> Words:
    # A child who does not know the alphabet cannot tell what lies between two letters.
    numbered = all(member.label.written[-1:].isdigit() for member in members)
    if len(members) <= _MOST_NAMED and not numbered:
        return locale.join((member.label for member in members), "list-or")
    return locale.words("keys-range", first=members[0].label, last=members[-1].label)
