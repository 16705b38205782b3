"""No choice that is offered as wrong is also right, in any task that can be made.

Foils are drawn at random, so each task is checked against every word that could have been drawn.
The truth comes from the phonemes of words.csv, which test_words.py compares with espeak's.
"""

import random
import re
from dataclasses import dataclass, field
from functools import cache

import pytest

from tests.language.test_letters import phonemes
from voicegame.dialogue.practice.view import letter_options
from voicegame.language.deck import Card, Deck, Universe
from voicegame.language.letters import alphabet
from voicegame.language.locale import languages, load_locale
from voicegame.language.words import is_vowel
from voicegame.learning.course import course_of
from voicegame.learning.exercises import ACTIVITIES
from voicegame.learning.exercises.sounds import wrong_sounds, wrong_spellings
from voicegame.learning.knowledge import Knowledge
from voicegame.learning.material import Material
from voicegame.learning.reach import Reach
from voicegame.learning.skills import SKILL_OF, STEPS, items
from voicegame.learning.tasks import Kit
from voicegame.storage.progress import Exercise

pytestmark = pytest.mark.parametrize("language", languages())

# Letters, the sound that they make, and a word that shows it.
ALSO_MAKES = {
    "en": "c-s-city g-j-giant s-z-rose ch-c-school ch-sh-chef s-sh-sugar y-ee-happy y-i-gym "
    "e-ee-me o-u-love a-o-watch u-oo-flu o-oo-do u-w-queen d-t-walked f-v-of oo-u-blood",
    "fr": "c-s-citron g-j-girafe s-z-rose t-s-nation ch-c-chorale w-v-wagon y-i-stylo "
    "x-s-six w-ou-kiwi e-a-femme u-o-album c-g-second eu-u-eu",
}


@dataclass(frozen=True)
class EveryWord(Kit):
    """Makes a task of every word, and notes all the foils that the last one could have had."""

    drawable: list = field(default_factory=list)

    def some(self, words):
        return list(words)

    def few(self, words):
        return list(words)

    def unlike(self, word, fits):
        found = list(super().unlike(word, fits))
        self.drawable.extend(found)
        return iter(found)


@cache
def material_of(language):
    """With a deck's words that have no picture, some of them unknown to the word list."""
    cards = tuple(map(Card, ("dragon", "salami", "mimosa", "robot", "tofu")))
    return Material(load_locale(language), Deck("week", (Universe("words", cards),)))


@cache
def every_task(language, exercise, seed=0, only=None):
    return list(_every_task(language, exercise, seed, only))


def _every_task(language, exercise, seed, only):
    """Each task, with the words that it may offer or listen for as wrong."""
    material = material_of(language)
    course = course_of(material.locale)
    reach = Reach(course, Knowledge(material.locale, ()), course.units)
    name, chance = material.word("Léo"), random.Random(seed)
    kit = EveryWord(material, name, chance, material.alphabet, len, reach)
    [activity] = (each for each in ACTIVITIES if each.exercise is exercise)
    by_text = {word.text: word for word in material.listed}
    for item in only or items(material.locale, SKILL_OF[exercise]):
        for task in activity.tasks(item, kit):
            wrong = (c.forms[0] for c in (*task.choices, *task.near_misses) if c != task.right)
            offered = [by_text[text] for text in wrong if text in by_text]
            drawable, kit.drawable[:] = list(kit.drawable), []
            assert len({choice.picture for choice in task.choices}) == len(task.choices)
            assert not task.choices or (len(task.choices) > 2 and task.right in task.choices)
            yield task, offered, drawable


def makes(material, language):
    """Every pair of some letters and a sound that they are known to make."""
    units = material.sounds
    pairs = {tuple(each.split("-")[:2]) for each in ALSO_MAKES[language].split()}
    # The game's own word for each letter, such as "wagon", and the first sound of each word.
    cues = alphabet(material.locale)
    said = phonemes(language, [letter.word for letter in cues.values()])
    starts = [(x.lower(), sounds[0]) for x, sounds in zip(cues, said, strict=True)]
    starts = [(x, phone) for x, phone in starts if x not in "hj" and not is_vowel(phone)]
    for word in material.listed:
        # A first letter that is silent, or half of "ch" or "ou", makes no sound by itself.
        if not re.match("[cpst]h|h|[aeio][aimnuœ]|[âî]|qu", word.text):
            starts.append((word.text[0], word.phones[0]))
    return pairs | {(x, u) for x, phone in starts for u in units if (phone,) == units[u].sequence}


def test_a_sound_that_the_letters_can_make_is_never_a_wrong_choice(language):
    material = material_of(language)
    true = makes(material, language)
    assert len(true) > 35
    assert [(x, unit) for x, unit in true if unit in wrong_sounds(material, x)] == []
    assert [(x, unit) for x, unit in true if x in wrong_spellings(material, unit)] == []
    for task, _, _ in every_task(language, Exercise.SOUNDS):
        if task.wording == "sounds-letter":
            fair = f"{task.letters}{task.also_right}{task.same_sound[task.letters]}".lower()
            assert {x for x, unit in true if unit == task.unit and len(x) == 1} <= set(fair)
        if task.wording == "sounds-of":
            offered = {c.label.written.split()[-1] for c in task.choices if c != task.right}
            wrong = {material.sounds[unit].written for unit in wrong_sounds(material, task.unit)}
            assert offered <= wrong


def test_only_the_right_word_has_the_sound(language):
    material, count = material_of(language), 0
    for task, offered, drawable in every_task(language, Exercise.SOUNDS):
        if task.word:
            count, phones = count + 1, material.sounds[task.unit].phones
            assert {w.text for w in offered} <= {w.text for w in drawable}
            assert [w.text for w in drawable if not phones.isdisjoint(w.phones)] == []
            assert not task.word.phones or phones & set(task.word.phones)
    assert count > 250


def test_only_the_right_word_starts_or_ends_with_the_syllable(language):
    tasks = every_task(language, Exercise.SYLLABLES, only=("first", "last"))
    assert len(tasks) > 200
    for task, offered, drawable in tasks:
        way = 1 if task.step == "first" else -1
        syllable = task.word.syllables[::way][0].phones[::way]
        assert {w.text for w in offered} <= {w.text for w in drawable}
        assert [w.text for w in drawable if w.phones[::way][: len(syllable)] == syllable] == []


def test_only_the_right_word_is_left_when_a_syllable_is_taken_away(language):
    material = material_of(language)
    # Where either syllable can go, a few seeds give both.
    for seed in range(4):
        for task, offered, drawable in every_task(language, Exercise.SYLLABLES, seed, ("drop",)):
            [left] = (s.phones for s in task.word.syllables if s.written != task.unit)
            assert material.word(task.right.forms[0]).phones == left
            assert [w.text for w in offered + drawable if w.phones == left] == []


def test_only_the_right_word_rhymes_or_is_the_odd_one_out(language):
    material, count = material_of(language), 0
    for task, _, drawable in every_task(language, Exercise.RHYMES):
        count, rhyme = count + 1, task.word.rhyme
        assert material.word(task.values["partner"].written).rhyme == rhyme
        assert [w.text for w in drawable if w.phones[-len(rhyme) :] == rhyme] == []
        assert {w.text for w in drawable}.isdisjoint(task.other_answers)
        assert task.word.text not in task.other_answers
        unlike = {w.text for w in drawable}
        for choice in task.choices:
            is_odd = (choice == task.right) == (task.step == "odd")
            assert (choice.forms[0] in unlike) == is_odd
    assert count > 200


def test_only_the_right_word_is_made_of_the_pieces(language):
    tasks = every_task(language, Exercise.BLEND)
    assert len(tasks) > 200
    for task, offered, drawable in tasks:
        assert [w.text for w in offered + drawable if w.phones == task.word.phones] == []


@pytest.mark.parametrize("exercise", [e for e in Exercise if SKILL_OF[e] not in (*STEPS, "read")])
def test_no_other_letter_on_offer_could_be_right(language, exercise):
    """The letters on offer are the first in a shuffled order, so each in turn is put first."""
    material, checked = material_of(language), set()
    knowledge = Knowledge(material.locale, ())
    for task, _, _ in every_task(language, exercise):
        for place, letter in enumerate(task.letters):
            true = {*task.also_right, *task.same_sound.get(letter, "")}
            if (letter, frozenset(true)) in checked:
                continue
            checked.add((letter, frozenset(true)))
            for other in true - {letter}:
                options = letter_options(material, task, place, knowledge, PutsFirst(other))
                assert other not in [option.intent.get("letter") for option in options]
    assert checked


class PutsFirst:
    def __init__(self, letter):
        self.letter = letter

    def shuffle(self, letters):
        letters.sort(key=self.letter.__ne__)
