"""A letter among other words: in one breath with others, or in a sentence."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from voicegame.language.grammar import Grammar, Intent, Slot, Template, Term
from voicegame.language.letters import letter_terms, letters_of, practice_grammar, spelling
from voicegame.language.locale import Locale
from voicegame.learning.material import Material
from voicegame.learning.tasks import Task
from voicegame.storage.progress import Exercise

_LONGEST_RUN_ON = 5


def letters_intent(letters: str) -> Intent:
    return Intent.of("letter" if len(letters) == 1 else "run", letter=letters)


def run_grammar(material: Material, task: Task, place: int) -> Grammar:
    """Any one letter, or the answer from `place` or from its start, whole or in part.

    The likeliest slips are listened for too, so that they do not pass for the right answer.
    """
    answer = task.letters
    rest = answer[place:]
    whole = dict.fromkeys([rest, answer, *_slips(material, rest)])
    partial = dict.fromkeys(
        answer[start:end] for start in (place, 0) for end in range(place + 1, len(answer))
    )

    single = practice_grammar(material.locale)
    # The listener waits longer after an unfinished phrase, which lets a slow child go on.
    templates = [replace(t, finished=t.intent != "letter") for t in single.templates]
    for runs, finished in ((whole, True), (partial, False)):
        terms = tuple(
            Term(run, _ways_to_say(material.locale, task, run)) for run in runs if len(run) > 1
        )
        if terms:
            templates.append(Template("run", (Slot("letter", terms),), finished))
    return Grammar(single.language, tuple(templates))


def _ways_to_say(locale: Locale, task: Task, run: str) -> tuple[str, ...]:
    """A slip may end with the word too, or that word would carry the right letters through."""
    table, letters = locale.table("letters"), " ".join(run)
    ways = [letters, ", ".join(run)]
    if task.word:
        ways.append(re.sub(r"(\w) \1", table["double"].format(letter=r"\1"), letters))
        if len(run) >= len(task.letters) - 1:
            ways += (each.format(letters=letters, word=task.word.text) for each in table["spelt"])
        if run == task.letters != task.word.text.upper():
            with_marks = spelling(locale, task.word.text)
            ways += (with_marks.written, with_marks.spoken)
    return tuple(dict.fromkeys(ways))


def sentence_grammar(material: Material, task: Task) -> Grammar:
    """Any letter, with the question's own words: "L comes after K", "bus starts with B"."""
    locale, intent = material.locale, f"letter-{task.exercise}"
    if intent not in locale.phrases:
        return Grammar(locale.code, ())
    given = Slot("given", (Term("", task.halfway or _run_ups(material, task)),))
    grammar = locale.grammar([intent], letter=letter_terms(locale), given=given.terms)
    run = Slot("letter", tuple(_runs_through(material, task)))
    orders = [(run, given)] if task.exercise is Exercise.BEFORE else [(run,), (given, run)]
    grammar |= Grammar(locale.code, tuple(Template(intent, parts) for parts in orders))
    return replace(grammar.as_intent("letter"), context=frozenset({"given"}))


def _run_ups(material: Material, task: Task) -> tuple[str, ...]:
    """The letters that the question has named, or the song from its start."""
    runs = [task.named[start:] for start in range(len(task.named))]
    if task.exercise is Exercise.AFTER:
        runs.append(material.alphabet.partition(task.letters)[0])
    return tuple(dict.fromkeys(" ".join(run) for run in runs))


def _runs_through(material: Material, task: Task) -> Iterator[Term]:
    """A child does not stop at the answer: they go on with the song, or with the word."""

    def beginnings(letters: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(" ".join(letters[:n]) for n in range(2, _LONGEST_RUN_ON + 1)))

    if task.word:
        yield Term(task.letters, beginnings(task.word.letters))
        return
    for place, (letter, following) in enumerate(pairwise(material.alphabet)):
        if task.exercise is Exercise.BEFORE:
            yield Term(following, (f"{letter} {following}",))
        elif letter not in task.named:
            yield Term(letter, beginnings(material.alphabet[place:]))


def _slips(material: Material, run: str) -> list[str]:
    """A letter left out, two letters swapped, or one vowel for another.

    Letters that sound alike are left out: within a breath, they would be heard for right ones.
    """
    slips = []
    for place, letter in enumerate(run):
        before, after = run[:place], run[place + 1 :]
        if after:
            slips += [before + after, before + after[0] + letter + after[1:]]
        if letter in material.vowels:
            others = sorted(set(material.vowels) - material.sound_alikes(letter))
            slips += [before + other + after for other in others]
    return [slip for slip in slips if not run.startswith(slip)]


def read_letters(locale: Locale, answer: str, place: int, text: str) -> Intent | None:
    """Typed letters, spaced out or not, taken exactly as they are."""
    links = locale.table("letters")["links"]
    pieces = [piece for piece in re.findall(r"\w+", text) if piece.lower() not in links]
    letters = letters_of(locale, "".join(pieces))
    usual, *others = locale.table("letters")["with_word"]
    # "K comme canard" is K, though the word is C's. But "I like cats" is no letter.
    wordings = [usual.format(letter=r"(\w)", word=r"\w+")]
    wordings += (pattern.format(letter=r"(\w)", word=r"\1\w+") for pattern in others)
    for wording in wordings:
        if (found := re.fullmatch(wording, text.strip().lower())) and letters_of(locale, found[1]):
            return letters_intent(letters_of(locale, found[1]))
    # Where one letter is asked for, "a B" and "K, L" are sentences.
    spaced = all(len(piece) == 1 for piece in pieces) and (len(answer) > 1 or len(letters) == 1)
    expected = answer.startswith(letters) or answer.startswith(letters, place)
    return letters_intent(letters) if letters and (spaced or expected) else None


def right_letters(answer: str, place: int, said: str) -> int:
    """How many more letters of the answer were given, by a child who may have started again."""
    again = _shared(answer, said) - place if len(said) > 1 else 0
    return max(_shared(answer[place:], said), again)


def _shared(one: str, other: str) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((place for place, (a, b) in pairs if a != b), min(len(one), len(other)))
