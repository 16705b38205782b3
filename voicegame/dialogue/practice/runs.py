"""A letter among other words: in one breath with others, or in a sentence."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace

from voicegame.language.grammar import Grammar, Intent, Slot, Template, Term
from voicegame.language.letters import (
    alphabet,
    letter_terms,
    letters_of,
    practice_grammar,
    spelling,
)
from voicegame.language.locale import Locale
from voicegame.language.spoken_text import Words
from voicegame.learning.material import Material
from voicegame.learning.tasks import Block, Task


def letters_intent(letters: str) -> Intent:
    """In a run, a small letter is one that was given by its sound."""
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
    if task.blocks:
        templates += _sounded_blocks(task, place)
    elif task.word and len(rest) > 1 and (sounded := _sounded_out(material.locale, task, rest)):
        templates.append(Template("run", (Slot("letter", (sounded,)),)))
    return Grammar(single.language, tuple(templates))


def _sounded_blocks(task: Task, place: int) -> Iterator[Template]:
    """By their sounds: the blocks that are left, the first few, a slip, or any one block."""
    left = blocks_left(task, place)
    wrong = (
        (*left[:n], other, *left[n + 1 :])
        for n in range(len(left))
        for other in task.bank
        if other not in task.blocks
    )
    starts = (left[:end] for end in range(1, len(left)))
    partial = dict.fromkeys((*starts, *((block,) for block in task.bank if (block,) != left)))
    for runs, finished in (([left, *wrong], True), (partial, False)):
        terms = tuple(
            Term(letters, tuple(dict.fromkeys(" ".join(b.sounds[n] for b in run) for n in (0, -1))))
            for run in runs
            if len(letters := "".join(block.letters for block in run)) > 1
        )
        if terms:
            yield Template("run", (Slot("letter", terms),), finished)


def blocks_left(task: Task, place: int) -> tuple[Block, ...]:
    """After the S of "ship", the first of them is its H alone."""
    left, start = [], 0
    for block in task.blocks:
        if start >= place:
            left.append(block)
        elif rest := block.letters[place - start :]:
            written = block.label.written[place - start :]
            left.append(Block(rest, Words(written, " ".join(rest)), (rest,)))
        start += len(block.letters)
    return tuple(left)


def _sounded_out(locale: Locale, task: Task, run: str) -> Term | None:
    """A word as phonics spells it: "nnn, U, tuh"."""
    sounds = [_sounds_of(locale, task, letter) for letter in run]
    value = "".join(x.lower() if found else x for x, found in zip(run, sounds, strict=True))
    ways = (
        " ".join(found[end] if found else x for x, found in zip(run, sounds, strict=True))
        for end in (0, -1)
    )
    return Term(value, tuple(dict.fromkeys(ways))) if value != run else None


def _sounds_of(locale: Locale, task: Task, letter: str) -> tuple[str, ...]:
    """C has no sound of its own, and takes K's."""
    own = alphabet(locale)[letter].sounds
    others = task.same_sound.get(letter, "")
    return own or tuple(sound for other in others for sound in alphabet(locale)[other].sounds)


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
    given = Slot("given", (Term("", task.lead_ins),))
    grammar = locale.grammar([intent], letter=letter_terms(locale), given=given.terms)
    run = Slot("letter", task.run_ons)
    orders = [(run, given)] if task.answer_first else [(run,), (given, run)]
    if task.run_ons:
        grammar |= Grammar(locale.code, tuple(Template(intent, parts) for parts in orders))
    return replace(grammar.as_intent("letter"), context=frozenset({"given"}))


def _slips(material: Material, run: str) -> list[str]:
    """A letter left out, two letters swapped, one vowel for another, or M for N."""
    slips = []
    for place, letter in enumerate(run):
        before, after = run[:place], run[place + 1 :]
        if after:
            slips += [before + after, before + after[0] + letter + after[1:]]
        others = material.sound_alikes(letter)
        if letter in material.vowels:
            others |= set(material.vowels)
        slips += [before + other + after for other in sorted(others)]
    return [slip for slip in slips if not run.startswith(slip)]


def read_letters(locale: Locale, task: Task, place: int, text: str) -> Intent | None:
    """Typed letters, spaced out or not, taken exactly as they are."""
    answer, links = task.letters, locale.table("letters")["links"]
    pieces = [piece for piece in re.findall(r"\w+", text) if piece.lower() not in links]
    if task.word and len(answer) > 1 and (sounded := _read_sounds(locale, task, pieces)):
        return letters_intent(sounded)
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


def _read_sounds(locale: Locale, task: Task, pieces: list[str]) -> str:
    """Several letters, of which some are given by their sounds. Otherwise nothing."""
    # The answer's own letters come last, so that "kuh" is the C of "cat".
    by_sound = {
        sound: letter.lower()
        for letter in (*alphabet(locale), *task.letters)
        for sound in _sounds_of(locale, task, letter)
    }
    blocks = {way: b.letters.lower() for b in task.bank for way in (*b.sounds, b.letters.lower())}
    by_sound |= blocks
    read = [by_sound.get(piece.lower()) or letters_of(locale, piece) for piece in pieces]
    is_run = len(read) > (not blocks) and all(len(x) == 1 or x in blocks.values() for x in read)
    return "".join(read) if is_run and any(map(str.islower, read)) else ""


def right_letters(answer: str, place: int, said: str) -> int:
    """How many more letters of the answer were given, by a child who may have started again."""
    again = _shared(answer, said) - place if len(said) > 1 else 0
    return max(_shared(answer[place:], said), again)


def _shared(one: str, other: str) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((place for place, (a, b) in pairs if a != b), min(len(one), len(other)))
