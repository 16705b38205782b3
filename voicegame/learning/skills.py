"""What there is to learn. A skill is a list of items: letters, sounds, or steps that get harder."""

from __future__ import annotations

import re
from enum import StrEnum

from voicegame.language.letters import alphabet, letters_of
from voicegame.language.locale import Locale
from voicegame.language.words import sounds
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


STEPS = {
    Skill.SYLLABLES: ("count", "first", "last", "drop"),
    Skill.RHYMES: ("match", "odd"),
    Skill.BLEND: ("syllables", "onset", "sounds"),
}
"""The skills that are a knack, which holds for any word once a child has it."""

NAMING = (Skill.EAR, Skill.SIGHT, Skill.BRAILLE)

SKILL_OF = dict.fromkeys(Exercise, Skill.EAR) | {
    Exercise.SHOWN: Skill.SIGHT,
    Exercise.BRAILLE: Skill.BRAILLE,
    Exercise.SOUNDS: Skill.SOUNDS,
    Exercise.SYLLABLES: Skill.SYLLABLES,
    Exercise.RHYMES: Skill.RHYMES,
    Exercise.BLEND: Skill.BLEND,
}


def exercises_of(skill: Skill) -> tuple[Exercise, ...]:
    return tuple(exercise for exercise in Exercise if SKILL_OF[exercise] is skill)


def items(locale: Locale, skill: Skill) -> tuple[str, ...]:
    """From the easiest to the hardest."""
    return STEPS.get(skill) or tuple(sounds(locale) if skill is Skill.SOUNDS else alphabet(locale))


def item_name(locale: Locale, skill: Skill, item: str) -> str:
    """For the adult."""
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
