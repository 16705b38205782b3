#!/usr/bin/env python3
"""Fit a locale's letters.npy and numbers.npy, by which Whisper's encoder tells lone words apart.

    python scripts/fit_lone_words.py [LANGUAGE ...] [letters|numbers]

Each is a linear discriminant, fitted on synthetic voices alone, so that any person is a fair test.
It needs the voices that benchmarks/mbrola.py lists. A first run takes five minutes for each.
"""

from __future__ import annotations

import io
import sys
from collections.abc import Iterator

import numpy as np
import soundfile
from benchmarks import mbrola
from benchmarks.speakers import in_a_room, say
from numpy.typing import NDArray

from voicegame.audio.clips import decode
from voicegame.audio.samples import SAMPLE_RATE, Samples, resample
from voicegame.language.grammar import Grammar
from voicegame.language.letters import alphabet, letter_name
from voicegame.language.locale import Locale, languages, load_locale
from voicegame.models import store
from voicegame.models.whisper_weights import read_weights
from voicegame.recognition.comparison import Collector
from voicegame.recognition.listener import hear_clip
from voicegame.recognition.whisper.encoder import Encoder
from voicegame.recognition.whisper.lone_words import NUMBERS, features

Table = NDArray[np.float64]
Take = tuple[str, int, Samples]
"""A voice, a word's place among the others, and its sound."""

_FRENCH = "ˈa bˈe sˈe dˈe ˈø ˈɛf ʒˈe ˈaʃ ˈi ʒˈi kˈa ˈɛl ˈɛm ˈɛn ˈo pˈe kˈy ˈɛʁ ˈɛs tˈe ˈy vˈe \
    dubləvˈe ˈiks iɡʁˈɛk zˈɛd"
_AMERICAN = "ˈeɪ bˈiː sˈiː dˈiː ˈiː ˈɛf dʒˈiː ˈeɪtʃ ˈaɪ dʒˈeɪ kˈeɪ ˈɛl ˈɛm ˈɛn ˈoʊ pˈiː kjˈuː \
    ˈɑːɹ ˈɛs tˈiː jˈuː vˈiː dˈʌbəljˌuː ˈɛks wˈaɪ zˈiː"
_BRITISH = _AMERICAN.replace("oʊ", "əʊ").replace("ɹ", "").replace("zˈiː", "zˈɛd")
_KOKORO = {
    "fr": dict.fromkeys(
        ("ff_siwis", "if_sara", "ef_dora", "im_nicola", "pf_dora", "hf_alpha", "em_alex"), _FRENCH
    ),
    "en": dict.fromkeys(("af_heart", "af_sarah", "am_michael"), _AMERICAN)
    | dict.fromkeys(("bf_emma", "bf_alice", "bf_isabella", "bf_lily"), _BRITISH)
    | dict.fromkeys(("bm_george", "bm_daniel", "bm_fable", "bm_lewis"), _BRITISH),
}
_FRENCH_SAMPA = "a, b e, s e, d e, 2, E f, Z e, a S, i, Z i, k a, E l, E m, E n, o, p e, k y, \
    E R, E s, t e, y, v e, d u b l @ v e, i k s, i g R E k, z E d"
_AMERICAN_SAMPA = "EI, b i, s i, d i, i, E f, dZ i, EI tS, AI, dZ EI, k_h EI, E l, E m, E n, @U, \
    p_h i, k_h j u, A r, E s, t_h i, j u, v i, d V b @ l j u, E k s, w AI, z i"
_BRITISH_SAMPA = "eI, b i:, s i:, d i:, i:, e f, dZ i:, eI tS, aI, dZ eI, k eI, e l, e m, e n, \
    @U, p i:, k j u:, A:, e s, t i:, j u:, v i:, d V b @ l j u:, e k s, w aI, z e d"
_MBROLA = {
    "fr": dict.fromkeys(("fr1", "fr2", "fr3", "fr4", "fr5", "fr6", "fr7", "ca2"), _FRENCH_SAMPA),
    "en": {"us1": _AMERICAN_SAMPA, "us2": _AMERICAN_SAMPA, "en1": _BRITISH_SAMPA},
}
_ESPEAK = ("espeak-f2", "espeak-m3", "espeak-klatt")
_KOKORO_ROOMS, _MBROLA_TAKES, _ESPEAK_ROOMS = 7, 10, 3
_PITCHES = (0.85, 1.4)
_DRY_SHARE = _NARROW_SHARE = 0.3
_SHRINKAGE = 0.2


def letter_takes(locale: Locale, chance: np.random.Generator) -> Iterator[Take]:
    for voice, phonemes in _KOKORO[locale.code].items():
        for place, name in enumerate(phonemes.split()):
            yield from [(voice, place, say(f"/{name}./", locale.code, voice))] * _KOKORO_ROOMS
    for voice, phonemes in _MBROLA[locale.code].items():
        for place, name in [*enumerate(phonemes.split(","))] * _MBROLA_TAKES:
            yield voice, place, mbrola.word(name, voice, chance)
    for voice in _ESPEAK:
        for place, letter in enumerate(alphabet(locale)):
            name = letter_name(locale, letter).spoken
            yield from [(voice, place, say(name, locale.code, voice))] * _ESPEAK_ROOMS


def number_takes(locale: Locale, chance: np.random.Generator) -> Iterator[Take]:
    for place, term in enumerate(locale.terms("number")[:NUMBERS]):
        name = f"{term.forms[0]}."
        for voice in _KOKORO[locale.code]:
            yield from [(voice, place, say(name, locale.code, voice))] * _KOKORO_ROOMS
        for voice in [*_MBROLA[locale.code]] * _MBROLA_TAKES:
            yield voice, place, mbrola.read_out(name, voice, chance)
        for voice in _ESPEAK:
            yield from [(voice, place, say(name, locale.code, voice))] * _ESPEAK_ROOMS


_TAKES = {"letters": letter_takes, "numbers": number_takes}


def as_heard(speech: Samples, chance: np.random.Generator) -> Samples | None:
    """What the listener would pass on from some room, at times through a headset's codec."""
    pitch = chance.uniform(*_PITCHES)
    sound = in_a_room(speech, pitch, chance)
    if chance.random() < _DRY_SHARE:  # As from a microphone that suppresses noise.
        raised = resample(speech, SAMPLE_RATE * pitch, SAMPLE_RATE)
        sound = np.pad(raised * 0.5 / np.abs(raised).max(), SAMPLE_RATE // 2)
    if chance.random() < _NARROW_SHARE:
        file, codec = io.BytesIO(), chance.choice(["GSM610", "ULAW"])
        soundfile.write(file, resample(sound, SAMPLE_RATE, 8000), 8000, codec, format="WAV")
        file.seek(0)
        sound = decode(file, SAMPLE_RATE)
    collector = Collector()
    return collector.sound if hear_clip(collector, Grammar("", ()), sound).ranked else None


def discriminant(rows: Table, places: NDArray[np.int64]) -> Table:
    """Each row ends in a 1, for the bias."""
    means = np.array([rows[places == place, :-1].mean(axis=0) for place in np.unique(places)])
    spread = np.cov((rows[:, :-1] - means[places]).T)
    spread += _SHRINKAGE * spread.diagonal().mean() * np.eye(len(spread))
    centre = means.mean(axis=0)
    weights = np.linalg.solve(spread, (means - centre).T)
    return np.vstack([weights, -0.5 * ((means + centre) * weights.T).sum(axis=1)])


def fit(locale: Locale, kind: str, encoder: Encoder) -> None:
    chance = np.random.default_rng(0)
    examples = [
        (voice, place, features(sound, encoder.encode(sound)))
        for voice, place, speech in _TAKES[kind](locale, chance)
        if (sound := as_heard(speech, chance)) is not None
    ]
    voices, places, rows = map(np.array, zip(*examples, strict=True))
    # Scores are scaled into log-odds on MBROLA's voices, left out in turn: Kokoro's are too alike.
    folds = [voices == voice for voice in _MBROLA[locale.code]]
    scores = np.vstack([rows[own] @ discriminant(rows[~own], places[~own]) for own in folds])
    said = np.concatenate([places[own] for own in folds])
    right = scores[np.arange(len(said)), said]
    scale = min(
        np.geomspace(0.003, 1, 51),
        key=lambda scale: np.mean(np.logaddexp.reduce(scale * scores, axis=1) - scale * right),
    )
    np.save(
        locale.folder / "speech" / f"{kind}.npy",
        (scale * discriminant(rows, places)).astype(np.float16),
    )
    share = np.mean(scores.argmax(axis=1) == said)
    print(f"{locale.code}: {len(rows)} {kind}, {share:.0%} right in a new voice, scale {scale:.2f}")


def main() -> None:
    encoder = Encoder(read_weights(store.ensure("whisper-base")))
    for code in [each for each in languages() if each in sys.argv] or languages():
        for kind in [each for each in _TAKES if each in sys.argv] or _TAKES:
            fit(load_locale(code), kind, encoder)


if __name__ == "__main__":
    main()
