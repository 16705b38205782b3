"""A word to be read aloud: how it is sounded out, and how a beginner may misread it."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import chain, pairwise, zip_longest

from rapidfuzz.distance import Levenshtein

from voicegame.language.letters import alphabet
from voicegame.language.locale import Locale
from voicegame.language.spoken_text import Words
from voicegame.language.words import said_alone, sounds
from voicegame.learning.course import Course, Entry, Grapheme, Token, spelt

_MOST_MISREADINGS = 18


@dataclass(frozen=True)
class Written:
    """One word of a passage."""

    course: Course
    token: Token

    @classmethod
    def alone(cls, course: Course, entry: Entry) -> Written:
        return cls(course, Token(entry.text, entry))

    @property
    def text(self) -> str:
        return self.token.text

    @property
    def pieces(self) -> list[tuple[str, Grapheme]]:
        """The letters of each grapheme, with the capital that they may have here."""
        rest, pieces = self.text, []
        for letters, grapheme in spelt(self.token.entry.graphemes):
            pieces.append((rest[: len(letters)], grapheme))
            rest = rest[len(letters) :]
        return pieces

    @cached_property
    def parts(self) -> list[Words]:
        """Its sounds or, if it is long, its syllables. A tricky word cannot be sounded out."""
        graphemes = [each for each in self.token.entry.graphemes if each.phones]
        if len(syllables := _syllables(graphemes)) > 1:
            return [said_alone(_text(each), _phones(each)) for each in syllables]
        if len(graphemes) == 1:
            return [Words.plain(self.token.entry.text)]
        return [sound_of(self.course.locale, grapheme) for grapheme in graphemes]

    @property
    def soundings(self) -> tuple[str, ...]:
        """How a recogniser may write a child's sounding out."""
        if len(self.parts) == 1:
            return ()
        graphemes = [each for each in self.token.entry.graphemes if each.phones]
        ways = (
            [part.written for part in self.parts],
            [each.letters.partition("_")[0] for each in graphemes],
            [ways_to_sound(self.course.locale, each)[-1] for each in graphemes],
        )
        return tuple(dict.fromkeys(" ".join(way) for way in ways))

    @property
    def misreadings(self) -> tuple[str, ...]:
        """Only those that are words of the course may be said or kept: another may be rude."""
        return _misreadings(self.course, self.token.entry, self.token.liaison)


@cache
def sound_of(locale: Locale, grapheme: Grapheme) -> Words:
    """As the exercise on sounds says it, which holds those that can be held."""
    same = (each for each in sounds(locale).values() if each.sequence == grapheme.phones)
    usual = next(same, None)
    return usual.words if usual else said_alone(grapheme.letters.replace("_", ""), grapheme.phones)


def ways_to_sound(locale: Locale, grapheme: Grapheme) -> tuple[str, ...]:
    """In writing: "mmm", then "muh"."""
    written = sound_of(locale, grapheme).written
    letter = alphabet(locale).get(written[0].upper()) if len(set(written)) == 1 else None
    return tuple(dict.fromkeys((written, *(letter.sounds if letter else ()))))


def _syllables(graphemes: Sequence[Grapheme]) -> list[Sequence[Grapheme]]:
    """Each vowel takes the consonant before it, and one more if that is an R or an L."""
    vowels = [place for place, grapheme in enumerate(graphemes) if grapheme.is_vowel]
    cuts = [0]
    for before, vowel in pairwise(vowels):
        between = graphemes[before + 1 : vowel]
        is_blend = len(between) > 1 and between[-1].id in "lr" and between[-2].unit in "bcdfgptv"
        # No syllable starts with the "ng" of "ring", or with the "nk" of "blanket".
        is_ending = bool(between) and between[-1].phones[0] == "ŋ"
        cuts.append(vowel - min(len(between), 0 if is_ending else 1 + is_blend))
    return [graphemes[start:end] for start, end in zip(cuts, [*cuts[1:], None], strict=True)]


def _text(graphemes: Sequence[Grapheme]) -> str:
    return "".join(letters for letters, _ in spelt(graphemes))


def _phones(graphemes: Sequence[Grapheme]) -> tuple[str, ...]:
    return tuple(phone for grapheme in graphemes for phone in grapheme.phones)


@cache
def neighbours(course: Course, entry: Entry) -> list[Entry]:
    """The other words of the course, those that sound most like this one first."""
    blurred = _blurrer(course)
    own = blurred(entry.phones)
    others = {blurred(each.phones): each for each in reversed(course.words.values())}
    others.pop(own, None)
    return [others[key] for key in sorted(others, key=lambda key: Levenshtein.distance(key, own))]


@cache
def _blurrer(course: Course) -> Callable[[tuple[str, ...]], tuple[str, ...]]:
    """It drops the differences that some accents do not make, since those are no misreading."""
    groups = course.locale.table("course")["mistakes"]["accents"]
    same = {phone: group[0] for group in groups for phone in group}
    return cache(lambda phones: tuple(same.get(phone, phone) for phone in phones))


@cache
def _misreadings(course: Course, entry: Entry, liaison: bool) -> tuple[str, ...]:
    """Each is one sound away. The likeliest slips take turns with words of the course."""
    blurred, table = _blurrer(course), course.locale.table("course")["mistakes"]
    own = blurred(entry.phones)
    words = {
        blurred(other.phones): other.text
        for other in neighbours(course, entry)[: _MOST_MISREADINGS // 2]
        if Levenshtein.distance(blurred(other.phones), own) == 1
    }
    slips: dict[tuple[str, ...], str] = {}
    for graphemes in () if entry.is_tricky else _slips(course, entry.graphemes, liaison):
        # Each grapheme's id stands between two bars, so that "c" and "c2" can be told apart.
        text = "".join(f"|{x if '_' in g.id else g.id}|" for x, g in spelt(graphemes))
        for pattern, replacement in table["respellings"]:
            text = re.sub(pattern, replacement, text)
        text, said = re.sub(r"[|()\d]", "", text), blurred(_phones(graphemes))
        if said != own and text not in (entry.text.lower(), *table["misleading"]):
            slips.setdefault(said, words.get(said, text))
    in_turn = chain.from_iterable(zip_longest(slips.values(), words.values()))
    return tuple(dict.fromkeys(filter(None, in_turn)))[:_MOST_MISREADINGS]


def _slips(
    course: Course, graphemes: tuple[Grapheme, ...], liaison: bool
) -> Iterator[tuple[Grapheme, ...]]:
    """One grapheme read as another, a consonant left out, or a silent letter sounded."""
    table = course.locale.table("course")["mistakes"]
    is_long = sum(each.is_vowel for each in graphemes) > 1
    # Vowels first: they are what a beginner gets wrong most.
    for place in sorted(range(len(graphemes)), key=lambda place: not graphemes[place].is_vowel):
        before, grapheme, after = graphemes[:place], graphemes[place], graphemes[place + 1 :]
        is_weak = (len(grapheme.letters) == 1 or "ɚ" in grapheme.phones) and (
            grapheme.is_vowel or bool(before and after)
        )
        if table["weak_syllables"] and is_long and is_weak:
            continue
        others = (id for group in table["groups"] if grapheme.id in group for id in group)
        for other in dict.fromkeys(others):
            if "_" not in other or [len(each.letters) for each in after] == [1]:
                yield (*before, course.graphemes[other], *after)
        if grapheme.phones and not grapheme.is_vowel and before:
            beside = [each for each in (before[-1], *after[:1]) if each.phones]
            if not after or not all(each.is_vowel for each in beside):
                yield (*before, *after)
        sounded = course.graphemes.get(grapheme.letters)
        if not grapheme.phones and not after and not liaison and sounded and not sounded.is_vowel:
            yield (*before, sounded, course.graphemes["(e)"])
