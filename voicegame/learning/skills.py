"""What there is to learn. A skill is a list of items: letters, sounds, or steps that get harder."""

from __future__ import annotations

import re
from enum import StrEnum

from voicegame.language.letters import alphabet, letters_of
from voicegame.language.locale import Locale
from voicegame.language.words import sounds
from voicegame.learning.course import course_of
from voicegame.problem import ProblemError
from voicegame.storage.progress import Exercise


class Skill(StrEnum):
    """The first three are ways to know a letter's name."""

    EAR = "ear"
    SIGHT = "sight"
    BRAILLE = "braille"
    SOUNDS = "sounds"
    SYLLABLES = "syllables"
    RHYMES = "rhymes"
    BLEND = "blend"
    SEGMENT = "segment"
    BUILD = "build"
    READ = "read"
    SENTENCES = "sentences"


STEPS = {
    Skill.SYLLABLES: ("count", "first", "last", "drop"),
    Skill.RHYMES: ("match", "odd"),
    Skill.BLEND: ("syllables", "onset", "sounds", "stops"),
    Skill.SEGMENT: ("count", "last", "change"),
    Skill.BUILD: ("short", "long"),
    Skill.SENTENCES: ("short", "long"),
}
"""The skills that are a knack, which holds for any word once a child has it."""

NAMING = (Skill.EAR, Skill.SIGHT, Skill.BRAILLE)

LASTING = (Skill.SEGMENT, Skill.BUILD, Skill.READ, Skill.SENTENCES)
"""These always have other words to offer, so a child never leaves them behind."""

SKILL_OF = {
    exercise: Skill(exercise) if exercise.name in Skill.__members__ else Skill.EAR
    for exercise in Exercise
} | {Exercise.SHOWN: Skill.SIGHT}
"""An exercise serves the skill of its own name. Most others ask for a letter's name by ear."""


def item_of(exercise: Exercise, unit: str, step: str) -> str:
    """What a task or an answer counts towards."""
    skill = SKILL_OF[exercise]
    return step if skill in STEPS or skill is Skill.READ else unit


def exercises_of(skill: Skill) -> tuple[Exercise, ...]:
    return tuple(exercise for exercise in Exercise if SKILL_OF[exercise] is skill)


def items(locale: Locale, skill: Skill) -> tuple[str, ...]:
    """From the easiest to the hardest."""
    if skill is Skill.READ:
        return course_of(locale).units
    return STEPS.get(skill) or tuple(sounds(locale) if skill is Skill.SOUNDS else alphabet(locale))


def item_name(locale: Locale, skill: Skill, item: str, practised: Locale) -> str:
    """For the adult, who may read another language than the child practises."""
    if skill is Skill.READ:
        return course_of(practised).name(item, locale)
    return locale.text(f"step-{skill}-{item}") if skill in STEPS else item


def read_units(locale: Locale, text: str) -> tuple[str, ...]:
    """Letters and sounds as an adult types them: "BDP", "b, d, p", "A-F", "m ch ou".

    A sound of several letters is in lower case. A letter stands for its sound too.
    """
    order, units = "".join(alphabet(locale)), list[str]()
    for word in re.findall(r"[^\s,;]+", text):
        if len(word) > 1 and word in sounds(locale):
            units.append(word)
            continue
        for piece in re.findall(r"\w-\w|.", word):
            ends = letters_of(locale, piece)
            if len(ends) != len(piece.split("-")):
                raise ProblemError("letters-not-letters", text=piece)
            first, last = sorted((order.index(ends[0]), order.index(ends[-1])))
            units += order[first : last + 1]
    return tuple(dict.fromkeys(units))
