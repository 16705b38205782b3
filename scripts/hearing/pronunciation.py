"""Fits a locale's pronunciation.npz, by which Whisper's phones are set beside any text."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from spellchecker import SpellChecker
from torch.nn import functional

from voicegame.decks import built_in_deck
from voicegame.language.letters import letter_terms
from voicegame.language.locale import Locale
from voicegame.learning.course import course_of
from voicegame.recognition.whisper.language import example_sentences
from voicegame.recognition.whisper.pronunciation import REACH, Pronouncer, looked_up, windows

from . import phones, texts

_WORDS, _COMMON, _LEFT_OUT = 40_000, 5000, 1000
_UNITS, _STEPS, _BATCH = 192, 5000, 128


def fit(locale: Locale) -> dict[str, Any]:
    """What recognition.whisper.pronunciation.Pronouncer is made from. espeak-ng is its teacher."""
    counts = SpellChecker(locale.code).word_frequency.dictionary
    listed = [word for word, _ in counts.most_common(_WORDS)]
    known = sorted({*_own_words(locale), *listed[:_COMMON]})
    others = sorted({*listed, *texts.misreadings(locale)} - set(known))
    others = texts.some(others, len(others), np.random.default_rng(0))
    fitted = _network(locale, [*known * 2, *others[_LEFT_OUT:]])
    plain = Pronouncer(fitted | {"exceptions": np.array([])})

    def missed(words: Sequence[str]) -> list[str]:
        return [word for word in words if plain.of_word(word) != phones.of_word(locale.code, word)]

    print(f"{locale.code}: {len(missed(others[:_LEFT_OUT]))} of {_LEFT_OUT} other words are wrong")
    rows = (" ".join((word, *phones.of_word(locale.code, word))) for word in missed(known))
    return fitted | {"exceptions": np.array(list(rows))}


def _own_words(locale: Locale) -> set[str]:
    terms = (*letter_terms(locale), *locale.terms("number"))
    said = (
        *(form for term in terms for form in (*term.forms, *term.spellings)),
        *(card.name for card in built_in_deck(locale.code).cards),
        *course_of(locale).every_word,
        *texts.practice_words(locale),
        *example_sentences(locale),
    )
    return {word for text in said for word in looked_up(text)}


def _network(locale: Locale, words: Sequence[str]) -> dict[str, Any]:
    torch.manual_seed(0)
    letters = locale.table("whisper")["alphabet"] + "'-"
    seen = Counter(phone for word in words for phone in phones.of_word(locale.code, word))
    symbols = ["", *sorted(phone for phone, count in seen.items() if count > len(words) / 2000)]
    inputs = [torch.tensor(windows(word, letters)) for word in words]
    wanted = [
        [symbols.index(each) for each in phones.of_word(locale.code, word) if each in symbols]
        for word in words
    ]
    rows = (2 * REACH + 1) * (len(letters) + 1)
    shapes = {
        "first": (rows, _UNITS),
        "second": (_UNITS, _UNITS),
        "last": (_UNITS, 2 * len(symbols)),
    }
    numbers = {name: (torch.randn(shape) * 0.05).requires_grad_() for name, shape in shapes.items()}
    optimiser = torch.optim.AdamW(numbers.values(), 0.008, weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0, _STEPS)
    for batch in torch.randint(len(words), (_STEPS, _BATCH)).tolist():
        around = torch.nn.utils.rnn.pad_sequence([inputs[n] for n in batch], batch_first=True)
        lengths = torch.tensor([len(inputs[n]) for n in batch])
        is_letter = torch.arange(around.shape[1]) < lengths[:, None]
        ones = torch.zeros(int(lengths.sum()), rows).scatter_(1, around[is_letter], 1)
        with torch.autocast("cpu"):
            units = (ones @ numbers["first"]).relu()
            scores = (units + (units @ numbers["second"]).relu()) @ numbers["last"]
        odds = torch.zeros(*is_letter.shape, 2, len(symbols))
        odds[is_letter] = scores.float().unflatten(1, (2, -1)).log_softmax(2)
        loss: Any = functional.ctc_loss(
            odds.flatten(1, 2).transpose(0, 1),
            torch.tensor([phone for n in batch for phone in wanted[n]]),
            2 * lengths,
            torch.tensor([len(wanted[n]) for n in batch]),
            zero_infinity=True,
        )
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
    fitted = {name: each.detach().half().numpy() for name, each in numbers.items()}
    return fitted | {"letters": np.array(letters), "phones": np.array(symbols)}
