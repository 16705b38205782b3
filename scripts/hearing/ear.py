"""Adapts Whisper's encoder to far and high voices, and to words said alone.

A change of low rank (LoRA) to each of its matrices is trained on the likelihood of the words that
were said, as the search scores them. Real voices are few in French and English, so it also learns
to hear those of other languages, raised and far, as the unchanged encoder hears them near.
The networks are those of recognition/whisper/, written again for PyTorch, and the decoder is left
as it is. They multiply in bfloat16, which is only quick on a processor that has it.
"""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import soundfile
import torch
from safetensors.numpy import save_file
from torch.nn import functional

from voicegame.audio.samples import SAMPLE_RATE, Samples
from voicegame.language.locale import languages, load_locale
from voicegame.models.whisper_weights import Weights, read_weights
from voicegame.recognition.whisper.encoder import window_for
from voicegame.recognition.whisper.features import spectrogram
from voicegame.recognition.whisper.model import Model
from voicegame.recognition.whisper.vocabulary import STOP_DISCOUNT, Vocabulary, capitalised, words

from . import clips
from .clips import Clip
from .rooms import Chance
from .texts import some

Tensor = Any

_RANK, _STEPS, _SAVED_EVERY = 32, 825, 25
_BATCH, _FOREIGN, _WEIGHT_OF_FRAMES = 8, 2, 10
_LEARNING_RATE, _WARM_UP = 6e-4, 30
_LONGEST_SECONDS = 4
_ROWS = 32


class _Heard(NamedTuple):
    """The frames of a batch, one clip after the other, and then a few blank ones."""

    frames: Tensor
    biases: list[Tensor]


class _Whisper:
    def __init__(self, weights: Weights) -> None:
        self._heads = int(weights["encoder/num_heads"])
        self.fixed = {name: torch.tensor(array) for name, array in weights.items()}
        self.changes: dict[str, Tensor] = {}
        for name in [name for name in weights if f"{name}_scale" in weights]:
            matrix = self.fixed[name]
            self.fixed[name] = (matrix.flatten(1) / self.fixed[f"{name}_scale"][:, None]).bfloat16()
            if name.startswith("encoder/"):
                outputs, inputs = self.fixed[name].shape
                self.changes[f"{name}/down"] = (
                    torch.randn(_RANK, inputs) / inputs**0.5
                ).requires_grad_()
                self.changes[f"{name}/up"] = torch.zeros(outputs, _RANK, requires_grad=True)
        self._layers = range(len(self.changes) // 8)
        self._is_changed = True

    def encode(self, sounds: Sequence[Samples], *, is_changed: bool = True) -> _Heard:
        self._is_changed, pieces, biases = is_changed, [], []
        for sound, heard, places, shares in map(window_for, sounds):
            bands = torch.tensor(spectrogram(sound, 2 * heard + 2)).T
            for stride in (1, 2):
                padded = functional.pad(bands, (0, 0, 1, 1 + -len(bands) % _ROWS))
                windows = padded.unfold(0, 3, stride).flatten(1)
                bands = functional.gelu(self._linear(windows, f"encoder/conv{stride}"))
            positions = self.fixed["encoder/position_encodings/encodings"][places]
            pieces.append(bands[np.minimum(places, heard - 1)] + positions)
            biases.append(torch.tensor(shares).log()[None])
        # The library builds a kernel for each new shape, so a blank piece rounds the rows up.
        count = sum(map(len, pieces))
        blank = torch.zeros(_ROWS - count % _ROWS, pieces[0].shape[1])
        rows, sizes = torch.cat([*pieces, blank]), [*map(len, pieces), len(blank)]
        masks = [*biases, torch.zeros(1, len(blank))]
        for layer in (f"encoder/layer_{index}" for index in self._layers):
            rows = self._feed_forward(self._attend_to_self(rows, layer, sizes, masks), layer)
        return _Heard(self._norm(rows, "encoder"), biases)

    def decode(self, heard: _Heard, texts: Sequence[list[int]]) -> Sequence[Tensor]:
        """The state that follows each token of each text."""
        sizes, lengths = [len(text) for text in texts], [bias.numel() for bias in heard.biases]
        tokens, positions = (
            self.fixed[f"decoder/{n}"]
            for n in ("embeddings/weight", "position_encodings/encodings")
        )
        rows = torch.cat([tokens[text] + positions[: len(text)] for text in texts])
        masks = [torch.full((size, size), -torch.inf).triu(1) for size in sizes]
        for layer in (f"decoder/layer_{index}" for index in self._layers):
            rows, name = self._attend_to_self(rows, layer, sizes, masks), f"{layer}/attention"
            queries = self._linear(self._norm(rows, name), f"{name}/linear_0").split(sizes)
            sounds = self._linear(heard.frames, f"{name}/linear_1")[: sum(lengths)].split(lengths)
            each = zip(queries, sounds, heard.biases, strict=True)
            mixed = [
                self._attention(own, *sound.chunk(2, 1), bias=bias) for own, sound, bias in each
            ]
            rows = self._feed_forward(
                rows + self._linear(torch.cat(mixed), f"{name}/linear_2"), layer
            )
        return list(self._norm(rows, "decoder").split(sizes))

    def _attend_to_self(
        self, rows: Tensor, layer: str, sizes: list[int], biases: list[Tensor]
    ) -> Tensor:
        name = f"{layer}/self_attention"
        fused = self._linear(self._norm(rows, name), f"{name}/linear_0").split(sizes)
        each = zip(fused, biases, strict=True)
        mixed = torch.cat([self._attention(*own.chunk(3, 1), bias=bias) for own, bias in each])
        return rows + self._linear(mixed, f"{name}/linear_1")

    def _attention(self, *parts: Tensor, bias: Tensor) -> Tensor:
        """In 32 bits and by hand: the library's own is several times slower on such short clips."""
        queries, keys, values = (
            each.float().unflatten(1, (self._heads, -1)).transpose(0, 1) for each in parts
        )
        scores = torch.baddbmm(bias, queries, keys.mT, alpha=queries.shape[2] ** -0.5)
        return (scores.softmax(2) @ values).transpose(0, 1).flatten(1)

    def _feed_forward(self, rows: Tensor, layer: str) -> Tensor:
        wide = self._linear(self._norm(rows, f"{layer}/ffn"), f"{layer}/ffn/linear_0")
        return rows + self._linear(functional.gelu(wide), f"{layer}/ffn/linear_1")

    def _norm(self, rows: Tensor, name: str) -> Tensor:
        gain, shift = (self.fixed[f"{name}/layer_norm/{part}"] for part in ("gamma", "beta"))
        return functional.layer_norm(rows, gain.shape, gain, shift)

    def _linear(self, rows: Tensor, name: str) -> Tensor:
        rows, bias = rows.bfloat16(), self.fixed[f"{name}/bias"].bfloat16()
        result = functional.linear(rows, self.fixed[f"{name}/weight"], bias)
        if self._is_changed and f"{name}/weight/up" in self.changes:
            up, down = (self.changes[f"{name}/weight/{part}"].bfloat16() for part in ("up", "down"))
            result = torch.addmm(result, rows @ down.T, up.T)
        return result


class _Language:
    """Scores a text as the game's vocabulary does: among common tokens, with no punctuation."""

    def __init__(self, vocabulary: Vocabulary, embeddings: Tensor) -> None:
        self._vocabulary, self._embeddings = vocabulary, embeddings
        self._stops = embeddings[vocabulary.stops]
        self._common = embeddings[vocabulary.common]
        self._is_common = set(vocabulary.common)

    def tokens(self, said: str) -> list[int]:
        return [
            *self._vocabulary.opening,
            *self._vocabulary.encode(capitalised(" ".join(words(said)))),
        ]

    def cost(self, states: Sequence[Tensor], texts: Sequence[list[int]]) -> Tensor:
        commons = (
            (torch.cat(list(states)) @ self._common.T).logsumexp(1).split(list(map(len, texts)))
        )
        return sum(map(self._cost, states, commons, texts))

    def _cost(self, states: Tensor, common: Tensor, tokens: list[int]) -> Tensor:
        opening = len(self._vocabulary.opening)
        states, wanted = states[opening - 1 :], [*tokens[opening:], self._vocabulary.end]
        own = (states * self._embeddings[wanted]).sum(1)
        rare = own.masked_fill(torch.tensor([t in self._is_common for t in wanted]), -1e4)
        totals = torch.logaddexp(common[opening - 1 :], rare)
        # A full stop counts as the end, so one that comes too soon has to cost something.
        stops = (states @ self._stops.T).logsumexp(1) - STOP_DISCOUNT
        right = own[:-1].sum() + torch.logaddexp(own[-1], stops[-1])
        return torch.logaddexp(totals, stops).sum() - right


def _cut(path: Path, chance: Chance) -> Samples:
    """The listener leaves more or less of the half second of quiet at each end."""
    sound, _ = soundfile.read(path, dtype="float32")
    before, after = chance.uniform((0.1, 0.2), (0.45, 0.5)) * SAMPLE_RATE
    return np.asarray(sound[int(before) : len(sound) - int(after)])


def _two_joined(heard: list[tuple[Clip, Samples]]) -> list[tuple[Clip, Samples]]:
    """A child goes on after a whole sentence, as in "Do you have the cow? No, the pig"."""
    (clip, first), *others = heard
    for place, (other, second) in enumerate(others):
        if other.language == clip.language:
            both = clip._replace(said=f"{clip.said} {other.said}"), np.concatenate([first, second])
            return [both, *others[:place], *others[place + 1 :]]
    return heard


class _Teacher:
    """Says how badly the changed encoder hears a batch."""

    def __init__(self, model: Path) -> None:
        self.whisper, plain = _Whisper(read_weights(model)), Model(model, None)
        embeddings = self.whisper.fixed["decoder/embeddings/weight"].float()
        self._spoken = {
            code: _Language(Vocabulary(plain, load_locale(code)), embeddings)
            for code in languages()
        }

    def words(self, heard: Sequence[tuple[Clip, Samples]]) -> Tensor:
        texts = [self._spoken[clip.language].tokens(clip.said) for clip, _ in heard]
        states = self.whisper.decode(self.whisper.encode([sound for _, sound in heard]), texts)
        costs = (
            language.cost([states[n] for n in own], [texts[n] for n in own])
            for code, language in self._spoken.items()
            if (own := [n for n, (clip, _) in enumerate(heard) if clip.language == code])
        )
        return sum(costs) / len(heard)

    def frames(self, pairs: Sequence[Samples]) -> Tensor:
        """How far the first channels' frames are from the unchanged encoder's for the second."""
        with torch.no_grad():
            wanted = self.whisper.encode([pair[:, 1] for pair in pairs], is_changed=False).frames
        frames = self.whisper.encode([pair[:, 0] for pair in pairs]).frames
        return functional.smooth_l1_loss(frames, wanted, beta=0.3)


def adapt(model: Path, corpus: Path, target: Path) -> None:
    """It goes on from its last checkpoint, if the corpus's folder has one."""
    torch.manual_seed(0)
    torch.set_flush_denormal(True)
    teacher, listed = _Teacher(model), clips.read(corpus)
    changes, chance = teacher.whisper.changes, np.random.default_rng(0)
    known = some([clip for clip in listed if clip.said], _STEPS * _BATCH, chance)
    foreign = some([clip for clip in listed if not clip.said], _STEPS * _FOREIGN, chance)
    optimiser = torch.optim.AdamW(changes.values(), betas=(0.9, 0.98), fused=True)
    done, losses, checkpoint = 0, [], corpus / "checkpoint.pt"
    if checkpoint.exists():
        done, numbers, state = torch.load(checkpoint)
        optimiser.load_state_dict(state)
        for name, change in changes.items():
            change.data = numbers[name].data
    for step in range(done, _STEPS):
        chance = np.random.default_rng(step)
        batch = known[step * _BATCH :][:_BATCH]
        heard = [(clip, _cut(corpus / clip.file, chance)) for clip in batch]
        heard = _two_joined([p for p in heard if len(p[1]) < _LONGEST_SECONDS * SAMPLE_RATE])
        pairs = [_cut(corpus / clip.file, chance) for clip in foreign[step * _FOREIGN :][:_FOREIGN]]
        if step % 4 == 0:
            # The search's prior and the transcripts' prompt are read against silence.
            pairs.append(np.zeros((SAMPLE_RATE, 2), np.float32))
        words, frames = teacher.words(heard), teacher.frames(pairs)
        losses.append((words.item(), frames.item()))
        optimiser.zero_grad()
        (words + _WEIGHT_OF_FRAMES * frames).backward()
        torch.nn.utils.clip_grad_norm_(changes.values(), 1)
        pace = min((step + 1) / _WARM_UP, 1, 1.5 * (1 - step / _STEPS))
        optimiser.param_groups[0]["lr"] = _LEARNING_RATE * pace
        optimiser.step()
        if (step + 1) % _SAVED_EVERY == 0:
            print(
                f"Step {step + 1}:",
                np.mean(losses[-_SAVED_EVERY:], axis=0),
                flush=True,
            )
            torch.save((step + 1, changes, optimiser.state_dict()), checkpoint)
    save_file({name: change.detach().half().numpy() for name, change in changes.items()}, target)
