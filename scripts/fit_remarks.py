#!/usr/bin/env python3
"""Fit the classifier of remarks on locales/*/examples, for the languages named or for all.

It needs scikit-learn, and takes about a minute a language.
"""

from __future__ import annotations

import hashlib
import random
import re
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from voicegame.decks import built_in_deck
from voicegame.dialogue.topics import Topics
from voicegame.language import templates
from voicegame.language.deck import Deck
from voicegame.language.grammar import Grammar
from voicegame.language.intents import INTENTS
from voicegame.language.locale import Locale, languages, load_locale
from voicegame.language.matching.classifier import FILE, Keys, features, vector
from voicegame.language.matching.mentions import mentions
from voicegame.language.matching.normalising import split_words, without_accents
from voicegame.language.matching.remarks import UNKNOWN
from voicegame.language.words import word_list
from voicegame.storage.saves import Player, Setup

NO_REMARK = ("answer", "chatter")
"""The two kinds with which the classifier declines."""

_SHARES = np.array([1, 0.7, 0.8, 0.5], np.float32)
"""Of letters, sounds, words and distant pairs."""
_REGULARISATION = 0.5
_SMALLEST_WEIGHT = 0.02
_CHECKED = 0.15
"""The share of the examples that sets the scale of the probabilities."""
_PASSING = ("story", "answer", "hello", "cheer", "silly", "question", "complain", "kind")
"""What a child may say in the same breath as something that matters more."""
_PLAYERS = ("Mia", "Tom", "Sam")
"""The examples' other children stand for names that are not at the table."""
_USES_OF_AN_EVERYDAY_WORD, _PHRASES, _LONGEST_PHRASE = 3, 3000, 3
_COMMONEST_ARTICLES, _MISHEARD_REQUESTS, _USES_OF_A_USUAL_WORD = 3, 400, 4
_CHAT, _SHORT_WORD = ("story", "question", "about", "spell", *NO_REMARK), 3
_SLOT = re.compile(r"{(\w+)[^}]*}")
_WRITTEN_WORD = re.compile(r"[^\W\d_]+(?:['-][^\W\d_]+)*")


class Example(NamedTuple):
    kind: str
    text: str


def examples(locale: Locale) -> list[Example]:
    """The sentences of each kind, and the phrases of the commands."""
    found = [Example(k, text) for k in (*INTENTS, *NO_REMARK) for text in locale.examples(k)]
    for kind in INTENTS:
        phrases = (s for pattern in locale.phrases.get(kind, ()) for s in templates.expand(pattern))
        found += (Example(kind, phrase) for phrase in phrases if "{" not in phrase)
    return sorted(set(found))


def digest(locale: Locale) -> str:
    """It changes with the examples, so that a test can tell when a refit is due."""
    return hashlib.sha256(repr(examples(locale)).encode()).hexdigest()


def _idle_words(every: Sequence[Example]) -> set[str]:
    """Names, and the long words that come up only in chat."""
    idle, telling = set[str](), set[str]()
    for kind, text in every:
        for place, word in enumerate(_WRITTEN_WORD.findall(text)):
            is_name = place > 0 and word.istitle()
            (idle if is_name or kind in _CHAT else telling).add(word.lower())
    return {word for word in idle - telling if word.isalpha() and len(word) > _SHORT_WORD}


def _made_up_answers(locale: Locale, deck: Deck, chance: random.Random) -> Iterator[Example]:
    """A thing that is no card, and a request with one word misheard, are still no remarks."""
    nouns, articles = list(word_list(locale)), locale.table("understanding")["words"]["articles"]
    taken = {example.text for example in examples(locale)}
    for noun in sorted({*nouns, *_idle_words(examples(locale))}):
        texts = (noun, f"{chance.choice(articles[:_COMMONEST_ARTICLES])} {noun}")
        yield from (Example("answer", text) for text in texts if noun not in taken)
    requests = [s for pattern in locale.phrases["ask"] for s in templates.expand(pattern)]
    for request in chance.choices(requests, k=_MISHEARD_REQUESTS):
        universe = chance.choice(deck.universes)
        names = {
            "card": chance.choice(universe.cards).name,
            "player": chance.choice(_PLAYERS),
            "universe": universe.name,
        }
        words = _SLOT.sub(lambda slot: names[slot[1]], request).split()  # noqa: B023
        words[chance.randrange(len(words))] = chance.choice(nouns)
        yield Example("answer", " ".join(words))


def _with_run_ons(plain: Sequence[Example], chance: random.Random) -> list[Example]:
    """A call for help counts even in the middle of chat. Stories run on too, lest length tell."""
    passing = [example.text for example in plain if example.kind in _PASSING]
    run_ons = []
    for kind, text in plain:
        is_urgent = kind in INTENTS and INTENTS[kind].is_urgent
        if kind == "story" or (is_urgent and chance.random() < 0.5):
            both = chance.sample([text, chance.choice(passing)], 2)
            run_ons.append(Example(kind, " ".join(both)))
    return [*plain, *run_ons]


class _Fit:
    """One-against-the-rest support vector machines on the TF-IDF vectors of some examples."""

    def __init__(self, kinds: Sequence[str], rows: Sequence[Sequence[Keys]]) -> None:
        from sklearn.svm import LinearSVC

        keys, uses = np.unique(np.concatenate([k for row in rows for k in row]), return_counts=True)
        self.keys = keys[uses > 1]
        self.rarities = (1 + np.log(len(rows) / uses[uses > 1])).astype(np.float16)
        self.machine = LinearSVC(C=_REGULARISATION, tol=0.05, random_state=0)
        self.machine.fit(self.matrix(rows), kinds)
        self.machine.coef_[np.abs(self.machine.coef_) < _SMALLEST_WEIGHT] = 0

    def matrix(self, rows: Sequence[Sequence[Keys]]) -> Any:
        from scipy.sparse import csr_matrix

        rarities = self.rarities.astype(np.float32)
        places, values = zip(*(vector(r, self.keys, rarities, _SHARES) for r in rows), strict=True)
        ends = np.cumsum([0, *map(len, places)])
        stored = np.concatenate(values), np.concatenate(places), ends
        return csr_matrix(stored, (len(rows), len(self.keys)))


def fit(locale: Locale) -> None:
    deck, chance = built_in_deck(locale.code), random.Random(0)
    setup = Setup("universes", locale.code, tuple(map(Player, _PLAYERS)), 0, {}, deck, False, False)
    grammar = Topics(locale, setup).grammar
    made_up = list(_made_up_answers(locale, deck, chance))
    read: dict[str, list[Keys]] = {}

    def rows(some: Sequence[Example]) -> list[list[Keys]]:
        for _, text in some:
            if text not in read:
                words = split_words(text, locale)
                read[text] = features(words, mentions(words, grammar, locale), locale)
        return [read[text] for _, text in some]

    def fitted(plain: Sequence[Example]) -> _Fit:
        some = [*_with_run_ons(plain, chance), *made_up]
        return _Fit([kind for kind, _ in some], rows(some))

    every = examples(locale)
    mixed, cut = chance.sample(every, len(every)), round(_CHECKED * len(every))
    trial = fitted(mixed[cut:])
    scores = trial.machine.decision_function(trial.matrix(rows(mixed[:cut])))
    right = np.searchsorted(trial.machine.classes_, [kind for kind, _ in mixed[:cut]])
    scale = min(np.arange(3, 10, 0.1), key=lambda each: _surprise(each * scores, right))
    _store(locale, fitted(every), float(scale), every, _usual(locale, grammar, every))
    share = np.mean(scores.argmax(axis=1) == right)
    print(f"{locale.code}: {len(every)} examples, {share:.1%} right among those left out")


def _surprise(scores: Any, right: Any) -> float:
    chosen = scores[np.arange(len(right)), right]
    return float(np.mean(np.logaddexp.reduce(scores, axis=1) - chosen))


def _store(
    locale: Locale, fitted: _Fit, scale: float, every: Sequence[Example], usual: list[str]
) -> None:
    weights = fitted.machine.coef_.T
    step = np.abs(weights).max() / np.iinfo(np.int8).max
    rounded = np.rint(weights / step).astype(np.int8)
    is_used = rounded != 0
    lines = {
        "kinds": fitted.machine.classes_,
        "everyday": _everyday(locale, every),
        "usual": usual,
        "phrases": _phrases(every),
        "fitted_on": [digest(locale)],
    }
    arrays: dict[str, Any] = {
        "keys": fitted.keys,
        "rarities": fitted.rarities,
        "shares": _SHARES,
        "counts": is_used.sum(axis=1).astype(np.uint8),
        "columns": np.nonzero(is_used)[1].astype(np.uint8),
        "weights": rounded[is_used],
        "step": np.float32(scale * step),
        "biases": (scale * fitted.machine.intercept_).astype(np.float32),
        **{name: np.frombuffer("\n".join(each).encode(), np.uint8) for name, each in lines.items()},
    }
    np.savez_compressed(locale.folder / "examples" / FILE, **arrays)


def _everyday(locale: Locale, every: Sequence[Example]) -> list[str]:
    """A word with a capital is probably a name, unless it is "I"."""
    written = (w for kind, text in every if kind != "foreign" for w in re.findall(r"\w+", text))
    uses = Counter(
        without_accents(word)
        for each in written
        if each.islower() or len(each) == 1
        for word in split_words(each, locale)
    )
    return sorted(word for word, count in uses.items() if count >= _USES_OF_AN_EVERYDAY_WORD)


def _usual(locale: Locale, grammar: Grammar, every: Sequence[Example]) -> list[str]:
    """The words of each kind of question that are not what it is about, as "kind word"."""
    uses: Counter[str] = Counter()
    for kind, text in every:
        if kind in INTENTS and UNKNOWN in INTENTS[kind].about:
            words = split_words(text, locale)
            named = {n for mention in mentions(words, grammar, locale) for n in mention.places}
            others = {word for n, word in enumerate(words) if n not in named}
            uses.update(f"{kind} {word}" for word in others - word_list(locale).keys())
    return sorted(each for each, count in uses.items() if count >= _USES_OF_A_USUAL_WORD)


def _phrases(every: Sequence[Example]) -> list[str]:
    """What a recogniser's free transcript may lean toward."""

    def runs(text: str) -> Iterator[str]:
        words = _WRITTEN_WORD.findall(text)
        for length in range(1, _LONGEST_PHRASE + 1):
            yield from (" ".join(words[n : n + length]) for n in range(len(words) - length + 1))

    uses = Counter(run for kind, text in every if kind in INTENTS for run in runs(text))
    return sorted(run for run, _ in uses.most_common(_PHRASES))


if __name__ == "__main__":
    for code in sys.argv[1:] or languages():
        fit(load_locale(code))
