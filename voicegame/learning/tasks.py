"""The exercises: which ones a letter allows, and how well it must be known for each."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from voicegame.learning.knowledge import KNOWN, SETTLED, Standing
from voicegame.learning.material import Material, Word
from voicegame.storage.progress import Exercise

USUAL_EXERCISES = tuple(e for e in Exercise if e not in (Exercise.SHOWN, Exercise.BRAILLE))
"""Those that need neither sight nor braille."""

_RUN_UP = 3
_STRETCHES = (4, 6)
_LONGEST_NAME = 12


@dataclass(frozen=True)
class Task:
    """One exercise, made up."""

    exercise: Exercise
    answer: str
    """One letter, or several to recite or spell."""
    level: int = 0
    """The level that each letter of the answer should have reached."""
    word: Word | None = None
    given: str = ""
    """The letters that the question names or shows."""
    told: bool = False
    """The question gives the answer, for the child to say it back."""
    own_name: bool = False

    def gives_away(self, place: int) -> bool:
        """Whether the question names the letter at one place of the answer."""
        ends = (0, len(self.answer) - 1)
        return self.told or (self.exercise is Exercise.RECITE and place in ends)

    @property
    def cost(self) -> int:
        """Its length, counted in questions about one letter."""
        return (len(self.answer) + 1) // 2


def repeat_task(letter: str) -> Task:
    return Task(Exercise.REPEAT, letter, told=True)


def tasks_for(
    letter: str, material: Material, name: Word, standing: Mapping[str, Standing]
) -> Iterator[Task]:
    """Every task whose answer holds a letter."""
    alphabet, place = material.alphabet, material.alphabet.index(letter)
    yield repeat_task(letter)
    for word in material.first_words(letter):
        yield Task(Exercise.FIRST, letter, word=word)
    if place > 0:
        if standing[letter].level < KNOWN:
            # A run-up carries a child who only knows the alphabet as a song.
            level = 1 if material.first_words(letter) else 0
            yield Task(Exercise.AFTER, letter, level, given=alphabet[:place][-_RUN_UP:])
        yield Task(Exercise.AFTER, letter, SETTLED, given=alphabet[place - 1])
    if place < len(alphabet) - 1:
        yield Task(Exercise.BEFORE, letter, KNOWN, given=alphabet[place + 1])
    yield Task(Exercise.SHOWN, letter, given=letter)
    yield Task(Exercise.SHOWN, letter, 1, given=letter.lower())
    if letter in BRAILLE_DOTS:
        yield Task(Exercise.BRAILLE, letter)
    for length, level in zip(_STRETCHES, (SETTLED, KNOWN), strict=True):
        start = min(max(place - length // 2, 0), len(alphabet) - length)
        yield Task(Exercise.RECITE, alphabet[start : start + length], level)
    for word in (name, *material.short_words):
        if letter in word.letters and 2 <= len(word.letters) <= _LONGEST_NAME:
            yield _spelling(word, standing, own_name=word is name)


def _spelling(word: Word, standing: Mapping[str, Standing], *, own_name: bool) -> Task:
    """A word that the ear cannot spell is spelt out first, until a child knows their own name."""
    learnt = own_name and all(standing[letter].level >= SETTLED for letter in word.letters)
    told = not (word.by_ear or learnt)
    return Task(
        Exercise.SPELL, word.letters, 0 if told else SETTLED, word, told=told, own_name=own_name
    )


_FIRST_DECADE = ("1", "12", "14", "145", "15", "124", "1245", "125", "24", "245")

BRAILLE_DOTS: dict[str, str] = {
    letter: "".join(sorted(dots + lower_dots))
    for decade, lower_dots in (("ABCDEFGHIJ", ""), ("KLMNOPQRST", "3"), ("UVXYZ", "36"))
    for letter, dots in zip(decade, _FIRST_DECADE, strict=False)
} | {"W": "2456"}


def braille_cell(letter: str) -> str:
    return chr(0x2800 + sum(1 << int(dot) - 1 for dot in BRAILLE_DOTS[letter]))
