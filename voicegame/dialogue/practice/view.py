"""A task for the eyes and the fingers: its cards, and a few answers to choose from."""

from __future__ import annotations

import random

from voicegame.dialogue.effects import Option
from voicegame.dialogue.practice.runs import blocks_left, letters_intent
from voicegame.dialogue.scene import Area, Lettering, Piece, Row, Tile
from voicegame.language.grammar import Intent
from voicegame.language.letters import letter_name
from voicegame.language.locale import Locale
from voicegame.language.spoken_text import Words
from voicegame.learning.knowledge import KNOWN, Knowledge
from voicegame.learning.material import Material
from voicegame.learning.skills import Skill
from voicegame.learning.tasks import Choice, Task, in_medium
from voicegame.storage.profiles import Medium

_CHOICES = 4
_LETTERING: dict[Medium, Lettering] = {Medium.CAPITALS: "capitals", Medium.JOINED: "joined"}


def choice_intent(choice: Choice) -> Intent:
    return Intent.of("choice", choice=choice.forms[0])


def choice_options(task: Task) -> tuple[Option, ...]:
    hidden = "choices" in task.unwritten
    return tuple(
        Option(choice_intent(c), c.label, c.picture, sentence=c.forms[0], unwritten=hidden)
        for c in task.choices
    )


def letter_options(
    material: Material, task: Task, place: int, knowledge: Knowledge, chance: random.Random
) -> tuple[Option, ...]:
    """The right letter among a few others: familiar ones first, and none unfairly close."""
    letter = task.letters[place]
    unfair = {letter, *material.same_sound(letter), *task.named, *task.also_right}
    unfair.update(task.same_sound.get(letter, ""))
    if knowledge.level(Skill.EAR, letter) < KNOWN:
        unfair |= material.alikes(letter)
    others = [other for other in material.alphabet if other not in unfair]
    chance.shuffle(others)
    others.sort(key=lambda other: not knowledge.has_met(Skill.EAR, other))
    lower = task.small_letters
    written = {x: x.lower() if lower else x for x in sorted([letter, *others[: _CHOICES - 1]])}
    return tuple(
        Option(letters_intent(x), Words(shape, letter_name(material.locale, x).spoken), shape)
        for x, shape in written.items()
    )


def block_options(task: Task, place: int) -> tuple[Option, ...]:
    """The blocks that are not in the word yet."""
    left = blocks_left(task, place)
    unused = (block for block in task.bank if block in left or block not in task.blocks)
    return tuple(
        Option(letters_intent(block.letters), block.label, block.label.written)
        for block in dict.fromkeys((*unused, *left))
    )


def lettering(medium: Medium) -> Lettering:
    return _LETTERING.get(medium, "print")


def writing(locale: Locale, task: Task, medium: Medium) -> tuple[tuple[Piece, ...], ...]:
    """The passage, with the spelling that is being learnt picked out."""
    words: list[tuple[Piece, ...]] = []
    for word in task.passage:
        if medium.is_braille:
            words.append((Piece(in_medium(locale, medium, word.text + word.token.after)),))
            continue
        pieces, seen = [], list[object]()
        for text, grapheme in word.pieces:
            # The E of "cake" is the second half of a spelling.
            is_silent = not grapheme.phones or ("_" in grapheme.id and grapheme in seen)
            seen.append(grapheme)
            pieces.append(
                Piece(in_medium(locale, medium, text), is_silent, grapheme.unit == task.step)
            )
        if word.token.liaison:
            pieces[-1] = Piece(pieces[-1].text, marked=True)
        words.append((*pieces, *[Piece(word.token.after, silent=True)] * bool(word.token.after)))
    return tuple(words)


def task_row(locale: Locale, task: Task, answered: int) -> Row:
    """The task's cards, once so many parts of its answer have been given."""
    cues = [Tile(*cue) for cue in task.cues]
    if task.blocks:
        answered = len(task.blocks) - len(blocks_left(task, answered))
    answer = [
        tile if place < answered else _gap(locale, tile, task.gives_away(place))
        for place, tile in enumerate(answer_tiles(task))
    ]
    tiles = answer + cues if task.answer_first else cues + answer
    return Row(Area.CENTRE, locale.text(f"letters-title-{task.exercise}"), tuple(tiles))


def answer_tiles(task: Task) -> tuple[Tile, ...]:
    if task.passage:
        word = task.word
        return (Tile(word.text, word.picture, marked=True),) if word and word.picture else ()
    if task.blocks:
        return tuple(Tile(b.label.written, b.label.written, marked=True) for b in task.blocks)
    if task.right:
        return (Tile(task.right.label.written, task.right.picture, marked=True),)
    return tuple(Tile(letter, letter, marked=True) for letter in task.letters)


def _gap(locale: Locale, tile: Tile, is_given_away: bool) -> Tile:
    if is_given_away:
        return Tile(tile.label, tile.picture, empty=True)
    return Tile(locale.text("letters-tile-missing"), "?", empty=True)
