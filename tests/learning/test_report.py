from datetime import date

import pytest

from voicegame.language.locale import languages, load_locale
from voicegame.learning.knowledge import Status
from voicegame.learning.report import Report, needs
from voicegame.learning.skills import STEPS, Skill, exercises_of, items, read_units
from voicegame.storage.progress import Attempt, Exercise, Outcome, Progress

MONDAY, TUESDAY = date(2026, 9, 7), date(2026, 9, 8)


def report(*answers, language="en"):
    """Each answer is given twice on each of two days."""
    attempts = (
        Attempt(day, Exercise(exercise), item, Outcome(outcome), step=item)
        for day in (MONDAY, MONDAY, TUESDAY, TUESDAY)
        for exercise, item, outcome in map(str.split, answers)
    )
    return Report(Progress("Ana", language, tuple(attempts)))


def test_a_name_by_ear_by_sight_in_braille_and_a_sound_are_told_apart():
    ana = report("first A right", "shown B right", "braille C wrong", "sounds m right")
    known = {skill: each.items(Status.KNOWN) for skill, each in ana.skills.items() if each.known}
    assert known == {Skill.EAR: ["A"], Skill.SIGHT: ["B"], Skill.SOUNDS: ["m"]}
    assert (ana.skills[Skill.BRAILLE].status, ana.skills[Skill.RHYMES].status) == ("weak", "new")
    assert ana.as_json()["known"] == ["A", "B"]
    assert [(day, known[Skill.SOUNDS]) for day, known in ana.timeline()] == [
        (MONDAY, 0),
        (TUESDAY, 1),
    ]


def test_a_child_who_has_never_missed_is_seen_at_once():
    said = "\n".join(
        report("sounds m right", "first A right", "first B wrong").sentences(load_locale("en"))
    )
    assert said.count("no miss") == 1
    assert "Letter sounds: 1 of 41. Known: m. 4 right answers, and no miss." in said


def test_children_who_find_the_same_thing_hard_make_a_group():
    found = needs(
        {
            "ana": report("sounds sh wrong", "sounds m wrong"),
            "bo": report("sounds sh wrong", "rhymes odd wrong"),
            "cy": report("sounds sh right"),
        }
    )
    assert [(n.skill, n.children, n.assignment.units) for n in found] == [
        (Skill.SOUNDS, ("ana", "bo"), ("sh", "m")),
        (Skill.RHYMES, ("bo",), ()),
    ]


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("skill", Skill)
def test_whatever_is_hard_has_its_sentence_and_its_idea_for_home(language, skill):
    locale, usual = load_locale(language), report(language=language)
    for item in STEPS.get(skill) or items(locale, skill)[-1:]:
        hard = report(f"{exercises_of(skill)[0]} {item} wrong", language=language)
        first, second = hard.ideas(locale)
        assert first != second
        assert (first == usual.ideas(locale)[0]) == ((skill, item) == (Skill.SYLLABLES, "count"))
        assert any(locale.text("report-weak", items="")[:-2] in s for s in hard.sentences(locale))


def test_units_are_read_as_an_adult_types_them():
    assert read_units(load_locale("fr"), "b, d; ch ou E-G") == ("B", "D", "ch", "ou", "E", "F", "G")
