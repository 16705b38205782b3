"""A task for the eyes and the fingers: its cards, and a few letters to choose from."""

from __future__ import annotations

import random
from collections.abc import Mapping

from voicegame.dialogue.effects import Option
from voicegame.dialogue.practice.runs import letters_intent
from voicegame.dialogue.practice.wording import dots
from voicegame.dialogue.scene import Area, Row, Tile
from voicegame.language.letters import alphabet, letter_name
from voicegame.language.locale import Locale
from voicegame.learning.knowledge import KNOWN, Standing
from voicegame.learning.material import Material
from voicegame.learning.tasks import Task, braille_cell
from voicegame.storage.progress import Exercise

_CHOICES = 4


def letter_options(
    material: Material,
    task: Task,
    place: int,
    standing: Mapping[str, Standing],
    chance: random.Random,
) -> tuple[Option, ...]:
    """The right letter among a few others: familiar ones first, and none unfairly close."""
    letter = task.answer[place]
    unfair = {letter, *material.same_sound(letter), *task.given.upper()}
    if standing[letter].level < KNOWN:
        unfair |= material.alikes(letter)
    others = [other for other in material.alphabet if other not in unfair]
    chance.shuffle(others)
    others.sort(key=lambda other: not standing[other].asked)
    # In the other case, so that a shown letter cannot be matched by its shape alone.
    lower = task.exercise is Exercise.SHOWN and task.given.isupper()
    return tuple(
        Option(letters_intent(x), letter_name(material.locale, x), x.lower() if lower else x)
        for x in sorted([letter, *others[: _CHOICES - 1]])
    )


def task_row(locale: Locale, task: Task, answered: int) -> Row:
    """The task's cards, once so many letters of its answer have been given."""
    answer = [_answer_tile(locale, task, place, answered) for place in range(len(task.answer))]
    given = [_letter_tile(letter) for letter in task.given]
    match task.exercise:
        case Exercise.REPEAT:
            cue = alphabet(locale)[task.answer]
            tiles = [_letter_tile(task.answer, marked=answered > 0), Tile(cue.word, cue.picture)]
        case Exercise.BEFORE:
            tiles = answer + given
        case Exercise.SHOWN if not answered:
            tiles = [Tile(locale.text("letters-tile-shown"), task.given)]
        case Exercise.BRAILLE:
            label = locale.words("letters-tile-braille", **dots(locale, task.answer)).written
            tiles = [Tile(label, braille_cell(task.answer)), *answer]
        case _ if task.word:
            # The written word would give the answer away.
            hidden = answered < len(task.answer) and not task.told
            label = locale.text("letters-tile-word") if hidden else task.word.words.written
            tiles = [Tile(label, task.word.picture or "💬"), *answer]
        case _:
            tiles = given + answer
    return Row(Area.CENTRE, locale.text(f"letters-title-{task.exercise}"), tuple(tiles))


def letters_row(locale: Locale, standing: Mapping[str, Standing]) -> Row:
    """The letters that a child has met."""
    tiles = tuple(_letter_tile(letter) for letter, each in standing.items() if each.asked)
    return Row(Area.BOARD, locale.text("letters-title-met"), tiles, picture="🔤")


def stars_row(locale: Locale, stars: int) -> Row:
    """A star for each task that went well."""
    star = Tile(locale.text("letters-stars", count=1), "⭐")
    return Row(Area.BOARD, locale.text("letters-title-stars"), (star,) * stars)


def _answer_tile(locale: Locale, task: Task, place: int, answered: int) -> Tile:
    letter = task.answer[place]
    if place < answered:
        return _letter_tile(letter, marked=True)
    if task.gives_away(place):
        return Tile(letter, letter, empty=True)
    return Tile(locale.text("letters-tile-missing"), "?", empty=True)


def _letter_tile(letter: str, *, marked: bool = False) -> Tile:
    return Tile(letter, letter, marked=marked)
