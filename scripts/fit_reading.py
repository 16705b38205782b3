#!/usr/bin/env python3
"""Fit the weights by which Whisper judges a word that is read aloud, and measure them.

    pip install ".[fit,benchmark]"
    python scripts/fit_reading.py fit report
    python scripts/fit_reading.py hear fit report --speech FOLDER

The first command needs only the committed rows. docs/reading.md describes the method.
"""

from __future__ import annotations

import argparse
import json
import zlib
from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from benchmark import table
from benchmarks import speakers
from hearing import people, voices
from rapidfuzz.distance import Levenshtein

from voicegame.audio.clips import read_clip
from voicegame.audio.samples import SAMPLE_RATE, Samples
from voicegame.language.grammar import Decision, Grammar, Guess, Intent, Slot, Term
from voicegame.language.locale import languages, load_locale
from voicegame.learning.course import Course, Entry, course_of
from voicegame.learning.following import reading_grammar
from voicegame.learning.passages import Written, neighbours
from voicegame.models import store
from voicegame.recognition.listener import hear_clip
from voicegame.recognition.whisper import following
from voicegame.recognition.whisper.model import Model
from voicegame.recognition.whisper.vocabulary import Vocabulary, words

ROWS = Path(__file__).parent / "reading_rows"
PARTS = ("decision", "test")
_WORDS, _MADE_UP, _SOUNDED, _SENTENCES, _CHILDRENS = 70, 24, 24, 30, 50
_MISREAD_CREDITED, _RIGHT_QUESTIONED, _RIGHT_WORD_DOUBTED = 0.04, 0.01, 0.03
"""The shares of the fitting set that place each threshold."""
voices.VOICES.update(
    {
        ("reading-decision", "en"): "flite-slt flite-kal16 pico-en-US",
        ("reading-decision", "fr"): "pico-fr-FR",
        # Neither Whisper's adapted encoder nor these weights have met these two.
        ("reading-test", "en"): "cori",
        ("reading-test", "fr"): "mb-fr4",
    }
)

Chance = np.random.Generator


class Trial(NamedTuple):
    """A text to judge one clip against."""

    kind: str
    slots: Sequence[Slot]
    wrong: int = -1
    """The place of the word that the clip does not have."""


Clip = tuple[Samples, list[Trial]]


class _Recorder:
    """Keeps what the listener passes on, which lacks the long pauses."""

    name = "recorder"

    def start(self, grammar: Grammar, likely: Collection[Intent] = ()) -> None:
        self.pieces: list[Samples] = []

    def feed(self, samples: Samples) -> None:
        self.pieces.append(samples)

    def guess(self) -> Guess:
        return Guess(Decision.REJECT)


def _slots(passage: Sequence[Written]) -> list[Slot]:
    return list(reading_grammar(passage).passages[0].slots)


def _is_in(part: str, text: str) -> bool:
    return PARTS[zlib.crc32(text.encode()) % 2] == part


def _near(course: Course, word: Entry) -> list[Entry]:
    near = neighbours(course, word)[:30]
    return [each for each in near if Levenshtein.distance(each.phones, word.phones) == 1]


def _word_trials(course: Course, word: Entry, part: str, chance: Chance, kind: str) -> list[Trial]:
    """The clip is a right reading of its word, and a misreading of those one sound away."""
    others = [each for each in _near(course, word) if _is_in(part, each.text)]
    targets = [word, *(others[n] for n in chance.permutation(len(others))[:2])]
    return [Trial(kind, _slots([Written.alone(course, t)]), 0 - (t is word)) for t in targets]


def _some(among: Sequence[Any], count: int, chance: Chance) -> list[Any]:
    return [among[n] for n in chance.permutation(len(among))[:count]]


def _synthetic(course: Course, part: str, chance: Chance) -> Iterator[Clip]:
    def say(texts: Sequence[str]) -> Iterator[Samples]:
        texts = [f"{text.rstrip('.!')}." for text in texts]
        said = voices.say_all(texts, course.locale.code, f"reading-{part}", chance)
        return (sound for _, sound in said)

    own = [
        word for word in course.words.values() if _is_in(part, word.text) and len(word.phones) > 1
    ]
    chosen = _some(own, _WORDS, chance)
    for place, (word, sound) in enumerate(zip(chosen, say([w.text for w in chosen]), strict=True)):
        yield sound, _word_trials(course, word, part, chance, "word")
        if place < _SOUNDED and (ways := Written.alone(course, word).soundings):
            pause = np.zeros(int(chance.uniform(0.3, 0.7) * SAMPLE_RATE), np.float32)
            pieces = [each for piece in say(ways[-1].split()) for each in (piece, pause)]
            yield (
                np.concatenate([*pieces, sound]),
                _word_trials(course, word, part, chance, "sounded"),
            )
    written = [Written.alone(course, word) for word in _some(own, 2 * _MADE_UP, chance)]
    slips = [
        (w, x)
        for w in written
        for x in _some([m for m in w.misreadings if m not in course.words], 1, chance)
    ][:_MADE_UP]
    for (each, _), sound in zip(slips, say([text for _, text in slips]), strict=True):
        yield sound, [Trial("word", _slots([each]), 0)]
    sentences = [each for each in course.sentences if _is_in(part, each.text)]
    for sentence in _some(sentences, _SENTENCES, chance):
        slots = _slots([Written(course, token) for token in sentence.tokens])
        said = [token.text for token in sentence.tokens]
        near = [[] if "'" in t.text else _near(course, t.entry) for t in sentence.tokens]
        wrong = int(chance.choice([place for place, each in enumerate(near) if each]))
        said[wrong] = _some(near[wrong], 1, chance)[0].text
        right_sound, wrong_sound = say([sentence.text, " ".join(said)])
        yield right_sound, [Trial("sentence", slots)]
        yield wrong_sound, [Trial("sentence", slots, wrong)]


def _real(speech: Path, part: str, chance: Chance) -> Iterator[Clip]:
    """One adult's words, and children's sentences against a text with one word changed."""
    course = course_of(load_locale("en"))
    for each in people.listed(speech / "words-en") if part == "test" else ():
        if (word := course.words.get(each.said)) and _is_in(part, word.text):
            yield read_clip(each.path), _word_trials(course, word, part, chance, "adult")

    def slot(place: int, text: str) -> Slot:
        entry = course.every_word.get(text)
        terms = _slots([Written.alone(course, entry)] * 2)[0].terms if entry else None
        return Slot(str(place), terms or (Term(text, (text,)),))

    for each in _some(people.children(speech, part), _CHILDRENS, chance):
        said = [text if text == "I" else text.lower() for text in words(each.said)]
        wrong = int(chance.integers(len(said)))
        entry = course.every_word.get(said[wrong])
        others = (entry and _near(course, entry)) or list(course.words.values())
        changed = [*said[:wrong], _some(others, 1, chance)[0].text, *said[wrong + 1 :]]
        if len(said) > 1:
            yield (
                read_clip(each.path),
                [
                    Trial("child", [slot(*pair) for pair in enumerate(said)]),
                    Trial("child", [slot(*pair) for pair in enumerate(changed)], wrong),
                ],
            )


def _hear(clips: Iterator[Clip], language: str, change: Callable[[Samples], Samples]) -> list[Any]:
    """For each trial: its kind, its wrong word, its length, and the features of each hearing."""
    model = Model(store.ensure("whisper-base"))
    follower, rows = following.Follower(model, Vocabulary(model, load_locale(language))), []
    for sound, trials in clips:
        recorder: Any = _Recorder()
        hear_clip(recorder, Grammar(language, ()), change(sound))
        speech = np.concatenate([np.zeros(SAMPLE_RATE // 10, np.float32), *recorder.pieces])
        starts = {0, following.last_stretch(speech) * (len(trials[0].slots) == 1)}
        sounds = [model.hear(speech[start:]) for start in sorted(starts)]
        for trial in trials:
            heard = (follower.words(trial.slots, each) for each in sounds)
            features = [[np.round(word.features, 2).tolist() for word in each] for each in heard]
            rows.append([trial.kind, trial.wrong, len(trial.slots), features])
    return rows


def hear(name: str, speech: Path) -> None:
    part, _, source = name.partition("-")
    chance = np.random.default_rng(zlib.crc32(name.encode()))
    if source == "real":
        rows = _hear(_real(speech, part, chance), "en", lambda sound: np.pad(sound, 4000))
    else:
        clips = _synthetic(course_of(load_locale(source)), part, chance)
        rows = _hear(
            clips, source, lambda s: speakers.in_a_room(s, chance.uniform(1.05, 1.3), chance)
        )
    (ROWS / f"{name}.json").write_text(json.dumps(rows, separators=(",", ":")) + "\n")


def _rows(part: str, source: str = "*") -> list[Any]:
    paths = sorted(ROWS.glob(f"{part}-{source}.json"))
    return [row for path in paths for row in json.loads(path.read_bytes())]


def _logistic(features: Any, is_right: Any) -> Any:
    """By Newton's method, with a small penalty on large weights."""
    inputs = np.column_stack([features, np.ones(len(features))])
    weights, penalty = np.zeros(inputs.shape[1]), 8 * np.diag([1.0] * (inputs.shape[1] - 1) + [0])
    for _ in range(30):
        chance = 1 / (1 + np.exp(-inputs @ weights))
        slope = inputs.T @ (chance - is_right) + penalty @ weights
        weights -= np.linalg.solve(inputs.T * (chance * (1 - chance)) @ inputs + penalty, slope)
    return weights.round(3)


def _chances(features: Any, fitted: dict[str, Any]) -> Any:
    *weights, bias = fitted["weights"]
    return 1 / (1 + np.exp(-(np.array(features) @ weights + bias)))


def fit() -> None:
    rows, fitted = _rows("decision"), {}
    lone = [(heard[-1][0], wrong < 0) for _, wrong, length, heard in rows if length == 1]
    among = [
        (features, place != wrong)
        for _, wrong, length, heard in rows
        for place, features in enumerate(heard[0] if length > 1 else ())
    ]
    for kind, pairs in (("word", lone), ("sentence", among)):
        features, is_right = (np.array(each) for each in zip(*pairs, strict=True))
        fitted[kind] = own = {"weights": _logistic(features, is_right).tolist()}
        right, wrong = (_chances(features[is_right == each], own) for each in (True, False))
        if kind == "word":
            own["right"] = np.quantile(wrong, 1 - _MISREAD_CREDITED).round(3)
            own["misread"] = np.quantile(right, _RIGHT_QUESTIONED).round(3)
        else:
            own["right"], own["misread"] = np.quantile(right, _RIGHT_WORD_DOUBTED).round(3), 0
    following.WEIGHTS.write_text(json.dumps(fitted) + "\n")


def _share(flags: Sequence[bool]) -> str:
    return f"{sum(flags)}/{len(flags)} ({np.mean(flags):.0%})" if flags else ""


def report() -> None:
    fitted = json.loads(following.WEIGHTS.read_bytes())
    of_words, of_sentences = [], []
    for source, kind in product(
        (*languages(), "real"), ("word", "sounded", "adult", "sentence", "child")
    ):
        rows = [row for row in _rows("test", source) if row[0] == kind]
        if rows and rows[0][2] == 1:
            limits = fitted["word"]
            best = [
                (max(_chances(each, limits)[0] for each in heard), wrong < 0)
                for _, wrong, _, heard in rows
            ]
            right, wrong = (
                [c for c, is_right in best if is_right == each] for each in (True, False)
            )
            of_words.append(
                (
                    f"{source}, {kind}",
                    _share([each >= limits["right"] for each in right]),
                    _share([each >= limits["right"] for each in wrong]),
                    _share([each < limits["misread"] for each in right]),
                )
            )
        elif rows:
            found, passed = list[bool](), list[bool]()
            for _, wrong, length, [heard] in rows:
                limits = fitted["sentence" if len(heard) > 1 else "word"]
                chances = _chances(heard, limits)
                # A reader who seems to stop is asked to go on from the next word.
                doubt = int(chances.argmin()) if chances.min() < limits["right"] else len(heard)
                (passed if wrong < 0 else found).append(doubt == (length if wrong < 0 else wrong))
            of_sentences.append((f"{source}, {kind}", _share(found), _share(passed)))
    table(("Words", "Right, credited", "Misread, credited", "Right, taken as misread"), of_words)
    table(("Sentences", "Wrong word found", "Right, with no word in doubt"), of_sentences)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    names = [f"{part}-{source}" for part in PARTS for source in (*languages(), "real")]
    parser.add_argument("steps", nargs="+", choices=("hear", "fit", "report"))
    parser.add_argument("--speech", type=Path, default=Path(), help="as for fit_hearing.py")
    parser.add_argument("--sets", nargs="+", choices=names, default=names)
    arguments = parser.parse_args()
    for name in arguments.sets if "hear" in arguments.steps else ():
        hear(name, arguments.speech)
    for step in (fit, report):
        if step.__name__ in arguments.steps:
            step()


if __name__ == "__main__":
    main()
