"""A question's phrases of one part, such as a letter, a bare name or "yes".

All of them are tried against the phones, so the right one is found even if the decoder misses it.
"""

from __future__ import annotations

from collections import defaultdict
from typing import NamedTuple

from voicegame.language.grammar import Grammar, Intent
from voicegame.recognition.whisper.phones import HeardPhones
from voicegame.recognition.whisper.pronunciation import Phones, Pronouncer

_MOST_MISCOUNTED, _KEPT = 3, 8


class Phrase(NamedTuple):
    intent: Intent
    finished: bool
    text: str


class ShortPhrases:
    def __init__(self, grammar: Grammar, pronouncer: Pronouncer) -> None:
        self._by_length: dict[int, dict[Phrase, Phones]] = defaultdict(dict)
        for template in (each for each in grammar.templates if len(each.parts) == 1):
            (part,), name = template.parts, template.intent
            ways = (
                [(Intent(name), part)]
                if isinstance(part, str)
                else [
                    (Intent(name, ((part.name, term.value),)), form)
                    for term in part.terms
                    for form in term.forms
                ]
            )
            for intent, text in ways:
                phones = pronouncer.of(text)
                self._by_length[len(phones)][Phrase(intent, template.finished, text)] = phones

    def best(self, heard: HeardPhones) -> dict[Phrase, float]:
        """Those that fit best, and how well."""
        lengths = range(max(heard.count - _MOST_MISCOUNTED, 1), heard.count + _MOST_MISCOUNTED + 1)
        near = {p: phones for n in lengths for p, phones in self._by_length.get(n, {}).items()}
        fits = zip(near, heard.fits(list(near.values())), strict=True)
        return dict(sorted(fits, key=lambda pair: -pair[1])[:_KEPT])
