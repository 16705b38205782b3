"""The phones of a text, and their alignment with a sound. Neither needs Whisper."""

import itertools

import numpy as np
import pytest

from voicegame.language.letters import letter_terms
from voicegame.language.locale import languages, load_locale
from voicegame.recognition.whisper.phones import LAYERS, HeardPhones
from voicegame.recognition.whisper.pronunciation import ANYTHING, Pronouncer

COLUMNS = {"": 0, "a": 1, "b": 2, "k": 3, ANYTHING: 4}


def pronouncer(language):
    with np.load(load_locale(language).file("pronunciation.npz")) as fitted:
        return Pronouncer(fitted)


def heard(frames):
    """Each frame is sure of one phone, by 10 nats. A dot is the blank."""
    return HeardPhones(10 * np.eye(4, dtype="f")[[".abk".index(each) for each in frames]], COLUMNS)


def test_a_text_fits_as_well_as_the_best_of_all_its_alignments():
    logits = np.random.default_rng(0).normal(0, 3, (6, 4)).astype(np.float32)
    behind, best = logits - logits.max(axis=1, keepdims=True), {}
    for path in itertools.product(range(4), repeat=len(logits)):
        text = tuple(".abk"[column] for column, _ in itertools.groupby(path) if column)
        best[text] = max(best.get(text, -np.inf), behind[range(len(logits)), path].sum())
    assert HeardPhones(logits, COLUMNS).fits(list(best)) == pytest.approx(list(best.values()), 1e-4)


def test_a_stand_in_takes_any_phones_in_its_own_place_only():
    texts = [("b", ANYTHING, "k"), ("k", ANYTHING), ("b", "a", "b", "a", "k", ANYTHING)]
    assert heard(".baaba.k.").fits(texts) == [0, -10, 0]


def test_a_text_that_is_too_long_for_the_sound_fits_worst_of_all():
    too_long, wrong = heard("ba").fits([("b", "a", "k"), ("k", "b")])
    assert -np.inf < too_long < wrong


@pytest.mark.parametrize(
    ("language", "text", "phones"),
    [
        ("en", "A cat", "ə k æ t"),
        ("en", "a", "eɪ"),
        ("en", "the wig, please", "ð ə w ɪ ɡ p l i z"),
        ("en", "splodge", "s p l ɑ dʒ"),
        ("en", "sss", "s"),
        ("fr", "Y", "i ɡ ʁ e k"),
        ("fr", "il y a l’âne", "i l i a l a n"),
        ("fr", "choupignon", "ʃ u p i n j ɔ̃"),
        ("fr", "李 ★", ""),
    ],
)
def test_any_text_has_phones_whether_or_not_it_is_a_word(language, text, phones):
    assert pronouncer(language).of(text) == tuple(phones.split())


@pytest.mark.parametrize("language", languages())
def test_no_two_letters_have_a_name_with_the_same_phones(language):
    said = pronouncer(language).of
    names = {(said(f), t.value) for t in letter_terms(load_locale(language)) for f in t.forms}
    assert len(dict(names)) == len(names)


@pytest.mark.parametrize("language", languages())
def test_the_encoder_has_been_taught_nearly_every_phone_of_the_language(language):
    with np.load(LAYERS) as fitted:
        assert np.isin(pronouncer(language).phones, fitted["phones"]).mean() > 0.8
