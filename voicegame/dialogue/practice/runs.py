"""Several letters in one breath, as when reciting or spelling."""

from __future__ import annotations

import re
from dataclasses import replace

from voicegame.language.grammar import Grammar, Intent, Slot, Template, Term
from voicegame.language.letters import letter_terms, letters_of, practice_grammar, spelling
from voicegame.language.locale import Locale
from voicegame.learning.material import Material
from voicegame.learning.tasks import Task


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

    def forms(run: str) -> tuple[str, ...]:
        is_word = task.word and run == answer and not task.word.text.isascii()
        accented = (
            [spelling(material.locale, task.word.text).spoken] if task.word and is_word else []
        )
        return " ".join(run), ", ".join(run), *accented

    single = practice_grammar(material.locale)
    # The listener waits longer after an unfinished phrase, which lets a slow child go on.
    templates = [replace(t, finished=t.intent != "letter") for t in single.templates]
    for runs, finished in ((whole, True), (partial, False)):
        terms = tuple(Term(run, forms(run)) for run in runs if len(run) > 1)
        if terms:
            templates.append(Template("run", (Slot("letter", terms),), finished))
    return Grammar(single.language, tuple(templates))


def neighbour_grammar(locale: Locale, task: Task) -> Grammar:
    """Any letter, with those that the question has named: "J, K, L", or "L comes after K"."""
    if not task.named:
        return Grammar(locale.code, ())
    runs = tuple(" ".join(task.named[start:]) for start in range(len(task.named)))
    grammar = locale.grammar(
        [f"letter-{task.exercise}"], letter=letter_terms(locale), given=[Term("", runs)]
    )
    return replace(grammar.as_intent("letter"), context=frozenset({"given"}))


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
