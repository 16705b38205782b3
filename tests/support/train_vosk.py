"""Trains a 1 MB Vosk model on espeak's speech: `python -m ... FOLDER VOICE < WORDS`.

It proves that the game and libvosk work together, and says nothing about human speech.
"""

import sys
from itertools import pairwise
from pathlib import Path

import kaldi_native_fbank
import numpy as np
import soxr

from tests.support import kaldi_files
from tests.support.espeak_phones import RATE, SILENCE, Espeak
from tests.support.kaldi_files import GARBAGE_PHONE, MEL_BINS, OFFSETS, SILENCE_PHONE

SENTENCES = 700
HIDDEN = 192
EPOCHS = 5
BATCH = 256
GARBAGE_SHARE = 0.05
VARIANTS = ("", "", "+f2", "+f3", "+f4", "+m3")
# A word changes before a vowel, before a consonant and, in English, before "the".
FOLLOWERS = ("animal", "papa", "the papa")


def build(folder, voice, words):
    random = np.random.default_rng(1)
    espeak = Espeak()
    numbers = {SILENCE: SILENCE_PHONE, None: GARBAGE_PHONE}

    def number(phone):
        return numbers.setdefault(phone, len(numbers) + 1)

    lexicon = {"[unk]": [[GARBAGE_PHONE] * 3]}
    for word, ways in _pronunciations(espeak, voice, words):
        lexicon[word] = [[number(phone) for phone in way] for way in ways]
    frames, labels = [], []
    for index in range(SENTENCES):
        variant = VARIANTS[index * len(VARIANTS) // SENTENCES]
        text = " ".join(random.choice(words, random.integers(1, 8)))
        speech = espeak.say(text, voice + variant, random.uniform(125, 195), random.uniform(35, 90))
        features, phones = _example(speech, random)
        frames.append(features)
        labels += [number(phone) - 1 for phone in phones]
    layers = _train(np.concatenate(frames), np.array(labels), len(numbers), random)
    kaldi_files.write_model(folder, lexicon, layers)


def _pronunciations(espeak, voice, words):
    def phones(text):
        return tuple(name for _, name in espeak.say(text, voice, 400).phones if name != SILENCE)

    tails = {"": 0} | {follower: len(phones(follower)) for follower in FOLLOWERS}
    for word in words:
        spoken = {follower: phones(f"{word} {follower}") for follower in tails}
        ways = {way[: len(way) - tails[follower]] for follower, way in spoken.items()}
        # French reads "as" as a noun unless its subject comes first.
        ways.add(phones(f"tu {word}")[len(phones("tu")) :])
        yield word, sorted(way for way in ways if way)


def _example(speech, random):
    """Spliced features, and the phone of each, for speech in some quiet and some noise."""
    lead = 0.15
    # The game makes its other voices by playing one faster or slower.
    stretch = random.choice([1.0, random.uniform(0.8, 1.4)])
    quiet = np.zeros(int(16_000 * lead), np.float32)
    sound = np.concatenate([quiet, soxr.resample(speech.samples, RATE / stretch, 16_000), quiet])
    sound *= random.uniform(0.15, 1.5)
    if random.random() < 0.5:
        sound += random.normal(0, 10 ** random.uniform(0, 2.2), len(sound))
    features = _filter_bank(np.round(sound))
    times = np.arange(random.integers(2), len(features), 2)
    around = np.clip(times[:, None] + OFFSETS, 0, len(features) - 1)
    starts = [start * stretch + 1000 * lead for start, _ in speech.phones]
    names = [SILENCE, *(name for _, name in speech.phones)]
    phones = [names[index] for index in np.searchsorted(starts, times * 10 + 12.5)]
    return features[around].reshape(len(times), -1), phones


def _filter_bank(sound):
    options = kaldi_native_fbank.FbankOptions()
    options.frame_opts.dither = 0
    options.mel_opts.num_bins = MEL_BINS
    options.mel_opts.high_freq = kaldi_files.HIGHEST_HZ
    bank = kaldi_native_fbank.OnlineFbank(options)
    bank.accept_waveform(16_000, sound.tolist())
    bank.input_finished()
    return np.array([bank.get_frame(index) for index in range(bank.num_frames_ready)], np.float32)


def _train(frames, labels, phone_count, random):
    """Two rectified layers and a softmax, by Adam."""
    mean, spread = frames.mean(0), frames.std(0)
    frames = (frames - mean) / spread
    targets = np.eye(phone_count, dtype=np.float32) * (1 - GARBAGE_SHARE)
    targets[:, GARBAGE_PHONE - 1] += GARBAGE_SHARE
    targets[SILENCE_PHONE - 1] = np.arange(phone_count) == SILENCE_PHONE - 1
    parameters = []
    for inputs, outputs in pairwise([frames.shape[1], HIDDEN, HIDDEN, phone_count]):
        weights = random.normal(0, inputs**-0.5, (outputs, inputs)).astype(np.float32)
        parameters += [weights, np.zeros(outputs, np.float32)]
    moments = [(np.zeros_like(p), np.zeros_like(p)) for p in parameters]
    steps = EPOCHS * len(frames) // BATCH
    for step in range(steps):
        batch = random.integers(len(frames), size=BATCH)
        gradients = _gradients(parameters, frames[batch], targets[labels[batch]])
        rate = 0.003 * min(step / 100, 1 - step / steps)
        for parameter, gradient, (first, second) in zip(
            parameters, gradients, moments, strict=True
        ):
            first += 0.1 * (gradient - first)
            second += 0.01 * (gradient**2 - second)
            parameter -= rate * first / (np.sqrt(second) + 1e-8)
    # The model gets raw features, so the normalisation goes into the first layer.
    parameters[0] /= spread
    parameters[1] -= parameters[0] @ mean
    return list(zip(parameters[::2], parameters[1::2], strict=True))


def _gradients(parameters, frames, targets):
    inputs = [frames]
    for weights, biases in zip(parameters[:-2:2], parameters[1:-2:2], strict=True):
        inputs.append(np.maximum(inputs[-1] @ weights.T + biases, 0))
    scores = inputs[-1] @ parameters[-2].T + parameters[-1]
    # Without a floor, tiny probabilities become subnormal floats, which are very slow.
    odds = np.exp(np.maximum(scores - scores.max(1, keepdims=True), -20))
    error = (odds / odds.sum(1, keepdims=True) - targets) / len(frames)
    gradients = []
    for weights, given in zip(parameters[-2::-2], reversed(inputs), strict=True):
        gradients = [error.T @ given, error.sum(0), *gradients]
        error = (error @ weights) * (given > 0)
    return gradients


if __name__ == "__main__":
    build(Path(sys.argv[1]), sys.argv[2], sys.stdin.buffer.read().decode().split())
