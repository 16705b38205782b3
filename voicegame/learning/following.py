"""What to listen for while a child reads aloud, and how far they got."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from voicegame.language.grammar import Decision, Grammar, Guess, Intent, Slot, Template, Term
from voicegame.learning.passages import Written

READING, SOUNDING = "reading", "halfway"
OTHER_WORD = "?"
"""Stands for any misreading that is not a word of the course, so that nothing says or keeps it."""
_MISREADINGS_IN_A_SENTENCE = 4


@dataclass(frozen=True)
class Followed:
    """What one utterance did for a passage. Its words are counted from 0."""

    reached: int
    """The place after the last word that was read."""
    doubts: tuple[int, ...] = ()
    """The words that may have been misread."""
    said: str = ""
    """What the first of those was taken for, if the recogniser is sure of that."""


def reading_grammar(passage: Sequence[Written], start: int = 0) -> Grammar:
    """The passage from one word on, or from its beginning again. Each word is a slot.

    A child who stops short is probably working on the next word, so the listener waits for more.
    """
    is_word = len(passage) == 1
    slots = [
        _slot(place, word, None if is_word else _MISREADINGS_IN_A_SENTENCE)
        for place, word in enumerate(passage)
    ]
    templates = [
        Template(READING, tuple(slots[first:end]), finished=end == len(slots))
        for first in dict.fromkeys((start, 0))
        for end in range(len(slots), start, -1)
    ]
    if soundings := passage[start].soundings:
        sounded = Slot("sounds", (Term("", soundings),))
        templates += [
            Template(READING, (sounded, slots[start]), finished=start + 1 == len(slots)),
            Template(SOUNDING, (sounded,), finished=False),
        ]
    code = passage[0].course.locale.code
    whole = tuple(Template(READING, tuple(slots[first:])) for first in dict.fromkeys((start, 0)))
    return Grammar(code, tuple(templates), frozenset({"sounds"}), passages=whole)


def _slot(place: int, word: Written, most: int | None) -> Slot:
    misread = word.misreadings[:most]
    terms = [Term(text, (text,)) for text in (word.text, *filter(word.course.words.get, misread))]
    if others := tuple(text for text in misread if text not in word.course.words):
        terms.append(Term(OTHER_WORD, others))
    return Slot(str(place), tuple(terms))


def follow(passage: Sequence[Written], guess: Guess) -> Followed | None:
    """None if the utterance was no reading, or if it is not clear what came of it."""
    if not guess.ranked or guess.best.name != READING:
        return None
    read = {int(slot): text for slot, text in guess.best.slots if slot.isdigit()}
    misread = sorted(place for place, text in read.items() if text != passage[place].text)
    doubts = tuple(dict.fromkeys((*map(int, guess.unclear), *misread)))
    is_sure = guess.decision is Decision.ACCEPT
    if not read or not (is_sure or doubts):
        return None
    said = read[doubts[0]] if is_sure and doubts and doubts[0] in misread else ""
    return Followed(max(read) + 1, doubts, said)


def read_typed(passage: Sequence[Written], start: int, text: str) -> Intent | None:
    """Typed words are taken exactly, but for capitals, accents and punctuation.

    None unless most of them are right, or a lone word is some other word of the course.
    """
    typed, words = _plain(text), [_plain(word.text)[0] for word in passage]
    here = passage[start]
    for sounding in sorted(map(_plain, here.soundings), key=len, reverse=True):
        if typed[: len(sounding)] == sounding:
            typed = typed[len(sounding) :]
            if not typed:
                return Intent(SOUNDING)
            break
    if len(typed) == 1 and typed != [words[start]]:
        word = text.strip().lower()
        is_misread = word in here.course.words or typed in map(_plain, here.misreadings)
        said = word if word in here.course.words else OTHER_WORD
        return Intent(READING, ((str(start), said),)) if is_misread else None
    for first in (start, 0):
        pairs = list(zip(typed, words[first:], strict=False))
        is_mostly_right = 2 * sum(said == word for said, word in pairs) >= len(typed) > 0
        if is_mostly_right and len(pairs) == len(typed) and first + len(pairs) > start:
            read = (
                (str(place), passage[place].text if said == word else OTHER_WORD)
                for place, (said, word) in enumerate(pairs, first)
            )
            return Intent(READING, tuple(read))
    return None


def _plain(text: str) -> list[str]:
    bare = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return re.findall(r"[\w']+", bare.lower().replace("œ", "oe").replace("’", "'"))
