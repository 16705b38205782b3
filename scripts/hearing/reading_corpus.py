"""Words and sentences that are read aloud, each with the texts that it is to be judged against."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from benchmarks.real_letters import read_recording
from rapidfuzz.distance import Levenshtein

from voicegame.audio.samples import SAMPLE_RATE, Samples
from voicegame.language.grammar import Slot, Term
from voicegame.language.locale import Locale
from voicegame.learning.course import Course, Entry, course_of
from voicegame.learning.following import reading_grammar
from voicegame.learning.passages import Written, neighbours
from voicegame.recognition.whisper.vocabulary import words

from . import people, texts, voices
from .rooms import Chance, Rooms, as_a_child
from .texts import pick, some

_WORDS, _MADE_UP, _SOUNDED, _SENTENCES, _OF_A_PERSON = 140, 40, 30, 50, 60
NOT_SAID = "only sounded out"


class Trial(NamedTuple):
    slots: Sequence[Slot]
    wrong: int = -1
    """The place of the word that the clip does not have."""


Take = tuple[str, Samples, list[Trial]]
"""Its row of the report, its sound, and its texts."""


def clips(locale: Locale, part: str, speech: Path, rooms: Rooms, chance: Chance) -> Iterator[Take]:
    """A child who reads sits by the screen or the sheet, so every clip is heard from near."""
    course = course_of(locale)

    def say(lines: Sequence[str]) -> Iterator[Samples]:
        lines = [f"{line.rstrip('.!')}." for line in lines]
        return (sound for _, sound in voices.say_all(lines, locale.code, f"reading-{part}", chance))

    def is_own(text: str) -> bool:
        return texts.is_for_testing(text) == (part == "test")

    for made in (_words, _sentences):
        for kind, sound, trials in made(course, is_own, say, chance):
            raised = as_a_child(sound, chance.uniform(1.05, 1.3), chance.uniform(1, 1.3))
            yield f"{locale.code}, {kind}", rooms.near(raised), trials
    for kind, sound, trials in _real(course, part, speech, chance):
        yield f"{locale.code}, {kind}", rooms.near(sound), trials


def _slots(passage: Sequence[Written]) -> list[Slot]:
    return list(reading_grammar(passage).passages[0].slots)


def _near(course: Course, word: Entry) -> list[Entry]:
    near = neighbours(course, word)[:30]
    return [each for each in near if Levenshtein.distance(each.phones, word.phones) == 1]


def _word_trials(course: Course, word: Entry, chance: Chance) -> list[Trial]:
    """The clip is a right reading of its word, and a misreading of those one sound away."""
    near = _near(course, word)
    targets = [word, *some(near, min(len(near), 2), chance)]
    return [Trial(_slots([Written.alone(course, each)]), 0 - (each is word)) for each in targets]


def _words(
    course: Course,
    is_own: Callable[[str], bool],
    say: Callable[[Sequence[str]], Iterator[Samples]],
    chance: Chance,
) -> Iterator[Take]:
    own = [word for word in course.words.values() if is_own(word.text) and word.phones[1:]]
    chosen = some(own, _WORDS, chance)
    for place, (word, sound) in enumerate(zip(chosen, say([w.text for w in chosen]), strict=True)):
        yield "word", sound, _word_trials(course, word, chance)
        if place < _SOUNDED and (ways := Written.alone(course, word).soundings):
            pause = np.zeros(int(chance.uniform(0.3, 0.7) * SAMPLE_RATE), np.float32)
            pieces = [each for piece in say(ways[-1].split()) for each in (piece, pause)]
            trials = _word_trials(course, word, chance)
            yield "sounded out, then said", np.concatenate([*pieces, sound]), trials
            yield NOT_SAID, np.concatenate(pieces), [trials[0]._replace(wrong=0)]
    slips = [
        (written, pick(made_up, chance))
        for written in (Written.alone(course, word) for word in some(own, _MADE_UP, chance))
        if (made_up := [text for text in written.misreadings if text not in course.words])
    ]
    for (written, _), sound in zip(slips, say([text for _, text in slips]), strict=True):
        yield "word", sound, [Trial(_slots([written]), 0)]


def _sentences(
    course: Course,
    is_own: Callable[[str], bool],
    say: Callable[[Sequence[str]], Iterator[Samples]],
    chance: Chance,
) -> Iterator[Take]:
    for sentence in some([s for s in course.sentences if is_own(s.text)], _SENTENCES, chance):
        slots = _slots([Written(course, token) for token in sentence.tokens])
        said = [token.text for token in sentence.tokens]
        near = [[] if "'" in t.text else _near(course, t.entry) for t in sentence.tokens]
        wrong = pick([place for place, each in enumerate(near) if each], chance)
        said[wrong] = pick(near[wrong], chance).text
        right_sound, wrong_sound = say([sentence.text, " ".join(said)])
        yield "sentence", right_sound, [Trial(slots)]
        longer = [*sentence.tokens, pick(sentence.tokens, chance)]
        stopped = Trial(_slots([Written(course, token) for token in longer]), len(said))
        yield "stopping a word short", right_sound, [stopped]
        yield "sentence", wrong_sound, [Trial(slots, wrong)]


def _real(course: Course, part: str, speech: Path, chance: Chance) -> Iterator[Take]:
    """People's words, and their sentences against a text with one word changed."""
    is_test, is_english = part == "test", course.locale.code == "en"
    if is_english:
        lone = [*people.syllables("en_GB" if is_test else "en")]
        lone += [] if is_test else texts.toys(course.locale, speech)
        kind, phrases = "a child's sentence", people.children(speech, part)
    else:
        lone = [] if is_test else list(people.syllables("fr"))
        named = people.stamps("fr") if is_test else texts.toys(course.locale, speech)
        phrases = [each for each in named if set(words(each.said)) <= course.every_word.keys()]
        kind = "an adult's phrase"
    for each in lone:
        if word := course.words.get(each.said):
            yield "an adult's word", read_recording(each.path), _word_trials(course, word, chance)
    phrases = [each for each in phrases if words(each.said)[1:]]
    for each in some(phrases, min(len(phrases), _OF_A_PERSON), chance):
        said = [text if text == "I" else text.lower() for text in words(each.said)]
        near = [_near(course, course.words[text]) if text in course.words else [] for text in said]
        wrong = pick([place for place, own in enumerate(near) if own] or range(len(said)), chance)
        other = pick(near[wrong] or list(course.words.values()), chance).text
        texts_to_read = (said, [*said[:wrong], other, *said[wrong + 1 :]])
        right, changed = ([_slot(course, *pair) for pair in enumerate(t)] for t in texts_to_read)
        yield kind, read_recording(each.path), [Trial(right), Trial(changed, wrong)]


def _slot(course: Course, place: int, text: str) -> Slot:
    """A word of a sentence. One that is not in the course has no misreadings."""
    entry = course.every_word.get(text)
    terms = _slots([Written.alone(course, entry)] * 2)[0].terms if entry else None
    return Slot(str(place), terms or (Term(text, (text,)),))
