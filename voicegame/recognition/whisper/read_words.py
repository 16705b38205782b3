"""Measures each word of a text that is read aloud, beside the ways in which it may be misread."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from voicegame.audio.samples import Samples
from voicegame.language.grammar import Slot
from voicegame.recognition.whisper.decoder import Sound, Tree
from voicegame.recognition.whisper.language import Language
from voicegame.recognition.whisper.phones import HeardPhones
from voicegame.recognition.whisper.prior import Step, steps_of
from voicegame.recognition.whisper.pronunciation import ANYTHING, Phones
from voicegame.recognition.whisper.vocabulary import Tokens, capitalised

_WORST, _WIDEST_LEAD = -14.0, 8.0
"""In nats. Beyond these, more tells nothing new."""
_FOR_A_PHONE = 1.5
"""It is given back for each phone, lest a last word that is hard to hear pass for not read."""
_ANOTHER_WORD = 20.0
"""What is left over, in nats, when the next word was read as something quite different."""


class Word(NamedTuple):
    """One word of the text, as it was heard."""

    slot: Slot
    features: tuple[float, ...]
    rival: str
    """The value of the misreading that fits best, if that fits better than the word."""


class _Way(NamedTuple):
    """One way to write a word or a misreading, with the first token of the word that follows."""

    value: str
    form: str
    before: Tokens
    own: Tokens
    after: Tokens

    @property
    def whole(self) -> Tokens:
        return self.before + self.own + self.after

    def steps(self, known: dict[Tokens, Step]) -> list[Step]:
        return [known[self.before + self.own[: n + 1]] for n in range(len(self.own))]

    def boundary(self, known: dict[Tokens, Step]) -> float:
        """That the word ends here, whether or not the text does."""
        ending = known[self.before + self.own].ending
        return float(np.logaddexp(ending, known[self.whole].last)) if self.after else ending

    def score(self, known: dict[Tokens, Step]) -> float:
        return sum(step.last for step in self.steps(known)) + self.boundary(known)


class ReadAloud:
    """One sound. In each slot of a text, the first term is the word and the others misread it."""

    def __init__(self, language: Language, speech: Samples) -> None:
        encoded, self._language = language.model.encoder.encode(speech), language
        self._sound: Sound = language.model.decoder.attend_to(encoded)
        self._phones: HeardPhones = language.phones.hear(encoded)

    def words(self, slots: Sequence[Slot]) -> list[Word]:
        """Those up to the place where the reader stopped."""
        language = self._language
        said = [language.pronouncer.of_word(slot.terms[0].forms[0].lower()) for slot in slots]
        count = self._reached(said)
        ways = [self._ways(slots, place) for place in range(count)]
        texts = {way.whole for each in ways for way in each}
        heard = steps_of(Tree(language.model.decoder, self._sound), language.vocabulary, texts)
        silent, words = language.prior.of(texts), []
        for place, own in enumerate(ways):
            around = sum(said[:place], ()), sum(said[place + 1 : count], ())
            words.append(self._word(slots[place], own, around, heard, silent))
        return words

    def _reached(self, said: Sequence[Phones]) -> int:
        """How many of the words were read, rightly or not."""
        starts = [sum(said[: n + 1], ()) for n in range(len(said))]
        fits = self._phones.fits(starts)
        last = max(range(len(said)), key=lambda n: (fits[n] + _FOR_A_PHONE * len(starts[n]), n))
        (with_more,) = self._phones.fits([(*starts[last], ANYTHING)])
        return min(last + 1 + (with_more - fits[last] > _ANOTHER_WORD), len(said))

    def _ways(self, slots: Sequence[Slot], place: int) -> list[_Way]:
        """The word, and then each misreading, between the words that stand around it."""
        encode = self._language.vocabulary.encode
        plain = [slot.terms[0].forms[0] for slot in slots]
        before = encode(capitalised(" ".join(plain[:place]))) if place else ()
        after = encode(plain[place + 1])[:1] if place + 1 < len(slots) else ()
        return [
            _Way(term.value, form, before, encode(form if place else capitalised(form)), after)
            for term in slots[place].terms
            for form in term.forms
        ]

    def _word(
        self,
        slot: Slot,
        ways: Sequence[_Way],
        around: tuple[Phones, Phones],
        heard: dict[Tokens, Step],
        silent: dict[Tokens, Step],
    ) -> Word:
        said = {way: self._language.pronouncer.of_word(way.form.lower()) for way in ways}
        own, *rivals = ways[0], *(way for way in ways if said[way] != said[ways[0]])
        middles = (said[own], (ANYTHING,), *(said[way] for way in rivals))
        fit, free, *fits = self._phones.fits([around[0] + each + around[1] for each in middles])
        score, usual, steps = own.score(heard), own.score(silent), own.steps(heard)
        # Whisper likes common words whatever it hears, so half of its liking is taken off.
        written = [score - way.score(heard) - (usual - way.score(silent)) / 2 for way in rivals]
        spoken = [fit - each for each in fits]
        both = [(one + other) / 2 for one, other in zip(written, spoken, strict=True)]
        leads = (min(each, default=0) for each in (written, spoken, both))
        features = (
            max(score, _WORST),
            max(sum(step.last - step.best for step in steps), _WORST),
            max(own.boundary(heard), _WORST),
            float(np.clip(score - usual, _WORST, -_WORST)),
            *(math.asinh(np.clip(lead, -_WIDEST_LEAD, _WIDEST_LEAD)) for lead in leads),
            math.log1p(free - fit),
            math.log1p(-free),
            math.log1p(self._phones.doubt),
            math.log1p(len(said[own])),
            float(bool(rivals)),
            len(steps),
        )
        is_beaten = min(both, default=0) < 0
        return Word(slot, features, rivals[int(np.argmin(both))].value if is_beaten else "")
