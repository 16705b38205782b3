"""Spotting what a child says that is no answer: a question, a need, a cheer.

Children word these in too many ways to list, so remarks.toml gives cues that count anywhere in a
sentence. The pattern that explains most of it wins.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import combinations, takewhile
from typing import NamedTuple

from voicegame.language import templates
from voicegame.language.grammar import Grammar, Intent
from voicegame.language.locale import Locale, load_locale
from voicegame.language.matching.name_index import Leeway, NameIndex, Span
from voicegame.language.matching.normalising import Sentence, split_words, without_accents
from voicegame.language.matching.phrasebook import slot_index

UNKNOWN = "unknown"
"""A slot of a remark that holds a word which the game does not know, as in "what's a yeti?"."""

FOREIGN = "foreign"
"""A topic that holds the cards under their names in other languages."""
_DECLINED = "declined"
"""The remark that "I don't want to stop" makes."""
SMALL_TALK = ("story", "question", "yes-no", _DECLINED)
"""The kinds that nearly any sentence may pass for."""
NEEDS_HELP = ("danger", "harm")
"""These kinds come before any other reading of a sentence."""
_PLAYFUL = ("silly", "cry", "cheer")
"""These must explain the whole sentence, since a laugh is cruel after the wrong one."""
LONGEST_SECONDS = 5
"""Longer speech is not listened to as a remark."""

_DENIABLE = (
    *("stop", "goodbye", "other-game", "restart", "join", "leave", "undo", "pause"),
    *("toilet", "need", "sad", "bored"),
)
_GAME = "game"
"""A topic that shares its names with things, and counts only in the patterns that ask for it."""
_ALONE = "="
_MOST_DOUBT_IN_CUE, _MOST_DOUBT_IN_NAME = 0.13, 0.2
_SHORTEST_BY_SOUND, _SHORTEST_EVERYDAY_BY_SOUND = 4, 6
"""Words with fewer sounds must be spelled as the cue is: too many others sound like them."""
_WORTH_OF_A_NAME = 8
_DOUBT_OF_VAGUENESS = 0.4


class Remark(NamedTuple):
    """What was spotted, and its doubt: mainly the share of telling words that it leaves over."""

    intent: Intent
    doubt: float


class _Pattern(NamedTuple):
    kind: str
    cues: tuple[str, ...]
    slots: tuple[str, ...]
    alone: bool
    vague: bool
    place: int


class _Found(NamedTuple):
    doubt: float
    places: frozenset[int]
    value: str


class _Cuebook:
    """A locale's patterns, each listed under its first cue, or under "" if it has none."""

    def __init__(self, locale: Locale) -> None:
        table = locale.table("remarks")
        self.patterns: dict[str, list[_Pattern]] = defaultdict(list)
        written = (
            (kind, sentence, section == "vague")
            for section in ("telling", "vague")
            for kind, patterns in table[section].items()
            for pattern in patterns
            for sentence in templates.expand(pattern)
        )
        cues: set[str] = set()
        self.written: set[str] = set()
        self.words_of: dict[str, set[str]] = defaultdict(lambda: set(table["asking"].split()))
        """For each kind, the words that go with its cues. Any other may be what it is about."""
        for place, (kind, sentence, vague) in enumerate(written):
            as_written, slots = _parts(sentence)
            own = tuple(filter(None, (" ".join(split_words(cue, locale)) for cue in as_written)))
            pattern = _Pattern(kind, own, slots, sentence.startswith(_ALONE), vague, place)
            self.patterns[own[0] if own else ""].append(pattern)
            cues.update(own)
            self.written.update(as_written)
            self.words_of[kind].update(without_accents(" ".join(own)).split())
        self.cues = NameIndex(((cue, tuple(cue.split())) for cue in cues), locale, articles=False)
        small = locale.table("understanding")["words"]
        self.denials, self.wishing, self.subjects = (
            set(table[key].split()) for key in ("denials", "wishing", "subjects")
        )
        self.padding = set(table["padding"].split())
        self.answers = {*small["yes"], *small["no"]}
        light = " ".join([*table["light"], table["padding"], *small["articles"]])
        self.written.update(light.split())
        self.light = {without_accents(word) for word in split_words(light, locale)}
        self.words = self.light | {without_accents(word) for cue in cues for word in cue.split()}


def _parts(sentence: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """A pattern's cues and its slots."""
    parts = templates.split(sentence)
    runs = (run for part in parts if not part.startswith("{") for run in part.split(","))
    slots = (part.strip("{}") for part in parts if part.startswith("{"))
    return tuple(filter(None, (run.strip(f" {_ALONE}") for run in runs))), tuple(slots)


_cuebook = cache(_Cuebook)


def prepare(grammar: Grammar) -> None:
    """Build the indexes now, so that the first remark is answered as quickly as the next."""
    locale = load_locale(grammar.language)
    for slot in grammar.topics:
        _cuebook(locale)
        slot_index(slot, locale)


def written_cues(locale: Locale) -> set[str]:
    """What remarks are made of, besides names."""
    return _cuebook(locale).written


def is_kind(name: str, locale: Locale) -> bool:
    """Whether a command is also a kind of remark."""
    return name in locale.table("remarks")["telling"]


def is_everyday(words: Sentence, locale: Locale) -> bool:
    """Whether they are all words that remarks are made of."""
    return {without_accents(word) for word in words} <= _cuebook(locale).words


def named_topics(text: str, grammar: Grammar) -> list[str]:
    """The things that one of the game's own sentences names, in order."""
    locale = load_locale(grammar.language)
    names = _Sentence(split_words(text, locale), locale).names(grammar, Leeway.SPELLING)
    return [found.value for slot, found in names if slot == "thing"]


def read_remark(words: Sentence, grammar: Grammar, locale: Locale) -> Remark | None:
    """The likeliest remark. Its slots hold the topics that were named, needed or not."""
    sentence = _Sentence(words, locale)
    cues, names = sentence.cues(), sentence.names(grammar, Leeway.SLIPS)
    readings = (
        reading
        for first in ("", *cues)
        for pattern in sentence.book.patterns.get(first, ())
        if (reading := sentence.read(pattern, cues, names))
    )
    best = max(readings, key=lambda reading: reading[0], default=None)
    return best[1] if best else None


class _Sentence:
    """Some words, and where the cues and the names lie in them."""

    def __init__(self, words: Sentence, locale: Locale) -> None:
        self.book = _cuebook(locale)
        self._words = words
        self._locale = locale
        self._spellings = spellings = [without_accents(word) for word in words]
        self._telling = {n for n, word in enumerate(spellings) if word not in self.book.light}
        self._strange = {n for n, word in enumerate(spellings) if word not in self.book.words}

    def _spans(
        self, most_words: int, padding: Collection[str] = ()
    ) -> Iterator[tuple[frozenset[int], Span]]:
        """Each run of words, as said and without its padding."""
        runs = (
            run
            for start, end in combinations(range(len(self._words) + 1), 2)
            for run in (
                tuple(range(start, end)),
                tuple(n for n in range(start, end) if self._words[n] not in padding),
            )
            if 0 < len(run) <= most_words + 1
        )
        for run in dict.fromkeys(runs):
            yield frozenset(run), Span.of(tuple(self._words[n] for n in run), self._locale)

    def cues(self) -> dict[str, _Found]:
        found: list[_Found] = []
        for places, span in self._spans(self.book.cues.most_words, self.book.padding):
            is_strange = places & self._strange
            leeway = Leeway.SLIPS if is_strange else Leeway.SOUND
            if len(span.sound) < (
                _SHORTEST_BY_SOUND if is_strange else _SHORTEST_EVERYDAY_BY_SOUND
            ):
                leeway = Leeway.SPELLING
            # A light word is just itself: "même" is not "mémé".
            is_light = len(places) == 1 and not places & self._telling
            matches = self.book.cues.find(span, leeway).items()
            most = 0 if is_light else _MOST_DOUBT_IN_CUE
            found += (_Found(doubt, places, cue) for cue, doubt in matches if doubt <= most)
        return {each.value: each for each in sorted(found, key=lambda each: -each.doubt)}

    def names(self, grammar: Grammar, leeway: Leeway) -> list[tuple[str, _Found]]:
        """Each with its slot, in the order said. An everyday word is no slip for a name."""
        found: list[tuple[str, _Found]] = []
        for slot in grammar.topics:
            index = slot_index(slot, self._locale)
            for places, span in self._spans(index.most_words):
                is_loose = places & self._strange and slot.name != FOREIGN
                matches = index.find(span, leeway if is_loose else Leeway.SPELLING).items()
                found += (
                    (slot.name, _Found(doubt, places, value))
                    for value, doubt in matches
                    if doubt <= _MOST_DOUBT_IN_NAME and places & self._telling
                )
        kept: list[tuple[str, _Found]] = []
        for name in sorted(found, key=lambda f: (f[1].doubt, -len(f[1].places), f[0] != "thing")):
            rivals = (other for slot, other in kept if (slot == _GAME) == (name[0] == _GAME))
            if not any(name[1].places & other.places for other in rivals):
                kept.append(name)
        return sorted(kept, key=lambda name: min(name[1].places))

    def read(
        self, pattern: _Pattern, cues: dict[str, _Found], names: Sequence[tuple[str, _Found]]
    ) -> tuple[tuple[bool, bool, float, int], Remark] | None:
        """How well a pattern fits, and the remark that it makes, unless a part of it is missing."""
        if not all(cue in cues for cue in pattern.cues):
            return None
        own = [cues[cue] for cue in pattern.cues]
        covered = {place for found in own for place in found.places}
        topics: dict[str, _Found] = {}
        for slot, found in names:
            is_wanted = slot != _GAME or slot in pattern.slots
            if is_wanted and not found.places & covered & self._telling:
                topics.setdefault("other" if slot == "thing" and slot in topics else slot, found)
        if len(covered) < sum(len(f.places) for f in own) or set(pattern.slots) - topics.keys():
            return None
        covered.update(place for slot in pattern.slots for place in topics[slot].places)
        denial = self._denial(covered) if pattern.kind in _DENIABLE else set()
        left = self._telling - covered - denial
        if pattern.alone and any(self._words[place] not in self.book.answers for place in left):
            return None
        if pattern.kind in _PLAYFUL and len(left) > 1:
            return None
        slots = {slot: found.value for slot, found in topics.items()}
        unnamed = left.difference(*(found.places for found in topics.values()))
        if any(self._spellings[n] not in self.book.words_of[pattern.kind] for n in unnamed):
            slots[UNKNOWN] = "yes"
        worth = sum(len(found.value) * (1 - 3 * found.doubt) for found in own)
        worth += _WORTH_OF_A_NAME * len(pattern.slots)
        rank = pattern.kind in NEEDS_HELP, not pattern.vague, worth, -pattern.place
        doubt = len(left) / len(left | covered) + _DOUBT_OF_VAGUENESS * pattern.vague
        doubt += sum(topics[slot].doubt for slot in pattern.slots)
        intent = Intent(_DECLINED) if denial else Intent.of(pattern.kind, **slots)
        return rank, Remark(intent, doubt)

    def _denial(self, covered: Collection[int]) -> set[int]:
        """The words that turn some cues into their opposite: "don't want to say" goodbye."""
        book, words, first, after = self.book, self._spellings, min(covered), max(covered) + 1

        def leads_up(place: int) -> bool:
            is_slight = place not in self._telling or words[place] in book.denials | book.wishing
            return is_slight and words[place + 1] not in book.subjects

        around = set(takewhile(leads_up, range(first - 1, -1, -1)))
        # It is "on arrête pas", but "un autre jeu, pas celui-là".
        if after == len(words) - 1 or (after < len(words) and words[first] in book.subjects):
            around.add(after)
        return around if any(words[place] in book.denials for place in around) else set()
