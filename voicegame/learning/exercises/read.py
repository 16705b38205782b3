"""Reading a word aloud. Each unit of the course is taught, and then read in words."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cache

from voicegame.language.letters import spelling
from voicegame.language.locale import Value
from voicegame.language.spoken_text import Words
from voicegame.learning.course import TRICKY, Course, Entry
from voicegame.learning.knowledge import SETTLED
from voicegame.learning.passages import Written, neighbours, sound_of
from voicegame.learning.skills import Skill
from voicegame.learning.tasks import FOILS, Activity, Kit, Secret, Task, in_parts
from voicegame.storage.progress import Exercise

_SHORTEST = 6
_NEAREST = 12
_UNITS_BETWEEN_PROBES, _PROBES = 8, 8


class Read(Activity):
    exercise = Exercise.READ
    is_usual = False

    def tasks(self, item: str, kit: Kit) -> Iterator[Task]:
        reach = kit.reach
        units = reach.met | _first_needs(reach.course, tuple(reach.order), item)
        words = [
            word
            for word in _words_with(reach.course, item)
            if word.needs <= units and reach.has_the_sounds(word.needs)
        ]
        done = reach.knowledge.texts(Skill.READ)
        # The word that a spelling is taught with has just been said.
        cue = reach.course.graphemes[item].word if item in reach.course.spellings else ""
        words = [word for word in words if word.text != cue or item in reach.met] or words
        if reach.knowledge.level(Skill.READ, item) < SETTLED:
            words = sorted(words, key=lambda word: len(word.graphemes))[:_SHORTEST]
        for entry in kit.freshest(words, done):
            new = [unit for unit in reach.order if unit in entry.needs - reach.met - reach.sounded]
            notes = tuple(_lesson(unit, kit) for unit in new)
            yield replace(
                reading(entry, kit), step=item, notes=notes, told=entry.is_tricky and bool(new)
            )

    def probes(self, kit: Kit) -> Iterable[Task]:
        """A child who follows the school's order is placed by the school."""
        course = kit.reach.course
        if tuple(kit.reach.order) != course.units:
            return
        for unit in course.spellings[2::_UNITS_BETWEEN_PROBES][:_PROBES]:
            units = _first_needs(course, course.units, unit)
            words = [word for word in _words_with(course, unit) if word.needs <= units]
            if not kit.reach.has_the_sounds(units):
                return
            yield replace(reading(kit.chance.choice(words), kit), step=unit)


def reading(entry: Entry, kit: Kit) -> Task:
    """The task of reading one word, which counts towards no unit yet."""
    course, word = kit.reach.course, entry.word(kit.locale)
    written = Written.alone(course, entry)
    # One that starts alike comes first, so that a first letter does not give the answer.
    near = neighbours(course, entry)[:_NEAREST]
    alike = next((each for each in near if each.phones[0] == entry.phones[0]), near[0])
    offered = [entry, alike, *[each for each in near if each != alike][: FOILS - 1]]
    kit.chance.shuffle(offered)
    # The choices are only heard: in writing, the right one could be found by its shape.
    numbered, listed = kit.numbered([Words("🔊", each.text) for each in offered])
    is_pictured = all(each.picture for each in offered)
    choices = [
        replace(
            choice,
            forms=(each.text, *choice.forms),
            picture=each.picture if is_pictured else choice.picture,
        )
        for choice, each in zip(numbered, offered, strict=True)
    ]
    values = {"word": word.words, "parts": in_parts(written.parts), "choices": listed}
    return Task(
        Exercise.READ,
        entry.text,
        "read",
        word=word,
        secrets=(Secret.IT, Secret.SOUNDS),
        needs_sight=not kit.medium.is_braille,
        passage=(written,),
        right=choices[offered.index(entry)],
        choices=tuple(choices),
        **kit.showing(entry.text, count=len(written.parts), **values),
    )


def _lesson(unit: str, kit: Kit) -> tuple[str, Mapping[str, Value]]:
    course = kit.reach.course
    if unit in course.rules:
        return f"read-{unit}", {}
    grapheme = course.graphemes[unit]
    letters = spelling(kit.locale, grapheme.letters.replace("_", ""))
    if unit.startswith(TRICKY):
        return "read-tricky", {"word": grapheme.letters, "letters": letters}
    values: dict[str, Value] = {"letters": letters, "cue": grapheme.word}
    if not grapheme.phones:
        return "read-silent", values | {"letter": grapheme.letters}
    values |= {"sound": sound_of(kit.locale, grapheme), "count": len(grapheme.letters)}
    if "_" in unit:
        return "read-split", values | {"letters": spelling(kit.locale, unit[0])}
    return "read-other" if unit[-1].isdigit() else "sound", values


@cache
def _words_with(course: Course, unit: str) -> list[Entry]:
    return [word for word in course.words.values() if unit in word.needs]


@cache
def _first_needs(course: Course, order: tuple[str, ...], unit: str) -> frozenset[str]:
    """The units up to this one, and as many more as it takes to make a word with it."""
    words, start = _words_with(course, unit), order.index(unit) + 1
    for end in range(start, len(order) + 1):
        units = frozenset(order[:end])
        if any(word.needs <= units for word in words):
            return units
    return frozenset(order)


ACTIVITY = Read()
